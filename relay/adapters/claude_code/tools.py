"""Claude Code's tools in words."""

from collections.abc import Iterator
from difflib import unified_diff
from hashlib import blake2s
from pathlib import PureWindowsPath

import msgspec

from presence.agent import Activity, RequestKind
from relay.adapters.adapter import Json

_ACTIVITIES = {
    Activity.READ: ("Read", "Grep", "Glob", "LS", "LSP", "NotebookRead", "ToolSearch", "Skill"),
    Activity.EDIT: ("Edit", "MultiEdit", "Write", "NotebookEdit"),
    Activity.BROWSE: ("WebFetch", "WebSearch"),
    Activity.DELEGATE: ("Agent", "Task", "SendMessage"),
    Activity.THINK: ("TodoWrite", "AskUserQuestion", "EnterPlanMode", "ExitPlanMode"),
}
_ACTIVITY_OF = {tool: activity for activity, tools in _ACTIVITIES.items() for tool in tools}
_TARGETS = ("command", "pattern", "url", "query", "file_path", "notebook_path", "description")
# Comparing lines takes time by the square of their number.
_DIFFED_CHARS = 20_000


def activity_of(tool: str) -> Activity:
    return _ACTIVITY_OF.get(tool, Activity.RUN)


def fingerprint(tool: str, given: Json) -> str:
    return blake2s(msgspec.json.encode([tool, given], order="sorted"), digest_size=8).hexdigest()


def headline(tool: str, given: Json) -> str:
    for name in _TARGETS:
        if target := str(given.get(name) or ""):
            if name.endswith("_path"):
                # This flavour splits at either slash.
                parts = PureWindowsPath(target).parts
                target = "/".join(parts[-2:]) if len(parts) > 2 else target
            return f"{tool} · {target}"
    return tool


def request(tool: str, given: Json) -> tuple[RequestKind, str, str]:
    """The kind of request, its reason on one line, and all that is being asked for."""
    match tool, given:
        case "AskUserQuestion", {"questions": [{"question": str(first)}, *_] as questions}:
            return RequestKind.QUESTION, first, "\n".join(_question_lines(questions))
        case "ExitPlanMode", _:
            plan = str(given.get("plan") or "")
            title = plan.lstrip("# \n").partition("\n")[0]
            return RequestKind.PLAN, f"Approve the plan: {title}".removesuffix(": "), plan
        case _, {"command": str(body)} if tool in ("Bash", "PowerShell"):
            pass
        case "Write", {"file_path": str(path), "content": str(content)}:
            body = f"{path}\n\n{content}"
        case "Edit", {"file_path": str(path), "old_string": str(old), "new_string": str(new)}:
            scope = " (every occurrence)" if given.get("replace_all") else ""
            body = "\n".join([path + scope, "", *_diff_lines(old, new)])
        case _:
            body = msgspec.json.format(msgspec.json.encode(given)).decode()
    return RequestKind.PERMISSION, headline(tool, given), body


def _question_lines(questions: list[object]) -> Iterator[str]:
    for question in questions:
        match question:
            case {"question": text, "options": [*options]}:
                yield str(text)
                for option in options:
                    match option:
                        case {"label": label, "description": about} if about:
                            yield f"  - {label}: {about}"
                        case {"label": label}:
                            yield f"  - {label}"


def _diff_lines(old: str, new: str) -> list[str]:
    before, after = old.split("\n"), new.split("\n")
    if len(old) + len(new) > _DIFFED_CHARS:
        return [f"-{line}" for line in before] + [f"+{line}" for line in after]
    return list(unified_diff(before, after, n=len(before), lineterm=""))[3:]
