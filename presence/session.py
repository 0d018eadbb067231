"""The facts gathered about one agent and its subagents.

Facts are kept by id, each with its earliest stamp, and the status is worked out from them
afresh. That is why the order in which they arrive does not matter.
"""

from msgspec import Struct

from presence.agent import Status
from presence.events import (
    Described,
    Glimpse,
    Inbox,
    Process,
    Replied,
    RequestOpened,
    ToolBegan,
    TurnEnded,
)
from presence.terminal import Terminal


class Turn(Struct):
    session: str
    began: float
    heard: float
    prompt: str = ""
    ending: TurnEnded | None = None
    # Those that came with no id, and may prove to be a later turn's.
    loose_endings: list[TurnEnded] = []
    went_on: float = 0.0
    reply: Replied | None = None
    had_last_word: bool = False


class Call(Struct):
    began: ToolBegan | None = None
    cleared: bool = False
    ended: float | None = None
    # Of an ending that came with no id, before its beginning.
    fingerprint: str = ""


class Subagent(Struct):
    turn: str
    began: float
    # Nothing but its stop has been heard, as after a compaction.
    stray: bool = True
    role: str = ""
    task: str = ""
    background: bool = False
    ended: float | None = None
    # It ended with no stop of its own.
    abandoned: bool = False
    reply: str = ""


class Session(Struct, kw_only=True):
    id: str
    source: str
    began: float
    heard: float
    process: Process | None = None
    daemon: Process | None = None
    attended: bool = True
    unsure: bool = False
    hooked: bool = False
    folder: str = ""
    transcript: str = ""
    terminal: Terminal = Terminal()
    inbox: Inbox | None = None
    about: Described = Described(at=0.0)
    # The CLI's session ids, each with when it was first heard.
    aliases: dict[str, float] = {}
    # Earliest stamps, by what tells one such event from its duplicate.
    starts: dict[str, float] = {}
    clears: dict[str, float] = {}
    exits: dict[str, float] = {}
    clean_exit: float | None = None
    prompted: float = 0.0
    turns: dict[str, Turn] = {}
    calls: dict[str, Call] = {}
    requests: list[RequestOpened] = []
    # By fingerprint, the latest time that such a request was settled.
    settled: dict[str, float] = {}
    dialog_closed: float = 0.0
    subagents: dict[str, Subagent] = {}
    glimpse: Glimpse | None = None
    # What glimpses have proved: dialogs before this were answered; it rested; it worked on.
    answered_until: float = 0.0
    rested_until: float = 0.0
    worked_until: float = 0.0
    # The status last worked out for each actor, and since when.
    shown: dict[str, tuple[Status, float]] = {}

    @property
    def alias(self) -> str:
        """The id of its present conversation."""
        turn = self.turn
        return turn.session if turn else max(self.aliases, key=self.aliases.__getitem__)

    @property
    def turn(self) -> Turn | None:
        """The latest turn, unless a clear, an exit or another session has made it history."""
        turn = max(self.turns.values(), key=lambda turn: turn.began, default=None)
        if turn is None:
            return None
        others = [at for alias, at in self.aliases.items() if alias != turn.session]
        exits = self.exits.values() if self.exited is None else ()
        breaks = [*self.clears.values(), *others, *exits]
        return turn if turn.began >= max(breaks, default=0.0) else None

    @property
    def exited(self) -> float | None:
        """When it ended, unless it has been resumed or prompted since."""
        signs_of_life = [*self.starts.values(), *(turn.began for turn in self.turns.values())]
        alive_at = max(signs_of_life, default=0.0)
        return min((at for at in self.exits.values() if at >= alive_at), default=None)
