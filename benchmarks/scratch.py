"""A throw-away home for a benchmark, so that it never meets the user's own agents."""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from agentfloor import background_control
from agentfloor.background_control import Running
from ingest_client.client import Hub
from relay.home import Home

AGENTFLOOR = [str(Path(sys.executable).with_name("agentfloor"))]


class Scratch:
    def __init__(self, folder: Path) -> None:
        self.folder, self.home = folder, Home(folder / "agentfloor")
        self.env = {"PATH": os.defpath, "HOME": str(folder), "AGENTFLOOR_HOME": str(self.home.root)}
        self.home.create()
        self.home.settings.write_text("[hub]\nport = 0\n[alerts]\nsound = false\ndesktop = false")

    def start(self) -> Running:
        subprocess.run([*AGENTFLOOR, "status"], env=self.env, check=True, capture_output=True)
        running = background_control.find_running(self.home)
        assert running
        return running

    def hub(self) -> Hub:
        running = self.start()
        return Hub(running.url, running.token, timeout=60)

    def stop(self) -> None:
        background_control.stop(self.home)

    def race(self, commands: Sequence[Sequence[str]], runs: int, stdin: bytes = b"") -> list[float]:
        """Each command's median milliseconds as a whole process. They take turns, against drift."""
        timings, options = Timings(), {"env": self.env, "input": stdin, "capture_output": True}
        for _ in range(runs):
            for number, command in enumerate(commands):
                with timings.of(str(number)):
                    subprocess.run(command, check=True, **options)
        return list(timings.medians().values())


@contextmanager
def scratch() -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory() as folder:
        made = Scratch(Path(folder))
        try:
            yield made
        finally:
            made.stop()


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


class Timings:
    """Milliseconds, by name."""

    def __init__(self) -> None:
        self._taken: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def until_done(self, name: str) -> Iterator[Callable[[], None]]:
        """Gives the call that stops the clock, for where tidying up must not count."""
        began = time.perf_counter()
        yield lambda: self._taken[name].append(1000 * (time.perf_counter() - began))

    @contextmanager
    def of(self, name: str) -> Iterator[None]:
        with self.until_done(name) as done:
            yield
            done()

    def medians(self) -> dict[str, float]:
        return {name: median(taken) for name, taken in self._taken.items()}


def median_milliseconds(job: Callable[[], object], runs: int = 5) -> float:
    timings = Timings()
    for _ in range(runs):
        with timings.of("job"):
            job()
    return timings.medians()["job"]
