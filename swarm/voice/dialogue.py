"""Decides which of the things said in a room are said to Max, and hands those to him."""

import math
from dataclasses import dataclass

from swarm.max import Kind, Max, Reply
from swarm.routing.router import route
from swarm.tools import MessageRoom
from swarm.voice import phrasing
from swarm.voice.ear import Utterance

# How much longer a pause may be in a sentence that sounds unfinished, or whose end
# cannot be made good afterwards.
_HESITATION = 1.2
_AFTER_AN_ANSWER = 0.8
# For so long after a question of Max's, its answer needs no wake word.
_ANSWER_WITHIN = 10.0
_ECHO_WITHIN, _ECHO_UNDER_WAY, _ECHO_WORDS = 4.0, 0.3, 5
_MISHEARD_NAME_WORDS = 2
_ATTENTIVE = Reply(Kind.QUESTION, "I am listening.")
_NO_REQUEST = Reply(Kind.NOTHING)


@dataclass(frozen=True)
class Exchange:
    heard: str
    reply: Reply


class Dialogue:
    """Times are the ear's."""

    def __init__(self, max: Max, pause: float) -> None:
        """`pause` is the seconds of quiet that end a sentence which sounds whole."""
        self.max = max
        self.long_pause = pause + _HESITATION
        self._pause = pause
        self._last = Exchange("", _NO_REQUEST)
        self._last_ended = self._open_until = self._said_at = -math.inf
        self._said = ""

    @property
    def confirming(self) -> bool:
        return self._last.reply.kind is Kind.CONFIRM and self.max.waiting

    def meant(self, utterance: Utterance) -> str | None:
        """The words as Max should get them, or None if they are not for him."""
        if self._is_echo(utterance):
            return None
        if (request := phrasing.request_in(utterance.text)) is not None:
            return f"Max, {phrasing.mended(request)}"
        if utterance.began > self._open_until:
            return None
        if self._last.reply is _ATTENTIVE:
            return f"Max, {utterance.text}"
        if self.confirming and self._is_request(utterance.text):
            return utterance.text if self._goes_on(utterance) else None
        return utterance.text if self.max.waiting else None

    def opens_request(self, utterance: Utterance) -> bool:
        called = phrasing.request_in(utterance.text)
        return called is not None and self._is_request(f"Max, {called}")

    def patience(self, draft: Utterance) -> float:
        """After how many seconds of quiet `draft` is taken to be all of it."""
        words, unfinished = self.meant(draft), phrasing.trails_off(draft.text)
        if words is None:
            # A name on its own is easily misheard, and is heard better with what follows it.
            short = len(phrasing.words_of(draft.text)) <= _MISHEARD_NAME_WORDS
            return self._pause if short or unfinished else 0
        if unfinished:
            return self.long_pause
        # By the rules alone: a model that Max may consult is not to be asked about each draft.
        waiting = self.max.waiting
        reading = self.max.understand(words) if waiting else route(words, self.max.tools.scene())
        if reading.call is None and waiting:
            return min(_AFTER_AN_ANSWER, self._pause) if self.confirming else self.long_pause
        # A message may go on after any word, and once sent it cannot be taken back.
        if reading.call is None or reading.question or isinstance(reading.call, MessageRoom):
            return self.long_pause
        return self._pause

    def overhear(self, utterance: Utterance) -> Exchange | None:
        words = self.meant(utterance)
        if words is None:
            if not self._is_echo(utterance):
                self._open_until = -math.inf  # The talk has moved on: a later yes is not his.
            return None
        called = phrasing.request_in(words)
        if called is not None and not phrasing.words_of(called):
            return self._note(Exchange("Max", _ATTENTIVE), utterance.ended)
        exchange = self._answer(words, utterance) if called is None else self._ask(words)
        if called is None and exchange.reply.kind is Kind.NOTHING:
            self._open_until = -math.inf
            return None
        return self._note(exchange, utterance.ended)

    def tell(self, words: str, now: float) -> Exchange:
        """Words that are surely for Max: typed, or spoken with the key held."""
        exchange = self._note(self._ask(words), now)
        self._last_ended = -math.inf
        return exchange

    def spoke(self, text: str, now: float) -> None:
        """Max has just finished saying `text` aloud."""
        self._said, self._said_at, self._last_ended = text, now, -math.inf
        if self._last.reply.kind in (Kind.CONFIRM, Kind.QUESTION):
            self._open_until = now + _ANSWER_WITHIN

    def _is_request(self, words: str) -> bool:
        return self.max.understand(words).call is not None

    def _ask(self, words: str) -> Exchange:
        return Exchange(words, self.max.hear(words))

    def _answer(self, words: str, utterance: Utterance) -> Exchange:
        goes_on = self.confirming and self._goes_on(utterance)
        if not (goes_on and self._is_request(words)):
            exchange = self._ask(words)
            if not goes_on or exchange.reply.kind is not Kind.NOTHING:
                return exchange
        # Nothing has been done yet, so the two halves can still be made one request.
        self.max.forget()
        return self._ask(phrasing.joined(self._last.heard, words))

    def _goes_on(self, utterance: Utterance) -> bool:
        soon = utterance.began - self._last_ended <= self.long_pause
        return soon and self._is_request(self._last.heard) and phrasing.is_fragment(utterance.text)

    def _note(self, exchange: Exchange, ended: float) -> Exchange:
        asks = exchange.reply.kind in (Kind.CONFIRM, Kind.QUESTION)
        self._last, self._last_ended = exchange, ended
        self._open_until = ended + self.long_pause + _ANSWER_WITHIN if asks else -math.inf
        return exchange

    def _is_echo(self, utterance: Utterance) -> bool:
        """A TV or a call can give his words back late. A short answer may repeat them too ("the
        login room"), so it is his only if it was under way at once, or is a good part of them."""
        after = utterance.began - self._said_at
        if after > _ECHO_WITHIN or not phrasing.echoes(utterance.text, self._said):
            return False
        heard, said = phrasing.words_of(utterance.text), phrasing.words_of(self._said)
        if "max" in heard and "max" not in said:
            return False
        return after <= _ECHO_UNDER_WAY or len(heard) >= min(_ECHO_WORDS, len(said))
