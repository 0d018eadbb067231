"""Who needs a person, why, and since when: one queue, the same in every view."""

import math
from collections.abc import Iterable

from msgspec import Struct

from presence import limits
from presence.agent import Agent, RequestKind, Status

_RANK = {Status.BLOCKED: 0, Status.FAILED: 1, Status.DONE: 2}
_WAITS_FOR = {
    RequestKind.PERMISSION: "Needs permission",
    RequestKind.QUESTION: "Has a question",
    RequestKind.PLAN: "Has a plan to approve",
    RequestKind.DIALOG: "Has a dialog open",
}


class Need(Struct, frozen=True):
    """One place in the queue. `status` is blocked, failed or done, even once `agent` is gone."""

    agent: Agent
    status: Status
    since: float

    @property
    def kind(self) -> str:
        """The reason with none of the agent's own text, safe for a shared screen."""
        if self.status is Status.BLOCKED:
            return _WAITS_FOR[self.agent.request.kind] if self.agent.request else "Needs you"
        return "Failed" if self.status is Status.FAILED else "Done"

    @property
    def reason(self) -> str:
        if self.status is Status.DONE:
            return self.agent.task or self.kind
        return self.agent.reason or self.kind


def need_of(agent: Agent) -> Need | None:
    if agent.status is Status.BLOCKED:
        return Need(agent, Status.BLOCKED, agent.since)
    if agent.unseen:
        return Need(agent, agent.unseen.status, agent.unseen.at)
    return None


def needs_you(agents: Iterable[Agent]) -> list[Need]:
    """Blocked, then failed, then done; within each, the longest wait first."""
    return sorted(filter(None, map(need_of, agents)), key=urgency)


def urgency(need: Need) -> tuple[int, float, str]:
    """The least is first in the queue."""
    return _RANK[need.status], need.since, need.agent.key


def falls_silent(agent: Agent) -> float:
    """When its silence will be worth saying, if nothing more is heard; `math.inf` for never."""
    due = agent.heard + limits.SILENT_AFTER
    return math.inf if silent_since(agent, due + 1) is None else due


def silent_since(agent: Agent, now: float) -> float | None:
    """When an agent whose silence could hide a change was last heard, once that is worth saying."""
    if agent.status is Status.GONE:
        return None
    if agent.lost_since is not None:
        return agent.lost_since
    if agent.watched and not agent.unsure:
        return None
    return agent.heard if now - agent.heard >= limits.SILENT_AFTER else None
