"""The demo: a script played through the real reducers, with no hub and no files."""

import heapq
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from agentfloor.demo_rooms import HEAD_START, OWNER, TEAM, YOU, Beat, plays
from agentfloor.demo_script import Role
from presence import limits
from presence.addressing import outcome
from presence.agent import Agent, Answered, Status
from presence.answering import Choice, check_choice
from presence.errors import AgentfloorError
from presence.feed import AnswerOutcome, News, Refused
from presence.history import Past, Trail, TrailRow
from presence.membership import name_in
from presence.office import Office
from presence.reading import transcript
from presence.report import Report
from presence.room import Message, Room
from presence.room_calls import Read
from presence.rooms import Record
from presence.stream import Change, Snapshot

# 10:30 UTC on a weekday, for frames that must be the same every time.
FROZEN_AT = 1_799_145_000.0
_TRAIL_ROWS = 5000
# Seconds of work before each agent's opening status.
_LEAD_UP = 240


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
        self._messages = defaultdict[str, deque[Message]](
            lambda: deque(maxlen=limits.PAGE_MESSAGES)
        )
        self._unannounced: list[Record] = []
        start = clock()
        roles = [Role(number, agents, seed) for number in range(agents)]
        self._earliest = start - _LEAD_UP - max((role.head_start for role in roles), default=0)
        self._scripts = [role.steps() for role in roles]
        # The agent that each script is playing, and when each script or play next moves.
        self._playing: dict[str, int] = {}
        self._due: list[tuple[float, int]] = []
        self._plays: list[Iterator[Beat]] = plays([role.id for role in roles])
        self._open(roles, start)
        self._advance()
        self._unannounced.clear()
        present, rooms = self._office.agents.values(), self._office.rooms.by_name.values()
        self._news: list[News] = [Snapshot("demo", self._seq, start, [*present], [*rooms], OWNER)]

    def now(self) -> float:
        return self._clock()

    def take(self, timeout: float) -> list[News]:
        if not self._news:
            until_next = self._due[0][0] - self.now() if self._due else timeout
            time.sleep(max(0.0, min(timeout, until_next)))
        self._advance()
        self._announce()
        news, self._news = self._news, []
        return news

    def mark_seen(self, agent: Agent) -> None:
        self._try(lambda now: self._office.mark_seen([agent.key]))

    def rename(self, agent: Agent, name: str) -> None:
        self._try(lambda now: self._office.rename(agent.key, name))

    def ask_trail(self, agent: Agent | None) -> None:
        rows = (row for row in self._trail if agent is None or row.agent.id == agent.id)
        newest = heapq.nlargest(50, rows, key=lambda row: (row.at, row.seq))
        self._news.append(Trail(agent.key if agent else None, newest))

    def ask_past(self, at: float) -> None:
        at = min(max(at, self._earliest), self.now())
        agents = self._before_trail | {r.agent.key: r.agent for r in self._trail if r.at <= at}
        self._news.append(Past(at, self._earliest, [a for a in agents.values() if a.present]))

    def answer(self, agent: Agent, choice: Choice) -> None:
        try:
            check_choice(self._office.agents.get(agent.key) or replace(agent, request=None), choice)
        except AgentfloorError as error:
            self._news.append(AnswerOutcome(agent.key, choice, False, str(error)))
            return
        answered = Answered(choice.request, choice.verdict, OWNER)
        self._try(lambda now: self._office.note_answer(agent.key, answered))
        self._news.append(AnswerOutcome(agent.key, choice, True))
        # Its script goes on at once.
        number = self._playing[agent.id]
        self._due = sorted((self.now() if n == number else at, n) for at, n in self._due)

    def post(self, room: str, text: str, audience: str | None = None) -> None:
        rooms = self._office.rooms
        for record in self._try(partial(rooms.say, room, YOU, text, audience)):
            if isinstance(record, Message):
                self._news.append(outcome(rooms.find(record.room), record, self._office.agents))

    def message(self, agent: Agent, text: str) -> None:
        self.post(f"@{agent.key}", text)

    def ask_messages(self, room: str, before: int | None = None) -> None:
        try:
            found = self._office.rooms.find(room)
        except AgentfloorError as error:
            self._news.append(Refused(str(error)))
            return
        kept = self._messages[found.name]
        self._news.append(
            transcript(
                replace(found, dropped=found.last - len(kept)),
                found.member(name_in(found, YOU) or ""),
                Read(None, before or found.last + 1, room=room),
                lambda after, upto: (one for one in kept if after < one.seq <= upto),
            )
        )

    def close(self) -> None:
        self._due.clear()

    def _open(self, roles: Sequence[Role], start: float) -> None:
        """A team moves to its room's pod before the next arrive, so that it leaves no gap."""
        for number, (role, script) in enumerate(zip(roles, self._scripts, strict=True)):
            self._play(number, next(script)[0], start - role.head_start - _LEAD_UP)
            team, member = divmod(number, TEAM)
            if team < len(self._plays) and member == TEAM - 1:
                gather, _ = next(self._plays[team])
                self._record(gather(self._office.rooms, self._earliest), self._earliest)
                heapq.heappush(self._due, (start - HEAD_START, len(roles) + team))
        for number, (role, script) in enumerate(zip(roles, self._scripts, strict=True)):
            opening, wait = next(script)
            self._play(number, opening, start - role.head_start)
            heapq.heappush(self._due, (start + wait, number))

    def _try(self, reduce: Callable[[float], Sequence[Record]]) -> Sequence[Record]:
        try:
            records = reduce(self.now())
        except AgentfloorError as error:
            self._news.append(Refused(str(error)))
            return []
        self._record(records, self.now())
        self._announce()
        return records

    def _advance(self) -> None:
        now = self.now()
        while self._due and self._due[0][0] <= now:
            at, number = self._due[0]
            if number < len(self._scripts):
                report, wait = next(self._scripts[number])
                self._play(number, report, at)
            else:
                act, wait = next(self._plays[number - len(self._scripts)])
                # The viewer may have changed things, so that the script no longer fits.
                with suppress(AgentfloorError):
                    self._record(act(self._office.rooms, at), at)
            heapq.heapreplace(self._due, (at + wait, number))

    def _play(self, number: int, report: Report, at: float) -> None:
        self._playing[report.agent.id] = number
        if report.status is Status.GONE:
            del self._playing[report.agent.id]
        self._record(self._office.report(OWNER, [replace(report, occurred_at=at)], at), at)

    def _record(self, records: Sequence[Record], at: float) -> None:
        rooms = self._office.rooms
        for record in (*records, *rooms.follow(records, at)):
            self._unannounced.append(record)
            if isinstance(record, Agent):
                self._seq += 1
                self._trail.append(TrailRow(self._seq, max(at, record.heard), record))
            elif isinstance(record, Message):
                if record.seq == 1:
                    self._messages[record.room].clear()
                self._messages[record.room].append(record)
                self._deliver(rooms.find(record.room))
        self._forget_old_rows()

    def _deliver(self, room: Room) -> None:
        """The demo's relay: its agents take each message at once."""
        for member in room.members:
            if member.agent and member.pending and not member.away:
                self._unannounced += self._office.rooms.receipt(room, member.name, room.last, None)

    def _forget_old_rows(self) -> None:
        while len(self._trail) > _TRAIL_ROWS:
            oldest = self._trail.popleft()
            self._earliest = max(self._earliest, oldest.at)
            self._before_trail[oldest.agent.key] = oldest.agent
            if not oldest.agent.present:
                del self._before_trail[oldest.agent.key]

    def _announce(self) -> None:
        records, self._unannounced = self._unannounced, []
        if records:
            agents = [one for one in records if isinstance(one, Agent)]
            names = {one.name: None for one in records if isinstance(one, Room)}
            messages = [one for one in records if isinstance(one, Message)]
            rooms = [self._office.rooms.by_name[name] for name in names]
            self._news.append(Change(self._seq, agents, rooms, messages))
