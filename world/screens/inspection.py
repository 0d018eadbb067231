"""Which agent is being inspected. Keys and clicks all drive this one open-or-closed state."""

from collections.abc import Mapping

from presence.agent import Agent, Status
from presence.feed import News
from presence.stream import Change, Resumed, Snapshot
from world.answering.newcomers import same
from world.inputs import Input
from world.panels.event_log import Events
from world.panels.inspector import InspectorSheet
from world.stage import Stage
from world.ui.scroll import scrolled


class Inspection:
    def __init__(self, stage: Stage, agent: Agent, *, live: bool) -> None:
        """In the past (not `live`) nothing is marked as seen, and nothing is followed."""
        self.agent = agent
        # None keeps the options of its request in view.
        self.scroll: int | None = 0
        # Tab opened it, to show just a request. It does not go on to a result, and mark that seen.
        self.brief = False
        self.events = Events(stage.feed, agent)
        self._stage, self._live = stage, live
        self._acknowledged: object = None
        if live:
            self.events.ask()
        self.acknowledge()

    @property
    def owned(self) -> bool:
        """Whether the person at this window may act on the agent."""
        return self._live and self._stage.replica.acts_as == self.agent.owner

    def acknowledge(self) -> None:
        """Mark its result as seen. Call this only on the user's own key or click."""
        result = self.agent.unseen
        if self._live and result != self._acknowledged and self._stage.mark_seen(self.agent):
            self._acknowledged = result

    def scroll_by(self, given: Input, sheet: InspectorSheet) -> None:
        """Scrolling stops once on its way, where the request ends and its options are."""
        stop = sheet.options_at
        was = stop if self.scroll is None else self.scroll
        to = scrolled(was, given, sheet)
        self.scroll = None if stop and (to == stop or was < stop < to) else to

    def hear(self, news: News, agents: Mapping[str, Agent], now: float) -> bool:
        """False if the agent is no longer known at all."""
        if not self._live:
            self.agent = agents.get(self.agent.key, self.agent)
            return self.agent.key in agents
        self.events.hear(news, now)
        if self.agent.status is Status.GONE and self.agent.key not in agents:
            return True  # Its result has left the office, but stays readable here.
        if isinstance(news, Change | Resumed | Snapshot):
            record = next((a for a in reversed(news.agents) if a.key == self.agent.key), None)
            if record and not same(record.request, self.agent.request):
                self.scroll = 0
            self.agent = record or self.agent
            return record is not None or not isinstance(news, Snapshot)
        return True
