"""The neutral vocabulary into which every CLI's hooks and side channels are translated."""

from enum import StrEnum

from msgspec import Struct

from presence import limits
from presence.agent import Activity, Question, RequestKind, Status
from presence.terminal import Terminal


class Process(Struct, frozen=True):
    """`started` is None for a process that had ended by the time it was looked up."""

    pid: int
    started: float | None = None

    def is_same(self, other: "Process | None") -> bool:
        if other is None or other.pid != self.pid:
            return False
        if self.started and other.started:
            return abs(self.started - other.started) < limits.START_TIME_SLACK
        return True


class Inbox(Struct, frozen=True, kw_only=True):
    """How a message reaches an agent. Only its CLI's adapter knows what these mean."""

    address: str = ""
    secret: str = ""
    folder: str = ""
    # Why a message cannot wake it. Empty if one can.
    asleep: str = ""

    def __repr__(self) -> str:
        return f"Inbox({self.address!r})"


class Origin(Struct, frozen=True, kw_only=True):
    """Whose events these are."""

    source: str
    session: str
    process: Process | None = None
    # A process that runs this session and others. It says nothing of whose they are.
    daemon: Process | None = None
    # None if it cannot be told.
    attended: bool | None = None
    hooked: bool = True
    folder: str = ""
    transcript: str = ""
    terminal: Terminal | None = None
    inbox: Inbox | None = None
    # Its turns can end with no sign at all.
    unsure: bool = False
    # The id under which whoever launched it has already shown it in the office.
    expected: str = ""


class Event(Struct, frozen=True, kw_only=True):
    at: float
    turn: str = ""
    # The subagent that it is about; empty for the agent itself.
    actor: str = ""


class Start(StrEnum):
    NEW = "new"
    CLEARED = "cleared"
    RESUMED = "resumed"
    # The CLI does not say whether it replaces the conversation before it.
    ANOTHER = "another"


class SessionBegan(Event, frozen=True):
    how: Start
    # The CLI opens a session only for a prompt.
    prompted: bool = False


class SessionCleared(Event, frozen=True):
    """The conversation was dropped, and the process goes on."""


class SessionEnded(Event, frozen=True):
    # Its user quit it, and so has seen its last result.
    clean: bool = False
    # The CLI says the same when it is only cleared. Its process tells which it was.
    or_cleared: bool = False


class TurnBegan(Event, frozen=True):
    # Empty when the CLI prompted itself.
    prompt: str = ""


class TurnEnded(Event, frozen=True):
    """`status` is done, failed, or idle for a turn that was cut short or has no result."""

    status: Status
    text: str = ""
    # The subagents that run on, where the CLI lists them.
    running: tuple[str, ...] | None = None
    # Any other word of the ending outweighs it, and it is done only if it had its last word.
    presumed: bool = False


class TurnWentOn(Event, frozen=True):
    """Whatever seemed to end the turn before this did not."""


class Replied(Event, frozen=True):
    text: str = ""
    last_word: bool = False


class ToolBegan(Event, frozen=True):
    call: str
    tool: str
    # The same for the same tool and input. It ties a request, which has no call id, to its call.
    fingerprint: str
    activity: Activity
    text: str
    # What would be asked, where the CLI's word of a dialog leaves that out.
    body: str = ""


class ToolCleared(Event, frozen=True):
    """The call may run: nobody is being asked about it."""

    call: str


class ToolEnded(Event, frozen=True):
    # Empty where the CLI has no ids: then it is the latest call with this fingerprint.
    call: str
    fingerprint: str = ""


class RequestOpened(Event, frozen=True):
    """With no `tool`, it is about the latest call that is running."""

    tool: str
    fingerprint: str
    kind: RequestKind
    text: str
    body: str
    cut: bool = False
    always: str = ""
    questions: tuple[Question, ...] = ()
    # Its call, where the CLI says.
    call: str = ""
    # The name of the line on which a reply hook waits for the answer.
    line: str = ""


class RequestSettled(Event, frozen=True):
    # Empty for every request so far.
    fingerprint: str = ""


class LineClosed(Event, frozen=True):
    line: str


class AnswerTaken(Event, frozen=True):
    """A hook's answer decided the request with this fingerprint, or about this call."""

    subject: str


class MessageTaken(Event, frozen=True):
    tag: str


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
    # A program decides its permission requests, with no dialog.
    reviewed: bool | None = None


class Sighting(Struct, frozen=True):
    origin: Origin
    events: list[Event]
