"""One space's rows: the trail, each agent's latest record, and the daily totals.

A trail row's id is the space in its high bits and the change's number in the rest, so a space's
rows are one ordered range of the table.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from hub.database import Database
from presence import limits
from presence.agent import Agent
from presence.history import DayTotal, Past, TrailRow

_SEQ_BITS = 40
_CATCH_UP_ROWS = 20_000
_decode = msgspec.json.Decoder(Agent).decode

_LATEST = """SELECT coalesce(with_body, record) FROM agents JOIN trail ON trail.id = latest
             WHERE space = ? AND {} ORDER BY latest"""
_KEEP_LATEST = """INSERT INTO agents VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (ref) DO UPDATE
                  SET latest = excluded.latest, went = excluded.went,
                      with_body = excluded.with_body"""
_ADD_TOTAL = """INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (space, day, ref)
                DO UPDATE SET worked = totals.worked + excluded.worked,
                              blocked = totals.blocked + excluded.blocked,
                              unseen = totals.unseen + excluded.unseen"""
_LAST_ROW_BEFORE = """SELECT id FROM trail WHERE trail.ref = agents.ref AND at <= :at
                      ORDER BY at DESC, id DESC LIMIT 1"""
_THERE_AT = "space = :space AND came <= :at AND (went IS NULL OR went > :at)"


class Entry(msgspec.Struct, frozen=True, gc=False):
    """A changed record, when it changed, and its JSON."""

    agent: Agent
    at: float
    json: bytes


class Ledger:
    def __init__(self, database: Database, slug: str) -> None:
        self._sql, self._sealer = database.sql, database.sealer
        self.id = database.space_id(slug)
        self.base = self.id << _SEQ_BITS
        self.span: tuple[int, ...] = self.base, self.base + (1 << _SEQ_BITS) - 1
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
        plain = ((at, self._sealer.unseal(record)) for at, record in found)
        return [Entry(_decode(json), at, json) for at, json in plain]

    def append(self, seq: int, entries: Sequence[Entry], totals: Iterable[DayTotal]) -> None:
        """Number `entries` from `seq + 1`. Call inside a transaction."""
        seal, rows = self._sealer.seal, []
        latest: dict[int, tuple[int, int, int, float, float | None, bytes | None]] = {}
        for row, entry in enumerate(entries, self.base + seq + 1):
            agent, record, with_body = entry.agent, seal(entry.json), None
            if agent.request and agent.request.body:
                # The body lives only as long as the request is open.
                bare = replace(agent, request=replace(agent.request, body=""))
                with_body, record = record, seal(msgspec.json.encode(bare))
            ref = self.ref(agent.key)
            rows.append((row, ref, entry.at, record))
            came = latest[ref][3] if ref in latest else entry.at
            went = None if agent.present else entry.at
            latest[ref] = (ref, self.id, row, came, went, with_body)
        self._sql.executemany("INSERT INTO trail VALUES (?, ?, ?, ?)", rows)
        self._sql.executemany(_KEEP_LATEST, latest.values())
        self._sql.execute("UPDATE spaces SET seq = ? WHERE id = ?", (seq + len(rows), self.id))
        self.add_totals(totals)

    def add_totals(self, totals: Iterable[DayTotal]) -> None:
        seal, rows = self._sealer.seal, []
        for total in totals:
            project = self.ref(f"project {total.project}"), seal(total.project.encode())
            seconds = total.worked, total.blocked, total.unseen
            rows.append((self.id, total.day, *project, *seconds))
        self._sql.executemany(_ADD_TOTAL, rows)

    def trail(self, key: str | None, limit: int) -> list[TrailRow]:
        if key is None:
            where, values = "id BETWEEN ? AND ? ORDER BY id DESC", self.span
        else:
            where, values = "ref = ? ORDER BY at DESC, id DESC", (self.ref(key),)
        found = self._sql.execute(
            f"SELECT id, at, record FROM trail WHERE {where} LIMIT ?", (*values, limit)
        )
        return [
            TrailRow(row - self.base, at, _decode(self._sealer.unseal(record)))
            for row, at, record in found
        ]

    def past(self, at: float, now: float) -> Past:
        query = "SELECT min(came) FROM agents WHERE space = ?"
        (first,) = self._sql.execute(query, (self.id,)).fetchone()
        earliest = max(first or now, self._of_space("pruned_at"))
        at = min(max(at, earliest), now)
        agents = self._records(
            f"""SELECT record FROM agents JOIN trail AS last ON last.id = ({_LAST_ROW_BEFORE})
                WHERE {_THERE_AT}""",
            {"space": self.id, "at": at},
        )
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
        bounds = {"space": self.id, "base": self.base, "end": end, "at": at}
        self._sql.execute(
            "DELETE FROM agents WHERE space = :space AND went IS NOT NULL AND latest <= :end",
            bounds,
        )
        self._sql.execute(
            """DELETE FROM trail WHERE id BETWEEN :base AND :end AND id NOT IN (
                   SELECT max(id) FROM trail WHERE id BETWEEN :base AND :end
                   AND ref IN (SELECT ref FROM agents WHERE space = :space) GROUP BY ref)""",
            bounds,
        )
        self._sql.execute(
            "UPDATE spaces SET pruned_seq = :end - :base, pruned_at = :at WHERE id = :space", bounds
        )
        return True

    def _of_space(self, column: str) -> Any:
        query = f"SELECT {column} FROM spaces WHERE id = ?"
        return self._sql.execute(query, (self.id,)).fetchone()[0]

    def _records(self, query: str, values: Any) -> list[Agent]:
        found = self._sql.execute(query, values)
        return [_decode(self._sealer.unseal(record)) for (record,) in found]
