"""Which requests are too new to answer: a key may still be on its way to the one before."""

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from presence.agent import Agent, Request

PAUSE = 1.0
# A request that comes this soon after the last one went has taken its place.
_IN_ITS_PLACE = 5.0


def same(one: Request | None, other: Request | None) -> bool:
    """A request stays itself as the way to answer it, with its rule, opens and closes."""
    if one is None or other is None:
        return one is other
    if one.answerable == other.answerable:
        return one == other
    return replace(one, answerable=other.answerable, always=other.always) == other


class _Latest(NamedTuple):
    request: Request | None
    since: float
    ready_at: float


class Newcomers:
    def __init__(self, agents: Mapping[str, Agent]) -> None:
        self._latest: dict[str, _Latest] = {}
        self.hear(agents, agents, -math.inf)

    def hear(self, agents: Mapping[str, Agent], changed: Iterable[str], now: float) -> None:
        for key in changed:
            agent, was = agents.get(key), self._latest.get(key)
            if agent is None:
                self._latest.pop(key, None)
            elif not same(agent.request, was.request if was else None):
                replaces = was and (was.request or now - was.since < _IN_ITS_PLACE)
                ready_at = now + PAUSE if replaces else -math.inf
                self._latest[key] = _Latest(agent.request, now, ready_at)

    def ready_at(self, key: str) -> float:
        return self._latest[key].ready_at if key in self._latest else -math.inf

    def hold(self, key: str, now: float) -> None:
        """Start the pause afresh."""
        if key in self._latest:
            self._latest[key] = self._latest[key]._replace(ready_at=now + PAUSE)
