"""Masks what looks like a secret, and cuts text to size, before either leaves the relay."""

import re

from msgspec.structs import replace

from presence import limits
from presence.events import (
    Described,
    Event,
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


def mask(text: str) -> str:
    return _SECRET.sub(
        lambda found: (found[found.lastgroup] if found.lastgroup else "") + MASK, text
    )


def made_safe(event: Event) -> Event:
    match event:
        case TurnBegan():
            return replace(event, prompt=_fit(event.prompt, limits.TASK_CHARS))
        case TurnEnded() | SubagentEnded():
            return replace(event, text=_fit(event.text, limits.REPLY_CHARS))
        case ToolBegan():
            return replace(event, text=_fit(event.text, limits.DETAIL_CHARS))
        case SubagentBegan():
            role = _fit(event.role, limits.ROLE_CHARS)
            return replace(event, role=role, task=_fit(event.task, limits.TASK_CHARS))
        case RequestOpened():
            most = limits.REQUEST_BODY_BYTES
            body = mask(event.body[: most + _OVERHANG])
            is_cut = max(len(body), len(event.body)) > most
            text = _fit(event.text, limits.DETAIL_CHARS)
            return replace(event, text=text, body=body[:most], cut=is_cut)
        case Described(name=str() as name):
            return replace(event, name=_fit(name, limits.NAME_CHARS))
    return event


def _fit(text: str, chars: int) -> str:
    return cut(mask(text.strip()[: chars + _OVERHANG]), chars)
