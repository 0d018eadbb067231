"""The stream: a snapshot or what was missed, then numbered changes."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from hub.space import Space
from hub.subscriber import Subscriber
from presence.stream import Frame, Resumed


async def stream(socket: WebSocket, space: Space, acts_as: str | None) -> None:
    await socket.accept()
    sending = asyncio.create_task(_send(socket, space, acts_as))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sending.cancel()


async def _send(socket: WebSocket, space: Space, acts_as: str | None) -> None:
    subscriber = Subscriber()
    space.subscribers.add(subscriber)
    try:
        with suppress(WebSocketDisconnect):
            await socket.send_text(_text(_resumed(socket, space) or space.snapshot(acts_as)))
            while True:
                frame = await subscriber.next_frame()
                await socket.send_text(frame or _text(space.snapshot(acts_as)))
    finally:
        space.subscribers.discard(subscriber)


def _resumed(socket: WebSocket, space: Space) -> Resumed | None:
    store, seq = socket.query_params.get("store"), socket.query_params.get("seq", "")
    if store != space.ledger.store or not (seq.isascii() and seq.isdigit() and len(seq) < 19):
        return None
    missed = space.ledger.changed_since(int(seq))
    return None if missed is None else Resumed(space.seq, space.clock(), missed, space.rooms())


def _text(message: Frame) -> str:
    return msgspec.json.encode(message).decode()
