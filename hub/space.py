"""A space's one writer. Writes that arrive together share a transaction."""

import asyncio
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec import Struct

from hub.bulletin import Bulletin
from hub.database import Database, StoreError
from hub.ledger import Entry, Ledger
from hub.room_ledger import RoomLedger
from hub.subscriber import Subscriber
from presence.agent import Agent
from presence.errors import AgentfloorError
from presence.history import DayTotal
from presence.office import Office
from presence.room import Message, Room, State
from presence.rooms import Record
from presence.stream import Snapshot
from presence.timesheet import add_up, time_spent

# A reducer call. It raises before it changes anything, or not at all.
Write = Callable[[Office, float], Sequence[Record]]

# While writes come in crowds, commits are kept apart: each costs pages, and a frame for every
# viewer. A write that comes alone never waits.
_GAP_SECONDS, _GAP_PER_VIEWER, _LONGEST_GAP = 0.003, 0.0005, 0.05


class _Waiting(Struct, gc=False):
    write: Write
    retry: str | None
    done: asyncio.Future[Sequence[Record]]
    outcome: Sequence[Record] | Exception = ()


class _Batch(Struct, gc=False):
    """What one transaction changes."""

    now: float
    entries: list[Entry] = []
    spent: list[DayTotal] = []
    messages: list[Message] = []
    # By name: each room as it now is, where that is not yet stored, and all that are to be told.
    unstored: dict[str, Room] = {}
    rooms: dict[str, Room] = {}


class Space:
    def __init__(self, database: Database, slug: str, clock: Callable[[], float] = time.time):
        self.slug, self.clock = slug, clock
        self.ledger, self.room_ledger = Ledger(database, slug), RoomLedger(database, slug)
        self.subscribers: set[Subscriber] = set()
        # Each is set after a change to a room, or to an agent that is in one.
        self.room_watchers: set[asyncio.Event] = set()
        self._database = database
        self._waiting: list[_Waiting] = []
        self._not_before = 0.0
        with database.reading():
            self._load()

    def rooms(self) -> list[Room]:
        return sorted(self.office.rooms.by_name.values(), key=lambda r: (r.opened, r.name))

    def snapshot(self, acts_as: str | None) -> Snapshot:
        agents = list(self.office.agents.values())
        return Snapshot(self.ledger.store, self.seq, self.clock(), agents, self.rooms(), acts_as)

    def totals(self, first_day: str) -> list[DayTotal]:
        now = self.clock()
        so_far = [t for agent in self.office.agents.values() for t in time_spent(agent, None, now)]
        return add_up(self.ledger.totals(first_day) + [t for t in so_far if t.day >= first_day])

    def write(self, write: Write, retry: str | None = None) -> asyncio.Future[Sequence[Record]]:
        """Resolves to the reducer's records once stored. Raises what it or the store raised.

        If a message is stored under `retry` already, it resolves to that and nothing is written.
        """
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_later(self._not_before - time.monotonic(), self._commit_waiting)
        done = loop.create_future()
        self._waiting.append(_Waiting(write, retry, done))
        return done

    def catch_up(self) -> None:
        """Take in what other hubs have stored. Raises `StoreError` if that cannot be known."""
        if self.unsure or self.ledger.seq != self.seq:
            with self._database.reading():
                self._catch_up()

    def _catch_up(self) -> None:
        if (seq := self.ledger.seq) == self.seq and not self.unsure:
            return
        entries = self.ledger.rows_since(self.seq)
        if entries is None:
            self._load()
            for subscriber in self.subscribers:
                subscriber.fall_behind()
            return
        rooms = self.room_ledger.changed_since(self.seq, self._told_rooms.values())
        messages = [message for room in rooms for message in self._said_since(room)]
        if self.unsure:
            self._load()
        else:
            self._adopt(seq, entries, rooms)
        self._announce(entries, rooms, messages)

    def _said_since(self, room: Room) -> Iterable[Message]:
        old = self._told_rooms.get(room.name)
        heard = old.last if old and old.id == room.id else 0
        return self.room_ledger.messages(room, heard, room.last) if self.subscribers else ()

    def _adopt(self, seq: int, entries: list[Entry], rooms: list[Room]) -> None:
        self.seq = seq
        self.office.adopt((entry.agent for entry in entries), rooms)
        for entry in entries:
            self._remember(entry)
        if rooms:
            self._stored_rooms = dict(self.office.rooms.by_name)

    def _load(self) -> None:
        seq = self.ledger.seq
        self.office, self.seq = Office(self.ledger.latest(), self.room_ledger.rooms()), seq
        # Set while memory may have run ahead of the store. Nothing is told from it meanwhile.
        self.unsure = False
        # Each present agent's last stored record, and the time of its row.
        self._stored = {key: Entry(key, agent, 0.0) for key, agent in self.office.agents.items()}
        self._stored_rooms = dict(self.office.rooms.by_name)
        self._told_rooms = dict(self._stored_rooms)
        self._wake_room_watchers()

    def _commit_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        if len(waiting) > 1:
            gap = min(_GAP_SECONDS + _GAP_PER_VIEWER * len(self.subscribers), _LONGEST_GAP)
            self._not_before = time.monotonic() + gap
        failure = None
        try:
            self._commit(waiting)
        except Exception as error:
            failure = error
        for one in waiting:
            if one.done.cancelled():
                continue
            if isinstance(outcome := failure or one.outcome, Exception):
                one.done.set_exception(outcome)
            else:
                one.done.set_result(outcome)
        if self.unsure:
            with suppress(StoreError):
                self.catch_up()

    def _commit(self, waiting: list[_Waiting]) -> None:
        batch = _Batch(self.clock())
        with self._database.transaction(self.ledger.id):
            self._catch_up()
            self.unsure = True
            for one in waiting:
                one.outcome = self._reduce(one, batch)
            for name in list(batch.unstored):
                self._store_room(name, batch)
            # All that happened to rooms takes one number, before those of the agents' rows.
            seq = self.seq + bool(batch.rooms) + len(batch.entries)
            if seq > self.seq:
                self.ledger.append(self.seq, seq, batch.entries)
                self.ledger.add_totals(add_up(batch.spent))
                self._database.notify(self.ledger.id, seq)
        self.seq, self.unsure = seq, False
        self._announce(batch.entries, list(batch.rooms.values()), batch.messages)

    def _reduce(self, one: _Waiting, batch: _Batch) -> Sequence[Record] | Exception:
        if one.retry and (message := self.room_ledger.sent_before(one.retry)):
            return [message]
        try:
            records = one.write(self.office, batch.now)
        except StoreError:
            raise
        except AgentfloorError as error:
            return error
        for record in (*records, *self.office.rooms.follow(records, batch.now)):
            if isinstance(record, Agent):
                batch.entries.append(self._entry(record, batch))
            elif isinstance(record, Room):
                if (earlier := batch.unstored.get(record.name)) and earlier.id != record.id:
                    self._store_room(record.name, batch)
                batch.unstored[record.name] = record
            else:
                self.room_ledger.append(batch.unstored[record.room], record, batch.now, one.retry)
                batch.messages.append(record)
        return records

    def _store_room(self, name: str, batch: _Batch) -> None:
        room, old = batch.unstored.pop(name), self._stored_rooms.pop(name, None)
        if room != old:
            self.room_ledger.keep(room, old, self.seq + 1)
            batch.rooms[name] = room
        if room.state is not State.REMOVED:
            self._stored_rooms[name] = room

    def _announce(self, entries: list[Entry], rooms: list[Room], messages: list[Message]) -> None:
        """Every change ends here, this hub's or another's."""
        if rooms:
            self._told_rooms = dict(self._stored_rooms)
        if (entries or rooms) and self.subscribers:
            agents = [entry.agent for entry in entries]
            bulletin = Bulletin(self.seq, agents, rooms, messages)
            for subscriber in self.subscribers:
                subscriber.offer(bulletin)
        members = self.office.rooms.of_agent
        if rooms or (members and any(one.key in members for one in entries)):
            self._wake_room_watchers()

    def _wake_room_watchers(self) -> None:
        for watcher in self.room_watchers:
            watcher.set()

    def _entry(self, agent: Agent, batch: _Batch) -> Entry:
        key, now = agent.key, batch.now
        # A report that waited in a spool takes its place in the past, where it belongs.
        made = agent.heard if agent.heard < now else now
        if (last := self._stored.get(key)) is None:
            return self._remember(Entry(key, agent, made if agent.present else now))
        old = last.agent
        at = made if agent.heard != old.heard or agent.revision != old.revision else now
        if old.since != agent.since or old.status is not agent.status or old.unseen:
            batch.spent += time_spent(old, agent, now)
        return self._remember(Entry(key, agent, at if at > last.at else last.at))

    def _remember(self, entry: Entry) -> Entry:
        if entry.agent.present:
            self._stored[entry.key] = entry
        else:
            self._stored.pop(entry.key, None)
        return entry
