"""Which machines are in contact: those whose relay has a stream open to any hub of the store.

A relay does nothing for this but stay connected. A hub that misses a machine waits for it to come
back, then asks the other hubs, and only then marks its agents.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec
from starlette.types import Scope as Connection

from hub.call import terms_in
from hub.database import StoreError
from hub.protocols import SILENT_FOR
from hub.space import Space
from hub.spaces import Spaces
from presence import limits
from presence.agent import Machine
from presence.allowing import Terms

log = logging.getLogger(__name__)

# For machines that went with a hub that died, or while this one was down.
_ROUND_SECONDS = 30.0
_REPLY_SECONDS = 2.0
_ASK, _REPLY = "who-is-there", "here"

# A space's name, and a machine in it.
_Place = tuple[str, Machine]


class Contacts:
    def __init__(self, spaces: Spaces) -> None:
        self._spaces, self._database = spaces, spaces.database
        self._connected = Counter[_Place]()
        self._terms: dict[_Place, Terms] = {}
        # When each was last known to be connected to some hub.
        self._seen: dict[_Place, float] = {}
        self._dropped = asyncio.Event()
        self._database.signals.on(_ASK, self._reply)
        self._database.signals.on(_REPLY, self._take_reply)

    @asynccontextmanager
    async def holding(
        self, space: Space, machine: Machine, connection: Connection
    ) -> AsyncIterator[None]:
        place = space.slug, machine
        self._connected[place] += 1
        self._terms[place] = terms_in(dict(connection["headers"]))
        try:
            await self._regain(place)
            yield
        finally:
            self._connected[place] -= 1
            if not self._connected[place]:
                del self._connected[place], self._terms[place]
            last_heard = self._spaces.clock() - connection.get(SILENT_FOR, 0.0)
            self._seen[place] = max(self._seen.get(place, 0.0), last_heard)
            self._dropped.set()

    async def keep_track(self) -> None:
        while True:
            self._dropped.clear()
            try:
                await self._call_the_roll()
            except StoreError as error:
                log.warning("%s", error)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._dropped.wait(), _ROUND_SECONDS)

    async def _call_the_roll(self) -> None:
        began = self._spaces.clock()
        for place in list(self._connected) if self._database.shared else ():
            await self._regain(place)  # Another hub may have missed our reply.
        missing = self._missing(began)
        self._seen = {place: at for place, at in self._seen.items() if place in missing}
        if not missing:
            return
        await asyncio.sleep(limits.CONTACT_GRACE)
        if self._database.shared:
            self._database.signals.send(_ASK)
            await asyncio.sleep(_REPLY_SECONDS)
        for place in missing & self._missing(began):
            # What was last seen in an earlier round says nothing of when it went.
            await self._lose(place, max(self._seen.get(place, began), began - _ROUND_SECONDS))

    def _missing(self, since: float) -> set[_Place]:
        return {
            place
            for space in self._spaces.all()
            for machine, heard in space.office.machines_in_contact().items()
            if (place := (space.slug, machine)) not in self._connected
            and max(heard, self._seen.get(place, 0.0)) <= since
        }

    async def _lose(self, place: _Place, since: float) -> None:
        await self._spaces[place[0]].write(
            lambda office, _: (
                [] if place in self._connected else office.lose_contact(place[1], since)
            )
        )

    async def _regain(self, place: _Place) -> None:
        if terms := self._terms.get(place):
            # If the store is away or full, its reports will say the same once they are taken.
            with suppress(StoreError):
                space = self._spaces[place[0]]
                await space.write(lambda office, _: office.regain_contact(place[1], terms))

    def _reply(self, _: bytes) -> None:
        if self._connected:
            self._database.signals.send(_REPLY, msgspec.json.encode(list(self._connected)))

    def _take_reply(self, body: bytes) -> None:
        for place in msgspec.json.decode(body, type=list[_Place]):
            self._seen[place] = self._spaces.clock()
