"""A room as the hub keeps it and every view reads it. Times are Unix seconds, by the hub."""

from enum import StrEnum

from msgspec import Struct, field

from presence.agent import key_of

# A message's `audience` is one of these, names joined by commas, or None for a plain message.
EVERYONE = "*"
NOBODY = "-"


class Kind(StrEnum):
    """Who wrote a message, as the hub knows it and whatever the text claims."""

    PERSON = "person"
    AGENT = "agent"
    HUB = "hub"


class Message(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    """`text` is untrusted: pass it through `presence.wording` before showing it."""

    room: str
    # Counts from 1 in each room, with no gaps.
    seq: int
    at: float
    sender: str = field(name="from")
    kind: Kind
    text: str
    audience: str | None = None
    owner: str = ""
    # The sender's id in the office, if it has a desk.
    agent: str | None = None
    # In turn-taking, the member to whom this message hands the floor.
    next: str | None = None

    @property
    def agent_key(self) -> str | None:
        return None if self.agent is None else key_of(self.owner, self.agent)


class Member(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
    name: str
    kind: Kind
    owner: str = ""
    # Its id in the office. None for a person, and for an agent with no desk.
    agent: str | None = None
    # Its agent has gone. It keeps its name and place, and what is said to it waits.
    away: bool = False
    # Message numbers: how far it has read, how far it was seen to take deliveries, where the
    # delivery on its way ends, and the latest message that was meant for it.
    read: int = 0
    told: int = 0
    offered: int = 0
    due: int = 0
    # What its relay said of a delivery that it could not make.
    why: str = ""
    # The version of the mission that it has been shown.
    mission: int = 0
    # An agent that gets no words but its own owner's, and the latest of those meant for it.
    shielded: bool = False
    own_due: int = 0

    @property
    def agent_key(self) -> str | None:
        return None if self.agent is None else key_of(self.owner, self.agent)

    @property
    def taken(self) -> int:
        """Nothing up to this message is delivered any more."""
        return max(self.read, self.told)

    @property
    def pending(self) -> bool:
        """A message waits for it. `presence.addressing.why_pending` says why."""
        return self.due > self.taken


class SliceState(StrEnum):
    OPEN = "open"
    HELD = "held"
    FINISHED = "finished"


class Slice(Struct, frozen=True, gc=False):
    """A piece of the work. `holder` is a member's name, and stays once it is finished."""

    name: str
    holder: str | None = None
    finished: bool = False
    note: str = ""

    @property
    def state(self) -> SliceState:
        if self.finished:
            return SliceState.FINISHED
        return SliceState.HELD if self.holder else SliceState.OPEN


class Board(Struct, frozen=True, kw_only=True, rename="camel", gc=False):
    mission: str = ""
    slices: tuple[Slice, ...] = ()
    # Rises with every change to the board.
    version: int = 0
    # Rises with every new mission. `announced` is the message that told of it.
    mission_version: int = 0
    announced: int = 0

    @property
    def progress(self) -> tuple[int, int]:
        """How many slices are finished, and how many there are."""
        return sum(one.finished for one in self.slices), len(self.slices)


class Floor(Struct, frozen=True, kw_only=True, rename="camel", gc=False):
    # Why nobody is being woken, as a sentence. Empty while wake-ups run.
    paused: str = ""
    turns: bool = False
    # In turn-taking, who speaks next and since when. None: whoever speaks first.
    speaker: str | None = None
    since: float = 0.0
    # Turns that have run out in a row, and acknowledgements in a row.
    skipped: int = 0
    acknowledgements: int = 0
    # Agents' waking messages since `window` began.
    window: float = 0.0
    wakings: int = 0


class Mirror(Struct, frozen=True, gc=False):
    """Where a read-only room is copied from. `mark` is the copier's own note of how far it is."""

    source: str
    machine: str
    channel: str
    mark: str = ""


class State(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    # Only in a change: forget this room.
    REMOVED = "removed"


class Room(Struct, frozen=True, kw_only=True, gc=False):
    """Views should leave out the closed ones, and give no banner to one that is `direct`."""

    name: str
    # With the name, this tells it from an earlier room of that name.
    opened: float
    owner: str = ""
    state: State = State.OPEN
    # When it was opened, last spoken in, or closed.
    active: float = 0.0
    members: tuple[Member, ...] = ()
    # Those who left: their names and read positions are kept for them.
    former: tuple[Member, ...] = ()
    board: Board = Board()
    floor: Floor = Floor()
    # The number of its latest message, and of the latest that has been pruned.
    last: int = 0
    dropped: int = 0
    # Its last few messages, oldest first, each cut to one short line.
    recent: tuple[Message, ...] = ()
    # For the line to a single agent, named `@name`: that agent's key.
    direct: str | None = None
    # The teammate whose line to that agent this is. Empty for its owner's line.
    guest: str = ""
    # The slices that someone other than the room's owner named, each with that someone.
    named_by: tuple[tuple[str, str], ...] = ()
    # Set if it is a read-only copy, such as a Kanban Code channel.
    mirror: Mirror | None = None

    @property
    def id(self) -> str:
        return f"{self.name} {self.opened!r}"

    @property
    def open(self) -> bool:
        return self.state is State.OPEN

    def member(self, name: str) -> Member | None:
        wanted = name.casefold()
        return next((one for one in self.members if one.name.casefold() == wanted), None)


class Standing(Struct, frozen=True):
    """A room after a change, and the name in it of whoever made the change."""

    room: Room
    name: str | None


class Transcript(Struct, frozen=True):
    """A run of a room's whole messages, oldest first. `more`: there are others beyond the run."""

    room: str
    messages: list[Message]
    more: bool = False
    # The caller's name in the room, if it is a member.
    reader: str | None = None
    opened: float = 0.0


class Said(Struct, frozen=True):
    """What came of a message: who was seen to take it, and for whom it waits and why."""

    message: Message
    delivered: list[str]
    pending: dict[str, str]
    # Why the room wakes nobody just now, if so.
    paused: str = ""


class Voice(Struct, frozen=True, omit_defaults=True):
    """Who is behind a token. The default is its owner, a person."""

    # The id of one of the owner's agents.
    agent: str | None = None
    # An agent that the office does not know.
    deskless: bool = False
    # `--as`: a name to join under, or one that is already held.
    name: str | None = None

    @property
    def is_agent(self) -> bool:
        return self.agent is not None or self.deskless


class Caller(Struct, frozen=True):
    owner: str
    voice: Voice = Voice()

    @property
    def kind(self) -> Kind:
        return Kind.AGENT if self.voice.is_agent else Kind.PERSON

    def holds(self, member: Member) -> bool:
        return (member.owner, member.kind, member.agent) == (
            self.owner,
            self.kind,
            self.voice.agent,
        )
