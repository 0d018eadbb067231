"""Every route that takes a token: who may use it, and what goes in and comes out.

The app, the published schema and the tests of access are all made from this.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from msgspec import Struct

from hub import agent_routes as agents
from hub import room_routes as rooms
from hub.call import Call
from presence import calls, room_calls
from presence.access import Grant, Scope
from presence.calls import Done
from presence.errands import Answer, Delivery, Outstanding, Receipt
from presence.history import DayTotal, Past, Trail
from presence.report import Report
from presence.room import Mirror, Room, Said, Standing, Transcript
from presence.room_calls import InRoom, Looking, OnSlice
from presence.stream import Frame, Snapshot

ANYONE = tuple(Scope)
REPORTERS = (Scope.REPORT, Scope.MEMBER)
VIEWERS = (Scope.VIEW, Scope.MEMBER)
MEMBERS = (Scope.MEMBER,)


class Route(Struct, frozen=True):
    method: Literal["GET", "POST"]
    path: str
    scopes: tuple[Scope, ...]
    answer: Callable[[Call], Awaitable[object]]
    # The type of its query or body, if it has one, and of its reply.
    takes: Any
    gives: Any


class Socket(Struct, frozen=True):
    path: str
    scopes: tuple[Scope, ...]
    takes: Any
    gives: Any
    method: Literal["WS"] = "WS"


STREAM = Socket("/api/stream", VIEWERS, None, Frame)
# To a report token it carries nothing, and only shows that its machine is in contact.
ERRANDS = Socket("/api/errands", REPORTERS, Receipt, Answer | Delivery | Outstanding)
SOCKETS = [STREAM, ERRANDS]

_STORED = calls.StoredOne, calls.StoredBatch
INGEST = Route(
    "POST", "/api/agents/ingest", REPORTERS, agents.ingest, Report | list[Report], _STORED
)
ROUTES = [
    INGEST,
    Route("POST", "/api/agents/withdraw", REPORTERS, agents.withdraw, calls.Withdrawing, Done),
    Route("GET", "/api/whoami", ANYONE, agents.whoami, None, Grant),
    Route("GET", "/api/state", VIEWERS, agents.state, calls.StateQuery, Snapshot),
    Route("GET", "/api/trail", VIEWERS, agents.trail, calls.TrailQuery, Trail),
    Route("GET", "/api/past", VIEWERS, agents.past, calls.PastQuery, Past),
    Route("GET", "/api/totals", VIEWERS, agents.totals, calls.TotalsQuery, list[DayTotal]),
    Route("POST", "/api/agents/seen", MEMBERS, agents.seen, calls.Seen, Done),
    Route("POST", "/api/agents/rename", MEMBERS, agents.rename, calls.Renaming, Done),
    Route("POST", "/api/agents/answer", MEMBERS, agents.answer, room_calls.Answering, Done),
    Route("GET", "/api/rooms", VIEWERS, rooms.list_rooms, Looking, list[Room]),
    Route("GET", "/api/rooms/show", VIEWERS, rooms.show, Looking, Room),
    Route("POST", "/api/rooms/read", VIEWERS, rooms.read, room_calls.Read, Transcript),
    Route("POST", "/api/rooms/open", MEMBERS, rooms.open_room, room_calls.Open, Standing),
    Route("POST", "/api/rooms/join", MEMBERS, rooms.join, InRoom, Standing),
    Route("POST", "/api/rooms/say", MEMBERS, rooms.say, room_calls.Say, Said),
    Route("POST", "/api/rooms/mark-read", MEMBERS, rooms.mark_read, room_calls.MarkRead, Done),
    Route("POST", "/api/rooms/turns", MEMBERS, rooms.turns, room_calls.Turns, Standing),
    Route("POST", "/api/rooms/plan", MEMBERS, rooms.plan, room_calls.Plan, Standing),
    Route("POST", "/api/rooms/claim", MEMBERS, rooms.claim, OnSlice, Standing),
    Route("POST", "/api/rooms/finish", MEMBERS, rooms.finish, OnSlice, Standing),
    Route("POST", "/api/rooms/release", MEMBERS, rooms.release, OnSlice, Standing),
    Route("POST", "/api/rooms/leave", MEMBERS, rooms.leave, InRoom, Standing),
    Route("POST", "/api/rooms/close", MEMBERS, rooms.close, InRoom, Standing),
    Route(
        "POST",
        "/api/rooms/channels",
        MEMBERS,
        rooms.keep_channels,
        room_calls.Channels,
        list[Mirror],
    ),
    Route("POST", "/api/rooms/copy", MEMBERS, rooms.copy_lines, room_calls.Copied, Done),
]
