"""What the hub can tell of the past."""

from msgspec import Struct

from presence.agent import Agent, Answered


class TrailRow(Struct, frozen=True):
    """An agent's whole record after a change."""

    seq: int
    at: float
    agent: Agent

    @property
    def answered(self) -> Answered | None:
        """Who answered from the office, and how, if that is what this row records."""
        return self.agent.answered


class Trail(Struct, frozen=True):
    """Recent rows, newest first: of the agent with `key`, or of everyone if it is None."""

    key: str | None
    rows: list[TrailRow]


class DayTotal(Struct, frozen=True):
    """Seconds that one project's agents worked, were blocked, and had a result waiting unseen."""

    day: str
    project: str
    worked: float
    blocked: float
    unseen: float


class Past(Struct, frozen=True):
    """Those present at the time `at`. The trail reaches back to `earliest`."""

    at: float
    earliest: float
    agents: list[Agent]
