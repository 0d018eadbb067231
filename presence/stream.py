"""What the hub's stream says, and the copy of the state that a subscriber keeps from it."""

from msgspec import Struct
from msgspec.structs import replace

from presence.agent import Agent
from presence.attention import need_of
from presence.room import Message, Room, State


class Snapshot(Struct, frozen=True, tag="snapshot", rename="camel"):
    """The whole state. `store` and `seq` are the cursor from which a stream resumes."""

    store: str
    seq: int
    now: float
    agents: list[Agent]
    rooms: list[Room] = []
    # The owner whose agents this subscriber may dismiss and rename; None for a view token.
    acts_as: str | None = None

    def in_brief(self) -> "Snapshot":
        """With only the agents that are in a room or need someone."""
        members = {member.agent_key for room in self.rooms for member in room.members}
        return replace(self, agents=[a for a in self.agents if a.key in members or need_of(a)])


class Change(Struct, frozen=True, tag="change", omit_defaults=True):
    """Whole records, oldest first, up to number `seq`. One that is not `present` has left.

    `messages` were said just now, and are whole. They come only here, so a view that shows them
    as bubbles replays nothing on reconnecting; one that keeps a chat asks for it again then.
    """

    seq: int
    agents: list[Agent]
    rooms: list[Room] = []
    messages: list[Message] = []


class Resumed(Struct, frozen=True, tag="resumed"):
    """The hub knew the cursor. `agents` are the changes that were missed; `rooms` are all."""

    seq: int
    now: float
    agents: list[Agent]
    rooms: list[Room] = []


class Lost(Struct, frozen=True, tag="lost"):
    """Said by the client, not the hub: there has been no stream since `since`."""

    since: float
    why: str


Frame = Snapshot | Change | Resumed
Update = Frame | Lost


class Replica:
    """A subscriber's copy of the state. `agents` holds those present, by key; `rooms`, by name."""

    def __init__(self) -> None:
        self.agents: dict[str, Agent] = {}
        self.rooms: dict[str, Room] = {}
        self.store: str | None = None
        self.seq = 0
        self.acts_as: str | None = None
        self.lost: Lost | None = None

    @property
    def synced(self) -> bool:
        """False until the first snapshot: an empty office then means "not known yet"."""
        return self.store is not None

    def apply(self, update: Update) -> set[str]:
        """Take in `update`. Returns the keys of the agents that came, changed or left."""
        if isinstance(update, Lost):
            self.lost = update
            return set()
        self.lost = None
        self.seq = update.seq
        changed = {agent.key for agent in update.agents}
        if isinstance(update, Snapshot):
            changed.update(self.agents)
            self.agents.clear()
            self.store, self.acts_as = update.store, update.acts_as
        for agent in update.agents:
            if agent.present:
                self.agents[agent.key] = agent
            else:
                self.agents.pop(agent.key, None)
        if not isinstance(update, Change):
            self.rooms.clear()
        for room in update.rooms:
            if room.state is State.REMOVED:
                self.rooms.pop(room.name, None)
            else:
                self.rooms[room.name] = room
        return changed
