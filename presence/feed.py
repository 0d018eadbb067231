"""What a view needs from wherever its agents come from: a hub, or the demo."""

from typing import Protocol

from msgspec import Struct

from presence.agent import Agent
from presence.answering import Choice
from presence.history import Past, Trail
from presence.room import Said, Transcript
from presence.stream import Update


class Refused(Struct, frozen=True):
    """Something asked of the feed did not happen. `why` is a sentence for the user."""

    why: str


class AnswerOutcome(Struct, frozen=True):
    """What came of `Feed.answer` for the agent with `key`. Exactly one comes for each call.

    `done`: its relay confirmed it. Otherwise `why` is a sentence for the user, which says either
    that nothing was answered or that nobody can tell.
    """

    key: str
    choice: Choice
    done: bool
    why: str = ""


News = Update | Trail | Past | Refused | AnswerOutcome | Said | Transcript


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

    def answer(self, agent: Agent, choice: Choice) -> None:
        """Brings an `AnswerOutcome`. `presence.answering.verdicts_for` says what to offer."""

    def post(self, room: str, text: str, audience: str | None = None) -> None:
        """Say `text` as the viewer, a person. Brings `Said`, or `Refused`.

        `audience` is None, `presence.room.EVERYONE` or `NOBODY`, or names joined by commas.
        """

    def message(self, agent: Agent, text: str) -> None:
        """Say `text` to one agent, in a room or not. Brings `Said`, or `Refused`.

        It and any reply go in the room whose `direct` is the agent's key, made on first use.
        """

    def ask_messages(self, room: str, before: int | None = None) -> None:
        """Brings a `Transcript` of the latest whole messages, or of those just before `before`."""

    def close(self) -> None: ...
