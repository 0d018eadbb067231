"""The background process with quiet agents, and how soon it passes on events."""

import json
import subprocess
import sys
import time
from statistics import median

import psutil

from benchmarks.scratch import Scratch, cpu_seconds, scratch

AGENTS = 50
QUIET_SECONDS = 40


def fire(place: Scratch, pid: int, event: str, inbox: str = "", **fields: str) -> None:
    subprocess.run(
        [sys.executable, "-I", "-S", place.home.hook, place.home.root, "claude-code"],
        input=json.dumps({"session_id": str(pid), "hook_event_name": event, **fields}).encode(),
        env={"CLAUDE_PID": str(pid), "CLAUDE_CODE_MESSAGING_SOCKET": inbox},
    )


def main() -> None:
    sleepers = [subprocess.Popen(["sleep", "300"]) for _ in range(AGENTS)]
    try:
        with scratch() as place, place.hub() as hub:
            (place.folder / ".claude" / "sessions").mkdir(parents=True)
            pid, office, delays = place.start().pid, hub.follow(), []
            for seated, sleeper in enumerate(sleepers, 1):
                time.sleep(0.1 + seated % 7 / 100)
                start = time.perf_counter()
                fire(place, sleeper.pid, "UserPromptSubmit", prompt="Fix the build")
                next(replica for replica in office if len(replica.agents) == seated)
                delays.append(1000 * (time.perf_counter() - start))
            print(f"Hook launched to change on the stream: median {median(delays):.0f} ms")
            time.sleep(7)
            before = cpu_seconds(pid)
            time.sleep(QUIET_SECONDS)
            share = 100 * (cpu_seconds(pid) - before) / QUIET_SECONDS
            print(f"At rest, {AGENTS} watched agents: {share:.2f}% of a core (goal 0.3%)")
            print(f"Memory (PSS): {psutil.Process(pid).memory_full_info().pss / 1e6:.0f} MB")
    finally:
        for sleeper in sleepers:
            sleeper.kill()
            sleeper.wait()


if __name__ == "__main__":
    main()
