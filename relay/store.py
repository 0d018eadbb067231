"""What the relay keeps across a restart: fold state, spool position and outbox, saved together."""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Literal, Protocol

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from presence import limits
from presence.errors import AgentfloorError
from presence.report import Report
from presence.tracker import Tracked
from relay.processes import Starts
from relay.spool import HookCall

_VERSION = 1
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS sessions (id TEXT PRIMARY KEY, tracked BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS outbox (
    n INTEGER PRIMARY KEY, agent TEXT NOT NULL, report BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY, notes BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS lines (name TEXT PRIMARY KEY, call BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS handovers (
    tag TEXT PRIMARY KEY, delivery TEXT NOT NULL, agent TEXT NOT NULL, stage TEXT NOT NULL, at REAL
);
PRAGMA user_version = {_VERSION};
"""
_OUTBOX_REPORTS = 20_000
_HANDOVERS_KEPT = 7 * limits.DAY


class Sealer(Protocol):
    def seal(self, plain: bytes) -> bytes: ...

    def unseal(self, sealed: bytes) -> bytes: ...


class Notes(Struct):
    # Spool files that are folded, and may not have been deleted yet.
    folded: set[str] = set()
    # By source: the status folders that hooks have pointed to, and when a hook last ran.
    status_folders: dict[str, set[str]] = {}
    last_hook: dict[str, float] = {}
    starts: Starts = {}


class Handover(Struct, frozen=True):
    """How far a delivery has got, so that a restart neither repeats nor loses it."""

    tag: str
    delivery: str
    agent: str
    stage: Literal["sending", "sent", "missed", "taken"]
    at: float


class RelayStore:
    def __init__(self, path: Path, sealer: Sealer) -> None:
        path.touch(0o600)
        self._sql, self._sealer = sqlite3.connect(path), sealer
        try:
            (version,) = self._sql.execute("PRAGMA user_version").fetchone()
            if version > _VERSION:
                raise AgentfloorError(f"{path} was written by a newer agentfloor. Upgrade it.")
            self._sql.executescript(_SCHEMA)
        except sqlite3.Error as error:
            raise AgentfloorError(f"Cannot open {path}: {error}") from error

    def close(self) -> None:
        self._sql.close()

    def tracked(self) -> list[Tracked]:
        rows = self._sql.execute("SELECT tracked FROM sessions")
        return [msgspec.json.decode(self._sealer.unseal(row), type=Tracked) for (row,) in rows]

    def notes(self) -> Notes:
        row = self._sql.execute("SELECT notes FROM notes").fetchone()
        return msgspec.json.decode(self._sealer.unseal(row[0]), type=Notes) if row else Notes()

    def waiting_calls(self) -> list[HookCall]:
        rows = self._sql.execute("SELECT call FROM lines")
        return [msgspec.json.decode(self._sealer.unseal(row), type=HookCall) for (row,) in rows]

    def save(
        self,
        tracked: Iterable[Tracked],
        reports: Iterable[Report],
        notes: Notes,
        lines: Mapping[str, HookCall],
    ) -> None:
        with self._sql as sql:
            sessions = [(one.session.id, self._sealed(one)) for one in tracked]
            sql.executemany("REPLACE INTO sessions VALUES (?, ?)", sessions)
            waiting = [(report.agent.id, self._sealed(report)) for report in reports]
            sql.executemany("INSERT INTO outbox (agent, report) VALUES (?, ?)", waiting)
            sql.execute("REPLACE INTO notes VALUES (1, ?)", (self._sealed(notes),))
            kept = {name for (name,) in sql.execute("SELECT name FROM lines")}
            new = [(name, self._sealed(lines[name])) for name in lines.keys() - kept]
            sql.executemany("INSERT INTO lines VALUES (?, ?)", new)
            sql.executemany("DELETE FROM lines WHERE name = ?", [(n,) for n in kept - set(lines)])

    def tidy(self, forgotten: Iterable[str], now: float) -> None:
        """Past the outbox's bound, old reports give way to newer ones of the same agent."""
        with self._sql as sql:
            sql.executemany("DELETE FROM sessions WHERE id = ?", [(id_,) for id_ in forgotten])
            sql.execute(
                "DELETE FROM handovers WHERE stage = 'taken' AND at < ?", (now - _HANDOVERS_KEPT,)
            )
            sql.execute(
                """DELETE FROM outbox WHERE n < (SELECT max(n) FROM outbox) - ?
                   AND n NOT IN (SELECT max(n) FROM outbox GROUP BY agent)""",
                (_OUTBOX_REPORTS,),
            )

    def handover(self, tag: str) -> Handover | None:
        row = self._sql.execute("SELECT * FROM handovers WHERE tag = ?", (tag,)).fetchone()
        return Handover(*row) if row else None

    def open_handovers(self) -> list[Handover]:
        rows = self._sql.execute("SELECT * FROM handovers WHERE stage != 'taken'")
        return [Handover(*row) for row in rows]

    def keep_handover(self, handover: Handover) -> None:
        with self._sql as sql:
            sql.execute("REPLACE INTO handovers VALUES (?, ?, ?, ?, ?)", astuple(handover))

    def drop_handover(self, tag: str) -> None:
        with self._sql as sql:
            sql.execute("DELETE FROM handovers WHERE tag = ?", (tag,))

    def next_batch(self, most: int) -> tuple[int, list[msgspec.Raw]]:
        """The oldest reports that fit one request, and the number to acknowledge them by."""
        last, size, batch = 0, 0, list[msgspec.Raw]()
        query = "SELECT n, report FROM outbox ORDER BY n LIMIT ?"
        with closing(self._sql.execute(query, (most,))) as rows:
            for number, sealed in rows:
                size += len(sealed)
                if batch and size > limits.HTTP_BODY_BYTES:
                    break
                last = number
                batch.append(msgspec.Raw(self._sealer.unseal(sealed)))
        return last, batch

    def acknowledge(self, last: int) -> None:
        with self._sql as sql:
            sql.execute("DELETE FROM outbox WHERE n <= ?", (last,))

    def _sealed(self, value: object) -> bytes:
        return self._sealer.seal(msgspec.json.encode(value))
