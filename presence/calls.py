"""The bodies and replies of the hub's routes for agents."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from presence import limits
from presence.agent import Status
from presence.report import Time
from presence.room_calls import Id


class StateQuery(Struct):
    brief: bool = False


class TrailQuery(Struct):
    id: Id | None = None
    owner: Id | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


class PastQuery(Struct):
    at: Time


class TotalsQuery(Struct):
    days: Annotated[int, Meta(ge=1, le=3660)] = 7


class Seen(Struct):
    ids: Annotated[list[str], Meta(max_length=limits.AGENTS)]


class Renaming(Struct):
    id: str
    name: str


class Withdrawing(Struct):
    machine: Id


class Done(Struct, frozen=True, gc=False):
    ok: Literal[True] = True


class Seated(Struct, frozen=True, gc=False):
    id: str
    name: str
    status: Status


class StoredOne(Done, frozen=True, kw_only=True, gc=False):
    space: str
    agent: Seated | None


class StoredBatch(Done, frozen=True, kw_only=True, gc=False):
    space: str
    count: int


class Health(Struct, frozen=True, kw_only=True):
    ok: bool
    service: Literal["agentfloor"] = "agentfloor"


class Refusal(Struct, frozen=True):
    error: str
