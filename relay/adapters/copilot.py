"""GitHub Copilot CLI: its hooks and its event files. It has no turn or call ids."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from presence.agent import RequestKind, Status
from presence.events import (
    Described,
    Event,
    Inbox,
    Origin,
    Replied,
    RequestOpened,
    RequestSettled,
    SessionBegan,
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
from relay.adapters.adapter import Adapter, Json, count, folder_named, is_attended, seconds
from relay.home import Home
from relay.installers.hook_line import SHELL, Reply, hook_command
from relay.installers.installer import setting_of
from relay.installers.own_files import OwnFilesInstaller, as_json
from relay.routes import by_mail
from relay.spool import HookCall

SOURCE = "copilot"

_DIALOGS = {"permission_prompt": RequestKind.PERMISSION, "elicitation_dialog": RequestKind.QUESTION}
# Not `permissionRequest`: it fires for calls that need no permission, and can deny them.
_EVENTS = (
    *("sessionStart", "sessionEnd", "userPromptSubmitted", "preToolUse", "postToolUseFailure"),
    *("subagentStart", "subagentStop", "notification"),
)
_JOINING: Json = {"postToolUse": {"additionalContext": "TEXT"}}
_EXTENDING: Json = {"agentStop": {"decision": "block", "reason": "TEXT"}}
_INBOX = Inbox(asleep="Copilot CLI takes messages only during a turn")


class Payload(Struct, rename="camel"):
    session_id: str
    timestamp: float | None = None
    cwd: str = ""
    agent_id: str | None = None
    agent_type: str | None = None
    parent_agent_id: str | None = None
    source: str = ""
    reason: str = ""
    initial_prompt: str | None = None
    prompt: str = ""
    response: str = ""
    tool_name: str = ""
    tool_args: Any = None
    message: str = ""
    notification_type: str = msgspec.field(default="", name="notification_type")


def translate(call: HookCall) -> Sighting | None:
    if "session_id" in call.payload:
        return None  # The same event again, in Claude Code's shape.
    payload = msgspec.convert(call.payload, Payload)
    at = seconds(payload.timestamp) if payload.timestamp else call.at
    if not (events := list(_events(call.variables.get("event", ""), payload, at))):
        return None
    session = payload.parent_agent_id or payload.session_id
    origin = Origin(
        source=SOURCE,
        session=session,
        process=call.host.process if call.host else None,
        attended=is_attended(call, "-p", "--prompt"),
        folder=payload.cwd,
        transcript=str(_folder(call.variables) / "session-state" / session / "events.jsonl"),
        terminal=call.terminal,
        inbox=_INBOX,
        # Esc before the model's first word leaves, at best, a hint in its file.
        unsure=True,
    )
    return Sighting(origin, events)


def _events(event: str, payload: Payload, at: float) -> Iterator[Event]:
    actor = (payload.parent_agent_id and payload.agent_id) or ""
    ids: Json = {"at": at, "actor": actor}
    tool, args = payload.tool_name, payload.tool_args
    given = args if isinstance(args, dict) else {"command": args}
    fingerprint = tools.fingerprint(tool, given)
    match event:
        case "sessionStart":
            how = Start.RESUMED if payload.source == "resume" else Start.ANOTHER
            yield SessionBegan(how, prompted=bool(payload.initial_prompt), at=at)
        case "sessionEnd":
            by_user = payload.reason == "user_exit"
            yield SessionEnded(clean=by_user, or_cleared=by_user, at=at)
        case "subagentStart" | "userPromptSubmitted" if actor:
            yield SubagentBegan(payload.agent_type or "", payload.prompt, **ids)
        case "subagentStop" | "agentStop" if actor:
            yield SubagentEnded(payload.response, **ids)
        case "userPromptSubmitted":
            yield TurnBegan(payload.prompt, at=at)
        case "agentStop":
            yield TurnEnded(Status.DONE, running=(), at=at)
        case "preToolUse":
            body = tools.body(tool, given)
            yield tools.tool_began(f"{fingerprint} {at}", tool, given, body=body, **ids)
        case "postToolUse" | "postToolUseFailure":
            yield ToolEnded("", fingerprint, **ids)
        case "notification" if kind := _DIALOGS.get(payload.notification_type):
            asked = tools.fingerprint("", {"message": payload.message})
            yield RequestOpened("", asked, kind, payload.message, "", at=at)


class EventReader:
    def __init__(self) -> None:
        self._asking: set[str] = set()
        self._in_a_step = False

    def __call__(self, line: Json) -> list[Event]:
        at, is_own = seconds(str(line.get("timestamp"))), not line.get("agentId")
        match line.get("type"), line.get("data"):
            case "permission.requested", {"requestId": str(request)}:
                self._asking.add(request)
            case "permission.completed", {"requestId": str(request)}:
                self._asking.discard(request)
                return [] if self._asking else [RequestSettled(at=at)]
            case _ if not is_own:
                pass
            case (("session.start" | "assistant.turn_start" | "assistant.turn_end") as kind, _):
                self._in_a_step = kind == "assistant.turn_start"
            case "abort", _:
                self._asking.clear()
                return [TurnEnded(Status.IDLE, at=at)]
            case "session.error", {"errorType": kind, "message": str(why)}:
                return [TurnEnded(Status.FAILED, why or str(kind), at=at)]
            case "assistant.message", {"content": str(said)}:
                return [Replied(said, at=at)]
            case "session.usage_record", {"usage": {"model": str(model), "inputTokens": used}}:
                return [Described(model=model, context_used=count(used), at=at)]
            # A prompt that is interrupted before any reply is cut out of the file again.
            case "session.usage_checkpoint", {"promptCacheBreakState": [dict(state), *_]}:
                if "rewind" in str(state.get("pendingRewriteSources")) and not self._in_a_step:
                    return [TurnEnded(Status.IDLE, at=at)]
        return []


def _folder(variables: Mapping[str, str]) -> Path:
    return folder_named("COPILOT_HOME", "~/.copilot", variables)


class CopilotInstaller(OwnFilesInstaller):
    title = "Copilot CLI"
    program = "copilot"

    def folder(self) -> Path:
        return _folder(os.environ)

    def hooks_file(self) -> Path:
        return self.folder() / "hooks" / "agentfloor.json"

    def contents(self, home: Home) -> dict[Path, bytes]:
        hooks = {}
        for event in (*_EVENTS, *_JOINING, *_EXTENDING):
            reply: Reply | None = None if event in _EVENTS else "collect"
            command = hook_command(home, SOURCE, f"event={event}", reply=reply, with_pid=True)
            hooks[event] = [{"type": "command", SHELL: command, "timeoutSec": 5}]
        return {self.hooks_file(): as_json({"version": 1, "hooks": hooks})}

    def obstacles(self) -> Iterator[str]:
        for file in (self.folder() / "settings.json", self.folder() / "config.json"):
            if setting_of(file, "disableAllHooks") is True:
                yield f"{file} sets disableAllHooks. Remove that line."


ADAPTER = Adapter(
    source=SOURCE,
    installer=CopilotInstaller(),
    translate=translate,
    transcript_reader=EventReader,
    silent_endings=True,
    route=by_mail(_JOINING, _EXTENDING),
)
