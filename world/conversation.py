"""What you and Max have said to each other. Max does his thinking off the frame path."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from world.jobs import Jobs

_KEPT = 40


class Tone(Enum):
    YOURS = auto()
    PLAIN = auto()
    QUESTION = auto()
    # A question that wants a yes or a no.
    CONFIRM = auto()
    DONE = auto()
    FAILED = auto()


@dataclass(frozen=True)
class Remark:
    tone: Tone
    words: str
    details: tuple[str, ...] = ()


class Receptionist(Protocol):
    """Both may be slow, and may raise `AgentfloorError`. One call is made at a time."""

    def hear(self, words: str) -> Remark: ...

    def forget(self) -> None:
        """Drop the open question."""


class Conversation:
    """Any thread may `tell`: typed words and spoken ones take the same way to the same Max."""

    def __init__(self, make_max: Callable[[], Receptionist]) -> None:
        """`make_max` is called off the frame path, at the first sentence."""
        self.remarks: tuple[Remark, ...] = ()
        self._make_max = make_max
        self._max: Receptionist | None = None
        self._jobs = Jobs("max")
        self._adding = threading.Lock()

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    @property
    def asking(self) -> Tone | None:
        """The kind of question that awaits your answer."""
        tone = self.remarks[-1].tone if self.remarks else None
        return tone if tone in (Tone.QUESTION, Tone.CONFIRM) else None

    def tell(self, words: str) -> None:
        self._add(Remark(Tone.YOURS, words))
        self._jobs.start(lambda: self._hear(words), self._fail)

    def walk_away(self) -> None:
        """Drop the open question, or the one that is on its way."""
        if self.busy or self.asking:
            self._jobs.start(self._forget, self._fail)

    def _hear(self, words: str) -> None:
        self._max = self._max or self._make_max()
        self._add(self._max.hear(words))

    def _forget(self) -> None:
        if self._max and self.asking:
            self._max.forget()
            self._add(Remark(Tone.PLAIN, "That went unanswered, so I did nothing."))

    def _fail(self, why: str) -> None:
        self._add(Remark(Tone.FAILED, why))

    def _add(self, remark: Remark) -> None:
        with self._adding:
            self.remarks = (*self.remarks, remark)[-_KEPT:]
