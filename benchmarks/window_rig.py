"""An X server and a throw-away home, in which to open windows and read their frames."""

import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from benchmarks.scratch import Scratch, scratch
from presence.agent import Activity, Status
from presence.report import Report, Who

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
    def __init__(self, home: Scratch, display: str, x_server: int) -> None:
        self.scratch, self.x_server = home, x_server
        self.env = home.env | {"DISPLAY": display}

    @contextmanager
    def office(self, *args: str) -> Iterator[Office]:
        command = [sys.executable, "-m", "benchmarks.probed_window", *args, "--size", SIZE]
        launched = time.monotonic()
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Office(process, launched)
            finally:
                process.terminate()


@contextmanager
def rig() -> Iterator[Rig]:
    """With `AGENTS` working agents stored in its hub."""
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark needs Xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{SIZE}x24", "-noreset"]
    with (
        scratch() as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
    ):
        assert server.stdout
        made = Rig(home, f":{int(server.stdout.readline())}", server.pid)
        try:
            with home.hub() as hub:
                hub.send([report(number, Status.WORKING) for number in range(AGENTS)])
            yield made
        finally:
            server.terminate()


def report(number: int, status: Status) -> Report:
    return Report(
        agent=Who(f"agent-{number}"),
        status=status,
        project=f"project-{number // 8}",
        task="Add retries to the upload client",
        detail=f"Bash: make test-{number}",
        activity=list(Activity)[number % len(Activity)],
    )
