"""One space's rooms and messages in the store. Write only inside a transaction."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import msgspec
from msgspec.structs import replace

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
        self.ref = lru_cache(limits.ROOMS + limits.ENDED_ROOMS)(self._number_for)

    def rooms(self, changed_after: int = -1) -> list[Room]:
        query = "SELECT record FROM rooms WHERE space = ? AND changed > ?"
        found = self._sql.execute(query, (self._space, changed_after))
        rooms = [_room(self._sealer.unseal(record)) for (record,) in found]
        return sorted(rooms, key=lambda room: (room.opened, room.name))

    def changed_since(self, seq: int, known: Iterable[Room]) -> list[Room]:
        """What became of the rooms `known` at `seq`: those removed, then those changed or new."""
        query = "SELECT 1 FROM spaces WHERE id = ? AND rooms_seq > ?"
        if not self._sql.execute(query, (self._space, seq)).fetchall():
            return []
        found = self._sql.execute("SELECT ref FROM rooms WHERE space = ?", (self._space,))
        kept = {ref for (ref,) in found}
        removed = [room for room in known if self.ref(room.id) not in kept]
        return [replace(room, state=State.REMOVED) for room in removed] + self.rooms(seq)

    def keep(self, room: Room, old: Room | None, seq: int) -> None:
        """Store `room` in place of `old`, which had its name, and drop what it has forgotten."""
        self._sql.execute("UPDATE spaces SET rooms_seq = ? WHERE id = ?", (seq, self._space))
        removed = room.state is State.REMOVED
        if old and (removed or old.id != room.id):
            self._sql.execute("DELETE FROM rooms WHERE ref = ?", (self.ref(old.id),))
            self._sql.execute("DELETE FROM messages WHERE room = ?", (self.ref(old.id),))
        elif old and room.dropped > old.dropped:
            query = "DELETE FROM messages WHERE room = ? AND seq <= ?"
            self._sql.execute(query, (self.ref(room.id), room.dropped))
        if not removed:
            self._sql.execute(
                """INSERT INTO rooms VALUES (?, ?, ?, ?) ON CONFLICT (ref)
                   DO UPDATE SET changed = excluded.changed, record = excluded.record""",
                (self.ref(room.id), self._space, seq, self._sealer.seal(_encode(room))),
            )

    def append(self, room: Room, message: Message, now: float, retry: str | None) -> None:
        """`retry` is what the message will be known by if its sender sends it again."""
        self._sql.execute(
            "INSERT INTO messages VALUES (?, ?, ?, ?, ?)",
            (
                self.ref(room.id),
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
                (self.ref(room.id), start, min(start + _ROWS_AT_ONCE, upto)),
            ).fetchall()
            yield from (_message(self._sealer.unseal(record)) for (record,) in rows)

    def last_before(self, room: Room, at: float) -> int:
        query = "SELECT max(seq) FROM messages WHERE room = ? AND stored < ?"
        return self._sql.execute(query, (self.ref(room.id), at)).fetchone()[0] or 0

    def _number_for(self, text: str) -> int:
        return self._sealer.number_for(f"room {self._slug} {text}")
