"""Claude Code's hook payloads, as neutral events."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from presence.agent import Status
from presence.events import (
    Described,
    Event,
    Origin,
    Process,
    SessionBegan,
    SessionCleared,
    SessionEnded,
    Sighting,
    Start,
    SubagentBegan,
    SubagentEnded,
    ToolEnded,
    TurnBegan,
    TurnEnded,
)
from presence.report import Count
from relay.adapters import tools
from relay.adapters.adapter import Json
from relay.adapters.claude_code.replies import always_in_words
from relay.routes import socket_inbox
from relay.spool import HookCall

SOURCE = "claude-code"
PRINT_MODE = "sdk-cli"

_STARTS = {"startup": Start.NEW, "clear": Start.CLEARED, "resume": Start.RESUMED}
_CLEAN_EXITS = ("prompt_input_exit", "logout")


class ContextWindow(Struct):
    context_window_size: Count | None = None


class Task(Struct):
    id: str = ""
    type: str = ""


class BatchedCall(Struct):
    tool_use_id: str


class Payload(Struct):
    session_id: str
    hook_event_name: str
    cwd: str = ""
    transcript_path: str | None = None
    prompt_id: str | None = None
    agent_id: str | None = None
    agent_type: str | None = None
    model: str | None = None
    session_title: str | None = None
    context_window: ContextWindow | None = None
    context_tokens: Count | None = None
    source: str = ""
    reason: str = ""
    trigger: str = ""
    prompt: str = ""
    tool_name: str = ""
    tool_input: Json = {}
    tool_use_id: str = ""
    tool_response: Any = None
    permission_suggestions: list[Json] | None = None
    tool_calls: list[BatchedCall] = []
    last_assistant_message: str | None = None
    error: Any = None
    background_tasks: list[Task] | None = None


def translate(call: HookCall) -> Sighting | None:
    if _is_from_another_cli(call):
        return None
    payload, variables = msgspec.convert(call.payload, Payload), call.variables
    events = list(_events(payload, call.at, variables.get("line", "")))
    if not events:
        return None
    if not payload.agent_id:
        window = payload.context_window
        events.append(
            Described(
                name=payload.session_title,
                model=payload.model,
                context_used=0 if payload.source == "clear" else payload.context_tokens,
                context_size=window.context_window_size if window else None,
                at=call.at,
            )
        )
    pid = variables.get("CLAUDE_PID", "")
    process = Process(int(pid)) if pid.isdecimal() and call.shares_our_pids else None
    socket, token = (variables.get(f"CLAUDE_CODE_MESSAGING_{n}", "") for n in ("SOCKET", "TOKEN"))
    origin = Origin(
        source=SOURCE,
        session=payload.session_id,
        process=process,
        attended=variables.get("CLAUDE_CODE_ENTRYPOINT") != PRINT_MODE
        and variables.get("CLAUDE_CODE_SESSION_ATTENDED") != "0",
        folder=variables.get("CLAUDE_PROJECT_DIR") or payload.cwd,
        transcript=payload.transcript_path or "",
        terminal=call.terminal,
        inbox=socket_inbox(socket, token) if socket and process else None,
    )
    return Sighting(origin, events)


def typed_by_a_person(prompt: str) -> bool:
    return not prompt.lstrip().startswith(("<task-notification>", "<command-", "<local-command-"))


def _is_from_another_cli(call: HookCall) -> bool:
    """Copilot and Cursor run Claude Code's hooks as well as their own."""
    is_copilots = bool(call.variables.get("COPILOT_CLI")) and "timestamp" in call.payload
    return is_copilots or "cursor_version" in call.payload


def _events(payload: Payload, at: float, line: str) -> Iterator[Event]:
    ids: Json = {"at": at, "turn": payload.prompt_id or "", "actor": payload.agent_id or ""}
    tool, given, said = payload.tool_name, payload.tool_input, payload.last_assistant_message or ""
    if payload.agent_id and payload.hook_event_name != "SubagentStop":
        yield SubagentBegan(role=payload.agent_type or "", **ids)
    match payload.hook_event_name:
        case "SessionStart" if payload.source != "compact":
            yield SessionBegan(_STARTS.get(payload.source, Start.NEW), **ids)
        case "SessionStart":
            yield Described(at=at)
        case "SessionEnd" if payload.reason in ("clear", "resume"):
            yield SessionCleared(**ids)
        case "SessionEnd":
            yield SessionEnded(clean=payload.reason in _CLEAN_EXITS, **ids)
        case "UserPromptSubmit":
            yield TurnBegan(payload.prompt if typed_by_a_person(payload.prompt) else "", **ids)
        case "PreToolUse":
            call = payload.tool_use_id or tools.fingerprint(tool, given)
            yield tools.tool_began(call, tool, given, **ids)
        case "PermissionRequest":
            always = always_in_words(payload.permission_suggestions or [])
            yield tools.request_opened(tool, given, always=always, line=line, **ids)
        case "PostToolUse" | "PostToolUseFailure":
            yield ToolEnded(payload.tool_use_id or tools.fingerprint(tool, given), **ids)
            match payload.tool_response:
                case {"status": "async_launched", "agentId": str(actor)}:
                    task = str(given.get("description", ""))
                    yield SubagentBegan(task=task, background=True, **{**ids, "actor": actor})
        case "PostToolBatch":
            yield from (ToolEnded(done.tool_use_id, **ids) for done in payload.tool_calls)
        case "Stop" | "StopFailure" | "SubagentStop" if payload.agent_id:
            yield SubagentEnded(said, **ids)
        case "Stop":
            status = Status.FAILED if said.startswith("API Error") else Status.DONE
            yield TurnEnded(status, said, _running_subagents(payload), **ids)
        case "StopFailure":
            yield TurnEnded(
                Status.FAILED, said or str(payload.error or "").replace("_", " "), **ids
            )
        case "Interrupt":
            yield SubagentEnded(**ids) if payload.agent_id else TurnEnded(Status.IDLE, **ids)
        # A compaction that the user asks for is a turn of its own. Any other is part of one.
        case "PreCompact" if payload.trigger == "manual":
            yield TurnBegan(**ids)
        case "PostCompact" if payload.trigger == "manual":
            yield TurnEnded(Status.IDLE, **ids)


def _running_subagents(payload: Payload) -> tuple[str, ...] | None:
    if payload.background_tasks is None:
        return None
    return tuple(task.id for task in payload.background_tasks if task.type == "subagent")
