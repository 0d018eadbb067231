"""A store, the same for SQLite and PostgreSQL.

Write SQL once, in what both understand: `?` or `:name` for values, ints for truth values, real
conditions (`went IS NOT NULL`), and `ON CONFLICT (key) DO ...` with table-qualified old values.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from hub.schema import MIGRATIONS
from hub.sealing import Sealer
from hub.signals import Signals
from presence.errors import AgentfloorError

Values = Sequence[Any] | Mapping[str, Any]
# Gives the key. It is told whether the store is new, since only then may it make one.
Keys = Callable[[bool], Sealer]


class StoreError(AgentfloorError):
    """The store refused, as when the disk is full. Nothing was written."""


class StoreUnavailable(StoreError):
    """The database is away or stalled. A write that raises this may have been stored."""


class Rows(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchone(self) -> Any: ...
    def fetchall(self) -> list[Any]: ...
    def __iter__(self) -> Iterator[Any]: ...


class Sql(Protocol):
    def execute(self, query: str, values: Values = ..., /) -> Rows: ...
    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> object: ...
    def close(self) -> None: ...


class Watcher(Protocol):
    def changed(self, space: int, seq: int) -> None:
        """Another hub has taken the space with this id to `seq`."""

    def lost(self) -> None:
        """The database is away, so changes may go unheard."""

    def look_again(self) -> None:
        """Anything may have changed."""


class Database(ABC):
    # What to call it in a message. Never a URL, which may hold a password.
    name: str
    sql: Sql
    # Whether other hubs may be serving it too.
    shared: bool
    # In SQL, Unix seconds by the database's clock, on which all hubs agree.
    now: str

    def __init__(self, keys: Keys) -> None:
        try:
            with self.transaction(patient=True):
                self.sealer = keys(self._migrate() == 0)
                if self.note("key check") is None:
                    self.keep_note("key check", b"")
            self.signals = Signals(self)
        except BaseException:
            self.close()
            raise

    @abstractmethod
    def transaction(self, lock: int = 0, *, patient: bool = False) -> AbstractContextManager[None]:
        """All or nothing, under a lock across hubs: a space's id, or 0 for all else.

        Never await inside one. A hub that stalls in one is thrown out, unless it is `patient`.
        """

    @abstractmethod
    def hold(self, lock: int) -> None:
        """Inside a transaction: take this lock too."""

    @abstractmethod
    def reading(self) -> AbstractContextManager[None]:
        """Every query inside sees the store as it was at one moment."""

    @abstractmethod
    def notify(self, space: int, seq: int) -> None:
        """Inside a transaction: wake the other hubs once it commits. Space 0 is for signals."""

    @abstractmethod
    async def watch(self, watcher: Watcher) -> None:
        """Until cancelled, pass on what other processes do, and deliver their signals."""

    @property
    @abstractmethod
    def leads(self) -> bool:
        """Whether this is, just now, the one hub of the store that runs the timers."""

    @abstractmethod
    def bytes_used(self) -> int: ...

    @abstractmethod
    def reclaim(self) -> None:
        """Give back the room of deleted rows."""

    def note(self, name: str) -> bytes | None:
        row = self.sql.execute("SELECT value FROM meta WHERE name = ?", (name,)).fetchone()
        return self.sealer.unseal(row[0]) if row else None

    def keep_note(self, name: str, value: bytes) -> None:
        self.sql.execute(
            """INSERT INTO meta VALUES (?, ?)
               ON CONFLICT (name) DO UPDATE SET value = excluded.value""",
            (name, self.sealer.seal(value)),
        )

    def space_id(self, slug: str) -> int:
        """Makes the space if it is new."""
        find = "SELECT id FROM spaces WHERE slug = ?"
        while (found := self.sql.execute(find, (slug,)).fetchone()) is None:
            self.sql.execute(
                "INSERT INTO spaces (slug, store) VALUES (?, ?) ON CONFLICT (slug) DO NOTHING",
                (slug, secrets.token_hex(8)),
            )
        return int(found[0])

    def slugs(self) -> list[str]:
        return [slug for (slug,) in self.sql.execute("SELECT slug FROM spaces ORDER BY id")]

    def close(self) -> None:
        self.sql.close()

    @abstractmethod
    def _in_own_types(self, schema: str) -> str: ...

    def _migrate(self) -> int:
        """Returns the version that it found."""
        self.sql.execute("CREATE TABLE IF NOT EXISTS versions (version INTEGER NOT NULL)")
        version: int = self.sql.execute("SELECT max(version) FROM versions").fetchone()[0] or 0
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self.name} has schema version {version}, and this agentfloor knows only "
                f"{len(MIGRATIONS)}. Upgrade agentfloor."
            )
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            for statement in self._in_own_types(migration).split(";"):
                self.sql.execute(statement)
            self.sql.execute("INSERT INTO versions VALUES (?)", (number,))
        return version
