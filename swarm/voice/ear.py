"""Cuts a stream of frames into utterances. Time is counted in frames, so a recording can be
taken faster than it was spoken and still be cut in the same places."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from swarm.voice.frames import FRAME_SECONDS, frames_in
from swarm.voice.phrasing import joined

_LEAD_IN = frames_in(0.35)
# After this much quiet the words so far are written down, while the wait for more goes on.
_BREATH = frames_in(0.3)
_SHORTEST_WORD = frames_in(0.13)
# Whisper takes 30 s at a time.
_PAGE, _FULLEST_PAGE = frames_in(20), frames_in(27)
_LONGEST = frames_in(90)


@dataclass(frozen=True)
class Utterance:
    text: str
    began: float
    ended: float


class Ear:
    def __init__(
        self,
        is_speech: Callable[[bytes], bool],
        transcribe: Callable[[bytes], str],
        patience: Callable[[Utterance], float],
    ) -> None:
        """`patience` says after how many seconds of quiet the words so far are the whole of it."""
        self._is_speech, self._transcribe, self._patience = is_speech, transcribe, patience
        self._count = self._began = self._last_speech = self._spoken = 0
        self._lead_in: deque[bytes] = deque(maxlen=_LEAD_IN)
        self._audio: list[bytes] = []
        self._earlier_pages = ""
        self._wait = 0.0
        self.draft: Utterance | None = None

    @property
    def now(self) -> float:
        return self._count * FRAME_SECONDS

    @property
    def busy(self) -> bool:
        return self._spoken > 0

    def hear(self, frame: bytes) -> Utterance | None:
        self._count += 1
        if self._is_speech(frame):
            self._note_speech()
        quiet = self._count - self._last_speech
        # Long pauses are left out, or the recogniser would end the sentence at them.
        (self._audio if self.busy and quiet <= _BREATH else self._lead_in).append(frame)
        if not self.busy:
            return None
        if quiet >= _BREATH and not self.draft:
            self.draft = self._write_down()
            # A word that could not be made out alone may be made out with those after it.
            self._wait = self._patience(self.draft) if self._has_words else 0
        if self.draft and quiet * FRAME_SECONDS >= self._wait:
            return self.finish()
        return self.finish() if self._count - self._began >= _LONGEST else None

    def finish(self) -> Utterance | None:
        """No more is coming: the key was let go, or the recording has ended."""
        utterance = self.draft or self._write_down()
        self.forget()
        return utterance if utterance.text else None

    def forget(self) -> None:
        self._audio, self._earlier_pages, self._spoken, self.draft = [], "", 0, None
        self._lead_in.clear()

    def _note_speech(self) -> None:
        if not self.busy:
            self._began = self._count
        between_words = self._count - self._last_speech > 1
        if len(self._audio) >= (_PAGE if between_words else _FULLEST_PAGE):
            self._earlier_pages = (self.draft or self._write_down()).text
            self._audio, self._spoken = [], 0
        self._audio += self._lead_in
        self._lead_in.clear()
        self._last_speech, self.draft = self._count, None
        self._spoken += 1

    @property
    def _has_words(self) -> bool:
        return self._spoken >= _SHORTEST_WORD or bool(self.busy and self._earlier_pages)

    def _write_down(self) -> Utterance:
        text = self._transcribe(b"".join(self._audio)) if self._has_words else ""
        return Utterance(
            joined(self._earlier_pages, text) if self._earlier_pages else text,
            self._began * FRAME_SECONDS,
            self._last_speech * FRAME_SECONDS,
        )
