"""Tool calls in words. CLIs name the same few tools and arguments in slightly different ways."""

from collections.abc import Iterator
from difflib import unified_diff
from hashlib import blake2s
from pathlib import PureWindowsPath
from typing import Any

import msgspec

from presence.agent import Activity, Question, Request, RequestKind
from presence.errands import Answer
from presence.events import RequestOpened, ToolBegan
from relay.adapters.adapter import Json

# In lower case, without underscores.
_ACTIVITIES = {
    Activity.READ: """read grep glob ls lsp notebookread toolsearch skill view viewimage list rg
        readfile readmanyfiles listdirectory grepsearch searchfilecontent""",
    Activity.EDIT: "edit multiedit write notebookedit applypatch patch create writefile replace",
    Activity.BROWSE: "webfetch websearch googlewebsearch",
    Activity.DELEGATE: """agent task sendmessage invokeagent spawnagent waitagent
        collaborationspawnagent collaborationwaitagent""",
    Activity.THINK: """todowrite writetodos updateplan reportintent enterplanmode exitplanmode
        askuserquestion askuser question requestuserinput requestuserinputasync""",
}
_ACTIVITY_OF = {tool: activity for activity, tools in _ACTIVITIES.items() for tool in tools.split()}
_SHELLS = ("bash", "powershell", "runshellcommand")
# As the CLI's own screen has it. The long name would crowd the command out of a callout.
_SHORT_NAMES = {"run_shell_command": "Shell"}
_PATHS = ("file_path", "filePath", "filepath", "notebook_path", "dir_path", "path")
_TARGETS = ("command", "pattern", "url", "query", *_PATHS, "description", "message")
_PATCH = "*** Begin Patch"
# Comparing lines takes time by the square of their number.
_DIFFED_CHARS = 20_000


def fingerprint(tool: str, given: Json) -> str:
    return blake2s(msgspec.json.encode([tool, given], order="sorted"), digest_size=8).hexdigest()


def tool_began(call: str, tool: str, given: Json, **rest: Any) -> ToolBegan:
    activity = _ACTIVITY_OF.get(_plain(tool), Activity.RUN)
    return ToolBegan(call, tool, fingerprint(tool, given), activity, headline(tool, given), **rest)


def request_opened(tool: str, given: Json, **rest: Any) -> RequestOpened:
    kind, text, questions = RequestKind.PERMISSION, headline(tool, given), questions_in(given)
    if questions and _ACTIVITY_OF.get(_plain(tool)) is Activity.THINK:
        kind, text, rest = RequestKind.QUESTION, questions[0].text, {**rest, "questions": questions}
    elif _plain(tool) == "exitplanmode":
        title = str(given.get("plan") or "").lstrip("# \n").partition("\n")[0]
        kind, text = RequestKind.PLAN, f"Approve the plan: {title}".removesuffix(": ")
    return RequestOpened(tool, fingerprint(tool, given), kind, text, body(tool, given), **rest)


def headline(tool: str, given: Json) -> str:
    if questions := questions_in(given):
        return f"{tool} · {questions[0].text}"
    for name in _TARGETS:
        if target := str(given.get(name) or ""):
            if target.startswith(_PATCH):
                target, name = target.partition("File: ")[2].partition("\n")[0], "path"
            if name in _PATHS:
                # This flavour splits at either slash.
                parts = PureWindowsPath(target).parts
                target = "/".join(parts[-2:]) if len(parts) > 2 else target
            return f"{_SHORT_NAMES.get(tool, tool)} · {target}"
    return tool


def body(tool: str, given: Json) -> str:
    """All that is being asked for."""
    path = next((str(given[name]) for name in _PATHS if name in given), "")
    match _plain(tool), given:
        case name, {"questions": [*questions]} if _ACTIVITY_OF.get(name) is Activity.THINK:
            return "\n".join(_question_lines(questions))
        case "exitplanmode", _:
            return str(given.get("plan") or "")
        case "bash", {"command": str(command), "dangerouslyDisableSandbox": True}:
            return f"# To run outside the sandbox\n{command}"
        case name, {"command": str(command)} if name in (*_SHELLS, "applypatch"):
            return command
        case "write" | "create", {"content": str(content)} | {"file_text": str(content)}:
            return f"{path}\n\n{content}"
        case "edit", {"diff": str(diff)}:
            return f"{path}\n\n{diff}"
        case "edit", (
            {"old_string": str(old), "new_string": str(new)}
            | {"old_str": str(old), "new_str": str(new)}
        ):
            scope = " (every occurrence)" if given.get("replace_all") else ""
            return "\n".join([path + scope, "", *_diff_lines(old, new)])
    return msgspec.json.format(msgspec.json.encode(given)).decode()


def questions_in(given: Json) -> tuple[Question, ...]:
    asked = given.get("questions")
    return tuple(
        Question(
            str(one.get("question") or one.get("title") or ""),
            tuple(label for label, _ in _options(one)),
            bool(one.get("multiSelect") or one.get("multiple")),
        )
        for one in (asked if isinstance(asked, list) else ())
        if isinstance(one, dict)
    )


def chosen_labels(given: Json, answer: Answer, shown: Request) -> list[list[str]]:
    """The replies, with each label as the agent wrote it, not as it was masked or cut."""
    chosen = []
    for reply, seen, asked in zip(
        answer.replies, shown.questions, questions_in(given), strict=True
    ):
        original = dict(zip(seen.options, asked.options, strict=False))
        chosen.append([original.get(label, label) for label in reply])
    return chosen


def _plain(tool: str) -> str:
    return tool.lower().replace("_", "")


def _options(question: Json) -> Iterator[tuple[str, str]]:
    options = question.get("options")
    for option in options if isinstance(options, list) else ():
        if isinstance(option, dict):
            yield str(option.get("label", "")), str(option.get("description") or "")
        else:
            yield str(option), ""


def _question_lines(questions: list[object]) -> Iterator[str]:
    for question in questions:
        if isinstance(question, dict):
            yield str(question.get("question") or question.get("title") or "")
            for label, about in _options(question):
                yield f"  - {label}: {about}" if about else f"  - {label}"


def _diff_lines(old: str, new: str) -> list[str]:
    before, after = old.split("\n"), new.split("\n")
    if len(old) + len(new) > _DIFFED_CHARS:
        return [f"-{line}" for line in before] + [f"+{line}" for line in after]
    return list(unified_diff(before, after, n=len(before), lineterm=""))[3:]
