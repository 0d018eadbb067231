"""Claude Code's `sessions/<pid>.json`, which changes when no hook fires."""

import glob
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec import Struct

from presence.agent import RequestKind, Status
from presence.events import Described, Event, Glimpse, Origin, Process, Sighting
from presence.terminal import Terminal
from relay.adapters.adapter import Json, folder_named
from relay.adapters.claude_code.hooks import PRINT_MODE, SOURCE
from relay.hook import pid_namespace
from relay.routes import socket_inbox

_STATUSES = {
    "busy": Status.WORKING,
    "waiting": Status.BLOCKED,
    "idle": Status.IDLE,
    "shell": Status.IDLE,
}
_WAITS = {"permission prompt": RequestKind.PERMISSION, "input needed": RequestKind.QUESTION}
_LONGEST_FOLDER = 200


class StatusFile(Struct, rename="camel"):
    pid: int
    session_id: str
    started_at: float
    cwd: str = ""
    status: str | None = None
    status_updated_at: float | None = None
    waiting_for: str | None = None
    entrypoint: str | None = None
    pid_domain: str | None = None
    messaging_socket_path: str | None = None
    tmux: str | None = None
    name: str | None = None
    name_source: str | None = None


def config_folder(variables: Mapping[str, str]) -> Path:
    return folder_named("CLAUDE_CONFIG_DIR", "~/.claude", variables)


def status_folder(variables: Mapping[str, str]) -> Path:
    return config_folder(variables) / "sessions"


def read_status(path: Path, fields: Json, now: float) -> Sighting | None:
    """The process's `started` is the file's own word for it, which may be stale."""
    file = msgspec.convert(fields, StatusFile)
    domain = file.pid_domain or ""
    if ":pid:[" in domain and not domain.endswith(pid_namespace()):
        return None
    started = file.started_at / 1000
    named = file.name if file.name_source not in (None, "derived") else None
    events: list[Event] = [Described(name=named, at=now)]
    if status := _STATUSES.get(file.status or ""):
        since = min((file.status_updated_at or file.started_at) / 1000, now)
        kind = _WAITS.get(file.waiting_for or "", RequestKind.DIALOG)
        events.append(Glimpse(status, since, kind, at=now))
    origin = Origin(
        source=SOURCE,
        session=file.session_id,
        process=Process(file.pid, started),
        attended=file.entrypoint != PRINT_MODE,
        hooked=False,
        folder=file.cwd,
        transcript=str(_transcript(path.parent.parent, file)),
        terminal=Terminal(tmux_pane=(file.tmux or "").rpartition(".")[2]),
        inbox=socket_inbox(socket) if (socket := file.messaging_socket_path) else None,
    )
    return Sighting(origin, events)


def _transcript(config: Path, file: StatusFile) -> Path:
    """Where it is or will be. The CLI shortens a long folder's name, so that one is looked for."""
    folder, name = re.sub(r"[^a-zA-Z0-9]", "-", file.cwd), f"{file.session_id}.jsonl"
    usual = config / "projects" / folder / name
    if len(folder) <= _LONGEST_FOLDER:
        return usual
    pattern = f"{folder[:_LONGEST_FOLDER]}*/{glob.escape(name)}"
    return next((config / "projects").glob(pattern), usual)
