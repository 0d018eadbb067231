"""Events with their secrets masked and their text cut to size, before they leave the relay."""

from msgspec.structs import replace

from presence import limits
from presence.agent import Question
from presence.events import (
    Described,
    Event,
    Replied,
    RequestOpened,
    SubagentBegan,
    SubagentEnded,
    ToolBegan,
    TurnBegan,
    TurnEnded,
)
from presence.secrets import mask
from presence.wording import cut

# Cut a little long before masking, so that a secret on the edge is still recognised.
_OVERHANG = 400
_CHOICES = 20


def made_safe(event: Event) -> Event:
    match event:
        case TurnBegan():
            return replace(event, prompt=_fit(event.prompt, limits.TASK_CHARS))
        case TurnEnded() | SubagentEnded() | Replied():
            return replace(event, text=_fit(event.text, limits.REPLY_CHARS))
        case ToolBegan():
            text = _fit(event.text, limits.DETAIL_CHARS)
            return replace(event, text=text, body=_body(event.body)[0])
        case SubagentBegan():
            role = _fit(event.role, limits.ROLE_CHARS)
            return replace(event, role=role, task=_fit(event.task, limits.TASK_CHARS))
        case RequestOpened():
            return _request_made_safe(event)
        case Described(name=str() as name):
            return replace(event, name=_fit(name, limits.NAME_CHARS))
    return event


def _request_made_safe(ask: RequestOpened) -> RequestOpened:
    body, is_cut = _body(ask.body)
    questions = tuple(
        Question(
            _fit(question.text, limits.REPLY_CHARS),
            tuple(_fit(label, limits.DETAIL_CHARS) for label in question.options[:_CHOICES]),
            question.several,
        )
        for question in ask.questions[:_CHOICES]
    )
    return replace(
        ask,
        text=_fit(ask.text, limits.DETAIL_CHARS),
        body=body,
        cut=is_cut or len(ask.questions) > _CHOICES,
        # A rule that cannot be shown whole is not offered.
        always=mask(ask.always) if len(ask.always) <= limits.REPLY_CHARS else "",
        questions=questions,
    )


def _body(text: str) -> tuple[str, bool]:
    most = limits.REQUEST_BODY_BYTES
    masked = mask(text[: most + _OVERHANG])
    return masked[:most], max(len(masked), len(text)) > most


def _fit(text: str, chars: int) -> str:
    return cut(mask(text.strip()[: chars + _OVERHANG]), chars)
