"""The SQLite file: its schema, version and transactions."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hub.sealing import Sealer
from presence.errors import AgentfloorError

# Each entry takes the schema one version further. Never edit one that has been released.
_MIGRATIONS = [
    """
    CREATE TABLE meta (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE spaces (
        id INTEGER PRIMARY KEY, slug TEXT NOT NULL UNIQUE, store TEXT NOT NULL,
        seq INTEGER NOT NULL DEFAULT 0,
        pruned_seq INTEGER NOT NULL DEFAULT 0, pruned_at REAL NOT NULL DEFAULT 0
    );
    CREATE TABLE tokens (
        hash BLOB PRIMARY KEY, space INTEGER NOT NULL REFERENCES spaces,
        scope TEXT NOT NULL, owner BLOB NOT NULL, created REAL NOT NULL
    );
    CREATE TABLE trail (
        id INTEGER PRIMARY KEY, ref INTEGER NOT NULL, at REAL NOT NULL, record BLOB NOT NULL
    );
    CREATE INDEX trail_by_agent ON trail (ref, at);
    CREATE TABLE agents (
        ref INTEGER PRIMARY KEY, space INTEGER NOT NULL, row INTEGER NOT NULL,
        came REAL NOT NULL, went REAL, with_body BLOB
    );
    CREATE TABLE totals (
        space INTEGER NOT NULL, day TEXT NOT NULL, ref INTEGER NOT NULL, project BLOB NOT NULL,
        worked REAL NOT NULL, blocked REAL NOT NULL, unseen REAL NOT NULL,
        PRIMARY KEY (space, day, ref)
    ) WITHOUT ROWID;
    CREATE TABLE rooms (ref INTEGER PRIMARY KEY, space INTEGER NOT NULL, record BLOB NOT NULL);
    CREATE TABLE messages (
        room INTEGER NOT NULL, seq INTEGER NOT NULL, stored REAL NOT NULL, retry INTEGER,
        record BLOB NOT NULL, PRIMARY KEY (room, seq)
    );
    CREATE INDEX messages_by_retry ON messages (retry) WHERE retry IS NOT NULL;
    CREATE INDEX messages_by_age ON messages (room, stored, seq)
    """,
]


class StoreError(AgentfloorError):
    pass


class Database:
    def __init__(self, path: Path, sealer: Sealer) -> None:
        self.path, self.sealer = path, sealer
        path.touch(0o600)
        try:
            self.sql = sqlite3.connect(path, isolation_level=None, timeout=5)
            self.sql.executescript(
                "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL;"
                "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608"
            )
        except sqlite3.Error as error:
            raise StoreError(f"Cannot open {path}: {error}") from error
        with self.transaction():
            self._migrate()
            if self.note("key check") is None:
                self.keep_note("key check", b"")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Holds the write lock. Raises `StoreError`, with nothing written, if the disk refuses."""
        try:
            self.sql.execute("BEGIN IMMEDIATE")
            with self.sql:
                yield
        except sqlite3.Error as error:
            raise StoreError(f"Cannot write to the store: {error}") from error

    def note(self, name: str) -> bytes | None:
        row = self.sql.execute("SELECT value FROM meta WHERE name = ?", (name,)).fetchone()
        return self.sealer.unseal(row[0]) if row else None

    def keep_note(self, name: str, value: bytes) -> None:
        self.sql.execute("REPLACE INTO meta VALUES (?, ?)", (name, self.sealer.seal(value)))

    def space_id(self, slug: str) -> int:
        """Makes the space if it is new."""
        self.sql.execute(
            "INSERT OR IGNORE INTO spaces (slug, store) VALUES (?, ?)", (slug, secrets.token_hex(8))
        )
        return int(self.sql.execute("SELECT id FROM spaces WHERE slug = ?", (slug,)).fetchone()[0])

    def slugs(self) -> list[str]:
        return [slug for (slug,) in self.sql.execute("SELECT slug FROM spaces")]

    def bytes_used(self) -> int:
        query = """SELECT (page_count - freelist_count) * page_size
                   FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        return int(self.sql.execute(query).fetchone()[0])

    def close(self) -> None:
        self.sql.close()

    def _migrate(self) -> None:
        (version,) = self.sql.execute("PRAGMA user_version").fetchone()
        if version > len(_MIGRATIONS):
            raise StoreError(
                f"{self.path} has schema version {version}, and this agentfloor knows only "
                f"{len(_MIGRATIONS)}. Upgrade agentfloor."
            )
        for number, migration in enumerate(_MIGRATIONS[version:], version + 1):
            for statement in migration.split(";"):
                self.sql.execute(statement)
            self.sql.execute(f"PRAGMA user_version = {number}")
