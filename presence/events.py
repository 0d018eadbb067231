"""The neutral vocabulary into which every CLI's hooks and side channels are translated."""

from enum import StrEnum

from msgspec import Struct

from presence.agent import Activity, RequestKind, Status
from presence.terminal import Terminal


class Process(Struct, frozen=True):
    """`started` is None for a process that had ended by the time it was looked up."""

    pid: int
    started: float | None = None

    def is_same(self, other: "Process | None") -> bool:
        if other is None or other.pid != self.pid:
            return False
        # Start times are worked out from the boot time, which wobbles as the clock is set.
        return not (self.started and other.started) or abs(self.started - other.started) < 2


class Origin(Struct, frozen=True, kw_only=True):
    """Whose events these are."""

    source: str
    session: str
    process: Process | None = None
    attended: bool = True
    hooked: bool = True
    folder: str = ""
    transcript: str = ""
    terminal: Terminal | None = None


class Event(Struct, frozen=True, kw_only=True):
    at: float
    turn: str = ""
    # The subagent that it is about; empty for the agent itself.
    actor: str = ""


class Start(StrEnum):
    NEW = "new"
    CLEARED = "cleared"
    RESUMED = "resumed"


class SessionBegan(Event, frozen=True):
    how: Start


class SessionCleared(Event, frozen=True):
    """The conversation was dropped, and the process goes on."""


class SessionEnded(Event, frozen=True):
    # Its user quit it, and so has seen its last result.
    clean: bool = False


class TurnBegan(Event, frozen=True):
    # Empty when the CLI prompted itself.
    prompt: str = ""


class TurnEnded(Event, frozen=True):
    """`status` is done, failed, or idle for a turn that was cut short or has no result."""

    status: Status
    text: str = ""
    # The subagents that run on, where the CLI lists them.
    running: tuple[str, ...] | None = None


class ToolBegan(Event, frozen=True):
    call: str
    tool: str
    # The same for the same tool and input. It ties a request, which has no call id, to its call.
    fingerprint: str
    activity: Activity
    text: str


class ToolCleared(Event, frozen=True):
    """The call may run: nobody is being asked about it."""

    call: str


class ToolEnded(Event, frozen=True):
    call: str


class RequestOpened(Event, frozen=True):
    tool: str
    fingerprint: str
    kind: RequestKind
    text: str
    body: str
    cut: bool = False


class SubagentBegan(Event, frozen=True):
    role: str = ""
    task: str = ""
    background: bool = False


class SubagentEnded(Event, frozen=True):
    text: str = ""


class Glimpse(Event, frozen=True):
    """What the CLI said of itself when we looked, at `at`: working, blocked or idle."""

    status: Status
    since: float
    kind: RequestKind = RequestKind.DIALOG


class Described(Event, frozen=True):
    """Facts that change no status. What is left out is kept."""

    name: str | None = None
    model: str | None = None
    project: str | None = None
    branch: str | None = None
    context_used: int | None = None
    context_size: int | None = None


class Sighting(Struct, frozen=True):
    origin: Origin
    events: list[Event]
