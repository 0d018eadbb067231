"""The store as one SQLite file. It has one hub, though commands may write to it as well."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hub.database import Database, Keys, StoreError, StoreUnavailable, Watcher
from hub.signals import LIFETIME

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1.0


class SqliteDatabase(Database):
    shared = False
    now = "((julianday('now') - 2440587.5) * 86400)"

    def __init__(self, path: Path, keys: Keys, *, for_a_command: bool = False) -> None:
        self.name = str(path)
        path.touch(0o600)
        try:
            self.sql = self._file = sqlite3.connect(path, isolation_level=None, timeout=5)
            if for_a_command:
                # Before SQLite 3.51.3, two that checkpoint in turn can lose a write: see
                # sqlite.org/wal.html#walresetbug. So the hub does, or whoever closes it last.
                self._file.execute("PRAGMA wal_autocheckpoint = 0")
            self._file.executescript(
                "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608"
            )
        except sqlite3.Error as error:
            raise StoreError(f"Cannot open {path}: {error}") from error
        super().__init__(keys)

    @contextmanager
    def transaction(self, lock: int = 0, *, patient: bool = False) -> Iterator[None]:
        try:
            self._file.execute("BEGIN IMMEDIATE")
            with self._file:
                yield
        except sqlite3.Error as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            kind = StoreUnavailable if busy else StoreError
            raise kind(f"Cannot write to the store: {error}") from error

    def hold(self, lock: int) -> None:
        """A transaction here holds the whole file."""

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            self._file.execute("BEGIN")
            with self._file:
                yield
        except sqlite3.Error as error:
            raise StoreError(f"Cannot read the store: {error}") from error

    def notify(self, space: int, seq: int) -> None:
        """SQLite counts commits by itself, and `watch` looks at that count."""

    async def watch(self, watcher: Watcher) -> None:
        self.signals.loop = asyncio.get_running_loop()
        seen, looked = None, time.time()
        while True:
            try:
                if (version := self._file.execute("PRAGMA data_version").fetchone()) != seen:
                    watcher.look_again()
                    # After a freeze or a sleep, a command's signal may have expired unheard.
                    if time.time() - looked > LIFETIME - _LOOK_SECONDS:
                        self.signals.gap()
                    self.signals.collect()
                seen, looked = version, time.time()
            except (sqlite3.Error, StoreError) as error:
                log.warning("Cannot read the store: %s", error)
            await asyncio.sleep(_LOOK_SECONDS)

    @property
    def leads(self) -> bool:
        return True

    def bytes_used(self) -> int:
        query = """SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return int(self.sql.execute(query).fetchone()[0])

    def reclaim(self) -> None:
        try:
            self._file.executescript("PRAGMA incremental_vacuum")
        except sqlite3.Error as error:
            raise StoreError(f"Cannot shrink the store: {error}") from error

    def _in_own_types(self, schema: str) -> str:
        serial = "INTEGER PRIMARY KEY AUTOINCREMENT"
        return schema.replace("SERIAL", serial).replace("TRANSIENT ", "")
