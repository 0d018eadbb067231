"""A feed narrowed to one project, so that the floor, the queue, the title and chimes all agree."""

from msgspec.structs import replace

from presence.agent import Agent, Status
from presence.answering import Choice
from presence.feed import Feed, News
from presence.stream import Change, Resumed, Snapshot


class OneProject:
    def __init__(self, feed: Feed, project: str) -> None:
        self._feed, self._project = feed, project

    def take(self, timeout: float) -> list[News]:
        return [
            replace(news, agents=list(map(self._narrowed, news.agents)))
            if isinstance(news, Snapshot | Change | Resumed)
            else news
            for news in self._feed.take(timeout)
        ]

    def _narrowed(self, agent: Agent) -> Agent:
        """Others count as having left, which also sees out one who has changed project."""
        ours = agent.project == self._project
        return agent if ours else replace(agent, status=Status.GONE, unseen=None)

    def now(self) -> float:
        return self._feed.now()

    def mark_seen(self, agent: Agent) -> None:
        self._feed.mark_seen(agent)

    def rename(self, agent: Agent, name: str) -> None:
        self._feed.rename(agent, name)

    def ask_trail(self, agent: Agent | None) -> None:
        self._feed.ask_trail(agent)

    def ask_past(self, at: float) -> None:
        self._feed.ask_past(at)

    def answer(self, agent: Agent, choice: Choice) -> None:
        self._feed.answer(agent, choice)

    def post(self, room: str, text: str, audience: str | None = None) -> None:
        self._feed.post(room, text, audience)

    def message(self, agent: Agent, text: str) -> None:
        self._feed.message(agent, text)

    def ask_messages(self, room: str, before: int | None = None) -> None:
        self._feed.ask_messages(room, before)

    def close(self) -> None:
        self._feed.close()
