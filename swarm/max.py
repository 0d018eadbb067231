"""Max, the receptionist: a sentence in, a reply out.

    max = make_max(home)                       # agentfloor.swarm_wiring
    max.hear("put three agents on the login bug")   # CONFIRM: "Start 3 agents ...?"
    max.hear("yes")                                 # DONE, with the outcome

Every call blocks (the hub, git, tmux, a model), so keep them off a frame loop, and use one Max
from one thread at a time. None raises for the user's mistakes: those are `FAILED` replies.
"""

import math
import time
from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from presence.errors import AgentfloorError
from swarm.routing import answers
from swarm.routing.reading import Reading
from swarm.routing.router import route
from swarm.routing.sentence import Sentence
from swarm.tools import Call, CloseRoom, MessageRoom, OpenUrl, Outcome, Scene, Tools

Guess = Callable[[str, Scene], Reading]
# How long an open question stands, and for how long "them" means the room last spoken of.
_REMEMBERS_FOR = 120.0
# For typed words. Spoken chatter gets no reply.
NO_REQUEST = (
    "I heard no request in that, so I did nothing. "
    "Try “put two agents on the login bug”, or “is anybody stuck?”"
)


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
    def __init__(
        self, tools: Tools, model: Guess | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`model` is given what the rules leave."""
        self.tools, self._model, self._clock = tools, model, clock
        self._asked: Reply | None = None
        self._last_room, self._last_spoke = "", -math.inf

    @property
    def waiting(self) -> bool:
        """It has asked something, so the next sentence needs no wake word. Lapses by itself."""
        return self._asked is not None and self._remembers

    def understand(self, text: str) -> Reading:
        """A dry run: nothing is done, and an exchange in progress is left as it is."""
        sentence = Sentence.of(text)
        if self.waiting and (answers.is_yes(sentence) or answers.is_no(sentence)):
            return Reading()
        scene = self.tools.scene()
        reading = route(text, scene, self._last_room if self._remembers else "")
        if reading.call or reading.settled or self.waiting or not (self._model and sentence):
            return reading
        return self._model(text, scene)

    def hear(self, text: str) -> Reply:
        """Take a sentence, with or without a leading "Max". Answers continue the exchange."""
        asked, sentence = self._asked, Sentence.of(text)
        if asked and not self.waiting:
            self.forget()
            if answers.is_yes(sentence):
                return Reply(Kind.CANCELLED, "That was a while ago, so please ask again.")
        elif asked and asked.call and (reply := self._answer(asked, asked.call, sentence)):
            return reply
        reading = self.understand(text)
        if reading.call is None and self._asked and self._asked.kind is Kind.QUESTION:
            reading = answers.completed(self._asked.call, sentence, self.tools.scene())
        return self._act(reading)

    def propose(self, call: Call) -> Reply:
        """Take a call that a model chose. One that starts or ends agents waits for a yes."""
        return self._act(Reading(call))

    def forget(self) -> None:
        """Drop the open question, as when its box is closed."""
        self._asked = None

    @property
    def _remembers(self) -> bool:
        return self._clock() - self._last_spoke < _REMEMBERS_FOR

    def _answer(self, asked: Reply, call: Call, sentence: Sentence) -> Reply | None:
        if asked.kind is Kind.CONFIRM:
            if changed := answers.amended(call, sentence, self.tools.scene):
                return self._act(Reading(changed))
            if answers.is_yes(sentence):
                return self._act(Reading(call), agreed=asked.say)
        if answers.is_no(sentence):
            return self._said(Reply(Kind.CANCELLED, "All right, I did nothing.", call))
        # The words of a message are not a request, whatever they say.
        if (
            isinstance(call, MessageRoom)
            and call.room
            and not call.message
            and not sentence.calls_max
        ):
            return self._act(answers.completed(call, sentence, Scene()))
        return None

    def _act(self, reading: Reading, agreed: str | None = None) -> Reply:
        call = reading.call
        if call is None:
            if reading.trouble:
                return Reply(Kind.FAILED, reading.trouble)
            return Reply(Kind.NOTHING)
        if reading.question:
            return self._said(Reply(Kind.QUESTION, reading.question, call))
        try:
            question = self.tools.question_before(call) or (reading.guessed and _did_you_mean(call))
            # Things may have changed since it was asked, and then the yes was to something else.
            if question and question != agreed:
                return self._said(Reply(Kind.CONFIRM, question, call))
            outcome = self.tools.run(call)
        except (AgentfloorError, OSError) as error:
            return self._said(Reply(Kind.FAILED, str(error), call))
        if outcome.room:
            self._last_room = "" if isinstance(call, CloseRoom) else outcome.room
        return self._said(Reply(Kind.DONE, outcome.say, call, outcome))

    def _said(self, reply: Reply) -> Reply:
        if not self._remembers and reply.kind is not Kind.DONE:
            self._last_room = ""
        self._asked = reply if reply.kind in (Kind.QUESTION, Kind.CONFIRM) else None
        self._last_spoke = self._clock()
        return reply


def _did_you_mean(call: Call) -> str | None:
    match call:
        case MessageRoom():
            return f"Tell {call.room} “{call.message}”?"
        case OpenUrl():
            return f"Open {call.url}?"
    return None
