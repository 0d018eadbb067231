"""What the hook costs an agent on each call, beside a Python that does nothing."""

import json
import os
import signal
import sys

from benchmarks.scratch import scratch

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
        hook = [sys.executable, "-I", "-S", str(home.hook), str(home.root), "claude-code"]

        def measure(situation: str) -> None:
            floor, ours = place.race([bare, hook], RUNS, json.dumps(PAYLOAD).encode())
            print(f"Hook, {situation}: {ours:.1f} ms, {ours / floor:.2f}x bare (goal 1.3x)")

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
