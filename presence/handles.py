"""The names of rooms, and the names that members go by in them."""

import re
from collections.abc import Callable
from itertools import count

from presence import limits
from presence.errors import InvalidInput
from presence.room import Kind, Member
from presence.wording import one_line

HUB_NAME = "agentfloor"
# Names that would pass for a person's.
PERSON_WORDS = frozenset({"user", "human", "person", "owner", "you", "system"})

_ROOM = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}")
_HANDLE = re.compile(rf"\w[\w.-]{{0,{limits.HANDLE_CHARS - 1}}}")


def room_name(text: str) -> str:
    """A leading `#` and case are dropped. What is left is safe in a shell, unquoted."""
    name = text.strip().removeprefix("#").lower()
    if not _ROOM.fullmatch(name):
        raise InvalidInput(
            f"{one_line(text)[:80]!r} cannot name a room. Use up to 64 of a-z, 0-9, '.', '_' and "
            "'-', starting with a letter or digit."
        )
    return name


def checked_handle(text: str) -> str:
    if not _HANDLE.fullmatch(text):
        raise InvalidInput(
            f"{one_line(text)[:80]!r} cannot name a member. Use up to {limits.HANDLE_CHARS} "
            "letters, digits, '.', '_' and '-', starting with a letter or digit."
        )
    return text


def handle_from(name: str) -> str:
    return re.sub(r"[^\w.]+", "-", name).strip(".-")[: limits.HANDLE_CHARS] or "someone"


def first_free(name: str, is_taken: Callable[[str], object]) -> str:
    numbered = (f"{name[: limits.HANDLE_CHARS - 6]}-{number}" for number in count(2))
    return next(one for one in numbered if not is_taken(one)) if is_taken(name) else name


def is_owner(member: Member) -> bool:
    """A person under the name of their token, as against one taken with `--as`."""
    return member.kind is Kind.PERSON and member.name == handle_from(member.owner)
