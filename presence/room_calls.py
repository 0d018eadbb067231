"""The bodies of the hub's room routes, for both ends. `voice` is who is behind the token."""

from typing import Annotated

from msgspec import Meta, Struct

from presence import limits
from presence.answering import Choice
from presence.report import Count, Time
from presence.room import Voice

Id = Annotated[str, Meta(max_length=limits.ID_CHARS)]
Slices = Annotated[tuple[str, ...], Meta(max_length=limits.SLICES)]


class InRoom(Struct, frozen=True, kw_only=True, omit_defaults=True):
    room: Annotated[str, Meta(max_length=2 * limits.ID_CHARS)]
    voice: Voice = Voice()


class Looking(Struct, frozen=True, kw_only=True, rename="camel"):
    """The query of the two routes that only look. `for_agent`: an agent will read the reply."""

    room: Annotated[str, Meta(max_length=2 * limits.ID_CHARS)] = ""
    for_agent: bool = False


class Open(InRoom, frozen=True):
    mission: str = ""
    slices: Slices = ()
    turns: bool = False


class Turns(InRoom, frozen=True):
    on: bool


class Say(InRoom, frozen=True):
    text: str
    audience: str | None = None
    # Any id of the sender's own. Sent again under the same one, a message is stored once.
    id: Id | None = None
    # How long to wait for idle recipients to take it.
    wait: Annotated[float, Meta(ge=0, le=limits.DELIVERY_WAIT)] = 0.0


class Read(InRoom, frozen=True):
    """With neither `since` nor `before`: what the caller has not read. Moves no position."""

    since: Count | None = None
    # The run that ends just before this message.
    before: Count | None = None
    limit: Annotated[int, Meta(ge=1, le=limits.PAGE_MESSAGES)] = limits.PAGE_MESSAGES


class MarkRead(InRoom, frozen=True):
    opened: float
    upto: Count


class Plan(InRoom, frozen=True):
    mission: str | None = None
    slices: Slices = ()


class OnSlice(InRoom, frozen=True):
    slice: str
    note: str = ""


class Answering(Struct, frozen=True):
    id: Id
    choice: Choice
    # Default: the token's own.
    owner: Id | None = None


class Line(Struct, frozen=True):
    """A member of another tool's channel, or something that one said."""

    sender: str
    person: bool
    text: str = ""
    at: Time = 0.0


class Channels(Struct, frozen=True):
    """All the channels that `source` now has on `machine`, with their members."""

    source: Id
    machine: Id
    members: dict[Id, list[Line]]


class Copied(Struct, frozen=True):
    """Takes a channel's copy from the mark `after` to `mark`. With no `after`, it starts anew."""

    source: Id
    machine: Id
    channel: Id
    after: Id
    mark: Id
    lines: Annotated[list[Line], Meta(max_length=limits.PAGE_MESSAGES)]
