"""The gateway's door: who may come in, and what becomes of a connection."""

import asyncio
import secrets
from collections.abc import Callable, Coroutine, Sequence
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import msgspec
from websockets import ConnectionClosed, Request, Response, Subprotocol
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.frames import CloseCode

from presence.errors import AgentfloorError, InvalidInput
from presence.loopback import names_this_machine
from swarm.max import Kind, Max, Reply
from swarm.realtime import wire
from swarm.realtime.bridge import Bridge, Report
from swarm.realtime.desk import Desk
from swarm.realtime.upstream import EVENT_BYTES, Upstream, UpstreamFailed

HOST = "127.0.0.1"
_PATHS = ("/v1/realtime", "/realtime")
# Ten seconds of audio or more. Beyond that a client is made to wait; nothing is dropped.
_EVENTS_QUEUED = 512
# A browser cannot set a header, so OpenAI's clients name the key as a subprotocol.
_KEY_PROTOCOL = "openai-insecure-api-key."


class Gateway:
    def __init__(
        self,
        upstream: Upstream,
        make_max: Callable[[], Max],
        token: str,
        report: Report,
        count: Callable[[int], None],
    ) -> None:
        """Each client gets a Max of its own, so that nobody answers another's question.
        `count` is told how many are connected."""
        self._count, self._clients = count, 0
        self._upstream, self._make_max = upstream, make_max
        self._token, self._report = token, report

    async def start(self, port: int) -> Server:
        try:
            return await serve(
                self._converse,
                HOST,
                port,
                process_request=self._refusal,
                select_subprotocol=_subprotocol,
                max_size=EVENT_BYTES,
                max_queue=_EVENTS_QUEUED,
            )
        except OSError as error:
            raise AgentfloorError(
                f"Port {port} is not free. Choose another with --port."
            ) from error

    def _refusal(self, client: ServerConnection, request: Request) -> Response | None:
        headers = request.headers
        places = headers.get_all("Host") + [
            origin.partition("://")[2] for origin in headers.get_all("Origin")
        ]
        if not all(map(names_this_machine, places)):
            return client.respond(HTTPStatus.FORBIDDEN, "Only this machine may connect.\n")
        offered = [value.removeprefix("Bearer ") for value in headers.get_all("Authorization")] + [
            protocol.strip().removeprefix(_KEY_PROTOCOL)
            for protocol in ",".join(headers.get_all("Sec-WebSocket-Protocol")).split(",")
        ]
        token = self._token.encode()
        if not any(secrets.compare_digest(token, key.encode(errors="replace")) for key in offered):
            return client.respond(HTTPStatus.UNAUTHORIZED, "Give the gateway's token as the key.\n")
        if urlsplit(request.path).path not in _PATHS:
            return client.respond(HTTPStatus.NOT_FOUND, f"Connect to {_PATHS[0]}.\n")
        return None

    async def _converse(self, client: ServerConnection) -> None:
        self._tally(+1)
        try:
            await _until_one_ends(self._carry(client), client.wait_closed())
        except AgentfloorError as failure:
            self._report("", Reply(Kind.FAILED, str(failure)))
            await _send(client, wire.error("upstream_failed", str(failure)))
            await client.close(CloseCode.BAD_GATEWAY)
        finally:
            self._tally(-1)

    def _tally(self, change: int) -> None:
        self._clients += change
        self._count(self._clients)

    async def _carry(self, client: ServerConnection) -> None:
        # What the client sends meanwhile waits, in order, in its connection's queue.
        desk = Desk(self._make_max())
        session = await self._upstream.open()
        bridge = Bridge(
            desk,
            partial(_send, client),
            partial(_send, session.connection),
            self._report,
            beta=session.beta,
            back_off=self._upstream.back_off,
        )
        async with session.connection:
            with closing(bridge):
                created = {"type": "session.created", "event_id": "agentfloor_ready"}
                await _send(client, created | {"session": session.described})
                await _until_one_ends(
                    _from_client(client, bridge), self._from_upstream(session.connection, bridge)
                )

    async def _from_upstream(self, upstream: Connection, bridge: Bridge) -> None:
        with suppress(ConnectionClosed):
            async for message in upstream:
                with suppress(InvalidInput):
                    await bridge.from_upstream(wire.decode(message))
        raise UpstreamFailed(f"{self._upstream.host} ended the session. Connect again.")


async def _from_client(client: Connection, bridge: Bridge) -> None:
    with suppress(ConnectionClosed):
        async for message in client:
            await bridge.from_client(message)


async def _send(connection: Connection, event: wire.Event) -> None:
    with suppress(ConnectionClosed):  # Whoever reads that connection finds out.
        await connection.send(msgspec.json.encode(event), text=True)


async def _until_one_ends(*work: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(each) for each in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _subprotocol(_: ServerConnection, offered: Sequence[Subprotocol]) -> Subprotocol | None:
    return Subprotocol("realtime") if "realtime" in offered else None
