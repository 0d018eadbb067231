"""Which agents a view shows: those of one owner, machine or project. One rule for every view."""

from collections.abc import Iterable
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from presence.agent import Agent, Status
from presence.feed import Feed, News
from presence.history import Past, Trail
from presence.stream import Change, Resumed, Snapshot
from presence.wording import one_line

_News = TypeVar("_News", bound=News)


class Selection(Struct, frozen=True, kw_only=True):
    """Each field that is set must match, whole and in any case. False if none is set."""

    owner: str = ""
    machine: str = ""
    project: str = ""

    def __bool__(self) -> bool:
        return bool(self.owner or self.machine or self.project)

    @property
    def labels(self) -> tuple[str, ...]:
        """Such as `("owner: ana", "project: api")`, safe to show."""
        return tuple(f"{field}: {one_line(name)}" for field, name in asdict(self).items() if name)

    def admits(self, agent: Agent) -> bool:
        return (
            matches(self.owner, agent.owner)
            and matches(self.machine, agent.machine)
            and matches(self.project, agent.project)
        )

    def among(self, agents: Iterable[Agent]) -> list[Agent]:
        return list(filter(self.admits, agents))


def matches(wanted: str, name: str) -> bool:
    return not wanted or wanted.casefold() == name.casefold()


class Sieve:
    """Narrows one stream of news, so that floor, queue, counts, log and alerts all agree."""

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._shown: set[str] = set()

    def narrowed(self, news: _News) -> _News:
        if isinstance(news, Trail):
            return replace(news, rows=[r for r in news.rows if self._selection.admits(r.agent)])
        if isinstance(news, Past):
            return replace(news, agents=self._selection.among(news.agents))
        if isinstance(news, Snapshot):
            self._shown.clear()
        if isinstance(news, Snapshot | Change | Resumed):
            return replace(news, agents=list(filter(None, map(self._record, news.agents))))
        return news

    def _record(self, agent: Agent) -> Agent | None:
        """One who no longer matches, as after a change of project, counts as having left."""
        admitted, was_shown = self._selection.admits(agent), agent.key in self._shown
        if admitted and agent.present:
            self._shown.add(agent.key)
        else:
            self._shown.discard(agent.key)
        if admitted:
            return agent
        return replace(agent, status=Status.GONE, unseen=None, request=None) if was_shown else None


def narrowed(feed: Feed, selection: Selection) -> Feed:
    """`feed`, with only the agents of `selection`."""
    return cast(Feed, _NarrowedFeed(feed, Sieve(selection))) if selection else feed


class _NarrowedFeed:
    def __init__(self, feed: Feed, sieve: Sieve) -> None:
        self._feed, self._sieve = feed, sieve

    def take(self, timeout: float) -> list[News]:
        return [self._sieve.narrowed(news) for news in self._feed.take(timeout)]

    def __getattr__(self, name: str) -> Any:
        return getattr(self._feed, name)
