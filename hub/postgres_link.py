"""A connection to PostgreSQL that takes SQLite's placeholders and never waits for ever."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from hub.database import Rows, StoreError, StoreUnavailable, Values

# Each gives way before the next: a stalled holder of a lock, who waits for it, and the link.
IDLE_SECONDS, STATEMENT_SECONDS, PATIENCE = 4, 5, 6.0

_DEFAULTS = {
    "connect_timeout": 5,
    "application_name": "agentfloor",
    # Of several hosts in the URL, the one that is not a standby.
    "target_session_attrs": "read-write",
}
_SETTINGS = f"""
    SET statement_timeout = '{STATEMENT_SECONDS}s'; SET idle_session_timeout = 0; SET jit = off;
    -- Tables start empty, so a plan made once would be the wrong one soon after.
    SET plan_cache_mode = force_custom_plan;
    -- Acknowledged means stored. Any stricter choice of the server's stands.
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'"""
_BAD_URL = (
    "The database's URL cannot be read. It looks like postgresql://USER:PASSWORD@HOST:5432/NAME, "
    "with any of @ / % ? in the password percent-encoded."
)


class Connection(psycopg.Connection[Any]):
    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        """A frozen server still acknowledges packets, so only our own clock can tell."""
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        began = time.monotonic()
        try:
            return super().wait(gen, interval, PATIENCE)
        except psycopg.Error:
            if time.monotonic() - began < PATIENCE:
                raise
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no reply in {PATIENCE:.0f} s") from None


class Link:
    def __init__(self, url: str) -> None:
        try:
            self._where: dict[str, Any] = _DEFAULTS | conninfo_to_dict(url)
        except (psycopg.Error, UnicodeError):
            raise StoreError(_BAD_URL) from None  # Its own message would quote the password.
        # Where a stray @ or / has cut the password in two, its rest would be shown as these.
        if any("@" in str(self._where.get(part)) for part in ("host", "port", "dbname")):
            raise StoreError(_BAD_URL)
        # While this is set, whoever set it does the reconnecting, and callers fail at once.
        self.on_loss: Callable[[], None] | None = None
        try:
            self.connection: Connection | None = self.connect()
        except psycopg.Error as error:
            raise StoreUnavailable(f"Cannot open the database: {_said(error)}") from None

    def connect(self) -> Connection:
        connection = Connection.connect(autocommit=True, **self._where)
        connection.execute(_SETTINGS)
        return connection

    def execute(self, query: str, values: Values = (), /) -> Rows:
        try:
            if not values:
                return self._connected().execute(query)
            return self._connected().execute(_in_own_marks(query), values, binary=True)
        except psycopg.Error as error:
            raise self._failure(error) from None

    def executemany(self, query: str, rows: Iterable[Sequence[Any]], /) -> None:
        try:
            cursor = self._connected().cursor()
            if len(rows := list(rows)) == 1:
                cursor.execute(_in_own_marks(query), rows[0])
            elif rows:
                cursor.executemany(_in_own_marks(query), rows)
        except psycopg.Error as error:
            raise self._failure(error) from None

    def close(self) -> None:
        if connection := self.connection:
            self.connection = None
            connection.close()

    def _connected(self) -> Connection:
        if self.connection is None:
            if self.on_loss:
                raise StoreUnavailable("The hub's database does not answer. Try again shortly.")
            self.connection = self.connect()
        return self.connection

    def _failure(self, error: psycopg.Error) -> StoreError:
        if self.connection is None or self.connection.closed:
            self.close()
            if self.on_loss:
                self.on_loss()
            return StoreUnavailable("The hub's database does not answer. Try again shortly.")
        full = isinstance(error, psycopg.errors.DiskFull)
        passing = isinstance(error, psycopg.OperationalError) and not full
        return (StoreUnavailable if passing else StoreError)(f"The store refused: {_said(error)}")


def _said(error: psycopg.Error) -> str:
    return error.diag.message_primary or str(error).partition("\n")[0]


@lru_cache(256)
def _in_own_marks(query: str) -> str:
    return re.sub(r"(?<![:\w]):(\w+)", r"%(\1)s", query.replace("%", "%%").replace("?", "%s"))
