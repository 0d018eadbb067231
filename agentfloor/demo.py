"""The demo: a script played through the real reducers, with no hub and no files."""

import heapq
import time
from collections import deque
from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from agentfloor.demo_script import Role
from presence.agent import Agent
from presence.errors import AgentfloorError
from presence.feed import News, Refused
from presence.history import Past, Trail, TrailRow
from presence.office import Office
from presence.report import Report
from presence.stream import Change, Snapshot

OWNER = "you"
# 10:30 UTC on a weekday, for frames that must be the same every time.
FROZEN_AT = 1_799_145_000.0
_TRAIL_ROWS = 5000


class DemoFeed:
    """A `presence.feed.Feed`. The first `take` gives a snapshot of `agents` seated agents.

    Pass `clock=lambda: FROZEN_AT` for a demo that stands still, or a fast clock for a long day.
    """

    def __init__(self, agents: int, seed: int, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._office = Office()
        self._seq = 0
        self._trail: deque[TrailRow] = deque()
        self._before_trail: dict[str, Agent] = {}
        start = clock()
        self._earliest = start
        roles = [Role(number, agents, seed) for number in range(agents)]
        self._scripts = [role.steps() for role in roles]
        self._due: list[tuple[float, int]] = []
        for number, (role, script) in enumerate(zip(roles, self._scripts, strict=True)):
            (lead_up, _), (opening, wait) = islice(script, 2)
            self._play(lead_up, start - role.head_start - 240)
            self._play(opening, start - role.head_start)
            heapq.heappush(self._due, (start + wait, number))
            self._earliest = min(self._earliest, start - role.head_start - 240)
        self._advance()
        present = list(self._office.agents.values())
        self._news: list[News] = [Snapshot("demo", self._seq, start, present, acts_as=OWNER)]

    def now(self) -> float:
        return self._clock()

    def take(self, timeout: float) -> list[News]:
        if not self._news:
            until_next = self._due[0][0] - self.now() if self._due else timeout
            time.sleep(max(0.0, min(timeout, until_next)))
        self._announce(self._advance())
        news, self._news = self._news, []
        return news

    def mark_seen(self, agent: Agent) -> None:
        self._announce(self._record(self._office.mark_seen([agent.key]), self.now()))

    def rename(self, agent: Agent, name: str) -> None:
        try:
            self._announce(self._record(self._office.rename(agent.key, name), self.now()))
        except AgentfloorError as error:
            self._news.append(Refused(str(error)))

    def ask_trail(self, agent: Agent | None) -> None:
        rows = (row for row in self._trail if agent is None or row.agent.id == agent.id)
        newest = heapq.nlargest(50, rows, key=lambda row: (row.at, row.seq))
        self._news.append(Trail(agent.key if agent else None, newest))

    def ask_past(self, at: float) -> None:
        at = min(max(at, self._earliest), self.now())
        agents = self._before_trail | {r.agent.key: r.agent for r in self._trail if r.at <= at}
        self._news.append(Past(at, self._earliest, [a for a in agents.values() if a.present]))

    def close(self) -> None:
        self._due.clear()

    def _advance(self) -> list[Agent]:
        now, changed = self.now(), []
        while self._due and self._due[0][0] <= now:
            at, number = self._due[0]
            report, wait = next(self._scripts[number])
            heapq.heapreplace(self._due, (at + wait, number))
            changed += self._play(report, at)
        return changed

    def _play(self, report: Report, at: float) -> list[Agent]:
        return self._record(self._office.report(OWNER, [replace(report, occurred_at=at)], at), at)

    def _record(self, changed: list[Agent], at: float) -> list[Agent]:
        for agent in changed:
            self._seq += 1
            self._trail.append(TrailRow(self._seq, at, agent))
        while len(self._trail) > _TRAIL_ROWS:
            oldest = self._trail.popleft()
            self._earliest = max(self._earliest, oldest.at)
            self._before_trail[oldest.agent.key] = oldest.agent
            if not oldest.agent.present:
                del self._before_trail[oldest.agent.key]
        return changed

    def _announce(self, changed: list[Agent]) -> None:
        if changed:
            self._news.append(Change(self._seq, changed))
