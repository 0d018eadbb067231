"""Copies Kanban Code's channels into read-only rooms. It only ever reads their folder.

The hub keeps a mark for each copy: how many bytes of the log it holds, and their checksum. A log
that no longer starts with those bytes is copied anew, so nothing here has to outlive the process.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from watchfiles import Change, watch

from ingest_client.address import Address
from ingest_client.client import Hub
from ingest_client.rooms import RoomClient
from presence import limits
from presence.errors import AgentfloorError, InvalidInput
from presence.handles import room_name
from presence.json_text import read_json
from presence.report import unix_seconds
from presence.room_calls import Channels, Copied, Line
from presence.secrets import mask
from presence.wording import cut

log = logging.getLogger(__name__)

SOURCE = "Kanban Code"
_INDEX = "channels.json"
_LOOK_SECONDS = 2.0
_STEP_MS = 200
# Of a log, in one request. Escaped as JSON, it stays under the hub's cap.
_BATCH_BYTES = 200_000


def channels_folder() -> Path:
    return Path.home() / ".kanban-code" / "channels"


class Copier:
    def __init__(self, folder: Path, machine: str) -> None:
        self._folder, self._machine = folder, machine
        self._members: dict[str, list[Line]] = {}
        self._marks: dict[str, str] = {}
        self._told: Channels | None = None
        self._stamps: dict[str, tuple[int, int, int]] = {}

    @property
    def knows_of_none(self) -> bool:
        """The hub has been told that there are no channels."""
        return self._told is not None and not self._told.members

    def copy(self, open_hub: Callable[[], Hub]) -> None:
        """Bring the hub up to date with the folder. With no change, no request is made."""
        told, self._told = self._told, None
        channels = Channels(SOURCE, self._machine, self._channels())
        with open_hub() as hub:
            if channels != told:
                self._marks = {m.channel: m.mark for m in hub.rooms().keep_channels(channels)}
                self._stamps.clear()
            for channel in self._marks:
                self._copy_log(hub.rooms(), channel)
        self._told = channels

    def _channels(self) -> dict[str, list[Line]]:
        """Those that the index lists. Without an index, every log."""
        logs = {path.stem: list[Line]() for path in sorted(self._folder.glob("*.jsonl"))}
        try:
            index = read_json((self._folder / _INDEX).read_bytes())
            self._members = {
                str(channel["name"]): [_line(one) for one in channel.get("members") or ()]
                for channel in index["channels"]
            }
        except (FileNotFoundError, NotADirectoryError):
            self._members = logs
        except (OSError, InvalidInput, TypeError, KeyError, AttributeError):
            # Caught half written, or damaged: that is no reason to think the channels gone.
            self._members = logs | self._members
        return {name: members for name, members in self._members.items() if _is_a_name(name)}

    def _copy_log(self, rooms: RoomClient, channel: str) -> None:
        path = self._folder / f"{channel}.jsonl"
        try:
            found = path.stat()
            stamp = found.st_ino, found.st_size, found.st_mtime_ns
            if stamp == self._stamps.get(channel):
                return
            data = path.read_bytes()
        except OSError:
            stamp, data = (0, 0, 0), b""
        after = self._marks[channel]
        start = int(after.partition(" ")[0] or 0)
        if after != _mark(data, start):
            after, start = "", 0
        for lines, end in _batches(data, start):
            if (mark := _mark(data, end)) != self._marks[channel]:
                rooms.copy_lines(Copied(SOURCE, self._machine, channel, after, mark, lines))
                after = self._marks[channel] = mark
        self._stamps[channel] = stamp


def follow(
    folder: Path, locate: Callable[[], Address], machine: str, stop: threading.Event
) -> None:
    """Copy on every file event, until `stop`. The folder may come and go."""
    copier = Copier(folder, machine)

    def open_hub() -> Hub:
        return Hub.at(locate())

    while not stop.is_set():
        try:
            if folder.is_dir():
                for _ in _changes(folder, stop):
                    copier.copy(open_hub)
            elif not copier.knows_of_none:
                copier.copy(open_hub)
        except (AgentfloorError, OSError, RuntimeError) as error:  # The last is watchfiles' own.
            log.warning("Cannot copy %s's channels: %s", SOURCE, error)
        stop.wait(_LOOK_SECONDS)


def _changes(folder: Path, stop: threading.Event) -> Iterator[None]:
    """At once and at each change, until the folder goes, and once more a while after each.

    By then the watch is surely on. And polling, as under WSL, sees only a second's first change.
    """
    watched, again = folder.stat().st_ino, True
    yield
    for changes in watch(
        folder,
        watch_filter=None,
        debounce=_STEP_MS,
        step=_STEP_MS,
        stop_event=stop,
        rust_timeout=int(_LOOK_SECONDS * 1000),
        yield_on_timeout=True,
        recursive=False,
    ):
        if changes or again:
            yield
        again = bool(changes)
        deleted = (Change.deleted, str(folder)) in changes
        if deleted or not folder.is_dir() or folder.stat().st_ino != watched:
            return


def _mark(data: bytes, end: int) -> str:
    return f"{end} {crc32(memoryview(data)[:end]):x}" if end else ""


def _batches(data: bytes, start: int) -> Iterator[tuple[list[Line], int]]:
    """Messages, and where they end. A last line that does not parse is left for later."""
    lines: list[Line] = []
    end = start
    for raw in data[start:].splitlines(keepends=True):
        try:
            record = read_json(raw)
        except InvalidInput:
            if not raw.endswith((b"\n", b"\r")):
                break
            record = None
        end += len(raw)
        if _is_a_message(record):
            lines.append(_line(record["from"], record["body"], unix_seconds(record.get("ts"))))
        if len(lines) == limits.PAGE_MESSAGES or end - start > _BATCH_BYTES:
            yield lines, end
            lines, start = [], end
    yield lines, end


def _is_a_message(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and isinstance(record.get("from"), dict)
        and isinstance(record.get("body"), str)
        and record.get("type") not in ("join", "leave")
    )


def _line(who: dict[str, Any], body: str = "", at: float | None = None) -> Line:
    """One with no card is a person or a script."""
    handle = str(who.get("handle") or "")[: limits.HANDLE_CHARS]
    return Line(handle, not who.get("cardId"), cut(mask(body), limits.MESSAGE_CHARS), at or 0.0)


def _is_a_name(name: str) -> bool:
    with suppress(InvalidInput):
        return room_name(name) == name
    return False
