"""The spaces of one hub, and the upkeep that they need as time passes."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from hub.database import Database
from hub.space import Space
from presence import limits
from presence.room import Room

# Pruning holds the write lock, so it goes in steps, and leaves half of the time to reports.
_PRUNE_ROWS = 500


class TrailCap(Struct, frozen=True):
    days: float = 7
    megabytes: int = 512


class Spaces:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database, self.clock = database, clock
        self._open: dict[str, Space] = {}
        # Each is called when the database goes away, after which streams could be stale.
        self.on_lost: list[Callable[[], None]] = []

    def __getitem__(self, slug: str) -> Space:
        if slug not in self._open:
            self._open[slug] = Space(self.database, slug, self.clock)
        elif self._open[slug].unsure:
            self._open[slug].catch_up()
        return self._open[slug]

    def current(self, slug: str) -> Space:
        """With all that any hub has acknowledged. For reading; a write catches up by itself."""
        space = self[slug]
        if self.database.shared:
            space.catch_up()
        return space

    def all(self) -> list[Space]:
        return [self[slug] for slug in self.database.slugs()]

    def changed(self, space: int, seq: int) -> None:
        for one in self._open.values():
            if one.ledger.id == space and one.seq < seq:
                one.catch_up()

    def lost(self) -> None:
        for listener in self.on_lost:
            listener()

    def look_again(self) -> None:
        for space in self._open.values():
            space.catch_up()

    async def tidy(self, cap: TrailCap) -> None:
        """Let time pass for agents and rooms, and hold trail and messages to their age and size."""
        before = self.clock() - cap.days * limits.DAY
        for space in self.all():
            await space.write(lambda office, now: office.tick(now))
            await space.write(lambda office, now: office.rooms.tick(now))
            await _prune_rooms(space, before, partial(space.room_ledger.last_before, at=before))
            while await self._prune(space, before):
                pass
        while self.database.bytes_used() > cap.megabytes * 2**20:
            # What was said is worth more than the trail, so it goes last.
            pruned = [await self._prune(space, math.inf) for space in self.all()]
            if not any(pruned):
                pruned = [await _prune_rooms(space, before, _older_half) for space in self.all()]
            if not any(pruned):
                break

    async def _prune(self, space: Space, before: float) -> bool:
        began = time.monotonic()
        with self.database.transaction(space.ledger.id):
            pruned = space.ledger.prune(before, _PRUNE_ROWS)
        if pruned:
            self.database.reclaim()
            await asyncio.sleep(time.monotonic() - began)
        return pruned


async def _prune_rooms(space: Space, before: float, last_to_drop: Callable[[Room], int]) -> bool:
    return bool(await space.write(lambda office, _: office.rooms.prune(before, last_to_drop)))


def _older_half(room: Room) -> int:
    return (room.dropped + room.last) // 2
