"""Codex CLI: its hooks, its rollout files, its title and its shared daemon."""

import os
import subprocess
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from presence.agent import Status
from presence.events import (
    Described,
    Event,
    Inbox,
    Origin,
    SessionBegan,
    SessionEnded,
    Sighting,
    Start,
    SubagentBegan,
    SubagentEnded,
    ToolEnded,
    TurnBegan,
    TurnEnded,
    TurnWentOn,
)
from relay.adapters import tools
from relay.adapters.adapter import (
    Adapter,
    Daemon,
    Json,
    count,
    folder_named,
    is_attended,
    readable_error,
    seconds,
)
from relay.home import Home
from relay.installers.hook_line import hook_command
from relay.installers.shared_file import SharedFileInstaller
from relay.routes import Parcel, Route
from relay.spool import HookCall

SOURCE = "codex"

_STARTS = {"startup": Start.NEW, "clear": Start.CLEARED, "resume": Start.RESUMED}
_BATCH = ("exec", "e", "review")
_QUEUE_SECONDS = 20
# These must be stamped before what follows them, or before the process ends.
_AWAITED = ("SessionStart", "SessionEnd", "Interrupt", "Stop")
_ASYNC = (
    *("UserPromptSubmit", "PreToolUse", "PermissionRequest", "PostToolUse"),
    *("SubagentStart", "SubagentStop"),
)


class Payload(Struct):
    session_id: str
    hook_event_name: str
    cwd: str = ""
    transcript_path: str | None = None
    turn_id: str | None = None
    agent_id: str | None = None
    agent_type: str | None = None
    model: str | None = None
    source: str = ""
    prompt: str = ""
    tool_name: str = ""
    tool_input: Any = None
    tool_use_id: str = ""
    last_assistant_message: str | None = None


def translate(call: HookCall) -> Sighting | None:
    payload, host = msgspec.convert(call.payload, Payload), call.host
    in_daemon = host is not None and "app-server" in host.args
    if not (events := list(_events(payload, call.at, in_daemon))):
        return None
    # A subagent has a transcript of its own, and a daemon ends a session long after the next began.
    is_current = not payload.agent_id and payload.hook_event_name != "SessionEnd"
    if is_current:
        events.append(Described(model=payload.model, at=call.at))
    terminal = call.terminal
    inbox = (
        host and host.program and Inbox(address=host.program, folder=str(_folder(call.variables)))
    )
    origin = Origin(
        source=SOURCE,
        session=payload.session_id,
        process=host.process if host and not in_daemon else None,
        daemon=host.process if host and in_daemon else None,
        attended=is_attended(call, *_BATCH),
        folder=payload.cwd if is_current else "",
        transcript=(is_current and payload.transcript_path) or "",
        # A daemon's variables are those of whichever terminal started it.
        terminal=replace(terminal, tmux_pane="", window="") if in_daemon else terminal,
        inbox=inbox or None,
        unsure=is_current and not payload.transcript_path,
    )
    return Sighting(origin, events)


def _events(payload: Payload, at: float, in_daemon: bool) -> Iterator[Event]:
    actor = payload.agent_id or ""
    # A subagent's turn ids are its own.
    ids: Json = {"at": at, "actor": actor, "turn": "" if actor else payload.turn_id or ""}
    tool, said = payload.tool_name, payload.last_assistant_message or ""
    given = payload.tool_input if isinstance(payload.tool_input, dict) else {}
    if "command" in given:
        given = {"command": given["command"]}  # A request adds the model's reason to its call.
    if actor and payload.hook_event_name != "SubagentStop":
        yield SubagentBegan(role=payload.agent_type or "", **ids)
    match payload.hook_event_name:
        case "SubagentStop" | "Stop" | "Interrupt" | "SessionEnd" if actor:
            yield SubagentEnded(said, **ids)
        case "SessionStart" if payload.source in _STARTS and not actor:
            yield SessionBegan(_STARTS[payload.source], prompted=True, **ids)
        case "SessionEnd":
            yield SessionEnded(clean=not in_daemon, **ids)
        case "UserPromptSubmit" if not actor:
            yield TurnBegan(payload.prompt, **ids)
        case "PreToolUse":
            yield tools.tool_began(payload.tool_use_id, tool, given, **ids)
            if tool == "request_user_input":
                yield tools.request_opened(tool, given, **ids)
        case "PermissionRequest":
            yield tools.request_opened(tool, given, **ids)
        case "PostToolUse":
            yield ToolEnded(payload.tool_use_id, **ids)
        case "Stop":
            yield TurnEnded(Status.DONE, said, running=(), **ids)
        case "Interrupt":
            yield TurnEnded(Status.IDLE, **ids)


class RolloutReader:
    def __init__(self) -> None:
        self._turn = ""

    def __call__(self, line: Json) -> list[Event]:
        at = seconds(str(line.get("timestamp")))
        match line.get("payload"):
            case {"type": "task_started", "turn_id": str(turn)}:
                self._turn = turn
            case {"approvals_reviewer": str(reviewer)}:
                return [Described(reviewed=reviewer != "user", at=at)]
            case {"type": "task_complete", "turn_id": str(turn), "error": {"message": str(why)}}:
                return [TurnEnded(Status.FAILED, readable_error(why), turn=turn, at=at)]
            case {"type": "task_complete", "turn_id": str(turn), **rest}:
                said = str(rest.get("last_agent_message") or "")
                return [TurnEnded(Status.DONE, said, running=(), turn=turn, at=at)]
            case {"type": "turn_aborted", "turn_id": str(turn)}:
                return [TurnEnded(Status.IDLE, turn=turn, at=at)]
            case {"role": "user", "content": [{"text": str(text)}, *_]} if self._turn:
                if text.startswith("<hook_prompt"):
                    return [TurnWentOn(turn=self._turn, at=at)]
            case {
                "info": {"last_token_usage": {"total_tokens": used}, "model_context_window": size}
            }:
                return [Described(context_used=count(used), context_size=count(size), at=at)]
        return []


def title_shows_dialog(title: str) -> bool | None:
    if "Action Required" in title.partition("|")[0]:
        return True
    spins = "\u2800" <= title[:1] <= "\u28ff"
    return False if spins else None


def queue(_: Home, parcel: Parcel) -> None:
    command = [parcel.inbox.address, "queue", "--thread", parcel.session, "--message", parcel.text]
    try:
        subprocess.run(
            command,
            env={**os.environ, "CODEX_HOME": parcel.inbox.folder},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_QUEUE_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        raise OSError("codex queue failed") from None


def _is_client(args: Sequence[str]) -> bool:
    return not {"app-server", "--no-daemon", "--remote", *_BATCH}.intersection(args)


def _folder(variables: Mapping[str, str]) -> Path:
    return folder_named("CODEX_HOME", "~/.codex", variables)


class CodexInstaller(SharedFileInstaller):
    title = "Codex"
    program = "codex"
    next_step = 'Codex runs no hook that you have not reviewed: start it, and choose "Trust all".'

    def folder(self) -> Path:
        return _folder(os.environ)

    def hooks_file(self) -> Path:
        return self.folder() / "hooks.json"

    def hooks(self, home: Home) -> dict[str, Json]:
        hook = {"type": "command", "command": hook_command(home, SOURCE, with_pid=True)}
        awaited = {event: {**hook, "timeout": 3} for event in _AWAITED}
        return awaited | {event: {**hook, "async": True} for event in _ASYNC}

    def obstacles(self) -> Iterator[str]:
        file = self.folder() / "config.toml"
        try:
            config = msgspec.convert(tomllib.loads(file.read_text("utf-8-sig")), _Config)
        except (OSError, ValueError):
            config = _Config()
        if config.features.get("hooks") is False:
            yield f"{file} sets hooks = false under [features]. Remove that line."
        trusted = {
            tuple(key.replace("_", "").rsplit(":", 3)[1:])
            for key, state in config.hooks.state.items()
            if Path(key.rsplit(":", 3)[0]).resolve() == self.hooks_file().resolve()
            and state.get("trusted_hash")
            and state.get("enabled", True)
        }
        ours = {(event.lower(), str(g), str(n)) for event, g, n, _ in self.our_hooks()}
        if waiting := ours - trusted:
            yield f"Hooks waiting for your review: {len(waiting)}. {self.next_step}"


class _Hooks(Struct, frozen=True):
    state: dict[str, Json] = {}


class _Config(Struct):
    features: Json = {}
    hooks: _Hooks = _Hooks()


ADAPTER = Adapter(
    source=SOURCE,
    installer=CodexInstaller(),
    translate=translate,
    transcript_reader=RolloutReader,
    silent_endings=True,
    title_shows_dialog=title_shows_dialog,
    daemon=Daemon(lambda args: "--managed-daemon" in args, "codex", _is_client),
    # What is queued during a turn runs after it, as a turn of its own.
    route=Route(queue, joins_a_turn=False),
)
