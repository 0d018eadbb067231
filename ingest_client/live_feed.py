"""A `presence.feed.Feed` from a hub. The network runs on threads of its own."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from presence import limits
from presence.agent import Agent
from presence.answering import Choice
from presence.errors import AgentfloorError
from presence.feed import AnswerOutcome, News, Refused
from presence.handles import handle_from
from presence.stream import Lost, Resumed, Snapshot

if TYPE_CHECKING:
    from ingest_client.address import Address
    from ingest_client.client import Hub
    from ingest_client.subscription import Subscription

Errand = Callable[["Hub"], News | None]


class LiveFeed:
    """Returns at once. The network libraries are imported, and `locate` called, off this thread."""

    def __init__(
        self, locate: Callable[[], "Address"], has_moved: Callable[[], bool] = lambda: False
    ) -> None:
        self._locate, self._has_moved = locate, has_moved
        self._news: SimpleQueue[News] = SimpleQueue()
        self._clock_offset = 0.0
        self._address: Address | None = None
        self._subscription: Subscription | None = None
        self._acts_as: str | None = None
        self._closed = False
        self._errands: OrderedDict[object, Errand] = OrderedDict()
        self._errands_changed = threading.Condition()
        for work in (self._subscribe, self._run_errands):
            threading.Thread(target=work, daemon=True).start()

    def now(self) -> float:
        return time.time() + self._clock_offset

    def take(self, timeout: float) -> list[News]:
        try:
            news = [self._news.get(timeout=max(timeout, 0))]
        except Empty:
            return []
        return news + [self._news.get() for _ in range(self._news.qsize())]

    def mark_seen(self, agent: Agent) -> None:
        self._send(f"seen {agent.key}", lambda hub: hub.mark_seen([agent.id]))

    def rename(self, agent: Agent, name: str) -> None:
        self._send(f"rename {agent.key}", lambda hub: hub.rename(agent.id, name))

    def ask_trail(self, agent: Agent | None) -> None:
        self._send(f"trail {agent and agent.key}", lambda hub: hub.trail(agent))

    def ask_past(self, at: float) -> None:
        self._send("past", lambda hub: hub.past(at))

    def answer(self, agent: Agent, choice: Choice) -> None:
        # On a thread of its own: it must neither wait behind other errands nor hold them up.
        threading.Thread(target=self._answer, args=(agent, choice), daemon=True).start()

    def post(self, room: str, text: str, audience: str | None = None) -> None:
        name, wait = self._acts_as and handle_from(self._acts_as), limits.DELIVERY_WAIT
        self._send(object(), lambda hub: hub.rooms(name=name).say(room, text, audience, wait=wait))

    def message(self, agent: Agent, text: str) -> None:
        self.post(f"@{agent.key}", text)

    def ask_messages(self, room: str, before: int | None = None) -> None:
        self._send(f"messages {room} {before}", lambda hub: hub.rooms().earlier(room, before))

    def close(self) -> None:
        with self._errands_changed:
            self._closed = True
            self._errands_changed.notify()
        if self._subscription:
            self._subscription.close()

    def _send(self, purpose: object, errand: Errand) -> None:
        """A newer errand replaces a waiting one with the same purpose, as when scrubbing."""
        with self._errands_changed:
            self._errands[purpose] = errand
            self._errands_changed.notify()

    def _relocate(self) -> "Address":
        self._address = self._locate()
        return self._address

    def _subscribe(self) -> None:
        from ingest_client.subscription import Subscription

        self._subscription = Subscription(self._relocate, self._has_moved)
        if self._closed:
            return
        for update in self._subscription:
            if isinstance(update, Snapshot):
                self._acts_as = update.acts_as
            if isinstance(update, Snapshot | Resumed):
                offset = update.now - time.time()
                self._clock_offset = offset if abs(offset) > limits.CLOCK_TOLERANCE else 0.0
            elif isinstance(update, Lost):
                update = Lost(update.since + self._clock_offset, update.why)
            self._news.put(update)

    def _run_errands(self) -> None:
        while True:
            with self._errands_changed:
                self._errands_changed.wait_for(lambda: self._errands or self._closed)
                if not self._errands:
                    return
                _, errand = self._errands.popitem(last=False)
            try:
                with self._open_hub() as hub:
                    if answer := errand(hub):
                        self._news.put(answer)
            except AgentfloorError as error:
                self._news.put(Refused(str(error)))

    def _answer(self, agent: Agent, choice: Choice) -> None:
        why = ""
        try:
            with self._open_hub() as hub:
                hub.answer(agent, choice)
        except AgentfloorError as error:
            why = str(error)
        self._news.put(AnswerOutcome(agent.key, choice, not why, why))

    def _open_hub(self) -> "Hub":
        from ingest_client.client import Hub

        return Hub.at(self._address or self._relocate())
