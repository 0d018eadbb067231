"""Max with ears and a voice: takes frames and typed lines, and shows and says his replies."""

import math
import threading
from collections.abc import Callable

from swarm.max import Kind
from swarm.tools import Scene
from swarm.voice.dialogue import Dialogue, Exchange
from swarm.voice.ear import Ear, Utterance
from swarm.voice.errors import NoModel, NoSpeaker
from swarm.voice.phrasing import request_in
from swarm.voice.senses import Senses, Speak
from swarm.voice.status import Phase, StatusBoard

# The recogniser takes this as what was said before, and so expects its words and its commas.
# The wake word must stay out of it, or "Mark" and "Mack" are written down as "Max".
_EXAMPLES = (
    "Julia, put two agents on the bug. Peter, add one more. Tell the room to run the tests. "
    "Open the pull request. Close the room."
)
# Once the name has been heard without that help, a longer draft of the sentence is not to lose it.
_ONCE_CALLED = " Max, add two more. Max, how are they doing?"
_NAMES_HINTED = 12


def hint_for(scene: Scene) -> str:
    names = [room.name.replace("-", " ") for room in scene.rooms] + list(scene.projects)
    return f"{', '.join(names[:_NAMES_HINTED])}. {_EXAMPLES}".lstrip(". ")


class Attendant:
    """Use it from one thread, but for `hush`."""

    def __init__(
        self,
        dialogue: Dialogue,
        senses: Senses,
        board: StatusBoard,
        record: Callable[[Exchange], None],
        *,
        wake_word: bool = True,
    ) -> None:
        self.dialogue, self.senses, self.board = dialogue, senses, board
        # Set it to cut short what Max is saying.
        self.hush = threading.Event()
        self._record, self._wake_word = record, wake_word
        self._ear: Ear | None = None
        self._speak: Speak | None = None
        self._hint = self._unsaid = ""
        self._say_at = 0.0
        self._called = False

    @property
    def ready(self) -> bool:
        return self._ear is not None

    def load(self, patience: Callable[[Utterance], float] | None = None) -> None:
        """Fetch the models. Raises `NoModel` if he cannot hear; having no voice is only noted."""
        self.board.show(phase=Phase.LOADING)
        try:
            recognise = self.senses.recogniser(lambda note: self.board.show(note=note))
            self._ear = Ear(
                self.senses.detector(),
                lambda audio: recognise(audio, self._hint + _ONCE_CALLED * self._called),
                patience or self._patience,
            )
            self._hint = hint_for(self.dialogue.max.tools.scene())
            self._find_voice()
        finally:
            self.board.show(phase=Phase.READY)

    def hear(self, frame: bytes) -> Utterance | None:
        """Returns what was said, once it is whole, for `take`."""
        assert self._ear
        self._called &= self._ear.busy
        utterance = self._ear.hear(frame)
        if not self._ear.busy and not utterance and self.board.status.phase is Phase.HEARING:
            self.board.show(phase=Phase.READY, heard="")
        return utterance

    def finish(self) -> Utterance | None:
        return self._ear.finish() if self._ear else None

    def take(self, utterance: Utterance) -> None:
        if not self._wake_word:
            self.tell(utterance.text)
        elif exchange := self.dialogue.overhear(utterance):
            # He is deaf while he speaks, so he leaves time for a sentence that may yet go on.
            may_go_on = exchange.reply.kind is Kind.CONFIRM
            self._reply(exchange, utterance.ended + self.dialogue.long_pause * may_go_on)

    def tell(self, words: str) -> None:
        self.board.show_exchange(words, phase=Phase.THINKING)
        self._reply(self.dialogue.tell(words, self._now), self._now)

    def speak(self, *, at_once: bool = False) -> bool:
        """Say the last reply, if it is due and nobody is talking. Returns whether he spoke."""
        talking = self._ear is not None and self._ear.busy
        waited = math.inf if at_once else self._now - self._say_at
        if not (self._unsaid and self._speak) or waited < talking * 2 * self.dialogue.long_pause:
            return False
        text, self._unsaid = self._unsaid, ""
        self.board.show(phase=Phase.SPEAKING)
        try:
            self._speak(text, self.hush)
        except NoSpeaker as error:
            self._note_silence(error)
        if self._ear:
            self._ear.forget()
        self.dialogue.spoke(text, self._now)
        self.board.show(phase=Phase.READY)
        return True

    @property
    def _now(self) -> float:
        return self._ear.now if self._ear else 0.0

    def _patience(self, draft: Utterance) -> float:
        if not self._wake_word:
            return self.dialogue.long_pause
        self._called = request_in(draft.text) is not None
        words = self.dialogue.meant(draft)
        # An answer's draft would cover the question that it answers.
        if words and not self.dialogue.max.waiting:
            self.board.show_exchange(words, phase=Phase.HEARING)
        return self.dialogue.patience(draft)

    def _reply(self, exchange: Exchange, say_at: float) -> None:
        reply = exchange.reply
        self._unsaid, self._say_at = reply.say, say_at
        self.hush.clear()
        self._record(exchange)
        self.board.show_exchange(exchange.heard, reply, phase=Phase.READY)
        if reply.kind is Kind.DONE:
            self._hint = hint_for(self.dialogue.max.tools.scene())

    def _find_voice(self) -> None:
        try:
            self._speak = self.senses.speaker(lambda note: self.board.show(note=note))
            self.board.show(note="")
        except (NoSpeaker, NoModel) as error:
            self._note_silence(error)

    def _note_silence(self, error: Exception) -> None:
        self.board.show(note=f"Replies are written, not spoken. {error}")
