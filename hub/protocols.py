"""uvicorn's protocols, with bounds on what one peer can hold: places, time and memory."""

import asyncio
from http import HTTPStatus
from typing import cast

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from presence import limits

# Set in a WebSocket's scope if it ends unanswered: the seconds since its peer was last heard.
SILENT_FOR = "agentfloor.silent_for"


class _DropsStalledReaders(asyncio.Protocol):
    """Closing is not enough: it would wait for ever for what is unsent to be read."""

    transport: asyncio.Transport
    loop: asyncio.AbstractEventLoop
    _stall: asyncio.TimerHandle | None = None
    _unsent = 0

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch_for_a_stall()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_watching()

    def _watch_for_a_stall(self) -> None:
        self._unsent = self.transport.get_write_buffer_size()
        self._stall = self.loop.call_later(limits.STALLED_SECONDS, self._check_progress)

    def _check_progress(self) -> None:
        if self.transport.get_write_buffer_size() < self._unsent:
            self._watch_for_a_stall()
        else:
            self.transport.abort()

    def _stop_watching(self) -> None:
        if self._stall:
            self._stall.cancel()


class _HeadWithBody:
    """Stands in for a transport, to which uvicorn writes a reply as two packets. This sends one."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport, self._head = transport, b""
        self.close, self.is_closing = transport.close, transport.is_closing

    def write(self, data: bytes) -> None:
        if not self._head and data.startswith(b"HTTP/1.1 200"):
            self._head = data
        else:
            self._transport.write(self._head + data)
            self._head = b""


class BoundedHttp(_DropsStalledReaders, HttpToolsProtocol):
    # What has arrived of a request's head. None from the end of the head to the end of the body.
    _head_bytes: int | None = 0
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._replies = cast(asyncio.Transport, _HeadWithBody(transport))
        if len(self.connections) > limits.CONNECTIONS:
            self._refuse(503, f"the hub holds at most {limits.CONNECTIONS} connections")
        else:
            self._deadline = self.loop.call_later(limits.HEADER_SECONDS, transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._lift_deadline()

    def data_received(self, data: bytes | memoryview) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        HttpToolsProtocol.data_received(self, data)
        # A request that came whole, as nearly all do, has cost no timer.
        if self.cycle and not self.cycle.response_complete and self._head_bytes == 0:
            return
        if self.transport.get_protocol() is not self:
            self._lift_deadline()  # It is a WebSocket now.
        elif (self._head_bytes or 0) > limits.HEADER_BYTES:
            self._refuse(431, f"the headers hold at most {limits.HEADER_BYTES} bytes")
        elif self._deadline is None and self._awaits_body():
            self._deadline = self.loop.call_later(limits.UPLOAD_SECONDS, self._give_up_on_body)
        elif self._deadline is None:
            # Part of a head, or the rest of a body that has been refused.
            self._deadline = self.loop.call_later(limits.HEADER_SECONDS, self.transport.abort)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        if self._deadline:
            self._lift_deadline()
        HttpToolsProtocol.on_headers_complete(self)
        # The reply to a POST always has a body, unlike that to a HEAD.
        if self.cycle and self.cycle.scope["method"] == "POST":
            self.cycle.transport = self._replies

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        if self._deadline:
            self._lift_deadline()
        HttpToolsProtocol.on_message_complete(self)

    def _awaits_body(self) -> bool:
        return self._head_bytes is None and bool(self.cycle) and not self.cycle.response_started

    def _give_up_on_body(self) -> None:
        if self._awaits_body():
            self._refuse(408, f"the body took over {limits.UPLOAD_SECONDS:g} s to arrive")
        else:
            self.transport.abort()

    def _lift_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse(self, status: int, why: str) -> None:
        body = msgspec.json.encode({"error": why})
        head = (
            f"HTTP/1.1 {status} {HTTPStatus(status).phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()


class BoundedWebSocket(_DropsStalledReaders, WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        self.scope[SILENT_FOR] = 2 * limits.PING_SECONDS  # type: ignore[literal-required]
        super().keepalive_timeout()
        self.transport.abort()  # A machine that sleeps never answers TLS's goodbye.
