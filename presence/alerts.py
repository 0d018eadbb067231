"""When to interrupt a person: once for each wait, and only if it does not settle by itself."""

import math
from collections.abc import Iterable, Mapping

from msgspec import Struct

from presence import limits
from presence.agent import Agent, Status
from presence.attention import Need, need_of, needs_you
from presence.milestones import Milestone, RoomWatch
from presence.stream import Change, Lost, Update
from presence.wording import cut, one_line

# An alert is held back this long at most, for others that are about to fall due.
MERGE_WINDOW = 1.0
# The least time between two alerts.
QUIET_GAP = 3.0
_NAMED = 3
_LINE_CHARS = 160


class Alert(Struct, frozen=True):
    """One interruption, for one or more waits, in the queue's order, and for rooms' news."""

    needs: tuple[Need, ...]
    milestones: tuple[Milestone, ...] = ()

    @property
    def urgent(self) -> bool:
        """False if it tells only of finished work."""
        return bool(self.needs) and self.needs[0].status is not Status.DONE

    @property
    def title(self) -> str:
        if self.milestones and not self.urgent:
            return self.milestones[0].title
        if len(self.needs) > 1:
            return f"{len(self.needs)} agents {'need you' if self.urgent else 'are done'}"
        (need,) = self.needs
        verb = {Status.BLOCKED: "needs you", Status.FAILED: "failed", Status.DONE: "is done"}
        return f"{one_line(need.agent.name)} {verb[need.status]}"

    def body(self) -> str:
        """A line for each of the first few."""
        lines = []
        for need in self.needs[:_NAMED]:
            who = need.agent.name if len(self.needs) > 1 else need.agent.project
            line = f"{who}: {need.reason}" if who else need.reason
            lines.append(cut(one_line(line), _LINE_CHARS))
        if len(self.needs) > _NAMED:
            lines.append(f"and {len(self.needs) - _NAMED} more")
        return "\n".join(lines + [one.line for one in self.milestones[:_NAMED]])


class AlertRule:
    """Call `hear` with every update, and `take` no later than `next_due`."""

    def __init__(self) -> None:
        self.next_due = math.inf
        # Each agent's current wait, alerted or not, and when those not yet alerted fall due.
        self._waits: dict[str, Need] = {}
        self._due: dict[str | Milestone, float] = {}
        self._rooms = RoomWatch()
        self._connected_at = math.inf
        self._quiet_until = -math.inf

    @property
    def waiting(self) -> int:
        """How many are in the needs-you queue."""
        return len(self._waits)

    def hear(
        self, update: Update, agents: Mapping[str, Agent], changed: Iterable[str], now: float
    ) -> None:
        """`agents` and `changed` are the replica's, once it has taken in `update`."""
        if not isinstance(update, Change | Lost):
            self._connected_at = update.now
        for key in changed:
            before = self._waits.pop(key, None)
            need = need_of(agents[key]) if key in agents else None
            if need:
                self._waits[key] = need
            if need and before and (need.status, need.since) == (before.status, before.since):
                continue
            self._due.pop(key, None)
            if need and isinstance(update, Change) and self._is_news(need):
                self._due[key] = now + limits.ALERT_DELAY
        for milestone in self._rooms.hear(update, agents):
            self._due[milestone] = now + limits.ALERT_DELAY
        self._schedule()

    def take(self, now: float) -> Alert | None:
        if now < self.next_due:
            return None
        ripe = [key for key, due in self._due.items() if due <= now]
        for key in ripe:
            del self._due[key]
        self._quiet_until = now + QUIET_GAP
        self._schedule()
        needs = needs_you(self._waits[key].agent for key in ripe if isinstance(key, str))
        return Alert(tuple(needs), tuple(one for one in ripe if isinstance(one, Milestone)))

    def _is_news(self, need: Need) -> bool:
        # A relay that has just started reports waits that began before we were listening.
        if need.since < self._connected_at - limits.CLOCK_TOLERANCE:
            return False
        return need.status is Status.BLOCKED or need.agent.parent is None

    def _schedule(self) -> None:
        first = min(self._due.values(), default=math.inf)
        burst = (due for due in self._due.values() if due <= first + MERGE_WINDOW)
        self.next_due = max(max(burst, default=math.inf), self._quiet_until)
