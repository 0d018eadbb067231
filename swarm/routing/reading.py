"""What a sentence was taken to mean."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from swarm.tools import AddAgents, Call, CloseRoom, MessageRoom, SpawnRoom, arguments_of, name_of


class Reading(Struct, frozen=True):
    """Chatter has neither call nor question. With a question, the call has an empty field."""

    call: Call | None = None
    question: str = ""
    # The rules are sure that nothing is asked, so no model should be consulted.
    settled: bool = False
    # A model chose the call.
    guessed: bool = False
    # Why the model could not be asked.
    trouble: str = ""

    @classmethod
    def of(cls, call: Call, rooms: Sequence[str] = ()) -> "Reading":
        """`call`, with a question for what it lacks. `rooms` are those that it might mean."""
        match call:
            case SpawnRoom(mission=""):
                return cls(call, "What should they work on?")
            case MessageRoom(room="") | AddAgents(room="") | CloseRoom(room=""):
                return cls(call, f"Which room: {' or '.join(rooms)}?" if rooms else "Which room?")
            case MessageRoom(message=""):
                return cls(call, f"What should I tell {call.room}?")
        return cls(call)

    def as_json(self) -> dict[str, Any]:
        if self.question:
            return {"tool": "none", "args": {}, "question": self.question}
        if self.call is None:
            return {"tool": "none", "args": {}}
        return {"tool": name_of(self.call), "args": arguments_of(self.call)}
