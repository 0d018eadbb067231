"""Stands between a model's tool calls and Max, so that only the user can say yes.

The model has no way to confirm. A yes counts when it is in the user's own words, typed or
transcribed, in the very next turn that began after the question was raised.
"""

from presence.errors import InvalidInput
from swarm.max import Kind, Max, Reply
from swarm.tools import Call, read_call


class Desk:
    """Its methods block, as Max's do."""

    def __init__(self, max: Max) -> None:
        self._max = max
        self._asked: Reply | None = None
        self._answering: set[str] = set()
        self._begun: set[str] = set()
        # What the user's last answer settled. A model often calls again on hearing a yes.
        self._settled: dict[Call, Reply] = {}

    def call(self, name: str, arguments: str) -> Reply:
        try:
            call = read_call(name, arguments)
        except InvalidInput as error:
            return Reply(Kind.FAILED, str(error))
        if call in self._settled:
            return self._settled[call]
        if self._asked and self._asked.call == call and self._max.waiting:
            return self._asked
        self._max.forget()
        return self._note(self._max.propose(call))

    def turn_began(self, turn: str) -> None:
        if turn in self._begun:
            return
        self._begun.add(turn)
        self._settled.clear()
        if self._asked:
            self._answering.add(turn)

    def turn_heard(self, turn: str, text: str) -> Reply | None:
        """Max's reply, if `text` answered his question. Any other words withdraw the question."""
        if not self._asked or turn not in self._answering or not text.strip():
            return None
        proposed = self._asked.call
        # A new request is for the model to take up, or it would be acted on twice.
        answers = self._max.waiting and self._max.understand(text).call is None
        reply = self._note(self._max.hear(text) if answers else Reply(Kind.NOTHING))
        if reply.kind in (Kind.NOTHING, Kind.QUESTION):
            self._max.forget()
            return None
        if proposed and reply.kind is not Kind.CONFIRM:
            self._settled[proposed] = reply
        return reply

    def _note(self, reply: Reply) -> Reply:
        self._asked = reply if reply.kind is Kind.CONFIRM else None
        self._answering.clear()
        return reply
