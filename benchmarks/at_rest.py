"""The background process with quiet agents, and how soon it passes on events and messages."""

import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

import psutil

from benchmarks.scratch import Scratch, cpu_seconds, scratch
from ingest_client.client import Hub

AGENTS = 50
MESSAGES = 50
QUIET_SECONDS = 40


def fire(place: Scratch, pid: int, event: str, inbox: str = "", **fields: str) -> None:
    subprocess.run(
        [sys.executable, "-I", "-S", place.home.hook, place.home.root, "claude-code"],
        input=json.dumps({"session_id": str(pid), "hook_event_name": event, **fields}).encode(),
        env={"CLAUDE_PID": str(pid), "CLAUDE_CODE_MESSAGING_SOCKET": inbox},
    )


def time_to_wake(place: Scratch, hub: Hub) -> list[float]:
    """This process plays an idle agent. The time includes the request, and so the commit."""
    path, pid, delays = str(place.folder / "inbox"), os.getpid(), []
    with socket.socket(socket.AF_UNIX) as inbox, ThreadPoolExecutor(1) as sender:
        inbox.bind(path)
        inbox.listen()
        inbox.settimeout(10)
        fire(place, pid, "SessionStart", path, session_title="Sleeper")
        next(r for r in hub.follow() if any(a.name == "Sleeper" for a in r.agents.values()))
        for _ in range(MESSAGES):
            time.sleep(0.1)
            start = time.perf_counter()
            sender.submit(hub.rooms().say, "@Sleeper", "Wake up")
            with inbox.accept()[0] as line:
                text = line.recv(1 << 16).decode()
            delays.append(1000 * (time.perf_counter() - start))
            fire(place, pid, "UserPromptSubmit", prompt=text)
    fire(place, pid, "SessionEnd")
    return sorted(delays)


def main() -> None:
    sleepers = [subprocess.Popen(["sleep", "300"]) for _ in range(AGENTS)]
    try:
        with scratch() as place, place.hub() as hub:
            pid, office, delays = place.start().pid, hub.follow(), []
            for seated, sleeper in enumerate(sleepers, 1):
                time.sleep(0.1 + seated % 7 / 100)
                start = time.perf_counter()
                fire(place, sleeper.pid, "UserPromptSubmit", prompt="Fix the build")
                next(replica for replica in office if len(replica.agents) == seated)
                delays.append(1000 * (time.perf_counter() - start))
            print(f"Hook launched to change on the stream: median {median(delays):.0f} ms")
            wakes = time_to_wake(place, hub)
            print(
                f"Message sent to an idle agent's inbox: median {median(wakes):.1f} ms,"
                f" slowest {wakes[-1]:.1f} ms (goal 20 ms from the commit)"
            )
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
