"""What a token is good for."""

from enum import StrEnum

from msgspec import Struct

# The reasons with which the hub closes a stream.
REVOKED = "The token was revoked."
STORE_AWAY = "The hub's database does not answer."


class Scope(StrEnum):
    REPORT = "report"
    VIEW = "view"
    MEMBER = "member"


class Grant(Struct, frozen=True):
    """Tokens with the same `owner`, which is the name on them, are one person's."""

    space: str
    scope: Scope
    owner: str
