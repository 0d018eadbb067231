"""Reads what the hook has written."""

import os
import time
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from presence.errors import InvalidInput
from presence.events import Process
from presence.json_text import read_json
from presence.terminal import Terminal
from relay.hook import PID_NAMESPACE, pid_namespace

_SUFFIX = ".event"
_ABANDONED_SECONDS = 600


class Host(Struct, frozen=True):
    """The process that ran a hook."""

    process: Process
    program: str = ""
    args: tuple[str, ...] = ()


class HookCall(Struct, frozen=True):
    at: float
    source: str
    variables: dict[str, str]
    payload: dict[str, Any]
    # Looked up by the relay, from the variable `pid`.
    host: Host | None = None

    @property
    def shares_our_pids(self) -> bool:
        return self.variables.get(PID_NAMESPACE, "") in ("", pid_namespace())

    @property
    def terminal(self) -> Terminal:
        window = self.variables.get("WINDOWID", "")
        return Terminal(
            tmux_socket=self.variables.get("TMUX", "").rsplit(",", 2)[0],
            tmux_pane=self.variables.get("TMUX_PANE", ""),
            window=window if window.isdecimal() else "",
            app=self.variables.get("__CFBundleIdentifier", ""),
        )


def stamp_of(name: str) -> float:
    return int(name.partition("-")[0]) / 1e9


class Spool:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def names(self) -> list[str]:
        """Oldest first."""
        return sorted(name for name in os.listdir(self.folder) if name.endswith(_SUFFIX))

    def read(self, name: str) -> HookCall:
        head, _, body = (self.folder / name).read_bytes().partition(b"\0\0")
        source, *settings = head.decode(errors="replace").split("\0")
        payload = read_json(body.decode(errors="replace").encode())
        if not isinstance(payload, dict):
            raise InvalidInput("the payload is not a JSON object")
        variables = {key: value for key, _, value in (one.partition("=") for one in settings)}
        return HookCall(stamp_of(name), source, variables, payload)

    def delete(self, name: str) -> None:
        # Windows refuses while a virus scanner reads it. Folding it again changes nothing.
        with suppress(FileNotFoundError, PermissionError):
            (self.folder / name).unlink()

    def sweep(self, held: Container[str]) -> None:
        """Delete the drafts and lines of hooks that were killed."""
        for path in self.folder.iterdir():
            if path.suffix != _SUFFIX and path.name not in held:
                with suppress(FileNotFoundError, PermissionError):
                    if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                        path.unlink()
