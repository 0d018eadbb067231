"""What the listener is doing, for the strip in any window on this machine.

It is one small private file, there only while someone listens. Its holder touches it as a sign
of life, so that no window goes on saying "listening" for a process that was killed.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from relay.files import write_privately
from swarm.max import Kind, Reply
from swarm.tools import name_of

_HEARTBEAT, DEAD_AFTER = 1.0, 4.0
_WORDS_LAST, _QUESTION_LASTS = 12.0, 30.0


class Phase(StrEnum):
    READY = "ready"
    LOADING = "loading"
    # He has been called, and the sentence is not over.
    HEARING = "hearing"
    THINKING = "thinking"
    SPEAKING = "speaking"
    # The audio is a Realtime client's, and goes to the upstream.
    BRIDGING = "bridging"


class Status(Struct, frozen=True):
    phase: Phase = Phase.READY
    microphone: bool = False
    # Otherwise the microphone is on only while a key is held.
    hands_free: bool = False
    # Only what was said to Max. Other talk is never shown or kept.
    heard: str = ""
    reply: str = ""
    # The reply's `Kind`, and the name of its tool.
    kind: str = ""
    tool: str = ""
    # A download's progress, or what is wrong with a device.
    note: str = ""


class StatusBoard:
    """Any thread may `show`. Words fade from it by themselves."""

    def __init__(self, path: Path | None, noted: Callable[[str], None] | None = None) -> None:
        """With no `path`, other processes see nothing. `noted` is told of each new note."""
        self.status = Status()
        self._path, self._noted = path, noted
        self._changed_at = time.monotonic()
        self._closed = threading.Event()
        self._lock = threading.RLock()
        threading.Thread(target=self._beat, name="voice-status", daemon=True).start()

    def show(self, **changes: Any) -> None:
        with self._lock:
            before, self.status = self.status, replace(self.status, **changes)
            if self.status == before or self._closed.is_set():
                return
            self._changed_at = time.monotonic()
            self._write()
            if self._noted and self.status.note not in ("", before.note):
                self._noted(self.status.note)

    def show_exchange(self, heard: str, reply: Reply | None = None, **changes: Any) -> None:
        """With no `reply`, he has yet to answer."""
        said, kind = (reply.say, reply.kind) if reply else ("", "")
        tool = name_of(reply.call) if reply and reply.call else ""
        self.show(heard=heard, reply=said, kind=kind, tool=tool, **changes)

    def fade(self, now: float) -> None:
        with self._lock:
            status = self.status
            lasts = _QUESTION_LASTS if status.kind in (Kind.CONFIRM, Kind.QUESTION) else _WORDS_LAST
            if now - self._changed_at >= lasts and status.phase in (Phase.READY, Phase.BRIDGING):
                self.show_exchange("", note=status.note if status.hands_free else "")

    def close(self) -> None:
        with self._lock:
            self.show(**asdict(Status()))
            self._closed.set()

    def _write(self) -> None:
        with suppress(OSError):  # A full disk must not stop Max from listening.
            if self._path and self.status == Status():
                self._path.unlink()
            elif self._path:
                write_privately(self._path, msgspec.json.encode(self.status))

    def _beat(self) -> None:
        while not self._closed.wait(_HEARTBEAT):
            self.fade(time.monotonic())
            if self._path and self.status != Status():
                try:
                    os.utime(self._path)
                except OSError:  # Another listener has taken it away with its own.
                    with self._lock:
                        self._write()


def read_status(path: Path) -> Status:
    try:
        if time.time() - path.stat().st_mtime < DEAD_AFTER:
            return msgspec.json.decode(path.read_bytes(), type=Status)
        path.unlink()  # What was said is not to outlive its listener.
    except (OSError, msgspec.DecodeError):
        pass
    return Status()
