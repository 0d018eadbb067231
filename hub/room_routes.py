"""The routes for rooms. Each hands one reducer to the space; none holds a rule."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from hub.call import Call
from hub.space import Space
from hub.tokens import Scope
from presence import board, mirrors
from presence.addressing import about_to_take, outcome
from presence.membership import held_by, name_in
from presence.reading import transcript
from presence.room import Caller, Message, Room, Standing
from presence.room_calls import (
    Channels,
    Copied,
    InRoom,
    MarkRead,
    OnSlice,
    Open,
    Plan,
    Read,
    Say,
    Turns,
)
from presence.rooms import Move, Record, Rooms

Asked = TypeVar("Asked", bound=InRoom)


async def list_rooms(call: Call) -> object:
    return call.space.rooms()


async def show(call: Call) -> object:
    return call.space.office.rooms.find(call.asked(InRoom).room)


async def open_room(call: Call) -> object:
    asked, by = _asked(call, Open)
    return await _change(
        call,
        lambda rooms, now: rooms.open(
            asked.room, by, now, asked.mission, asked.slices, asked.turns
        ),
    )


async def join(call: Call) -> object:
    asked, by = _asked(call, InRoom)
    return await _change(call, lambda rooms, _: rooms.join(asked.room, by))


async def leave(call: Call) -> object:
    asked, by = _asked(call, InRoom)
    return await _change(call, lambda rooms, now: rooms.leave(asked.room, by, now))


async def close(call: Call) -> object:
    asked, by = _asked(call, InRoom)
    return await _change(call, lambda rooms, now: rooms.close(asked.room, by, now))


async def turns(call: Call) -> object:
    asked, by = _asked(call, Turns)
    return await _change(call, lambda rooms, _: rooms.take_turns(asked.room, by, asked.on))


async def plan(call: Call) -> object:
    asked, by = _asked(call, Plan)
    return await _change(
        call, lambda rooms, now: rooms.plan(asked.room, by, asked.mission, asked.slices, now)
    )


async def claim(call: Call) -> object:
    return await _move(call, lambda asked: partial(board.claim, name=asked.slice))


async def finish(call: Call) -> object:
    return await _move(call, lambda asked: partial(board.finish, name=asked.slice, note=asked.note))


async def release(call: Call) -> object:
    return await _move(call, lambda asked: partial(board.release, name=asked.slice))


async def say(call: Call) -> object:
    (asked, by), space = _asked(call, Say), call.space
    records = await space.write(
        lambda office, now: office.rooms.say(asked.room, by, asked.text, asked.audience, now),
        retry=asked.id and repr((by.owner, by.voice, asked.room, asked.id)),
    )
    message = next(record for record in records if isinstance(record, Message))
    if asked.wait:
        await _while_it_is_taken(space, message, asked.wait)
    return outcome(space.office.rooms.find(message.room), message, space.office.agents)


async def read(call: Call) -> object:
    (asked, by), ledger = _asked(call, Read), call.space.room_ledger
    room = call.space.office.rooms.find(asked.room)
    reader = held_by(room, by) if call.grant.scope is Scope.MEMBER else None
    return transcript(room, reader, asked, partial(ledger.messages, room))


async def mark_read(call: Call) -> object:
    asked, by = _asked(call, MarkRead)
    await call.space.write(
        lambda office, _: office.rooms.mark_read(asked.room, asked.opened, by, asked.upto)
    )
    return {"ok": True}


async def keep_channels(call: Call) -> object:
    told, owner, space = call.asked(Channels), call.grant.owner, call.space
    await space.write(lambda office, now: mirrors.keep_channels(office.rooms, owner, told, now))
    copies = mirrors.copies(space.office.rooms, owner, told.source, told.machine)
    return [room.mirror for room in copies.values()]


async def copy_lines(call: Call) -> object:
    told, owner = call.asked(Copied), call.grant.owner
    await call.space.write(lambda office, now: mirrors.copy_lines(office.rooms, owner, told, now))
    return {"ok": True}


def _asked(call: Call, shape: type[Asked]) -> tuple[Asked, Caller]:
    asked = call.asked(shape)
    return asked, call.space.office.rooms.caller(asked.room, call.grant.owner, asked.voice)


async def _change(call: Call, reduce: Callable[[Rooms, float], Sequence[Record]]) -> Standing:
    records = await call.space.write(lambda office, now: reduce(office.rooms, now))
    room = next(record for record in records if isinstance(record, Room))
    return Standing(room, name_in(room, _asked(call, InRoom)[1]))


async def _move(call: Call, move: Callable[[OnSlice], Move]) -> Standing:
    asked, by = _asked(call, OnSlice)
    return await _change(call, lambda rooms, _: rooms.on_board(asked.room, by, move(asked)))


async def _while_it_is_taken(space: Space, message: Message, seconds: float) -> None:
    news = asyncio.Event()
    space.room_watchers.add(news)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while about_to_take(
                    space.office.rooms.find(message.room), message, space.office.agents
                ):
                    await news.wait()
                    news.clear()
    finally:
        space.room_watchers.discard(news)
