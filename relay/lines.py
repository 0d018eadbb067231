"""The relay's end of the named pipes on which reply hooks wait."""

import os
import re
import stat
import sys
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from relay.spool import HookCall

_NAME = re.compile(r"\d+-line")


class Lines:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pipes: dict[str, int] = {}
        # What the hook on each line that is held has reported.
        self.calls: dict[str, HookCall] = {}

    def pick_up(self, call: HookCall) -> bool:
        """Whether `call`'s hook still waits. If so, it does until `hand` or `keep_only` ends it."""
        name = call.variables.get("line", "")
        if name not in self.calls and _NAME.fullmatch(name):
            with suppress(OSError):
                self._pipes[name], self.calls[name] = _open(self._folder / name), call
        return self.waits(name)

    def waits(self, name: str) -> bool:
        try:
            os.write(self._pipes[name], b" ")
        except (KeyError, OSError):
            return False
        return True

    def hand(self, name: str, reply: bytes) -> None:
        """`reply` is one line. A hook that has stalled must not stall the relay."""
        pipe = self._let_go(name)
        threading.Thread(target=_write, args=(pipe, reply + b"\n"), daemon=True).start()

    def keep_only(self, names: Collection[str]) -> None:
        for name in self.calls.keys() - names:
            with suppress(OSError):
                (self._folder / name).unlink()
            os.close(self._let_go(name))

    def close(self) -> None:
        """Their hooks wait on, for the next relay."""
        for name in list(self.calls):
            os.close(self._let_go(name))

    def _let_go(self, name: str) -> int:
        del self.calls[name]
        return self._pipes.pop(name)


def leave_no_line(folder: Path) -> None:
    """No hook that waits now will outlast this relay."""
    for path in folder.glob("*-line"):
        path.unlink(missing_ok=True)


def _open(path: Path) -> int:
    if sys.platform != "win32" and stat.S_ISFIFO(path.lstat().st_mode):
        return os.open(path, os.O_WRONLY | os.O_NONBLOCK | os.O_NOFOLLOW)
    raise OSError(f"{path} is not a named pipe")


def _write(pipe: int, data: bytes) -> None:
    if sys.platform != "win32":
        os.set_blocking(pipe, True)
    with suppress(OSError), open(pipe, "wb") as file:
        file.write(data)
