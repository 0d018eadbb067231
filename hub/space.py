"""A space's one writer. Writes that arrive together share a transaction."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import msgspec

from hub.database import Database
from hub.ledger import Entry, Ledger
from hub.subscriber import Subscriber
from presence.agent import Agent
from presence.errors import AgentfloorError
from presence.history import DayTotal
from presence.office import Office
from presence.stream import Change, Snapshot
from presence.timesheet import add_up, time_spent

# A reducer call. It raises before it changes anything, or not at all.
Write = Callable[[Office, float], list[Agent]]

_encode = msgspec.json.Encoder().encode


class Space:
    def __init__(self, database: Database, slug: str, clock: Callable[[], float] = time.time):
        self.slug, self.clock = slug, clock
        self.ledger = Ledger(database, slug)
        self.subscribers: set[Subscriber] = set()
        self._database = database
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._load()

    def snapshot(self, acts_as: str | None) -> Snapshot:
        agents = list(self.office.agents.values())
        return Snapshot(self.ledger.store, self.seq, self.clock(), agents, acts_as=acts_as)

    def totals(self, first_day: str) -> list[DayTotal]:
        now = self.clock()
        so_far = [t for agent in self.office.agents.values() for t in time_spent(agent, None, now)]
        return add_up(self.ledger.totals(first_day) + [t for t in so_far if t.day >= first_day])

    def write(self, write: Write) -> asyncio.Future[None]:
        """Resolves once the change is stored. Raises what the reducer or the store raised."""
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_soon(self._commit_waiting)
        done = loop.create_future()
        self._waiting.append((write, done))
        return done

    def _load(self) -> None:
        self.seq = self.ledger.seq
        self.office = Office(self.ledger.latest())
        # Each present agent's last stored record, and the time of its row.
        self._stored = {key: (agent, 0.0) for key, agent in self.office.agents.items()}

    def _commit_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        try:
            faults, stored = self._commit([write for write, _ in waiting]), True
        except Exception as error:
            faults, stored = dict.fromkeys(range(len(waiting)), error), False
        for number, (_, done) in enumerate(waiting):
            if done.cancelled():
                continue
            if fault := faults.get(number):
                done.set_exception(fault)
            else:
                done.set_result(None)
        if not stored:
            self._load()  # Memory had run ahead of the store.

    def _commit(self, writes: list[Write]) -> dict[int, Exception]:
        now, faults = self.clock(), dict[int, Exception]()
        entries: list[Entry] = []
        spent: list[DayTotal] = []
        with self._database.transaction():
            if self.ledger.seq != self.seq:
                self._load()
                for subscriber in self.subscribers:
                    subscriber.fall_behind()
            for number, write in enumerate(writes):
                try:
                    entries += [self._entry(agent, now, spent) for agent in write(self.office, now)]
                except AgentfloorError as error:
                    faults[number] = error
            if entries:
                self.ledger.append(self.seq, entries, add_up(spent))
        self.seq += len(entries)
        if entries and self.subscribers:
            records: list[Any] = [msgspec.Raw(entry.json) for entry in entries]
            frame = _encode(Change(self.seq, records)).decode()
            for subscriber in self.subscribers:
                subscriber.offer(frame)
        return faults

    def _entry(self, agent: Agent, now: float, spent: list[DayTotal]) -> Entry:
        key = agent.key
        old, old_at = self._stored.get(key, (None, 0.0))
        # A report that waited in a spool takes its place in the past, where it belongs.
        reported = old is None or (agent.heard, agent.revision) != (old.heard, old.revision)
        at = max(min(agent.heard, now) if reported else now, old_at)
        if old and (old.since != agent.since or old.status is not agent.status or old.unseen):
            spent += time_spent(old, agent, now)
        if agent.present:
            self._stored[key] = (agent, at)
        else:
            self._stored.pop(key, None)
        return Entry(agent, at, _encode(agent))
