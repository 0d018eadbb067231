"""What Claude Code is told: a decision for its waiting hook, or a message for its inbox."""

import msgspec

from presence.agent import Request
from presence.errands import Answer, Verdict
from relay.adapters.adapter import Json
from relay.adapters.tools import chosen_labels, questions_in
from relay.home import Home
from relay.routes import Parcel, write_to_socket
from relay.spool import HookCall

_LASTS = {
    "session": "for this session",
    "localSettings": "in this project",
    "projectSettings": "in this project's shared settings",
    "userSettings": "in every project",
}


def always_in_words(suggestions: list[Json]) -> str:
    """Empty unless every part can be put in words, since all of it would be saved."""
    parts = [(_change(one), _LASTS.get(str(one.get("destination")))) for one in suggestions]
    if not all(change and lasts for change, lasts in parts):
        return ""
    return "; ".join(f"{change} {lasts}" for change, lasts in parts)


def reply(call: HookCall, answer: Answer, shown: Request) -> bytes:
    given = call.payload.get("tool_input", {})
    decision: Json = {"behavior": "allow"}
    if answer.verdict is Verdict.DENY:
        decision = {"behavior": "deny", "message": answer.text or "The user denied this."}
    elif answer.verdict is Verdict.ALWAYS:
        decision["updatedPermissions"] = call.payload["permission_suggestions"]
    elif answer.verdict is Verdict.REPLY:
        pairs = zip(questions_in(given), chosen_labels(given, answer, shown), strict=True)
        answers = {question.text: ", ".join(labels) for question, labels in pairs}
        decision["updatedInput"] = {**given, "answers": answers}
    elif call.payload.get("tool_name") == "ExitPlanMode":
        decision["updatedInput"] = given  # A bare "allow" is ignored for a plan.
    output = {"hookEventName": "PermissionRequest", "decision": decision}
    return msgspec.json.encode({"hookSpecificOutput": output})


def send(_: Home, parcel: Parcel) -> None:
    secret = parcel.inbox.secret
    greeting = [{"type": "auth", "token": secret}] if secret else []
    message = {"type": "user", "message": {"role": "user", "content": parcel.text}}
    write_to_socket(parcel, *greeting, message)


def _change(suggestion: Json) -> str:
    match suggestion:
        case {"type": "addRules", "behavior": "allow", "rules": [*rules]} if rules:
            named = [_rule(rule) for rule in rules]
            return f"allow {', '.join(named)}" if all(named) else ""
        case {"type": "addDirectories", "directories": [*folders]}:
            return f"allow access to {', '.join(map(str, folders))}"
        case {"type": "setMode", "mode": "acceptEdits"}:
            return "accept all edits"
    return ""


def _rule(rule: object) -> str:
    match rule:
        case {"toolName": str(tool), "ruleContent": str(content)}:
            return f"{tool}({content})"
        case {"toolName": str(tool)}:
            return f"every use of {tool}"
    return ""
