"""A whole space out of one store and into another, as the parts of an archive.

Rows travel unsealed within their part and without their keyed numbers, so the store that takes
them may have another key, and the space another name.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from typing import Any

import msgspec

from hub.archive import Part
from hub.database import Database
from hub.ledger import Ledger
from hub.packing import key_in
from hub.room_ledger import RoomLedger
from presence.errors import Conflict, InvalidInput
from presence.history import DayTotal
from presence.room import Room
from presence.wording import so_many

_ROWS = 200
# Indexed at once, in the index's own order. Few enough for PostgreSQL's time limit.
_INDEXED_ROWS = 50_000
_IMPORTING = -2
_NOUNS = {
    "agents": "agent",
    "trail": "trail row",
    "rooms": "room",
    "messages": "message",
    "tokens": "token",
}
_room = msgspec.json.Decoder(Room).decode


def parts_of(database: Database, slug: str) -> Generator[Part, None, None]:
    """The space as it was at one moment, while its hubs carry on. The first part names it."""
    with database.reading():
        if slug not in (slugs := database.slugs()):
            known = ", ".join(slugs) or "none"
            raise InvalidInput(f"There is no space {slug} in {database.name}. It has: {known}.")
        yield from _Reader(database, slug).parts()


def restore(database: Database, slug: str, parts: Iterable[Part]) -> Counter[str]:
    """All of `parts` or none, into a space where nothing has happened. Counts the rows stored."""
    stored = Counter[str]()
    with database.transaction(_IMPORTING, patient=True):
        writer = _Writer(database, slug)
        database.hold(writer.ledger.id)
        if writer.ledger.seq:
            raise Conflict(
                f"The space {slug} already holds data, so nothing was imported. "
                "Give the copy another name with --space, or import into an empty store."
            )
        for table, rows in parts:
            stored[table] += writer.take(table, rows)
        writer.index()
        database.notify(writer.ledger.id, writer.ledger.seq)
    return stored


def in_words(rows: Counter[str]) -> str:
    return ", ".join(so_many(rows[table], noun) for table, noun in _NOUNS.items())


class _Reader:
    def __init__(self, database: Database, slug: str) -> None:
        self._sql, self._unseal = database.sql, database.sealer.unseal
        self._ledger, self._rooms = Ledger(database, slug), RoomLedger(database, slug)

    def parts(self) -> Iterator[Part]:
        space, (first, last) = self._ledger.id, self._ledger.span
        query = "SELECT slug, seq, rooms_seq, pruned_seq, pruned_at FROM spaces WHERE id = ?"
        yield "space", self._sql.execute(query, (space,)).fetchall()
        for page in self._pages(
            "hash, scope, created, owner", f"tokens WHERE space = {space}", b""
        ):
            yield "tokens", page
        rows = f"trail WHERE id <= {last}"
        for page in self._pages("id, at, record", rows, first):
            yield "trail", [(row - first, *rest) for row, *rest in page]
        rows = f"agents JOIN trail ON id = latest WHERE space = {space}"
        columns = "agents.ref, latest, came, went, with_body IS NOT NULL, "
        for page in self._pages(columns + "coalesce(with_body, record)", rows):
            yield "agents", [(latest - first, *rest) for _, latest, *rest in page]
        totals = self._ledger.totals("")
        for start in range(0, len(totals), _ROWS):
            yield "totals", totals[start : start + _ROWS]
        for page in self._pages("ref, changed, record", f"rooms WHERE space = {space}"):
            yield "rooms", [row[1:] for row in page]
        for room in self._rooms.rooms():
            rows = f"messages WHERE room = {self._rooms.ref(room.id)}"
            for page in self._pages("seq, stored, record", rows):
                yield "messages", [(room.id, *row) for row in page]

    def _pages(self, columns: str, rows: str, after: object = -1) -> Iterator[list[Any]]:
        """In the order of the first column, which is unique. The last is unsealed."""
        key = columns.partition(",")[0]
        query = f"SELECT {columns} FROM {rows} AND {key} > ? ORDER BY {key} LIMIT {_ROWS}"
        while page := self._sql.execute(query, (after,)).fetchall():
            yield [(*row[:-1], self._unseal(row[-1])) for row in page]
            after = page[-1][0]


class _Writer:
    def __init__(self, database: Database, slug: str) -> None:
        self._sql, self._sealer = database.sql, database.sealer
        self.ledger, self._rooms = Ledger(database, slug), RoomLedger(database, slug)
        # The last trail row that is indexed, the last that is stored, and how many lie between.
        self._indexed = self._last = self._unindexed = 0

    def index(self) -> None:
        self.ledger.index(self._indexed, self._last, self.ledger.seq)
        self._indexed, self._unindexed = self._last, 0

    def take(self, table: str, rows: list[Any]) -> int:
        ledger, seal, sql = self.ledger, self._sealer.seal, self._sql
        match table:
            case "space":
                # It keeps this store's id, so that no viewer resumes from a cursor of the old.
                sql.execute(
                    """UPDATE spaces SET seq = ?, rooms_seq = ?, pruned_seq = ?, pruned_at = ?
                       WHERE id = ?""",
                    (*rows[0][1:], ledger.id),
                )
            case "tokens":
                # One that this store knows already stays with the space that it has.
                query = "INSERT INTO tokens VALUES (?, ?, ?, ?, ?) ON CONFLICT (hash) DO NOTHING"
                return sum(
                    sql.execute(query, (digest, ledger.id, scope, seal(owner), created)).rowcount
                    for digest, scope, created, owner in rows
                )
            case "trail":
                records = self._sealer.seal_each([plain for *_, plain in rows])
                sql.executemany(
                    "INSERT INTO trail VALUES (?, ?, ?, ?)",
                    [
                        (ledger.base + n, self._ref(plain), at, record)
                        for (n, at, plain), record in zip(rows, records, strict=True)
                    ],
                )
                self._last, self._unindexed = rows[-1][0], self._unindexed + len(rows)
                if self._unindexed >= _INDEXED_ROWS:
                    self.index()
            case "agents":
                sql.executemany(
                    "INSERT INTO agents VALUES (?, ?, ?, ?, ?, ?)",
                    [
                        (self._ref(plain), ledger.id, ledger.base + n, came, went, body)
                        for n, came, went, has_body, plain in rows
                        for body in [seal(plain) if has_body else None]
                    ],
                )
            case "totals":
                ledger.add_totals(msgspec.convert(rows, list[DayTotal]))
            case "rooms":
                sql.executemany(
                    "INSERT INTO rooms VALUES (?, ?, ?, ?)",
                    [
                        (self._rooms.ref(_room(plain).id), ledger.id, changed, seal(plain))
                        for changed, plain in rows
                    ],
                )
            case "messages":
                sql.executemany(
                    "INSERT INTO messages VALUES (?, ?, ?, NULL, ?)",
                    [(self._rooms.ref(room), n, at, seal(plain)) for room, n, at, plain in rows],
                )
        return len(rows)

    def _ref(self, plain: bytes) -> int:
        return self.ledger.ref(key_in(plain))
