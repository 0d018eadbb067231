"""What an owner can opt in to, on one machine. By default teammates get none of it."""

from enum import StrEnum

from msgspec import Struct

from presence.errors import InvalidInput
from presence.wording import one_line


class Allow(StrEnum):
    # Teammates see tasks, commands, replies and the like.
    TEXT = "text"
    # They see and answer open requests.
    ANSWERS = "answers"
    # Their words reach the agents' context.
    MESSAGES = "messages"


Allowed = tuple[Allow, ...]


class Terms(Struct, frozen=True, gc=False):
    """What a reporter says of all the agents in a request."""

    allows: Allowed = ()
    # They come from a relay, whose connection tells whether their machine is in contact.
    relayed: bool = False


def read_allowed(text: str) -> Allowed:
    """From a list such as `text, messages`."""
    words = set(text.lower().replace(",", " ").split())
    if unknown := words - set(Allow):
        raise InvalidInput(
            f"{one_line(min(unknown))[:40]!r} is nothing that can be allowed. "
            f"Choose from: {', '.join(Allow)}."
        )
    return tuple(one for one in Allow if one in words)


def no_answers(owner: str) -> str:
    return f"{owner} does not let other people answer their agents"


def no_words(owner: str) -> str:
    return f"{owner} does not let other people's words into their agents' context"
