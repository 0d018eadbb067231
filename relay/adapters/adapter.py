"""What the relay needs to know of an agent CLI."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from presence.agent import Request
from presence.errands import Answer
from presence.events import Event, Sighting
from presence.report import Time
from relay.installers.installer import Installer
from relay.routes import Route
from relay.spool import HookCall

Json = dict[str, Any]


class StatusFiles(Struct, frozen=True):
    """The CLI keeps one `<pid>.json` for each process, in a folder that its variables decide."""

    folder: Callable[[Mapping[str, str]], Path]
    read: Callable[[Path, Json, float], Sighting | None]


class Daemon(Struct, frozen=True):
    """The CLI runs its sessions, and so its hooks, in one process that its terminals share."""

    # Each is given a process's arguments.
    serves_terminals: Callable[[Sequence[str]], bool]
    client_name: str
    is_client: Callable[[Sequence[str]], bool]


class Adapter(Struct, frozen=True, kw_only=True):
    """Translators only. One that meets a shape it does not know raises `ValueError`."""

    source: str
    installer: Installer
    translate: Callable[[HookCall], Sighting | None]
    # Makes a reader for one transcript, which is handed each of its lines in turn.
    transcript_reader: Callable[[], Callable[[Json], list[Event]]] | None = None
    # Some turns end with no hook, so the transcript is followed while one runs.
    silent_endings: bool = False
    # For a CLI that fires no hook on approval: what its pane's title says. None if it does not.
    title_shows_dialog: Callable[[str], bool | None] | None = None
    status_files: StatusFiles | None = None
    daemon: Daemon | None = None
    # The line of JSON that the reply hook prints for an answer to the request that it reported.
    reply: Callable[[HookCall, Answer, Request], bytes] | None = None
    route: Route | None = None
    # Adds to a recorded trace the variables that our own hook would have given.
    complete_trace: Callable[[list[HookCall]], list[HookCall]] = list


def seconds(stamp: str | float) -> float:
    """From ISO 8601, or from JavaScript's milliseconds."""
    at = datetime.fromisoformat(stamp).timestamp() if isinstance(stamp, str) else stamp / 1000
    return float(msgspec.convert(at, Time))


def folder_named(variable: str, default: str, variables: Mapping[str, str]) -> Path:
    # `Path.expanduser` raises for a slip such as `~.claude`.
    return Path(os.path.expanduser(variables.get(variable) or default)).absolute()


def is_attended(call: HookCall, *batch_arguments: str) -> bool | None:
    """Whether its process was started with none of these. None once it has ended."""
    if not (call.host and call.host.args):
        return None
    return not any(arg.partition("=")[0] in batch_arguments for arg in call.host.args)


def readable_error(error: str) -> str:
    """An API's JSON body gives way to its message, which would otherwise be cut off."""
    before, brace, rest = error.partition("{")
    with suppress(ValueError, RecursionError):
        match msgspec.json.decode(brace + rest):
            case {"error": {"message": str(message)}} if message:
                return before + message
    return error


def count(value: object) -> int | None:
    return value if isinstance(value, int) and 0 <= value <= 2**53 else None
