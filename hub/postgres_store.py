"""The store in PostgreSQL, which several hubs can share.

Each hub has two connections. One reads and writes, on the hub's loop. The other, on a thread,
listens for the numbers that other hubs announce, and holds the lock of the hub that leads.
"""

import asyncio
import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial

import psycopg

from hub.database import Database, Keys, StoreError, Watcher
from hub.postgres_link import IDLE_SECONDS, Connection, Link

log = logging.getLogger(__name__)

_TYPES = {
    "INTEGER": "BIGINT",
    "REAL": "DOUBLE PRECISION",
    "BLOB": "BYTEA",
    "SERIAL": "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY",
    "TRANSIENT": "UNLOGGED",
    "WITHOUT ROWID": "",
}
# The first half of each advisory lock's key.
_WRITING, _LEADING = 0x61660001, 0x61660002
_PING_SECONDS, _RETRY_SECONDS = 1.0, 0.25
# A leader that cannot renew its lease stands down well before the server gives its lock away.
_LEASE_SECONDS, _SILENT_SECONDS = 4.0, 15
# Files do not shrink when rows are deleted, so the size is reckoned from the rows.
_BYTES_USED = """
    SELECT (SELECT coalesce(sum(octet_length(record) + 150), 0) FROM messages)
         + (SELECT coalesce(sum((seq - pruned_seq) * (
               SELECT avg(octet_length(record)) + 170 FROM (
                   SELECT record FROM trail WHERE id >= spaces.id << 40 AND id < spaces.id + 1 << 40
                   ORDER BY id DESC LIMIT 1000) AS sample)), 0) FROM spaces)"""


class PostgresDatabase(Database):
    name = "PostgreSQL"
    shared = True
    now = "date_part('epoch', clock_timestamp())"

    def __init__(self, url: str, keys: Keys) -> None:
        self.sql = self._link = Link(url)
        self._lease, self._away = 0.0, False
        super().__init__(keys)

    def transaction(self, lock: int = 0, *, patient: bool = False) -> AbstractContextManager[None]:
        return self._between(
            f"""BEGIN ISOLATION LEVEL READ COMMITTED;
                SET LOCAL idle_in_transaction_session_timeout = '{0 if patient else IDLE_SECONDS}s';
                SELECT pg_advisory_xact_lock({_WRITING}, {lock})"""
        )

    def hold(self, lock: int) -> None:
        self.sql.execute(f"SELECT pg_advisory_xact_lock({_WRITING}, {lock})")

    def reading(self) -> AbstractContextManager[None]:
        return self._between("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    def notify(self, space: int, seq: int) -> None:
        self.sql.execute(f"NOTIFY agentfloor, '{space:d} {seq:d}'")

    async def watch(self, watcher: Watcher) -> None:
        loop, stopping = asyncio.get_running_loop(), threading.Event()

        def act(step: Callable[[Watcher], None]) -> None:
            try:
                if not stopping.is_set():
                    step(watcher)
            except StoreError as error:
                # What was announced has not been taken in, so start again from the store.
                log.warning("%s", error)
                self._lose(watcher)

        def tell(step: Callable[[Watcher], None]) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(act, step)

        self.signals.loop, self._link.on_loss = loop, partial(tell, self._lose)
        threading.Thread(target=self._keep_listening, args=(tell, stopping), daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stopping.set()

    @property
    def leads(self) -> bool:
        return time.monotonic() < self._lease

    def bytes_used(self) -> int:
        return int(self.sql.execute(_BYTES_USED).fetchone()[0])

    def reclaim(self) -> None:
        """Autovacuum does this."""

    def _in_own_types(self, schema: str) -> str:
        return re.sub(rf"\b({'|'.join(_TYPES)})\b", lambda found: _TYPES[found[0]], schema)

    @contextmanager
    def _between(self, begin: str) -> Iterator[None]:
        try:
            self.sql.execute(begin)
            yield
            self.sql.execute("COMMIT")
        except BaseException:
            if self._link.connection:
                with suppress(StoreError):
                    self.sql.execute("ROLLBACK")
            raise

    def _keep_listening(self, tell: "_Tell", stopping: threading.Event) -> None:
        while not stopping.is_set():
            try:
                with closing(self._link.connect()) as ears:
                    self._listen(ears, tell, stopping)
            except psycopg.Error:
                tell(self._lose)
            self._lease = 0.0
            stopping.wait(_RETRY_SECONDS)

    def _listen(self, ears: Connection, tell: "_Tell", stopping: threading.Event) -> None:
        ears.execute(f"SET idle_session_timeout = '{_SILENT_SECONDS}s'; LISTEN agentfloor")
        leading, in_step = False, False
        while not stopping.is_set():
            if not in_step or self._link.connection is None:
                tell(partial(self._regain, self._link.connect()))
                in_step = True
            asked = time.monotonic()
            claim = "true" if leading else f"pg_try_advisory_lock({_LEADING}, 0)"
            if leading := ears.execute(f"SELECT {claim}").fetchall()[0][0]:
                self._lease = asked + _LEASE_SECONDS
            for note in ears.notifies(timeout=_PING_SECONDS):
                if numbers := re.fullmatch(r"(\d+) (\d+)", note.payload):
                    tell(partial(self._hear, int(numbers[1]), int(numbers[2])))

    def _hear(self, space: int, seq: int, watcher: Watcher) -> None:
        if self._link.connection is None:
            return
        if space:
            watcher.changed(space, seq)
        else:
            self.signals.collect()

    def _lose(self, watcher: Watcher) -> None:
        self._link.close()
        if not self._away:
            self._away = True
            log.warning("The database does not answer. Requests get 503 until it is back.")
            watcher.lost()

    def _regain(self, connection: Connection, watcher: Watcher) -> None:
        self._link.close()
        self._link.connection = connection
        watcher.look_again()
        self.signals.gap(renumbered=self._away)
        if self._away:
            self._away = False
            log.warning("The database is back.")


# Runs a step on the hub's loop.
_Tell = Callable[[Callable[[Watcher], None]], None]
