"""The reply hook: reports like the other, then prints what the relay hands it and nothing else.

Usage: python -I -S reply_hook wait|collect HOME SOURCE [NAME=VALUE...]

`wait` holds a line open for a person's answer. `collect` takes the mail that is already there.
It lies beside the other hook, and is as harmless: whatever goes wrong, it is silent and exits 0.
"""

import sys
import time

if sys.platform == "win32":
    import nt as system
else:
    import posix as system

TYPE_CHECKING = False
if TYPE_CHECKING or __package__:
    from relay import hook
else:
    sys.path.append(__file__.removesuffix("reply_hook.py"))
    import hook

# How long a relay that is starting may take to pick the line up.
PICK_UP_SECONDS = 10
# Payloads whose dialog a waiting hook would hide: a subagent's, Copilot's and Cursor's.
NEVER_HELD = ("agent_id", "timestamp", "cursor_version")


def main(job: str, home: str, *args: str) -> None:
    stamp, payload = time.time_ns(), sys.stdin.buffer.read(hook.PAYLOAD_BYTES)
    if job == "collect":
        tags: list[str] = []
        try:
            tags = collect(home, payload, dict(arg.split("=", 1) for arg in args[1:]))
        finally:
            hook.report(home, stamp, payload, *args, f"took={' '.join(tags)}")
    elif line := open_line(home, f"{stamp}-line", payload):
        path = f"{home}/spool/{stamp}-line"
        try:
            hook.report(home, stamp, payload, *args, f"line={stamp}-line")
        except OSError:
            system.unlink(path)
            raise
        say(wait(path, *line))
    else:
        hook.report(home, stamp, payload, *args)


def open_line(home: str, name: str, payload: bytes) -> tuple[int, int] | None:
    """Both ends of a named pipe. None where no answer could come, or waiting would do harm."""
    import json
    import os

    unattended = (
        os.environ.get("CLAUDE_CODE_ENTRYPOINT") == "sdk-cli"
        or os.environ.get("CLAUDE_CODE_SESSION_ATTENDED") == "0"
    )
    if sys.platform == "win32" or unattended or os.path.exists(f"{home}/stopped"):
        return None
    try:
        fields = json.loads(payload)
        if any(fields.get(key) for key in NEVER_HELD):
            return None
        os.mkfifo(path := f"{home}/spool/{name}", 0o600)
        return os.open(path, os.O_RDONLY | os.O_NONBLOCK), os.open(path, os.O_WRONLY)
    except (OSError, ValueError, AttributeError, RecursionError):
        return None


def wait(path: str, ear: int, own_end: int) -> bytes:
    """The relay sends spaces while it holds the line. Only a whole line of text is an answer."""
    import os
    import select

    picked_up = select.select([ear], [], [], PICK_UP_SECONDS)[0]
    os.unlink(path)
    # From here on the relay holds the only other end, so its death ends the wait.
    os.close(own_end)
    os.set_blocking(ear, True)
    heard = b""
    while picked_up and not heard.endswith(b"\n") and (more := os.read(ear, 1 << 16)):
        heard = (heard + more).lstrip(b" ")
    return heard if heard.endswith(b"\n") else b""


def collect(home: str, payload: bytes, settings: dict[str, str]) -> list[str]:
    """Print the mail for this process that suits this event. Returns the tags of what was taken."""
    names = [n for n in system.listdir(f"{home}/mail") if n.startswith(f"{settings['pid']}-")]
    if not names:
        return []
    import json

    if json.loads(payload).get("parentAgentId"):
        return []
    letters = []
    for name in sorted(names):
        try:
            with open(f"{home}/mail/{name}", "rb") as file:
                letter = json.load(file)
            if (
                letter["namespace"] == hook.pid_namespace()
                and settings["event"] in letter["frames"]
            ):
                # Whoever deletes it has it: this hook, another, or the relay taking it back.
                system.unlink(f"{home}/mail/{name}")
                letters.append(letter)
        except OSError:
            continue
    if letters:
        before, after = letters[0]["frames"][settings["event"]]
        text = "\n\n".join(letter["text"] for letter in letters)
        say(f"{before}{json.dumps(text)}{after}\n".encode())
    return [letter["tag"] for letter in letters]


def say(words: bytes) -> None:
    sys.stdout.buffer.write(words)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        system._exit(0)
