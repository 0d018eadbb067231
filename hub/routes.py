"""The hub's app: each request through the gate to its route, and each error to a refusal."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from starlette import routing
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Send
from starlette.types import Scope as Connection
from starlette.websockets import WebSocket, WebSocketDisconnect

from hub.call import Call, is_shielded
from hub.contacts import Contacts
from hub.database import StoreError, StoreUnavailable
from hub.gate import Gate
from hub.health import StoreHealth
from hub.route_table import ERRANDS, INGEST, ROUTES, STREAM, Route, Socket
from hub.space import Space
from hub.spaces import Spaces
from hub.stream import stream
from hub.switchboard import Switchboard
from hub.tokens import REVOCATION
from presence.access import Grant, Scope
from presence.calls import Health, Refusal
from presence.errands import Outstanding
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

log = logging.getLogger(__name__)

_CODES = {
    InvalidInput: 400,
    NotYours: 403,
    UnknownAgent: 404,
    UnknownRoom: 404,
    Conflict: 409,
    NameTaken: 409,
    OfficeFull: 409,
    Unconfirmed: 504,
    StoreUnavailable: 503,
    StoreError: 507,
}
_encode = msgspec.json.Encoder().encode

_Serve = Callable[[WebSocket, Space, Grant], Coroutine[Any, Any, None]]


class Endpoint:
    """Plain ASGI: Starlette's request and response would cost more than storing a report."""

    def __init__(self, route: Route, spaces: Spaces, gate: Gate, switchboard: Switchboard) -> None:
        self._route, self._gate, self._switchboard = route, gate, switchboard
        # Ingest reads nothing before its write, which catches up with other hubs by itself.
        self._space = spaces.__getitem__ if route is INGEST else spaces.current

    async def __call__(self, connection: Connection, receive: Receive, send: Send) -> None:
        gate, route = self._gate, self._route
        headers = gate.hosts.check(connection)
        grant = gate.admit(headers, route.scopes)
        body = await gate.read_body(headers, receive) if route.method == "POST" else b""
        space, query = self._space(grant.space), connection["query_string"]
        call = Call(space, grant, headers, query, body, self._switchboard, gate.tokens)
        try:
            reply = _encode(await route.answer(call))
        except UnknownAgent:
            if is_shielded(headers) and call.teammates():
                # The usual refusal offers every agent's name.
                raise UnknownAgent("No such agent is in the office, or it is not yours.") from None
            raise
        head = [(b"content-length", b"%d" % len(reply)), (b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": 200, "headers": head})
        await send({"type": "http.response.body", "body": reply})


class App:
    def __init__(self, spaces: Spaces, gate: Gate) -> None:
        self._spaces, self._gate = spaces, gate
        self._switchboard = Switchboard(spaces)
        self._health = StoreHealth(spaces.database)
        self.contacts = Contacts(spaces)
        spaces.database.signals.on(REVOCATION, lambda _: gate.turn_out_the_revoked())
        spaces.database.signals.on_gap(gate.turn_out_the_revoked)
        # A stream that stayed open would pass a stale office off as live.
        spaces.on_lost.append(gate.end_all_streams)
        self._endpoints: dict[tuple[str | None, str], ASGIApp] = {
            (r.method, r.path): Endpoint(r, spaces, gate, self._switchboard) for r in ROUTES
        }
        self.router = routing.Router(
            [
                *(
                    routing.Route(r.path, self._endpoints[r.method, r.path], methods=[r.method])
                    for r in ROUTES
                ),
                routing.Route("/health", self._tell_health),
                routing.WebSocketRoute(STREAM.path, partial(self._hold, STREAM, stream)),
                routing.WebSocketRoute(ERRANDS.path, partial(self._hold, ERRANDS, self._errands)),
            ],
            redirect_slashes=False,
        )

    async def __call__(self, connection: Connection, receive: Receive, send: Send) -> None:
        # With this set, the router raises its 404 and 405 rather than answering in plain text.
        connection["app"] = self.router
        serve = self._endpoints.get((connection.get("method"), connection["path"]), self.router)
        try:
            await serve(connection, receive, send)
        except HTTPException as error:
            refusal = _json(Refusal(error.detail), error.status_code)
            refusal.headers.update(error.headers or {})
            await refusal(connection, receive, send)
        except AgentfloorError as error:
            if type(error) is StoreError:
                log.warning("%s", error)
                self._health.note_refusal()
            refusal = _json(Refusal(str(error)), _CODES.get(type(error), 500))
            await refusal(connection, receive, send)

    async def _tell_health(self, request: Request) -> Response:
        self._gate.hosts.check(request.scope)
        ok = self._health.is_good()
        return _json(Health(ok=ok), 200 if ok else 503)

    async def _hold(self, route: Socket, serve: _Serve, socket: WebSocket) -> None:
        """Serve a WebSocket until it closes, or the gate ends it."""
        headers = self._gate.hosts.check(socket.scope)
        grant = self._gate.admit(headers, route.scopes)
        with self._gate.streaming(headers) as ended:
            serving = asyncio.create_task(serve(socket, self._spaces.current(grant.space), grant))
            either: list[asyncio.Future[Any]] = [serving, ended]
            try:
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                if serving.done():
                    return serving.result()
            finally:
                serving.cancel()
        # Starlette raises the second if the socket is already known to be closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(*ended.result())
        return None

    async def _errands(self, socket: WebSocket, space: Space, grant: Grant) -> None:
        machine = grant.owner, socket.query_params.get("machine", "")
        async with self.contacts.holding(space, machine, socket.scope):
            if grant.scope is Scope.MEMBER:
                await self._switchboard.connect(socket, space, grant.owner)
                return
            await socket.accept()
            await socket.send_text(_encode(Outstanding([])).decode())
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass


def _json(value: object, status: int = 200) -> Response:
    return Response(_encode(value), status, media_type="application/json")
