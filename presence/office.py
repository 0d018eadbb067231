"""The reducers for one space. Each takes the time and returns the records that it changed."""

from bisect import insort
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from itertools import chain, pairwise

from msgspec import UNSET
from msgspec.structs import replace

from presence import limits
from presence.agent import GONE, Agent, Answered, Machine, Result, Status, key_of
from presence.allowing import Terms
from presence.errors import InvalidInput, NameTaken, OfficeFull, UnknownAgent
from presence.report import Report
from presence.room import Room
from presence.rooms import Rooms
from presence.roster import Roster
from presence.wording import one_line

# Looking up a member of an enum is slow, and these are needed for every report.
_BLOCKED, _FAILED = Status.BLOCKED, Status.FAILED
_RESULTS = (Status.DONE, _FAILED)
_REMEMBERED_REPORTS = 8
_PLAIN = Terms()


class Office:
    def __init__(self, agents: Iterable[Agent] = (), rooms: Iterable[Room] = ()) -> None:
        self.roster = Roster(agents)
        self.rooms = Rooms(self.roster, rooms)
        # Where reports have no `since` or revision: recent statuses, to place a late one among.
        self._recent: dict[str, list[tuple[float, Status]]] = {}

    @property
    def agents(self) -> dict[str, Agent]:
        return self.roster.present

    def report(
        self,
        owner: str,
        reports: Sequence[Report],
        now: float,
        sent_at: float | None = None,
        terms: Terms = _PLAIN,
    ) -> list[Agent]:
        """Take in all of `reports`, or none. `sent_at` is `now` by the reporter's clock."""
        made_way = self._make_room(owner, reports)
        skew = None
        if sent_at is not None:
            skew = now - sent_at if abs(now - sent_at) > limits.CLOCK_TOLERANCE else 0.0
        changed = [self._take(owner, report, now, skew, terms) for report in reports]
        return made_way + [agent for agent in changed if agent]

    def adopt(self, agents: Iterable[Agent], rooms: Iterable[Room]) -> None:
        """Take over, in order, the records that another hub's reducers made."""
        for agent in agents:
            self.roster.put(agent)
            self._recent.pop(agent.key, None)
        for room in rooms:
            self.rooms.index(room)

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
        """Send home those who have long been silent or out of contact, unless they are blocked."""
        return [
            self._put(replace(agent, status=GONE, since=agent.lost_since or agent.heard))
            for agent in list(self.agents.values())
            if agent.status not in (_BLOCKED, GONE) and _is_overdue(agent, now)
        ]

    def machines_in_contact(self) -> dict[Machine, float]:
        """Those that are taken to have a relay connected, and when each last reported."""
        heard: dict[Machine, float] = {}
        for agent in self.agents.values():
            if agent.relayed and agent.lost_since is None and agent.status is not GONE:
                machine = agent.owner, agent.machine
                heard[machine] = max(heard.get(machine, 0.0), agent.heard)
        return heard

    def lose_contact(self, machine: Machine, since: float) -> list[Agent]:
        return [
            self._put(replace(agent, lost_since=max(since, agent.heard), answered=None))
            for agent in self._on(machine)
            if agent.lost_since is None and agent.status is not GONE
        ]

    def regain_contact(self, machine: Machine, terms: Terms) -> list[Agent]:
        """What its owner allows now holds at once, also for results that wait at reception.

        The terms of a script there, which names its own, and of those who have left, whose trail
        may still be shown, are only ever narrowed.
        """
        changed = []
        known = chain(self.agents.values(), self.roster.departed.values())
        for agent in [one for one in known if (one.owner, one.machine) == machine]:
            widens = agent.relayed and agent.present
            allows = tuple(one for one in terms.allows if widens or one in agent.allows)
            if (agent.lost_since is not None and agent.present) or agent.allows != allows:
                agent = replace(agent, lost_since=None, allows=allows, answered=None)
                changed.append(self._put(agent))
        return changed

    def withdraw(self, machine: Machine, now: float) -> list[Agent]:
        """Its relay now reports to another hub, so nothing here would ever end their waits."""
        return self._send_home(self._on(machine), now)

    def withdraw_owner(self, owner: str, now: float) -> list[Agent]:
        return self._send_home([one for one in self.agents.values() if one.owner == owner], now)

    def _send_home(self, agents: list[Agent], now: float) -> list[Agent]:
        left = (replace(one, status=GONE, since=now, request=None) for one in agents)
        return [
            self._put(replace(one, unseen=None, result_stamp=_seen_stamp(one), answered=None))
            for one in left
        ]

    def _on(self, machine: Machine) -> list[Agent]:
        return [a for a in self.agents.values() if a.relayed and (a.owner, a.machine) == machine]

    def _make_room(self, owner: str, reports: Sequence[Report]) -> list[Agent]:
        """Results that nobody collects, as of CI jobs, must not keep live agents out."""
        if len(self.agents) + len(reports) <= limits.AGENTS:
            return []
        keys = {key_of(owner, report.agent.id) for report in reports}
        excess = len(self.agents) + sum(key not in self.agents for key in keys) - limits.AGENTS
        if excess <= 0:
            return []
        at_reception = [
            (agent.unseen.status is _FAILED, agent.unseen.at, key)
            for key, agent in self.agents.items()
            if agent.status is GONE and agent.unseen and key not in keys
        ]
        if len(at_reception) < excess:
            raise OfficeFull(f"The office holds at most {limits.AGENTS} agents.")
        return self.mark_seen(key for *_, key in nsmallest(excess, at_reception))

    def _find(self, key: str) -> Agent:
        if agent := self.agents.get(key):
            return agent
        raise UnknownAgent("That agent is not in the office, or is not yours.")

    def _put(self, agent: Agent) -> Agent:
        self.roster.put(agent)
        if not agent.present:
            self._recent.pop(agent.key, None)
        return agent

    def _take(
        self, owner: str, report: Report, now: float, skew: float | None, terms: Terms
    ) -> Agent | None:
        key = key_of(owner, report.agent.id)
        old = self.roster.get(key)
        heard = _hub_time(report.occurred_at, now, skew)
        if old and report.revision is not None and old.revision is not None:
            if report.revision <= old.revision:
                return None
        elif old and heard < old.heard:
            return None if report.since is not None else self._place_late(old, heard, report.status)

        if report.since is None:
            since = old.since if old and old.status is report.status else min(heard, now)
            if report.revision is None:
                self._remember(key, old, heard, report.status)
        else:
            since = _began(report.since, report.status, old, heard, now, skew)
        agent = _record(owner, report, old, heard, since, skew or 0.0, terms)
        if old is None or old.status is GONE or old.parent != agent.parent:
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


def _is_overdue(agent: Agent, now: float) -> bool:
    if agent.lost_since is not None and now - agent.lost_since >= limits.LEAVES_WHEN_LOST:
        return True
    return not agent.watched and now - agent.heard >= limits.LEAVES_AFTER


def _began(
    stamp: float, status: Status, old: Agent | None, heard: float, now: float, skew: float | None
) -> float:
    """By the hub's clock, the time that is `stamp` by the reporter's."""
    if old and old.status is status and old.since_stamp == stamp:
        return old.since
    since = stamp + (skew or 0.0)
    # Further back than this, its clock was wrong then, even if it is right now.
    furthest = limits.CLOCK_BEHIND if skew is None else limits.LONGEST_WAIT
    if since < now - furthest:
        return old.since if old and old.status is status else min(heard, now)
    return min(since, now)


def _hub_time(at: float | None, now: float, skew: float | None) -> float:
    if at is None:
        return now
    if skew is not None:
        return min(at + skew, now) if at + skew >= now - limits.LONGEST_WAIT else now
    return at if now - limits.CLOCK_BEHIND <= at <= now + limits.CLOCK_AHEAD else now


def _unseen(
    report: Report, old: Agent | None, since: float, skew: float
) -> tuple[Result | None, float | None]:
    """The result to flag, if any, and the stamp by which it will be known again."""
    if report.parent is not None:
        return None, None
    if report.result is UNSET:
        if report.status is GONE and old:
            return old.unseen, old.result_stamp
        result = Result(report.status, since) if report.status in _RESULTS else None
        skew = 0.0
    else:
        result = report.result
    if result is None:
        return None, _seen_stamp(old) if old else None
    # A turn that seemed done can prove to have failed, which is news under the same stamp.
    if old and old.result_stamp == result.at and {old.status, report.status} != {*_RESULTS}:
        return old.unseen, result.at
    at = min(result.at + skew, since)
    return Result(result.status, at if at >= since - limits.LONGEST_WAIT else since), result.at


def _seen_stamp(agent: Agent) -> float | None:
    """Kept while no result shows, so that one which was seen is not flagged when it is retold."""
    return None if agent.unseen else agent.result_stamp


def _record(
    owner: str,
    report: Report,
    old: Agent | None,
    heard: float,
    since: float,
    skew: float,
    terms: Terms,
) -> Agent:
    status, who = report.status, report.agent
    unseen, result_stamp = _unseen(report, old, since, skew)
    if old and unseen and status is GONE and report.result is UNSET:
        # What a leaver's result says must outlive a bare "gone".
        left = replace(old, status=status, since=since, heard=heard, revision=report.revision)
        return replace(left, allows=terms.allows, lost_since=None)
    troubled = status is _BLOCKED or status is _FAILED or (unseen and unseen.status is _FAILED)
    reason = (report.detail or report.task) if troubled else ""
    tool_began = report.detail_since and report.detail_since + skew
    if tool_began and not heard - limits.LONGEST_WAIT <= tool_began <= heard:
        tool_began = heard
    # Several calls, since Python passes more than 14 keywords through a dict, at twice the cost.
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
    )
    as_told = replace(
        as_told,
        context_used=report.context_used,
        context_size=report.context_size,
        terminal=report.terminal,
        unreachable=report.unreachable[: limits.LABEL_CHARS],
        watched=report.watched,
        unhooked=report.unhooked,
        unsure=report.unsure,
        revision=report.revision,
        allows=terms.allows,
        relayed=terms.relayed,
    )
    return replace(
        as_told,
        status=status,
        since=since,
        heard=heard,
        reason=reason,
        detail="" if reason else report.detail,
        detail_since=tool_began,
        since_stamp=report.since,
        request=report.request if status is _BLOCKED else None,
        unseen=unseen,
        result_stamp=result_stamp,
        lost_since=None,
        answered=None,
    )
