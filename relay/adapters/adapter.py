"""What the relay needs to know of an agent CLI."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from presence.events import Event, Sighting
from relay.spool import HookCall

Json = dict[str, Any]


class Adapter(Struct, frozen=True, kw_only=True):
    """Translators only. One that meets a shape it does not know raises `ValueError`."""

    source: str
    translate: Callable[[HookCall], Sighting | None]
    # Where the CLI keeps one `<pid>.json` for each process, given its environment.
    status_folder: Callable[[Mapping[str, str]], Path]
    read_status: Callable[[Path, Json, float], Sighting | None]
    # Makes a reader for one transcript, which is handed each of its lines in turn.
    transcript_reader: Callable[[], Callable[[Json], list[Event]]]
