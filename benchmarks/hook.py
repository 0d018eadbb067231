"""What the hook costs an agent on each call, beside a Python that does nothing."""

import json
import os
import signal
import sys

from benchmarks.scratch import scratch
from relay.installers.hook_line import hook_arguments

RUNS = 300
PAYLOAD = {
    "session_id": "benchmark",
    "hook_event_name": "PostToolUse",
    "tool_name": "Read",
    "tool_use_id": "call",
    "tool_response": "a line of some file\n" * 200,
}


def main() -> None:
    with scratch() as place:
        pid, home = place.start().pid, place.home
        bare = [sys.executable, "-I", "-S", "-c", ""]
        hook = hook_arguments(home, "claude-code")
        collects = [*hook_arguments(home, "claude-code", "collect"), "pid=1", "event=any"]

        def measure(situation: str) -> None:
            floor, *times = place.race([bare, hook, collects], RUNS, json.dumps(PAYLOAD).encode())
            for name, ours in zip(("Hook", "Hook that collects mail"), times, strict=True):
                print(f"{name}, {situation}: {ours:.1f} ms, {ours / floor:.2f}x bare (goal 1.3x)")

        measure("relay running")
        os.kill(pid, signal.SIGSTOP)
        try:
            measure("relay frozen")
        finally:
            os.kill(pid, signal.SIGCONT)
        place.stop()
        measure("relay stopped")


if __name__ == "__main__":
    main()
