"""The hub's HTTP interface."""

from collections.abc import Awaitable, Callable, Collection
from datetime import date, timedelta
from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Send
from starlette.types import Scope as Connection
from starlette.websockets import WebSocket

from hub import room_routes
from hub.call import Call, convert
from hub.database import StoreError
from hub.gate import Gate, check_origin, read_body
from hub.spaces import Spaces
from hub.stream import stream
from hub.switchboard import Switchboard
from hub.tokens import Grant, Scope
from presence.agent import key_of
from presence.errors import (
    AgentfloorError,
    Conflict,
    InvalidInput,
    NameTaken,
    NotYours,
    OfficeFull,
    Unconfirmed,
    UnknownAgent,
    UnknownRoom,
)
from presence.history import Trail
from presence.report import Report, Time, read_reports
from presence.room_calls import Answering

REPORTERS = (Scope.REPORT, Scope.MEMBER)
VIEWERS = (Scope.VIEW, Scope.MEMBER)
MEMBERS = (Scope.MEMBER,)
_CODES = {
    InvalidInput: 400,
    NotYours: 403,
    UnknownAgent: 404,
    UnknownRoom: 404,
    Conflict: 409,
    NameTaken: 409,
    OfficeFull: 409,
    Unconfirmed: 504,
    StoreError: 507,
}
_encode = msgspec.json.Encoder().encode


class TrailQuery(Struct):
    id: str | None = None
    owner: str | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 50


class PastQuery(Struct):
    at: Time


class TotalsQuery(Struct):
    days: Annotated[int, Meta(ge=1, le=3660)] = 7


class Seen(Struct):
    ids: list[str]


class Renaming(Struct):
    id: str
    name: str


async def ingest(call: Call) -> object:
    owner, sent = call.grant.owner, read_reports(call.body)
    reports = [sent] if isinstance(sent, Report) else sent
    sent_at = None
    if stamp := call.headers.get(b"agentfloor-sent-at"):
        sent_at = convert(stamp.decode("latin-1"), float, "Agentfloor-Sent-At: ")
        if not 0 <= sent_at <= 1e11:
            raise InvalidInput("Agentfloor-Sent-At must be in Unix seconds")
    await call.space.write(lambda office, now: office.report(owner, reports, now, sent_at))
    if not isinstance(sent, Report):
        return {"ok": True, "space": call.space.slug, "count": len(reports)}
    agent = call.space.office.roster.get(key_of(owner, sent.agent.id))
    told = agent and {"id": agent.id, "name": agent.name, "status": agent.status}
    return {"ok": True, "space": call.space.slug, "agent": told}


async def state(call: Call) -> object:
    return call.space.snapshot(_acts_as(call.grant))


async def trail(call: Call) -> object:
    query = call.asked(TrailQuery)
    key = None if query.id is None else key_of(query.owner or call.grant.owner, query.id)
    return Trail(key, call.space.ledger.trail(key, query.limit))


async def past(call: Call) -> object:
    return call.space.ledger.past(call.asked(PastQuery).at, call.space.clock())


async def totals(call: Call) -> object:
    today = date.fromtimestamp(call.space.clock())
    return call.space.totals((today - timedelta(call.asked(TotalsQuery).days - 1)).isoformat())


async def seen(call: Call) -> object:
    keys = [key_of(call.grant.owner, id_) for id_ in call.asked(Seen).ids]
    await call.space.write(lambda office, _: office.mark_seen(keys))
    return {"ok": True}


async def rename(call: Call) -> object:
    asked = call.asked(Renaming)
    key = key_of(call.grant.owner, asked.id)
    await call.space.write(lambda office, _: office.rename(key, asked.name))
    return {"ok": True}


async def answer(switchboard: Switchboard, call: Call) -> object:
    asked = call.asked(Answering)
    agent = call.space.office.agents.get(key_of(asked.owner or call.grant.owner, asked.id))
    if agent is None:
        raise UnknownAgent("That agent is not in the office. Nothing was answered.")
    await switchboard.answer(call.space, agent, asked.choice, call.grant.owner)
    return {"ok": True}


class Endpoint:
    """Plain ASGI: Starlette's request object alone would cost more than storing a report."""

    def __init__(
        self,
        spaces: Spaces,
        gate: Gate,
        scopes: Collection[Scope],
        answer: Callable[[Call], Awaitable[object]],
    ) -> None:
        self._spaces, self._gate, self._scopes, self._answer = spaces, gate, scopes, answer

    async def __call__(self, connection: Connection, receive: Receive, send: Send) -> None:
        headers = check_origin(connection)
        grant = self._gate.admit(headers, self._scopes)
        body = await read_body(headers, receive) if connection["method"] == "POST" else b""
        call = Call(self._spaces[grant.space], grant, headers, connection["query_string"], body)
        await _json(await self._answer(call))(connection, receive, send)


def make_app(spaces: Spaces, gate: Gate) -> ASGIApp:
    switchboard = Switchboard()

    async def health(request: Request) -> Response:
        check_origin(request.scope)
        return _json({"ok": True, "service": "agentfloor"})

    async def subscribe(socket: WebSocket) -> None:
        grant = gate.admit(check_origin(socket.scope), VIEWERS)
        await stream(socket, spaces[grant.space], _acts_as(grant))

    async def errands(socket: WebSocket) -> None:
        grant = gate.admit(check_origin(socket.scope), MEMBERS)
        await switchboard.connect(socket, spaces[grant.space], grant.owner)

    table: list[tuple[str, str, Collection[Scope], Callable[[Call], Awaitable[object]]]] = [
        ("POST", "/api/agents/ingest", REPORTERS, ingest),
        ("GET", "/api/state", VIEWERS, state),
        ("GET", "/api/trail", VIEWERS, trail),
        ("GET", "/api/past", VIEWERS, past),
        ("GET", "/api/totals", VIEWERS, totals),
        ("POST", "/api/agents/seen", MEMBERS, seen),
        ("POST", "/api/agents/rename", MEMBERS, rename),
        ("POST", "/api/agents/answer", MEMBERS, partial(answer, switchboard)),
        ("GET", "/api/rooms", VIEWERS, room_routes.list_rooms),
        ("GET", "/api/rooms/show", VIEWERS, room_routes.show),
        ("POST", "/api/rooms/read", VIEWERS, room_routes.read),
        ("POST", "/api/rooms/open", MEMBERS, room_routes.open_room),
        ("POST", "/api/rooms/join", MEMBERS, room_routes.join),
        ("POST", "/api/rooms/leave", MEMBERS, room_routes.leave),
        ("POST", "/api/rooms/close", MEMBERS, room_routes.close),
        ("POST", "/api/rooms/turns", MEMBERS, room_routes.turns),
        ("POST", "/api/rooms/say", MEMBERS, room_routes.say),
        ("POST", "/api/rooms/mark-read", MEMBERS, room_routes.mark_read),
        ("POST", "/api/rooms/plan", MEMBERS, room_routes.plan),
        ("POST", "/api/rooms/claim", MEMBERS, room_routes.claim),
        ("POST", "/api/rooms/finish", MEMBERS, room_routes.finish),
        ("POST", "/api/rooms/release", MEMBERS, room_routes.release),
        ("POST", "/api/rooms/channels", MEMBERS, room_routes.keep_channels),
        ("POST", "/api/rooms/copy", MEMBERS, room_routes.copy_lines),
    ]
    routes = [
        Route(path, Endpoint(spaces, gate, scopes, route), methods=[method])
        for method, path, scopes, route in table
    ]
    sockets = [WebSocketRoute("/api/stream", subscribe), WebSocketRoute("/api/errands", errands)]
    router = Router([*routes, Route("/health", health), *sockets])

    async def app(connection: Connection, receive: Receive, send: Send) -> None:
        # With this set, the router raises its 404 and 405 rather than answering in plain text.
        connection["app"] = router
        try:
            await router(connection, receive, send)
        except HTTPException as error:
            refusal = _json({"error": error.detail}, error.status_code)
            refusal.headers.update(error.headers or {})
            await refusal(connection, receive, send)
        except AgentfloorError as error:
            refusal = _json({"error": str(error)}, _CODES.get(type(error), 500))
            await refusal(connection, receive, send)

    return app


def _acts_as(grant: Grant) -> str | None:
    return grant.owner if grant.scope is Scope.MEMBER else None


def _json(value: object, status: int = 200) -> Response:
    return Response(_encode(value), status, media_type="application/json")
