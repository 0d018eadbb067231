"""One space's rows: the trail, each agent's latest record, and the daily totals.

A trail row's id is the space in its high bits and the change's number in the rest, so a space's
rows are one ordered range of the table. They are indexed by agent a block at a time, since an index
kept row by row would cost each report a page of its own. So the newest rows are found by a scan.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from hub.database import Database
from hub.packing import pack, unpack
from presence import limits
from presence.agent import Agent
from presence.history import DayTotal, Past, TrailRow

_SEQ_BITS = 40
_CATCH_UP_ROWS = 20_000
_BLOCK = 1024

_LATEST = """SELECT coalesce(with_body, record) FROM agents JOIN trail ON trail.id = latest
             WHERE space = ? AND {} ORDER BY latest"""
_KEEP_LATEST = """INSERT INTO agents VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (ref) DO UPDATE
                  SET latest = excluded.latest, went = excluded.went,
                      with_body = excluded.with_body"""
_ADD_TOTAL = """INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (space, day, ref)
                DO UPDATE SET worked = totals.worked + excluded.worked,
                              blocked = totals.blocked + excluded.blocked,
                              unseen = totals.unseen + excluded.unseen"""
_UNINDEXED = "trail WHERE id > :indexed AND id <= :last"
_OWN_ROWS = f"""
    id IN (SELECT id FROM {_UNINDEXED} AND ref = :ref UNION SELECT id FROM (
        SELECT id FROM trail_index WHERE ref = :ref ORDER BY at DESC, id DESC LIMIT :limit) AS old)
    ORDER BY at DESC, id DESC"""
_PAST = f"""
    SELECT record FROM agents
    LEFT JOIN (SELECT ref, max(id) AS id FROM {_UNINDEXED} AND at <= :at GROUP BY ref) AS recent
        ON recent.ref = agents.ref
    JOIN trail ON trail.id = coalesce(recent.id, (
        SELECT id FROM trail_index AS old WHERE old.ref = agents.ref AND old.at <= :at
        ORDER BY old.at DESC, old.id DESC LIMIT 1))
    WHERE space = :space AND came <= :at AND (went IS NULL OR went > :at)"""


class Entry(msgspec.Struct, frozen=True, gc=False):
    """A changed record, and when it changed."""

    key: str
    agent: Agent
    at: float


class Ledger:
    def __init__(self, database: Database, slug: str) -> None:
        self._sql, self._sealer = database.sql, database.sealer
        self.id = database.space_id(slug)
        self.base = self.id << _SEQ_BITS
        self.span = self.base, self.base + (1 << _SEQ_BITS) - 1
        self.ref = lru_cache(limits.AGENTS)(lambda text: self._sealer.number_for(f"{slug} {text}"))
        self.store: str = self._of_space("store")

    @property
    def seq(self) -> int:
        return int(self._of_space("seq"))

    def latest(self) -> list[Agent]:
        """Everyone present, and the most recent leavers."""
        leavers = f"""latest IN (SELECT latest FROM agents
                                 WHERE space = {self.id} AND went IS NOT NULL
                                 ORDER BY latest DESC LIMIT {limits.DEPARTED_AGENTS})"""
        return self._records(_LATEST.format(f"(went IS NULL OR {leavers})"), (self.id,))

    def changed_since(self, seq: int) -> list[Agent] | None:
        """None if `seq` is not a number that the trail still reaches."""
        if not self._of_space("pruned_seq") <= seq <= self.seq:
            return None
        return self._records(_LATEST.format("latest > ?"), (self.id, self.base + seq))

    def rows_since(self, seq: int) -> list[Entry] | None:
        """Every change after `seq`, in order. None if they are many, or no longer all there."""
        last, pruned = self.seq, self._of_space("pruned_seq")
        if not max(pruned, last - _CATCH_UP_ROWS) <= seq <= last:
            return None
        found = self._sql.execute(
            """SELECT at, coalesce(with_body, record) FROM trail
               LEFT JOIN agents ON agents.ref = trail.ref AND latest = id
               WHERE id > ? AND id <= ? ORDER BY id""",
            (self.base + seq, self.base + last),
        )
        rows = ((at, unpack(self._sealer.unseal(record))) for at, record in found)
        return [Entry(agent.key, agent, at) for at, agent in rows]

    def append(self, was: int, seq: int, entries: Sequence[Entry]) -> None:
        """Go from the number `was` to `seq`, which the last entry takes. Call in a transaction."""
        ids = range(self.base + seq - len(entries) + 1, self.base + seq + 1)
        refs, times = [self.ref(one.key) for one in entries], [one.at for one in entries]
        records = self._sealer.seal_each([pack(_without_body(one.agent)) for one in entries])
        rows = zip(ids, refs, times, records, strict=True)
        self._sql.executemany("INSERT INTO trail VALUES (?, ?, ?, ?)", rows)
        came, latest = dict(zip(refs[::-1], times[::-1], strict=True)), []
        for ref, number in dict(zip(refs, count())).items():
            agent = entries[number].agent
            went = None if agent.present else times[number]
            with_body = None if _without_body(agent) is agent else self._sealer.seal(pack(agent))
            latest.append((ref, self.id, ids[number], came[ref], went, with_body))
        self._sql.executemany(_KEEP_LATEST, latest)
        self._sql.execute("UPDATE spaces SET seq = ? WHERE id = ?", (seq, self.id))
        self.index(_indexed(was), seq, seq)

    def index(self, after: int, upto: int, seq: int) -> None:
        """Index those of these rows that are due once the space is at `seq`."""
        if (upto := min(upto, _indexed(seq))) > after:
            self._sql.execute(
                """INSERT INTO trail_index SELECT ref, at, id FROM trail WHERE id > ? AND id <= ?
                   ORDER BY ref""",
                (self.base + after, self.base + upto),
            )

    def add_totals(self, totals: Iterable[DayTotal]) -> None:
        seal, rows = self._sealer.seal, []
        for total in totals:
            project = self.ref(f"project {total.project}"), seal(total.project.encode())
            seconds = total.worked, total.blocked, total.unseen
            rows.append((self.id, total.day, *project, *seconds))
        self._sql.executemany(_ADD_TOTAL, rows)

    def trail(self, key: str | None, limit: int) -> list[TrailRow]:
        where = "id BETWEEN :base AND :last ORDER BY id DESC" if key is None else _OWN_ROWS
        found = self._sql.execute(
            f"SELECT id, at, record FROM trail WHERE {where} LIMIT :limit",
            self._bounds() | {"ref": key and self.ref(key), "limit": limit},
        )
        return [
            TrailRow(row - self.base, at, unpack(self._sealer.unseal(record)))
            for row, at, record in found
        ]

    def past(self, at: float, now: float) -> Past:
        query = "SELECT min(came) FROM agents WHERE space = ?"
        (first,) = self._sql.execute(query, (self.id,)).fetchone()
        earliest = max(first or now, self._of_space("pruned_at"))
        at = min(max(at, earliest), now)
        agents = self._records(_PAST, self._bounds() | {"at": at})
        return Past(at, earliest, [agent for agent in agents if agent.present])

    def totals(self, first_day: str) -> list[DayTotal]:
        found = self._sql.execute(
            "SELECT day, project, worked, blocked, unseen FROM totals WHERE space = ? AND day >= ?",
            (self.id, first_day),
        )
        return [
            DayTotal(day, self._sealer.unseal(project).decode(), *seconds)
            for day, project, *seconds in found
        ]

    def prune(self, before: float, most: int) -> bool:
        """Drop up to `most` of the oldest rows, as far as the time `before`.

        Each agent who was there at that time keeps the row that says how. Returns whether it
        moved on. Call inside a transaction.
        """
        first, (_, last) = self.base + self._of_space("pruned_seq"), self.span
        oldest = self._sql.execute(
            "SELECT id, at FROM trail WHERE id > ? AND id <= ? ORDER BY id LIMIT ?",
            (first, last, most),
        ).fetchall()
        end, at = first, self._of_space("pruned_at")
        for row, row_at in oldest:
            if row_at >= before:
                break
            end, at = row, max(at, row_at)
        if end == first:
            return False
        query = "DELETE FROM agents WHERE space = ? AND went IS NOT NULL AND latest <= ?"
        self._sql.execute(query, (self.id, end))
        self._drop_superseded(end)
        query = "UPDATE spaces SET pruned_seq = ?, pruned_at = ? WHERE id = ?"
        self._sql.execute(query, (end - self.base, at, self.id))
        return True

    def _drop_superseded(self, end: int) -> None:
        """Worked out here: as a join it takes PostgreSQL seconds when its statistics are stale."""
        sql = self._sql
        query = "SELECT ref, at, id FROM trail WHERE id BETWEEN ? AND ? ORDER BY id"
        rows = sql.execute(query, (self.base, end)).fetchall()
        last = {ref: row for ref, _, row in rows}
        known = sql.execute("SELECT ref FROM agents WHERE space = ?", (self.id,)).fetchall()
        kept = {last.get(ref) for (ref,) in known}
        if dropped := [one for one in rows if one[2] not in kept]:
            sql.executemany("DELETE FROM trail_index WHERE ref = ? AND at = ? AND id = ?", dropped)
            sql.execute(f"DELETE FROM trail WHERE id IN ({','.join(str(d[2]) for d in dropped)})")

    def _bounds(self) -> dict[str, Any]:
        indexed = self.base + _indexed(self.seq)
        return {"space": self.id, "base": self.base, "indexed": indexed, "last": self.span[1]}

    def _of_space(self, column: str) -> Any:
        query = f"SELECT {column} FROM spaces WHERE id = ?"
        return self._sql.execute(query, (self.id,)).fetchone()[0]

    def _records(self, query: str, values: Any) -> list[Agent]:
        found = self._sql.execute(query, values)
        return [unpack(self._sealer.unseal(record)) for (record,) in found]


def _indexed(seq: int) -> int:
    return seq - seq % _BLOCK


def _without_body(agent: Agent) -> Agent:
    """For the trail: a request's body lives only as long as the request is open."""
    if agent.request and agent.request.body:
        return replace(agent, request=replace(agent.request, body=""))
    return agent
