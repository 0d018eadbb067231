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
if TYPE_CHECKING:
    from typing import Any
if TYPE_CHECKING or __package__:
    from relay import hook
else:
    sys.path.append(__file__.removesuffix("reply_hook.py"))
    import hook

# How long a relay that is starting may take to pick the line up, and one that ended to be back.
PICK_UP_SECONDS, RETURN_SECONDS = 10, 300
# Payloads whose dialog a waiting hook would hide: a subagent's, Copilot's and Cursor's.
NEVER_HELD = ("agent_id", "timestamp", "cursor_version")
# Copilot cuts off what hooks add after a tool, at 10 KB.
MAIL_BYTES = 10_000
# It goes on with a turn this often in a row, and then drops what a hook says.
EXTENSIONS = 8


def main(job: str, home: str, *args: str) -> None:
    stamp, payload = time.time_ns(), sys.stdin.buffer.read(hook.PAYLOAD_BYTES)
    path = f"{home}/spool/{stamp}-line"
    if job == "collect":
        tags: list[str] = []
        try:
            tags = collect(home, payload, dict(arg.split("=", 1) for arg in args[1:]))
        finally:
            hook.report(home, stamp, payload, *args, f"took={' '.join(tags)}")
    elif may_wait(home, payload) and (ear := open_line(path)) is not None:
        try:
            hook.report(home, stamp, payload, *args, f"line={stamp}-line")
            say(wait(path, ear))
        finally:
            system.unlink(path)
    else:
        hook.report(home, stamp, payload, *args)


def may_wait(home: str, payload: bytes) -> bool:
    """Not where no answer could come, or waiting would do harm."""
    import json
    import os

    unattended = (
        os.environ.get("CLAUDE_CODE_ENTRYPOINT") == "sdk-cli"
        or os.environ.get("CLAUDE_CODE_SESSION_ATTENDED") == "0"
    )
    if unattended or os.path.exists(f"{home}/stopped"):
        return False
    try:
        return not any(map(json.loads(payload).get, NEVER_HELD))
    except (ValueError, AttributeError, RecursionError):
        return False


def open_line(path: str) -> int | None:
    """The reading end of a new named pipe, where there can be one."""
    if sys.platform != "win32":
        try:
            system.mkfifo(path, 0o600)
            ear = system.open(path, system.O_RDONLY | system.O_NONBLOCK)
            system.set_blocking(ear, True)
        except OSError:
            return None
        return ear
    return None


def wait(path: str, ear: int) -> bytes:
    """The relay sends spaces while it holds the line. Only a whole line of text is an answer.

    To hang up, it deletes the pipe. If it merely ends, the next relay picks the line up.
    """
    heard, deadline = b"", time.monotonic() + PICK_UP_SECONDS
    while not heard.endswith(b"\n"):
        # This blocks only while a relay holds the other end.
        if more := system.read(ear, 1 << 16):
            heard, deadline = (heard + more).lstrip(b" "), time.monotonic() + RETURN_SECONDS
        elif time.monotonic() < deadline and system.access(path, 0):
            heard = b""
            time.sleep(0.05)
        else:
            return b""
    return heard


def collect(home: str, payload: bytes, settings: dict[str, str]) -> list[str]:
    """Print the mail for this process that suits this event. Returns the tags of what was taken."""
    names = [n for n in system.listdir(f"{home}/mail") if n.startswith(f"{settings['pid']}-")]
    if not names:
        return []
    import json

    fields = json.loads(payload)
    if fields.get("parentAgentId"):
        return []
    tally = f"{home}/spool/{settings['pid']}-extensions"
    if settings["event"] == "agentStop" and not may_extend(tally, fields.get("stop_hook_active")):
        return []
    letters: list[dict[str, Any]] = []
    size = 0
    for name in sorted(names):
        try:
            with open(f"{home}/mail/{name}", "rb") as file:
                letter = json.load(file)
            if (
                letter["namespace"] == hook.pid_namespace()
                and settings["event"] in letter["frames"]
            ):
                size += len(letter["text"].encode()) + 2
                if letters and size > MAIL_BYTES:
                    break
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


def may_extend(tally: str, was_extended: bool) -> bool:
    """Counts in the file `tally`. If that has been swept away, the count is unknown."""
    try:
        with open(tally, "r+b" if was_extended else "wb") as file:
            return file.seek(0, 2) < EXTENSIONS and file.write(b".") > 0
    except OSError:
        return False


def say(words: bytes) -> None:
    sys.stdout.buffer.write(words)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    finally:
        system._exit(0)  # type: ignore[attr-defined, unused-ignore]
