"""Gemini CLI: its hooks, its chat files and its title. It has no turn or call ids."""

import os
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct

from presence.agent import RequestKind, Status
from presence.events import (
    Described,
    Event,
    Inbox,
    Origin,
    RequestOpened,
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
from relay.adapters import tools
from relay.adapters.adapter import (
    Adapter,
    Json,
    count,
    folder_named,
    is_attended,
    readable_error,
    seconds,
)
from relay.home import Home
from relay.installers.hook_line import hook_command
from relay.installers.installer import setting_of
from relay.installers.shared_file import SharedFileInstaller
from relay.routes import by_mail
from relay.spool import HookCall

SOURCE = "gemini"

_STARTS = {"startup": Start.NEW, "clear": Start.CLEARED, "resume": Start.RESUMED}
_KINDS = {"ask_user": RequestKind.QUESTION, "exit_plan_mode": RequestKind.PLAN}
_NO_REPLY = "[no response text]"
_EVENTS = ("SessionStart", "SessionEnd", "BeforeTool", "AfterTool", "Notification")
_NAME = "agentfloor"
_TIMEOUT_MS = 5000
# Not after a tool: a subagent's tools look just like its parent's, and would take the mail.
_JOINING: Json = {"BeforeAgent": {"hookSpecificOutput": {"additionalContext": "TEXT"}}}
_EXTENDING: Json = {"AfterAgent": {"decision": "block", "reason": "TEXT"}}
_INBOX = Inbox(asleep="Gemini CLI takes messages only as a turn begins or ends")


class Payload(Struct):
    session_id: str
    hook_event_name: str
    timestamp: str | None = None
    cwd: str = ""
    transcript_path: str | None = None
    source: str = ""
    reason: str = ""
    prompt: str = ""
    prompt_response: str = ""
    tool_name: str = ""
    tool_input: Json = {}
    notification_type: str = ""
    message: str = ""
    details: Json = {}


def translate(call: HookCall) -> Sighting | None:
    payload = msgspec.convert(call.payload, Payload)
    at = seconds(payload.timestamp) if payload.timestamp else call.at
    attended = is_attended(call, "-p", "--prompt")
    if not (events := list(_events(payload, at, attended))):
        return None
    origin = Origin(
        source=SOURCE,
        session=payload.session_id,
        process=call.host.process if call.host else None,
        attended=attended,
        folder=payload.cwd,
        transcript=payload.transcript_path or "",
        terminal=call.terminal,
        inbox=_INBOX,
        unsure=not payload.transcript_path,
    )
    return Sighting(origin, events)


def _events(payload: Payload, at: float, attended: bool | None) -> Iterator[Event]:
    tool, given = payload.tool_name, payload.tool_input
    fingerprint = tools.fingerprint(tool, given)
    match payload.hook_event_name:
        case "SessionStart":
            yield SessionBegan(_STARTS.get(payload.source, Start.NEW), at=at)
        case "SessionEnd" if payload.reason == "clear":
            yield SessionCleared(at=at)
        case "SessionEnd":
            if attended is False:  # A batch run that fails says nothing else, not even in its file.
                yield TurnEnded(Status.FAILED, "It ended with no reply", presumed=True, at=at)
            yield SessionEnded(clean=True, at=at)
        case "BeforeAgent":
            yield TurnBegan(payload.prompt, at=at)
        case "AfterAgent" if payload.prompt_response == _NO_REPLY:
            yield TurnEnded(Status.FAILED, "No reply", at=at)
        case "AfterAgent":
            yield TurnEnded(Status.DONE, payload.prompt_response, running=(), at=at)
        case "BeforeTool":
            body = tools.body(tool, given) if tool in _KINDS else ""
            yield tools.tool_began(f"{fingerprint} {at}", tool, given, body=body, at=at)
            if tool == "invoke_agent":
                role, task = (str(given.get(name, "")) for name in ("agent_name", "prompt"))
                yield SubagentBegan(role, task, actor=fingerprint, at=at)
        case "AfterTool":
            yield ToolEnded("", fingerprint, at=at)
            if tool == "invoke_agent":
                yield SubagentEnded(actor=fingerprint, at=at)
        case "Notification" if payload.notification_type == "ToolPermission":
            details = payload.details
            kind = _KINDS.get(str(details.get("type")), RequestKind.PERMISSION)
            body = str(details.get("command") or details.get("fileDiff") or "")
            yield RequestOpened(
                "", tools.fingerprint("", details), kind, payload.message, body, at=at
            )


def read_chat_line(line: Json) -> list[Event]:
    match line:
        case {"type": "info", "content": "Request cancelled.", "timestamp": str(at)}:
            return [TurnEnded(Status.IDLE, at=seconds(at))]
        case {"type": "error", "content": str(why), "timestamp": str(at)} if "API Error" in why:
            return [TurnEnded(Status.FAILED, readable_error(why.strip("[]")), at=seconds(at))]
        case {"model": str(model), "tokens": {"total": used}, "timestamp": str(at)}:
            return [Described(model=model, context_used=count(used), at=seconds(at))]
    return []


def title_shows_dialog(title: str) -> bool | None:
    return {"✋": True, "✦": False, "◇": False}.get(title[:1])


class GeminiInstaller(SharedFileInstaller):
    title = "Gemini CLI"
    program = "gemini"
    next_step = "New sessions use them, in folders that you have told Gemini to trust."
    allows_comments = True

    def folder(self) -> Path:
        return folder_named("GEMINI_CLI_HOME", "~", os.environ) / ".gemini"

    def hooks_file(self) -> Path:
        return self.folder() / "settings.json"

    def hooks(self, home: Home) -> dict[str, Json]:
        commands = dict.fromkeys(_EVENTS, hook_command(home, SOURCE, with_pid=True)) | {
            event: hook_command(home, SOURCE, f"event={event}", reply="collect", with_pid=True)
            for event in _JOINING | _EXTENDING
        }
        return {
            event: {"name": _NAME, "type": "command", "command": command, "timeout": _TIMEOUT_MS}
            for event, command in commands.items()
        }

    def obstacles(self) -> Iterator[str]:
        file = self.hooks_file()
        if setting_of(file, "hooksConfig", "enabled") is False:
            yield f"{file} sets hooksConfig.enabled to false. Remove that line."
        disabled = setting_of(file, "hooksConfig", "disabled")
        if isinstance(disabled, list) and _NAME in disabled:
            yield f"{file} lists {_NAME} under hooksConfig.disabled. Remove it there."


ADAPTER = Adapter(
    source=SOURCE,
    installer=GeminiInstaller(),
    translate=translate,
    transcript_reader=lambda: read_chat_line,
    silent_endings=True,
    title_shows_dialog=title_shows_dialog,
    route=by_mail(_JOINING, _EXTENDING),
)
