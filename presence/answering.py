"""Which answers an open request can take."""

from msgspec import Struct

from presence import limits
from presence.agent import Agent, Request, RequestKind
from presence.errands import Verdict
from presence.errors import Conflict, InvalidInput
from presence.wording import one_line


class Choice(Struct, frozen=True):
    """A person's answer to the request with the id `request`, and to no other."""

    request: str
    verdict: Verdict
    # The reason for a denial.
    text: str = ""
    # With `Verdict.REPLY`: for each of the request's questions, the labels chosen or words typed.
    replies: list[list[str]] = []


def verdicts_for(request: Request) -> list[Verdict]:
    """What a view may offer. With none, offer the jump."""
    if not request.answerable:
        return []
    if request.cut:
        return [Verdict.DENY]
    if request.kind is RequestKind.QUESTION:
        return [Verdict.REPLY, Verdict.DENY]
    return [Verdict.ALLOW, *([Verdict.ALWAYS] if request.always else []), Verdict.DENY]


def open_request(agent: Agent) -> Request:
    if agent.request is None:
        raise Conflict(f"{one_line(agent.name)} has no open request. Nothing was answered.")
    return agent.request


def check_choice(agent: Agent, choice: Choice) -> None:
    name, request = one_line(agent.name), open_request(agent)
    if request.id != choice.request:
        raise Conflict(f"{name} now waits for something else. Nothing was answered.")
    if not (offered := verdicts_for(request)):
        raise Conflict(f"{name}'s request can be answered only in its terminal. Jump to it.")
    if choice.verdict not in offered:
        if request.cut:
            raise Conflict(f"{name}'s request is too long to show whole. Deny it, or jump to it.")
        raise Conflict(f"{name}'s request takes only: {', '.join(offered)}.")
    words = [choice.text, *(label for reply in choice.replies for label in reply)]
    if sum(map(len, words)) > limits.MESSAGE_CHARS:
        raise InvalidInput(f"An answer has at most {limits.MESSAGE_CHARS} characters.")
    if choice.verdict is Verdict.REPLY:
        _check_replies(request, choice.replies)


def _check_replies(request: Request, replies: list[list[str]]) -> None:
    wanted = max(len(request.questions), 1)
    if len(replies) != wanted or not all(reply and all(map(str.strip, reply)) for reply in replies):
        raise InvalidInput(f"Give one answer to each question. There are {wanted}.")
    for question, reply in zip(request.questions, replies, strict=False):
        if len(reply) > 1 and not question.several:
            raise InvalidInput(f"{one_line(question.text)!r} takes one answer.")
