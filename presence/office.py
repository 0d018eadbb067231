"""The reducers for one space. Each takes the time and returns the records that it changed."""

from bisect import insort
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import UNSET
from msgspec.structs import replace

from presence import limits
from presence.agent import Agent, Answered, Result, Status, key_of
from presence.errors import InvalidInput, NameTaken, OfficeFull, UnknownAgent
from presence.report import Report
from presence.room import Room
from presence.rooms import Rooms
from presence.roster import Roster
from presence.wording import one_line

# Looking up a member of an enum is slow, and these are needed for every report.
_GONE, _BLOCKED, _FAILED = Status.GONE, Status.BLOCKED, Status.FAILED
_RESULTS = (Status.DONE, _FAILED)
_REMEMBERED_REPORTS = 8


class Office:
    def __init__(self, agents: Iterable[Agent] = (), rooms: Iterable[Room] = ()) -> None:
        self.roster = Roster(agents)
        self.rooms = Rooms(self.roster, rooms)
        # For reporters that send no `since`: recent statuses, to place a late one among.
        self._recent: dict[str, list[tuple[float, Status]]] = {}

    @property
    def agents(self) -> dict[str, Agent]:
        return self.roster.present

    def report(
        self, owner: str, reports: Sequence[Report], now: float, sent_at: float | None = None
    ) -> list[Agent]:
        """Take in all of `reports`, or none. `sent_at` is `now` by the reporter's clock."""
        self._check_room(owner, reports)
        skew = None
        if sent_at is not None:
            skew = now - sent_at if abs(now - sent_at) > limits.CLOCK_TOLERANCE else 0.0
        changed = [self._take(owner, report, now, skew) for report in reports]
        return [agent for agent in changed if agent]

    def mark_seen(self, keys: Iterable[str]) -> list[Agent]:
        """Whoever has no unseen result, or has left meanwhile, is passed over."""
        agents = (self.agents.get(key) for key in keys)
        return [
            self._put(replace(one, unseen=None, answered=None))
            for one in agents
            if one and one.unseen
        ]

    def rename(self, key: str, name: str) -> list[Agent]:
        agent, name = self._find(key), one_line(name)
        if not 0 < len(name) <= limits.NAME_CHARS:
            raise InvalidInput(f"A name has 1 to {limits.NAME_CHARS} characters.")
        if name in self.roster.names and name.casefold() != agent.name.casefold():
            raise NameTaken(f"Another agent is called {name}.")
        return [self._put(replace(agent, name=name, renamed=True, answered=None))]

    def note_answer(self, key: str, answered: Answered) -> list[Agent]:
        """Its status stays until its next report: an answer is no proof that it went on."""
        agent = self.roster.get(key)
        return [self._put(replace(agent, answered=answered))] if agent else []

    def tick(self, now: float) -> list[Agent]:
        """Send home those with no process to watch who have long been silent."""
        return [
            self._put(replace(agent, status=_GONE, since=agent.heard))
            for agent in list(self.agents.values())
            if not agent.watched
            and agent.status not in (_BLOCKED, _GONE)
            and now - agent.heard >= limits.LEAVES_AFTER
        ]

    def _check_room(self, owner: str, reports: Sequence[Report]) -> None:
        if len(self.agents) + len(reports) > limits.AGENTS:
            keys = {key_of(owner, report.agent.id) for report in reports}
            if len(self.agents) + sum(key not in self.agents for key in keys) > limits.AGENTS:
                raise OfficeFull(f"The office holds at most {limits.AGENTS} agents.")

    def _find(self, key: str) -> Agent:
        if agent := self.agents.get(key):
            return agent
        raise UnknownAgent("That agent is not in the office, or is not yours.")

    def _put(self, agent: Agent) -> Agent:
        self.roster.put(agent)
        if not agent.present:
            self._recent.pop(agent.key, None)
        return agent

    def _take(self, owner: str, report: Report, now: float, skew: float | None) -> Agent | None:
        key = key_of(owner, report.agent.id)
        old = self.roster.get(key)
        heard = _hub_time(report.occurred_at, now, skew)
        if old and report.revision is not None and old.revision is not None:
            if report.revision <= old.revision:
                return None
        elif old and heard < old.heard:
            return None if report.since is not None else self._place_late(old, heard, report.status)

        if report.since is None:
            since = old.since if old and old.status is report.status else heard
            self._remember(key, old, heard, report.status)
        else:
            since = min(report.since + (skew or 0.0), now)
            if skew and old and old.status is report.status and _is_jitter(since - old.since):
                since = old.since
        agent = _record(owner, report, old, heard, since, skew or 0.0)
        if old is None or old.status is _GONE or old.parent != agent.parent:
            if agent.present or old is None:
                agent = self.roster.admit(agent)
        elif agent.asked_name != old.asked_name:
            agent = replace(agent, name=self.roster.name_for(agent))
        return None if old and heard == old.heard and agent == old else self._put(agent)

    def _remember(self, key: str, old: Agent | None, at: float, status: Status) -> None:
        if (recent := self._recent.get(key)) is None:
            recent = self._recent[key] = [(old.heard, old.status)] if old else []
        recent.append((at, status))
        del recent[:-_REMEMBERED_REPORTS]

    def _place_late(self, agent: Agent, at: float, status: Status) -> Agent | None:
        """A late report never changes the status, but may show when that really began."""
        if not agent.present:
            return None
        recent = self._recent.setdefault(agent.key, [(agent.heard, agent.status)])
        insort(recent, (at, status), key=lambda entry: entry[0])
        since = min(agent.since, recent[0][0])
        for (_, earlier), (later_at, _) in pairwise(recent):
            if earlier is not agent.status:
                since = later_at
        if recent[0] == (at, status) and at < agent.since and status is not agent.status:
            since = min(since, agent.since)
        del recent[:-_REMEMBERED_REPORTS]
        if since == agent.since:
            return None
        if agent.status in _RESULTS:
            unseen = agent.unseen and Result(agent.status, since)
            return self._put(replace(agent, since=since, unseen=unseen, result_stamp=since))
        return self._put(replace(agent, since=since))


def _is_jitter(seconds: float) -> bool:
    return abs(seconds) < limits.CLOCK_TOLERANCE


def _hub_time(at: float | None, now: float, skew: float | None) -> float:
    if at is None:
        return now
    if skew is not None:
        return min(at + skew, now)
    return at if now - limits.CLOCK_BEHIND <= at <= now + limits.CLOCK_AHEAD else now


def _unseen(
    report: Report, old: Agent | None, since: float, skew: float
) -> tuple[Result | None, float | None]:
    """The result to flag, if any, and the stamp by which it will be known again."""
    if report.parent is not None:
        return None, None
    if report.result is UNSET:
        if report.status is _GONE and old:
            return old.unseen, old.result_stamp
        result = Result(report.status, since) if report.status in _RESULTS else None
        skew = 0.0
    else:
        result = report.result
    if result is None:
        return None, None
    if old and old.result_stamp == result.at and report.status in (old.status, _GONE):
        return old.unseen, result.at
    return Result(result.status, max(0.0, min(result.at + skew, since))), result.at


def _record(
    owner: str, report: Report, old: Agent | None, heard: float, since: float, skew: float
) -> Agent:
    status, who = report.status, report.agent
    unseen, result_stamp = _unseen(report, old, since, skew)
    if old and unseen and status is _GONE and report.result is UNSET:
        # What a leaver's result says must outlive a bare "gone".
        return replace(old, status=status, since=since, heard=heard, revision=report.revision)
    troubled = status is _BLOCKED or status is _FAILED or (unseen and unseen.status is _FAILED)
    reason = (report.detail or report.task) if troubled else ""
    # Two calls, since Python passes more than 15 keywords through a dict, at twice the cost.
    as_told = replace(
        old or Agent(id=who.id, owner=owner, name="", status=status, since=since),
        role=who.role,
        source=who.source,
        asked_name=who.name,
        task=report.task,
        project=report.project,
        branch=report.branch,
        machine=report.machine,
        parent=report.parent,
        model=report.model,
        activity=report.activity,
        reply=report.reply,
        context_used=report.context_used,
        context_size=report.context_size,
        terminal=report.terminal,
        unreachable=report.unreachable[: limits.LABEL_CHARS],
    )
    return replace(
        as_told,
        status=status,
        since=since,
        heard=heard,
        reason=reason,
        detail="" if reason else report.detail,
        detail_since=report.detail_since and report.detail_since + skew,
        request=report.request if status is _BLOCKED else None,
        unseen=unseen,
        result_stamp=result_stamp,
        watched=report.watched,
        unhooked=report.unhooked,
        unsure=report.unsure,
        revision=report.revision,
        answered=None,
    )
