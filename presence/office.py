"""The reducers for one space. Each takes the time and returns the records that it changed."""

from bisect import insort
from collections.abc import Iterable, Sequence
from heapq import nsmallest
from itertools import chain, pairwise

from msgspec.structs import replace

from presence import limits
from presence.agent import GONE, Agent, Answered, Machine, Result, Status, key_of
from presence.allowing import Terms
from presence.errors import InvalidInput, NameTaken, OfficeFull, UnknownAgent
from presence.intake import RESULTS, began, hub_time, record_of, seen_stamp
from presence.report import Report
from presence.room import Room
from presence.rooms import Rooms
from presence.roster import Roster
from presence.wording import one_line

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
            if agent.status not in (Status.BLOCKED, GONE) and _is_overdue(agent, now)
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
            self._put(replace(one, unseen=None, result_stamp=seen_stamp(one), answered=None))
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
            (agent.unseen.status is Status.FAILED, agent.unseen.at, key)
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
        heard = hub_time(report.occurred_at, now, skew)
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
            since = began(report.since, report.status, old, heard, now, skew)
        agent = record_of(owner, report, old, heard, since, skew or 0.0, terms)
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
        if agent.status in RESULTS:
            unseen = agent.unseen and Result(agent.status, since)
            return self._put(replace(agent, since=since, unseen=unseen, result_stamp=since))
        return self._put(replace(agent, since=since))


def _is_overdue(agent: Agent, now: float) -> bool:
    if agent.lost_since is not None and now - agent.lost_since >= limits.LEAVES_WHEN_LOST:
        return True
    return not agent.watched and now - agent.heard >= limits.LEAVES_AFTER
