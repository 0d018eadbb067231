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

# Pruning holds the write lock, so it goes in steps between which reports get in.
_PRUNE_ROWS = 2000


class TrailCap(Struct, frozen=True):
    days: float = 7
    megabytes: int = 512


class Spaces:
    def __init__(self, database: Database, clock: Callable[[], float] = time.time) -> None:
        self.database, self.clock = database, clock
        self._open: dict[str, Space] = {}

    def __getitem__(self, slug: str) -> Space:
        if slug not in self._open:
            self._open[slug] = Space(self.database, slug, self.clock)
        return self._open[slug]

    def all(self) -> list[Space]:
        return [self[slug] for slug in self.database.slugs()]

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
        with self.database.transaction():
            pruned = space.ledger.prune(before, _PRUNE_ROWS)
        if pruned:
            self.database.sql.executescript("PRAGMA incremental_vacuum")
            await asyncio.sleep(0)
        return pruned


async def _prune_rooms(space: Space, before: float, last_to_drop: Callable[[Room], int]) -> bool:
    return bool(await space.write(lambda office, _: office.rooms.prune(before, last_to_drop)))


def _older_half(room: Room) -> int:
    return (room.dropped + room.last) // 2
