"""Masks what looks like a secret, and cuts text to size, before either leaves the relay."""

import re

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
from presence.wording import cut

MASK = "‹masked›"

# Masking never spans a space or a shell operator, so it cannot hide a command.
_VALUE = r"""[^\s"'`$;&|<>(){}\\,]"""
_SECRET = re.compile(
    rf"""
    (?<![\w-])(?:
        sk-[\w-]{{16,}} | [sr]k_(?:live|test)_\w{{12,}} | gh[pousr]_\w{{20,}} | github_pat_\w{{20,}}
      | glpat-[\w-]{{16,}} | xox[a-z]-[\w-]{{10,}} | A[KS]IA[0-9A-Z]{{16}} | AIza[\w-]{{30,}}
      | (?:npm|hf)_[A-Za-z0-9]{{30,}} | af_[\w-]{{43}} | pypi-[\w-]{{40,}}
      | eyJ[\w-]{{8,}}+\.[\w-]{{8,}}+\.[\w-]{{8,}}
    )
    | (?P<lead>
        (?i: (?:passw(?:or)?d|secret|token|api[_-]?key|(?:access|private|secret)[_-]?key)
             ["']?[ ]?[=:][ ]?["']?
           | --(?:password|secret|token|api-key)[ ]["']?
           | \bbearer[ ](?=[\w.~+/=-]{{12}}) | authorization:[ ](?:basic|token)[ ] )
        | hooks\.slack\.com/services/
      ) {_VALUE}{{4,}}
    | (?P<user> ://[^\s/:@]{{0,100}}: ) {_VALUE}{{1,200}}? (?=@)
    | (?P<armour> PRIVATE[ ]KEY----- ) (?:\s+[A-Za-z0-9+/=]{{16,}})+
    """,
    re.VERBOSE,
)
# Cut a little long before masking, so that a secret on the edge is still recognised.
_OVERHANG = 400
_CHOICES = 20


def mask(text: str) -> str:
    return _SECRET.sub(
        lambda found: (found[found.lastgroup] if found.lastgroup else "") + MASK, text
    )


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
