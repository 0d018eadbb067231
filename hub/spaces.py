"""The spaces of one hub, and the upkeep that they need as time passes."""

import asyncio
import math
import time
from collections.abc import Callable

from msgspec import Struct

from hub.database import Database
from hub.space import Space
from presence import limits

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
        """Send the long silent home, and hold the trail to its age and size."""
        for space in self.all():
            await space.write(lambda office, now: office.tick(now))
            while await self._prune(space, self.clock() - cap.days * limits.DAY):
                pass
        while self.database.bytes_used() > cap.megabytes * 2**20:
            if not any([await self._prune(space, math.inf) for space in self.all()]):
                break

    async def _prune(self, space: Space, before: float) -> bool:
        with self.database.transaction():
            pruned = space.ledger.prune(before, _PRUNE_ROWS)
        if pruned:
            self.database.sql.executescript("PRAGMA incremental_vacuum")
            await asyncio.sleep(0)
        return pruned
