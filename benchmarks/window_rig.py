"""An X server and a throw-away home, in which to open windows and read their frames."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from agentfloor import background_control
from ingest_client.client import Hub
from presence.agent import Activity, Status
from presence.report import Report, Who
from relay.home import Home

SIZE = "1920x1080"
AGENTS = 50


class Frame(NamedTuple):
    at: float
    agents: int
    seq: int


class Office:
    """One run of `agentfloor`."""

    def __init__(self, process: subprocess.Popen[str], launched: float) -> None:
        self.process, self.launched = process, launched

    def frames(self) -> Iterator[Frame]:
        assert self.process.stdout
        while line := self.process.stdout.readline():
            at, agents, seq = line.split()
            yield Frame(float(at), int(agents), int(seq))
        sys.exit("The window closed.")


class Rig:
    def __init__(self, folder: Path, display: str, x_server: int) -> None:
        self.home, self.x_server = Home(folder / "agentfloor"), x_server
        self._env = {
            "PATH": os.defpath,
            "HOME": str(folder),
            "AGENTFLOOR_HOME": str(self.home.root),
            "DISPLAY": display,
        }
        self.home.create()
        self.home.settings.write_text("[hub]\nport = 0\n[alerts]\nsound = false\ndesktop = false")

    @contextmanager
    def office(self) -> Iterator[Office]:
        command = [sys.executable, "-m", "benchmarks.probed_window", "--size", SIZE]
        launched = time.monotonic()
        with subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Office(process, launched)
            finally:
                process.terminate()

    def hub(self) -> Hub:
        """The rig's own background process, started if need be."""
        command = [sys.executable, "-m", "agentfloor", "status"]
        subprocess.run(command, env=self._env, check=True, capture_output=True)
        running = background_control.find_running(self.home)
        assert running
        return Hub(running.url, running.token)

    def stop_hub(self) -> None:
        background_control.stop(self.home)


@contextmanager
def rig() -> Iterator[Rig]:
    """With `AGENTS` working agents stored in its hub."""
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark needs Xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{SIZE}x24", "-noreset"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
    ):
        assert server.stdout
        made = Rig(Path(folder), f":{int(server.stdout.readline())}", server.pid)
        try:
            with made.hub() as hub:
                hub.send([report(number, Status.WORKING) for number in range(AGENTS)])
            yield made
        finally:
            server.terminate()
            made.stop_hub()


def report(number: int, status: Status) -> Report:
    return Report(
        agent=Who(f"agent-{number}"),
        status=status,
        project=f"project-{number // 8}",
        task="Add retries to the upload client",
        detail=f"Bash: make test-{number}",
        activity=list(Activity)[number % len(Activity)],
    )
