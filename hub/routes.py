"""The hub's HTTP interface."""

from collections.abc import Awaitable, Callable, Collection
from datetime import date, timedelta
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Send
from starlette.types import Scope as Connection
from starlette.websockets import WebSocket

from hub.database import StoreError
from hub.gate import Gate, check_origin, read_body
from hub.space import Space
from hub.spaces import Spaces
from hub.stream import stream
from hub.tokens import Grant, Scope
from presence.agent import key_of
from presence.errors import AgentfloorError, InvalidInput, NameTaken, OfficeFull, UnknownAgent
from presence.history import Trail
from presence.json_text import read_json
from presence.report import Report, Time, read_reports

T = TypeVar("T")

REPORTERS = (Scope.REPORT, Scope.MEMBER)
VIEWERS = (Scope.VIEW, Scope.MEMBER)
MEMBERS = (Scope.MEMBER,)
_CODES = {InvalidInput: 400, UnknownAgent: 404, NameTaken: 409, OfficeFull: 409, StoreError: 507}
_encode = msgspec.json.Encoder().encode


class Call(Struct, gc=False):
    """A request that has passed the gate."""

    space: Space
    grant: Grant
    headers: dict[bytes, bytes]
    query: bytes
    body: bytes

    def asked(self, shape: type[T]) -> T:
        """The query string of a GET, or the JSON body of a POST."""
        fields = read_json(self.body) if self.body else dict(QueryParams(self.query))
        return _convert(fields, shape)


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
        sent_at = _convert(stamp.decode("latin-1"), float, "Agentfloor-Sent-At: ")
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
    async def health(request: Request) -> Response:
        check_origin(request.scope)
        return _json({"ok": True, "service": "agentfloor"})

    async def subscribe(socket: WebSocket) -> None:
        grant = gate.admit(check_origin(socket.scope), VIEWERS)
        await stream(socket, spaces[grant.space], _acts_as(grant))

    table = [
        ("POST", "/api/agents/ingest", REPORTERS, ingest),
        ("GET", "/api/state", VIEWERS, state),
        ("GET", "/api/trail", VIEWERS, trail),
        ("GET", "/api/past", VIEWERS, past),
        ("GET", "/api/totals", VIEWERS, totals),
        ("POST", "/api/agents/seen", MEMBERS, seen),
        ("POST", "/api/agents/rename", MEMBERS, rename),
    ]
    routes = [
        Route(path, Endpoint(spaces, gate, scopes, answer), methods=[method])
        for method, path, scopes, answer in table
    ]
    router = Router([*routes, Route("/health", health), WebSocketRoute("/api/stream", subscribe)])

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


def _convert(value: object, shape: type[T], where: str = "") -> T:
    try:
        return msgspec.convert(value, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InvalidInput(f"{where}{error}") from None


def _json(value: object, status: int = 200) -> Response:
    return Response(_encode(value), status, media_type="application/json")
