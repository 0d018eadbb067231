"""The stream: a snapshot or what was missed, then numbered changes."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from starlette.websockets import WebSocket, WebSocketDisconnect

from hub.call import is_shielded
from hub.database import StoreError
from hub.space import Space
from hub.subscriber import Subscriber
from presence.access import Grant, Scope
from presence.privacy import agents_for, rooms_for
from presence.shielding import shielded_frame
from presence.stream import Change, Frame, Resumed, Snapshot


def snapshot_for(grant: Grant, space: Space, shielded: bool = False) -> Snapshot:
    viewer = grant.owner
    whole = space.snapshot(viewer if grant.scope is Scope.MEMBER else None)
    agents, rooms = agents_for(viewer, whole.agents), rooms_for(viewer, whole.rooms)
    shown = replace(whole, agents=agents, rooms=rooms)
    return shielded_frame(shown, viewer) if shielded else shown


async def stream(socket: WebSocket, space: Space, grant: Grant) -> None:
    shielded = is_shielded(dict(socket.scope["headers"]))
    await socket.accept()
    sending = asyncio.create_task(_send(socket, space, grant, shielded))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sending.cancel()


async def _send(socket: WebSocket, space: Space, grant: Grant, shielded: bool) -> None:
    subscriber = Subscriber(grant.owner)
    space.subscribers.add(subscriber)
    try:
        with suppress(WebSocketDisconnect):
            first = _resumed(socket, space, grant.owner) or snapshot_for(grant, space)
            await socket.send_text(_text(shielded_frame(first, grant.owner) if shielded else first))
            del first
            while True:
                frame = await subscriber.next_frame()
                if frame and shielded:
                    change = msgspec.json.decode(frame, type=Change)
                    frame = _text(shielded_frame(change, grant.owner))
                await socket.send_text(frame or _text(snapshot_for(grant, space, shielded)))
    finally:
        space.subscribers.discard(subscriber)


def _resumed(socket: WebSocket, space: Space, viewer: str) -> Resumed | None:
    store, seq = socket.query_params.get("store"), socket.query_params.get("seq", "")
    if store != space.ledger.store or not (seq.isascii() and seq.isdigit() and len(seq) < 19):
        return None
    try:
        missed = space.ledger.changed_since(int(seq))
    except StoreError:
        return None  # A snapshot needs no query, and a stream left open with nothing would hang.
    if missed is None:
        return None
    rooms = rooms_for(viewer, space.rooms())
    return Resumed(space.seq, space.clock(), agents_for(viewer, missed), rooms)


def _text(message: Frame) -> str:
    return msgspec.json.encode(message).decode()
