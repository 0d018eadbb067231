"""One space's rooms and messages in the store. Write only inside a transaction."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec

from hub.database import Database
from presence import limits
from presence.room import Message, Room, State

_encode = msgspec.json.Encoder().encode
_room = msgspec.json.Decoder(Room).decode
_message = msgspec.json.Decoder(Message).decode
_ROWS_AT_ONCE = 50


class RoomLedger:
    def __init__(self, database: Database, slug: str) -> None:
        self._sql, self._sealer, self._slug = database.sql, database.sealer, slug
        self._space = database.space_id(slug)
        self._ref = lru_cache(limits.ROOMS)(self._number_for)

    def rooms(self) -> list[Room]:
        found = self._sql.execute("SELECT record FROM rooms WHERE space = ?", (self._space,))
        rooms = [_room(self._sealer.unseal(record)) for (record,) in found]
        return sorted(rooms, key=lambda room: (room.opened, room.name))

    def keep(self, room: Room, old: Room | None) -> None:
        """Store `room` in place of `old`, which had its name, and drop what it has forgotten."""
        removed = room.state is State.REMOVED
        if old and (removed or old.id != room.id):
            self._sql.execute("DELETE FROM rooms WHERE ref = ?", (self._ref(old.id),))
            self._sql.execute("DELETE FROM messages WHERE room = ?", (self._ref(old.id),))
        elif old and room.dropped > old.dropped:
            query = "DELETE FROM messages WHERE room = ? AND seq <= ?"
            self._sql.execute(query, (self._ref(room.id), room.dropped))
        if not removed:
            self._sql.execute(
                """INSERT INTO rooms VALUES (?, ?, ?)
                   ON CONFLICT (ref) DO UPDATE SET record = excluded.record""",
                (self._ref(room.id), self._space, self._sealer.seal(_encode(room))),
            )

    def append(self, room: Room, message: Message, now: float, retry: str | None) -> None:
        """`retry` is what the message will be known by if its sender sends it again."""
        self._sql.execute(
            "INSERT INTO messages VALUES (?, ?, ?, ?, ?)",
            (
                self._ref(room.id),
                message.seq,
                now,
                retry and self._number_for(retry),
                self._sealer.seal(_encode(message)),
            ),
        )

    def sent_before(self, retry: str) -> Message | None:
        query = "SELECT record FROM messages WHERE retry = ?"
        row = self._sql.execute(query, (self._number_for(retry),)).fetchone()
        return _message(self._sealer.unseal(row[0])) if row else None

    def messages(self, room: Room, after: int, upto: int) -> Iterator[Message]:
        """Oldest first, fetched as they are needed."""
        for start in range(max(after, room.dropped), upto, _ROWS_AT_ONCE):
            rows = self._sql.execute(
                "SELECT record FROM messages WHERE room = ? AND seq > ? AND seq <= ? ORDER BY seq",
                (self._ref(room.id), start, min(start + _ROWS_AT_ONCE, upto)),
            ).fetchall()
            yield from (_message(self._sealer.unseal(record)) for (record,) in rows)

    def last_before(self, room: Room, at: float) -> int:
        query = "SELECT max(seq) FROM messages WHERE room = ? AND stored < ?"
        return self._sql.execute(query, (self._ref(room.id), at)).fetchone()[0] or 0

    def _number_for(self, text: str) -> int:
        return self._sealer.number_for(f"room {self._slug} {text}")
