"""From `agentfloor spawn` to its characters in the window: `python -m benchmarks.spawn`.

The command, hub, git, tmux and window are real. The agent CLI is a script that sleeps, since the
characters do not wait for it. Each time runs from before the command's process is started to the
first frame that the X server has taken with all of the new agents in it.
"""

import json
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from statistics import median
from threading import Thread

from benchmarks.scratch import AGENTFLOOR, Scratch
from benchmarks.window_rig import AGENTS, Frame, Office, rig

GOAL_MS = 1000
NEWCOMERS, RUNS = 5, 7
_PATIENCE = 60


def make_project(home: Scratch) -> Path:
    project, program = home.folder / "shop", home.folder / "sleeper"
    program.write_text("#!/bin/sh\nexec sleep 300\n")
    program.chmod(0o700)
    with home.home.settings.open("a") as settings:
        settings.write(f"\n[swarm]\ncommands.claude-code = {json.dumps([str(program)])}\n")
    project.mkdir()
    who = "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.com"
    for step in (["init", "-q"], [*who, "commit", "-qm", "Start", "--allow-empty"]):
        subprocess.run(["git", *step], cwd=project, env=home.env, check=True)
    return project


class Frames:
    """Read as they come, so that the window never waits for this process."""

    def __init__(self, office: Office) -> None:
        self._queue: SimpleQueue[Frame] = SimpleQueue()
        Thread(target=self._read, args=[office], daemon=True).start()

    def _read(self, office: Office) -> None:
        with suppress(ValueError):  # The pipe is closed under it at the end.
            for frame in office.frames():
                self._queue.put(frame)

    def first_with(self, agents: int) -> Frame:
        deadline = time.monotonic() + _PATIENCE
        while (frame := self._queue.get(timeout=_PATIENCE)).agents != agents:
            if time.monotonic() > deadline:
                sys.exit(f"The window shows {frame.agents} agents, not {agents}.")
        return frame


def main() -> None:
    if not (shutil.which("tmux") and shutil.which("git")):
        sys.exit("This benchmark needs tmux and git.")
    on_screen, returned, plain = [], [], []
    with rig() as made, made.office() as office:
        project, frames = make_project(made.scratch), Frames(office)

        def run(*args: str) -> None:
            env = made.env | {"TMUX_TMPDIR": str(made.scratch.folder)}
            command = [*AGENTFLOOR, *args]
            subprocess.run(command, cwd=project, env=env, check=True, stdout=subprocess.DEVNULL)

        for _ in range(RUNS):
            frames.first_with(AGENTS)
            began = time.monotonic()
            try:
                run("spawn", "Add dark mode", "--room", "dark-mode", "--agents", str(NEWCOMERS))
                returned.append(1000 * (time.monotonic() - began))
                on_screen.append(1000 * (frames.first_with(AGENTS + NEWCOMERS).at - began))
            finally:
                run("disband", "dark-mode")
            began = time.monotonic()
            run("status")
            plain.append(1000 * (time.monotonic() - began))
    print(f"{NEWCOMERS} agents into an office of {AGENTS}, {RUNS} runs")
    print(
        f"spawn to characters on screen: median {median(on_screen):.0f} ms, "
        f"slowest {max(on_screen):.0f} ms (goal {GOAL_MS} ms)"
    )
    print(f"spawn to its exit, with worktrees and terminals: median {median(returned):.0f} ms")
    print(f"status, for scale: median {median(plain):.0f} ms")


if __name__ == "__main__":
    main()
