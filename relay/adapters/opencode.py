"""OpenCode: the events that our plugin passes on, and what it is asked to do in return."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from presence.agent import Request, Status
from presence.errands import Answer, Verdict
from presence.events import (
    AnswerTaken,
    Described,
    Event,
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
    TurnWentOn,
)
from relay.adapters import tools
from relay.adapters.adapter import Adapter, Json, count, folder_named, is_attended, seconds
from relay.home import Home
from relay.installers.hook_line import hook_arguments
from relay.installers.own_files import OwnFilesInstaller
from relay.programs import output_of
from relay.routes import Parcel, Route, socket_inbox, write_to_socket
from relay.spool import HookCall

SOURCE = "opencode"

_REPLIES = {Verdict.ALLOW: "once", Verdict.ALWAYS: "always", Verdict.DENY: "reject"}


class Payload(Struct):
    """A bus event has `properties`. A named hook has its two arguments."""

    type: str = ""
    properties: Json = {}
    input: Json = {}
    output: Json | None = None

    @property
    def session(self) -> str:
        return str((self.properties or self.input).get("sessionID") or "")


class Asked(Struct):
    id: str
    permission: str = "question"
    patterns: list[str] = []
    metadata: Json = {}
    always: list[str] = []
    questions: list[Json] = []
    tool: Json = {}


def translate(call: HookCall) -> Sighting | None:
    payload, variables = msgspec.convert(call.payload, Payload), call.variables
    session = variables.get("root") or payload.session
    ids: Json = {
        "at": seconds(float(variables["at"])) if "at" in variables else call.at,
        "actor": payload.session if payload.session != session else "",
    }
    name = variables.get("event") or payload.type
    events = list(
        _of_a_subagent(name, payload, ids) if ids["actor"] else _of_own(name, payload, ids)
    )
    events += _of_any(name, payload, variables.get("line", ""), ids)
    if not (session and events):
        return None
    inbox = variables.get("inbox")
    origin = Origin(
        source=SOURCE,
        session=session,
        process=call.host.process if call.host else None,
        attended=is_attended(call, "run"),
        folder=variables.get("folder", ""),
        terminal=call.terminal,
        inbox=socket_inbox(inbox) if inbox and call.host else None,
    )
    return Sighting(origin, events)


def _of_own(name: str, payload: Payload, ids: Json) -> Iterator[Event]:
    match name, payload.properties or payload.output:
        case "session.created", _:
            yield SessionBegan(Start.ANOTHER, prompted=True, **ids)
        case "dispose", _:
            yield SessionEnded(clean=True, **ids)
        case "chat.message", {"message": {"id": str(turn)}, "parts": [*parts]}:
            typed = (part for part in parts if isinstance(part, dict) and not part.get("synthetic"))
            yield TurnBegan(
                "\n".join(str(part.get("text", "")) for part in typed), turn=turn, **ids
            )
        case "session.status", {"status": {"type": "busy"}}:
            yield TurnWentOn(**ids)
        case ("session.status", {"status": {"type": "idle"}}) | ("session.idle", _):
            yield TurnEnded(Status.DONE, running=(), presumed=True, **ids)
        case ("permission.replied", {"reply": "reject"}) | ("question.rejected", _):
            yield TurnEnded(Status.IDLE, **ids)
        case "session.error", {"error": {"name": "MessageAbortedError"}}:
            yield TurnEnded(Status.IDLE, **ids)
        case "session.error", {"error": {"data": {"message": why}} | {"name": why}}:
            yield TurnEnded(Status.FAILED, str(why), **ids)
        case "message.updated", {"info": {"finish": str(finish), "tokens": dict(tokens)} as info}:
            yield Replied(last_word=finish != "tool-calls", **ids)
            model, used = str(info.get("modelID") or "") or None, count(tokens.get("total"))
            yield Described(model=model, context_used=used, at=ids["at"])


def _of_a_subagent(name: str, payload: Payload, ids: Json) -> Iterator[Event]:
    match name, payload.properties:
        case "session.created", {"info": dict(info)}:
            task = str(info.get("title", "")).rpartition(" (@")
            yield SubagentBegan(str(info.get("agent", "")), task[0] or task[2], **ids)
        case "session.idle", _:
            yield SubagentEnded(**ids)


def _of_any(name: str, payload: Payload, line: str, ids: Json) -> Iterator[Event]:
    match name, payload.properties or payload.input:
        case "tool.execute.before", {"tool": str(tool), "callID": str(call)}:
            given = (payload.output or {}).get("args")
            yield tools.tool_began(call, tool, given if isinstance(given, dict) else {}, **ids)
        case "tool.execute.after", {"callID": str(call)}:
            yield ToolEnded(call, **ids)
        case "message.part.updated", {"part": {"callID": str(call), "state": {"status": "error"}}}:
            yield ToolEnded(call, **ids)
        case "message.part.updated", {"part": {"type": "text", "text": str(said), "time": _}}:
            yield Replied(said, **ids)
        case "permission.asked" | "question.asked", asked:
            yield _request(msgspec.convert(asked, Asked), line, ids)
        case "permission.replied" | "question.replied" | "question.rejected", {"requestID": id_}:
            yield RequestSettled(str(id_), at=ids["at"])
        case "answer.taken", {"id": str(id_)}:
            yield AnswerTaken(id_, at=ids["at"])


def _request(asked: Asked, line: str, ids: Json) -> RequestOpened:
    given = {"questions": asked.questions} if asked.questions else asked.metadata
    if not (asked.questions or given.keys() & {"command", "diff"}):
        given = {"pattern": ", ".join(asked.patterns), **given}
    rules = f"allow {asked.permission} {', '.join(asked.always)} until OpenCode restarts"
    call = str(asked.tool.get("callID") or asked.id)
    opened = tools.request_opened(asked.permission, given, call=call, line=line, **ids)
    return replace(opened, fingerprint=asked.id, always=rules if asked.always else "")


def reply(call: HookCall, answer: Answer, shown: Request) -> bytes:
    """The request that the plugin makes of OpenCode's own API."""
    asked = call.payload["properties"]
    id_ = quote(asked["id"], safe="")
    body: Json
    if call.payload["type"] == "permission.asked":
        url, body = f"/permission/{id_}/reply", {"reply": _REPLIES[answer.verdict]}
        if answer.verdict is Verdict.DENY and answer.text:
            body["message"] = answer.text
    elif answer.verdict is Verdict.REPLY:
        url, body = f"/question/{id_}/reply", {"answers": tools.chosen_labels(asked, answer, shown)}
    else:
        url, body = f"/question/{id_}/reject", {}
    return msgspec.json.encode({"url": url, "body": body})


def send(_: Home, parcel: Parcel) -> None:
    write_to_socket(parcel, {"session": parcel.session, "text": parcel.text})


def complete_trace(calls: list[HookCall]) -> list[HookCall]:
    """The plugin names the top-level session of each event."""
    parents: dict[str, str] = {}
    for call in calls:
        match call.payload:
            case {
                "type": "session.created",
                "properties": {"info": {"id": str(child), "parentID": str(parent)}},
            }:
                parents[child] = parents.get(parent, parent)
    completed, root = [], ""
    for call in calls:
        with suppress(ValueError):  # `translate` will say what is wrong with it.
            session = msgspec.convert(call.payload, Payload).session
            root = parents.get(session, session) or root
        completed.append(replace(call, variables={"root": root, **call.variables}))
    return completed


class OpenCodeInstaller(OwnFilesInstaller):
    title = "OpenCode"
    program = "opencode"

    def folder(self) -> Path:
        return folder_named("XDG_CONFIG_HOME", "~/.config", os.environ) / "opencode"

    def hooks_file(self) -> Path:
        return self.folder() / "plugins" / "agentfloor.js"

    def contents(self, home: Home) -> dict[Path, bytes]:
        commands = {
            "report": hook_arguments(home, SOURCE),
            "wait": hook_arguments(home, SOURCE, "wait"),
        }
        plugin = Path(__file__).with_suffix(".js").read_bytes()
        filled = b"COMMANDS = " + msgspec.json.encode(commands)
        return {self.hooks_file(): plugin.replace(b"COMMANDS = {}", filled)}

    def why_unsupported(self) -> str:
        printed = output_of(shutil.which(self.program) or self.program, "--version") or ""
        if (version := re.search(r"(\d+)\.[\d.]+", printed)) and int(version[1]) > 1:
            return f"Version {version[0]} is not supported: our plugin loads only in OpenCode 1."
        return ""


ADAPTER = Adapter(
    source=SOURCE,
    installer=OpenCodeInstaller(),
    translate=translate,
    reply=reply,
    route=Route(send),
    complete_trace=complete_trace,
)
