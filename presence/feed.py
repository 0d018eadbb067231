"""What a view needs from wherever its agents come from: a hub, or the demo."""

from typing import Protocol

from msgspec import Struct

from presence.agent import Agent
from presence.history import Past, Trail
from presence.stream import Update


class Refused(Struct, frozen=True):
    """Something asked of the feed did not happen. `why` is a sentence for the user."""

    why: str


News = Update | Trail | Past | Refused


class Feed(Protocol):
    """Only `take` ever waits. What the other calls bring about comes back through it."""

    def now(self) -> float:
        """The time by the clock that the records use."""

    def take(self, timeout: float) -> list[News]:
        """All that has arrived, waiting up to `timeout` seconds for the first of it."""

    def mark_seen(self, agent: Agent) -> None: ...

    def rename(self, agent: Agent, name: str) -> None: ...

    def ask_trail(self, agent: Agent | None) -> None: ...

    def ask_past(self, at: float) -> None: ...

    def close(self) -> None: ...
