"""An agent as the hub keeps it and every view reads it. Times are Unix seconds, by the hub."""

from enum import StrEnum

from msgspec import Struct

from presence.allowing import Allow, Allowed
from presence.errands import Verdict

# An owner, and the name of one of their machines.
Machine = tuple[str, str]


class Status(StrEnum):
    WORKING = "working"
    BLOCKED = "blocked"
    FAILED = "failed"
    DONE = "done"
    IDLE = "idle"
    GONE = "gone"


# Looking up a member of an enum is slow, and this one is needed several times for every report.
GONE = Status.GONE


class Activity(StrEnum):
    """The kind of work that a working agent is doing."""

    THINK = "think"
    READ = "read"
    EDIT = "edit"
    RUN = "run"
    BROWSE = "browse"
    DELEGATE = "delegate"


class RequestKind(StrEnum):
    PERMISSION = "permission"
    QUESTION = "question"
    PLAN = "plan"
    DIALOG = "dialog"


class Question(Struct, frozen=True, gc=False):
    text: str
    options: tuple[str, ...] = ()
    several: bool = False


class Request(Struct, frozen=True, gc=False):
    """What a blocked agent waits for. `body` is the whole command, diff, question or plan."""

    id: str
    kind: RequestKind
    body: str = ""
    answerable: bool = False
    cut: bool = False
    # In words, the rule that "allow always" would save. Empty where the CLI offers none.
    always: str = ""
    questions: tuple[Question, ...] = ()


class Seat(Struct, frozen=True, order=True, array_like=True, gc=False):
    pod: int
    slot: int


class Result(Struct, frozen=True, gc=False):
    """A finished or failed turn that nobody has looked at."""

    status: Status
    at: float


class Answered(Struct, frozen=True, gc=False):
    """`by` is the owner of the token that answered the request with the id `request`."""

    request: str
    verdict: Verdict
    by: str


class Agent(Struct, frozen=True, kw_only=True, rename="camel", gc=False):
    id: str
    owner: str = ""
    name: str
    role: str = ""
    source: str = ""
    status: Status
    since: float
    task: str = ""
    # Why it is blocked or failed, on one line.
    reason: str = ""
    project: str = ""
    branch: str = ""
    machine: str = ""
    # For a subagent, its parent's id. A subagent has no seat.
    parent: str | None = None
    model: str = ""
    activity: Activity = Activity.THINK
    # The running tool and its target, and when it began.
    detail: str = ""
    detail_since: float | None = None
    reply: str = ""
    context_used: int | None = None
    context_size: int | None = None
    request: Request | None = None
    unseen: Result | None = None
    # When its latest report was made.
    heard: float = 0.0
    # A relay watches its process, so silence means nothing.
    watched: bool = False
    # Its turn could end with no sign, even to its relay, so silence does mean something.
    unsure: bool = False
    # Known only from the CLI's status file: the command behind a prompt cannot be told.
    unhooked: bool = False
    # Why a room message cannot wake it. Empty if one can.
    unreachable: str = ""
    # Where its terminal is on its machine, in words: folder, tty, tmux pane.
    terminal: str = ""
    look: int = 0
    seat: Seat | None = None
    revision: int | None = None
    # The reporter's own stamp on its latest result, so that one result is flagged once.
    result_stamp: float | None = None
    # The name that its reporter asked for, and whether its owner has chosen another.
    asked_name: str = ""
    renamed: bool = False
    # The room that it sits with. Empty if it is in none, and sits with its project.
    room: str = ""
    # Set once its relay has confirmed an answer from the office, until its next report.
    answered: Answered | None = None
    # What its owner lets teammates do, and whether this copy has had its text taken out for one.
    allows: Allowed = ()
    withheld: bool = False
    # It is reported by a relay, and since when that relay has been out of contact.
    relayed: bool = False
    lost_since: float | None = None
    # `since` by the reporter's clock, so that a wait does not move when that clock is set.
    since_stamp: float | None = None

    @property
    def group(self) -> str:
        """Whom it sits with, as a pod's banner says it: `#room`, or else its project."""
        return f"#{self.room}" if self.room else self.project

    @property
    def key(self) -> str:
        return key_of(self.owner, self.id)

    @property
    def parent_key(self) -> str | None:
        return None if self.parent is None else key_of(self.owner, self.parent)

    @property
    def present(self) -> bool:
        """In the office: at work, or gone with a result that waits at reception."""
        return self.status is not GONE or self.unseen is not None

    def takes_words_from(self, person: str) -> bool:
        return person == self.owner or Allow.MESSAGES in self.allows


def key_of(owner: str, agent_id: str) -> str:
    """What tells agents apart within a space. An owner's name holds no slash."""
    return f"{owner}/{agent_id}"
