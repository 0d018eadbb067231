"""Max, the receptionist: a sentence in, a reply out.

    max = make_max(home)                       # agentfloor.swarm_wiring
    max.hear("put three agents on the login bug")   # CONFIRM: "Start 3 agents ...?"
    max.hear("yes")                                 # DONE, with the outcome

Every call blocks (the hub, git, tmux, a model), so keep them off a frame loop, and use one Max
from one thread at a time. None raises for the user's mistakes: those are `FAILED` replies.
"""

from enum import StrEnum

from msgspec import Struct

from swarm.routing.reading import Reading
from swarm.tools import Call, Outcome, Tools


class Kind(StrEnum):
    # Chatter: nothing was done and there is nothing to say.
    NOTHING = "nothing"
    QUESTION = "question"
    CONFIRM = "confirm"
    CANCELLED = "cancelled"
    DONE = "done"
    FAILED = "failed"


class Reply(Struct, frozen=True):
    kind: Kind
    # To show or speak. It may hold the user's or an agent's words, so treat it as untrusted text.
    say: str = ""
    # What was understood.
    call: Call | None = None
    outcome: Outcome | None = None


class Max:
    def __init__(self, tools: Tools) -> None:
        self.tools = tools

    @property
    def waiting(self) -> bool:
        """It has asked something, so the next sentence needs no wake word. Lapses by itself."""
        return False

    def understand(self, text: str) -> Reading:
        """A dry run: nothing is done, and an exchange in progress is left as it is."""
        return Reading()

    def hear(self, text: str) -> Reply:
        """Take a sentence, with or without a leading "Max". Answers continue the exchange."""
        return Reply(Kind.NOTHING)

    def propose(self, call: Call) -> Reply:
        """Take a call that a model chose. One that starts or ends agents waits for a yes."""
        return Reply(Kind.NOTHING)

    def forget(self) -> None:
        """Drop the open question, as when its box is closed."""
