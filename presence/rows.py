"""Agents written out as list rows, for the terminal and the compare view."""

from collections import Counter
from collections.abc import Collection, Iterable

from msgspec import Struct

from presence.agent import Agent, Status
from presence.attention import need_of, needs_you, silent_since
from presence.wording import duration, one_line

_UNHOOKED_NOTE = "no hooks: details unknown"
_ORDER = {status: place for place, status in enumerate(Status)}


class Row(Struct, frozen=True, gc=False):
    """One agent in words. Every text is safe to show, and on one line."""

    key: str
    name: str
    place: str
    status: Status
    state: str
    wait: str
    text: str
    needs_you: bool
    # Its owner and machine, as far as the list has several.
    home: str = ""


def place_of(agent: Agent) -> str:
    return one_line(f"{agent.project}@{agent.branch}" if agent.branch else agent.project)


class Homes(Struct, frozen=True):
    """Whether a list has several owners, and several machines."""

    owners: bool = False
    machines: bool = False

    @classmethod
    def among(cls, agents: Collection[Agent]) -> "Homes":
        owners, machines = {one.owner for one in agents}, {one.machine for one in agents}
        return cls(len(owners - {""}) > 1, len(machines - {""}) > 1)

    def of(self, agent: Agent) -> str:
        if not (self.owners or self.machines):
            return ""
        names = agent.owner * self.owners, agent.machine * self.machines
        return one_line(" @ ".join(filter(None, names)))


def summary(agent: Agent) -> str:
    """The one thing most worth saying of a record, for a row or a line of its trail."""
    if need := need_of(agent):
        return one_line(need.reason)
    if agent.status is Status.WORKING:
        return one_line(agent.detail or agent.task)
    return one_line(agent.reason or agent.task)


def notes(agent: Agent, now: float) -> list[str]:
    """What limits how far the record can be trusted."""
    found = [_UNHOOKED_NOTE] if agent.unhooked else []
    return [*found, silent] if (silent := silence(agent, now)) else found


def silence(agent: Agent, now: float) -> str:
    """Empty for an agent that is in contact."""
    if (heard := silent_since(agent, now)) is None:
        return ""
    words = "no word" if agent.lost_since is None else "out of contact"
    return f"{words} for {duration(now - heard)}"


def row(agent: Agent, now: float, home: str = "") -> Row:
    need = need_of(agent)
    status, since = (need.status, need.since) if need else (agent.status, agent.since)
    state, text = str(status) if status is agent.status else f"{status}, left", summary(agent)
    if found := notes(agent, now):
        doubts = " ".join(f"({note})" for note in found)
        # A narrow list cuts the end off, and must not lose that the rest may be stale.
        text = (f"{text} {doubts}" if agent.lost_since is None else f"{doubts} {text}").strip()
    name, wait = one_line(agent.name), duration(now - since)
    return Row(agent.key, name, place_of(agent), status, state, wait, text, bool(need), home)


def by_need(agents: Collection[Agent]) -> list[Agent]:
    """The needs-you queue, then everyone else by status, project and name."""
    others = sorted(
        (agent for agent in agents if not need_of(agent)),
        key=lambda agent: (_ORDER[agent.status], agent.project, agent.name),
    )
    return [need.agent for need in needs_you(agents)] + others


def by_latest_activity(agents: Iterable[Agent]) -> list[Agent]:
    return sorted(agents, key=lambda agent: (-agent.heard, agent.key))


def counts(agents: Iterable[Agent]) -> Counter[Status]:
    """How many are in each status. A result that waits at reception counts as that result."""
    return Counter(agent.unseen.status if agent.unseen else agent.status for agent in agents)
