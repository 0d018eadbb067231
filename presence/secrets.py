"""Masks what looks like a secret. It is a net, not a guarantee."""

import re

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


def mask(text: str) -> str:
    return _SECRET.sub(
        lambda found: (found[found.lastgroup] if found.lastgroup else "") + MASK, text
    )
