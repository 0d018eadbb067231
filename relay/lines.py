"""The relay's end of the named pipes on which reply hooks wait."""

import os
import re
import stat
import threading
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from relay.spool import HookCall

_NAME = re.compile(r"\d+-line")


class Lines:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, tuple[int, HookCall]] = {}

    def pick_up(self, call: HookCall) -> bool:
        """Whether `call`'s hook still waits. If so, it does until `hang_up`, `hand` or our end."""
        name = call.variables.get("line", "")
        if not _NAME.fullmatch(name) or name in self._held:
            return name in self._held
        try:
            pipe = os.open(self._folder / name, os.O_WRONLY | os.O_NONBLOCK | os.O_NOFOLLOW)
        except OSError:
            return False
        self._held[name] = pipe, call
        if stat.S_ISFIFO(os.fstat(pipe).st_mode) and self.waits(name):
            return True
        self.hang_up(name)
        return False

    def waits(self, name: str) -> bool:
        try:
            os.write(self._held[name][0], b" ")
        except (KeyError, OSError):
            return False
        return True

    def call_on(self, name: str) -> HookCall:
        return self._held[name][1]

    def hand(self, name: str, reply: bytes) -> None:
        """`reply` is one line. A hook that has stalled must not stall the relay."""
        pipe, _ = self._held.pop(name)
        threading.Thread(target=_write, args=(pipe, reply + b"\n"), daemon=True).start()

    def hang_up(self, name: str) -> None:
        if held := self._held.pop(name, None):
            os.close(held[0])

    def keep_only(self, names: Collection[str]) -> None:
        for name in self._held.keys() - names:
            self.hang_up(name)


def _write(pipe: int, data: bytes) -> None:
    os.set_blocking(pipe, True)
    with suppress(OSError), open(pipe, "wb") as file:
        file.write(data)
