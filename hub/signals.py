"""Small, transient words to every hub of a store, from a hub or from a command.

A signal is sealed into a table that skips PostgreSQL's log. It is heard within `LIFETIME` by
the database's clock or never, and is then deleted. Whatever must not be missed belongs in a real
table, with the signal only as a prompt to look; `on_gap` says when to look unprompted.
"""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from presence.errors import AgentfloorError

if TYPE_CHECKING:
    from hub.database import Database

log = logging.getLogger(__name__)

LIFETIME = 3.0
# Senders take turns, so that signals commit in the order of their ids.
_LOCK = -1


class Signals:
    def __init__(self, database: "Database") -> None:
        self._database, self._me = database, secrets.randbits(62)
        self._listeners: defaultdict[str, list[Callable[[bytes], None]]] = defaultdict(list)
        self._gap_listeners: list[Callable[[], None]] = []
        self._alive = f"at > {database.now} - {LIFETIME}"
        self._heard = database.sql.execute("SELECT max(id) FROM signals").fetchone()[0] or 0
        self._sweeping: asyncio.TimerHandle | None = None
        # Set while a hub is watching the store.
        self.loop: asyncio.AbstractEventLoop | None = None

    def on(self, topic: str, listener: Callable[[bytes], None]) -> None:
        """`listener` runs on the hub's loop for each signal of `topic`, also this hub's own."""
        self._listeners[topic].append(listener)

    def on_gap(self, listener: Callable[[], None]) -> None:
        """`listener` runs when signals may have been missed: forget what was cached."""
        self._gap_listeners.append(listener)

    def send(self, topic: str, body: bytes = b"", ticket: int | None = None) -> None:
        """Call it outside any transaction. This hub hears it at once, even if the store raises."""
        self._deliver(topic, body)
        database = self._database
        if self.loop and not database.shared:
            return
        with database.transaction(_LOCK):
            database.sql.execute(
                f"""INSERT INTO signals (sender, ticket, at, record)
                    VALUES (?, ?, {database.now}, ?)""",
                (self._me, ticket, database.sealer.seal(b"%s %s" % (topic.encode(), body))),
            )
            database.notify(0, 0)
        self._sweep_soon()

    def claim(self, ticket: int) -> bool:
        """Take the signal sent with `ticket` out of the store. True for one hub, and never late."""
        query = f"DELETE FROM signals WHERE ticket = ? AND {self._alive}"
        return self._database.sql.execute(query, (ticket,)).rowcount > 0

    def withdraw(self, ticket: int) -> bool:
        """True if nobody has claimed it, and so nobody ever will."""
        query = "DELETE FROM signals WHERE ticket = ?"
        return self._database.sql.execute(query, (ticket,)).rowcount > 0

    def collect(self) -> None:
        """Deliver what others have sent since the last time."""
        found = self._database.sql.execute(
            f"SELECT id, sender, {self._alive}, record FROM signals WHERE id > ? ORDER BY id",
            (self._heard,),
        ).fetchall()
        for self._heard, sender, alive, record in found:
            if alive and sender != self._me:
                topic, _, body = self._database.sealer.unseal(record).partition(b" ")
                self._deliver(topic.decode(), body)
        if found:
            self._sweep_soon()

    def gap(self, renumbered: bool = False) -> None:
        """`renumbered`: the database may have crashed, after which its ids start again."""
        if renumbered:
            self._heard = 0
        for listener in self._gap_listeners:
            listener()
        self.collect()
        self._sweep_soon()  # For what was left by hubs that died.

    def _deliver(self, topic: str, body: bytes) -> None:
        for listener in self._listeners.get(topic, ()):
            try:
                listener(body)
            except AgentfloorError as error:
                log.warning("A signal (%s) was not acted on: %s", topic, error)

    def _sweep_soon(self) -> None:
        if self.loop and not self._sweeping:
            self._sweeping = self.loop.call_later(LIFETIME, self._sweep)

    def _sweep(self) -> None:
        self._sweeping, sql = None, self._database.sql
        # If the store is away, `gap` comes back to it.
        with suppress(AgentfloorError):
            with self._database.transaction(_LOCK):
                sql.execute(f"DELETE FROM signals WHERE NOT {self._alive}")
            if sql.execute("SELECT 1 FROM signals").fetchall():
                self._sweep_soon()
