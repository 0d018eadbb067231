"""The three ways to be heard: hands-free, with a key held, and from a recording."""

import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from presence.errors import AgentfloorError
from swarm.voice.attendant import Attendant
from swarm.voice.ear import Utterance
from swarm.voice.errors import NoMicrophone, NoModel
from swarm.voice.frames import SILENCE, frames_in
from swarm.voice.senses import Recording
from swarm.voice.status import Phase

# For his last word to leave the speaker, the room and the microphone's buffer.
_REVERBERATION = 0.3
# A key is often let go during the last syllable.
_LAST_SYLLABLE = 0.2
_LAST_SENTENCE = 2.0
_MUTED_AFTER = frames_in(8)
_MUTED = "The microphone gives only silence. Is it muted?"
_UNPLUGGED = "The microphone has stopped. Max will listen again once it is back."


class _Frame(NamedTuple):
    audio: bytes
    at: float


class _Signal(Enum):
    LET_GO = auto()
    NO_MORE_TYPING = auto()
    STOP = auto()


class HandsFree:
    """`run` listens for the wake word. Other threads may `type` and `stop`."""

    def __init__(self, attendant: Attendant, stalled_after: float = 3.0) -> None:
        self._attendant, self._stalled_after = attendant, stalled_after
        self._events: SimpleQueue[_Frame | _Signal | str] = SimpleQueue()
        self._recording: Recording | None = None
        self._deaf_until = -math.inf
        self._silent_frames: float = 0

    def type(self, line: str | None) -> None:
        """None when there will be no more."""
        if line is not None:
            self._attendant.hush.set()
        self._events.put(_Signal.NO_MORE_TYPING if line is None else line)

    def stop(self) -> None:
        self._attendant.hush.set()
        self._events.put(_Signal.STOP)

    def run(self, listening: Callable[[], None]) -> bool:
        """Until `stop`; `listening` is called once the microphone is on. If he cannot hear, this
        says why, takes typed lines until they end, and returns False."""
        self._attendant.board.show(hands_free=True)
        if hears := self._start():
            listening()
        try:
            while (event := self._next(hears)) is not _Signal.STOP:
                if event is _Signal.NO_MORE_TYPING and not hears:
                    break
                if isinstance(event, str):
                    self._attendant.tell(event)
                elif isinstance(event, _Frame) and event.at >= self._deaf_until:
                    self._hear(event.audio)
                if self._attendant.speak(at_once=isinstance(event, str)):
                    self._deaf_until = time.monotonic() + _REVERBERATION
        finally:
            self._close()
        return hears

    def _start(self) -> bool:
        try:
            # Before a download that would be for nothing.
            self._attendant.senses.record(lambda _: None).close()
            self._attendant.load()
            self._open()
        except (NoMicrophone, NoModel) as error:
            self._attendant.board.show(note=f"{error} Typing still works.")
            return False
        return True

    def _next(self, hears: bool) -> _Frame | _Signal | str:
        while True:
            try:
                return self._events.get(timeout=self._stalled_after)
            except Empty:
                if hears:
                    self._reopen()

    def _hear(self, frame: bytes) -> None:
        attendant = self._attendant
        self._silent_frames = self._silent_frames + 1 if frame == SILENCE else -math.inf
        if self._silent_frames == _MUTED_AFTER:
            attendant.board.show(note=_MUTED)
        elif frame != SILENCE and attendant.board.status.note in (_MUTED, _UNPLUGGED):
            attendant.board.show(note="")
        if utterance := attendant.hear(frame):
            attendant.take(utterance)

    def _open(self) -> None:
        self._recording = self._attendant.senses.record(
            lambda audio: self._events.put(_Frame(audio, time.monotonic()))
        )
        self._attendant.board.show(microphone=True)

    def _reopen(self) -> None:
        self._close()
        self._attendant.board.show(note=_UNPLUGGED)
        with suppress(NoMicrophone):
            self._open()

    def _close(self) -> None:
        if self._recording:
            self._recording.close()
            self._recording = None
            self._attendant.board.show(microphone=False)


class HeldKey:
    """The microphone is on from `press` to `release`, even while a model is still downloading.
    Both wait for the device, so keep them off a frame loop."""

    def __init__(self, attendant: Attendant) -> None:
        """`attendant` needs no wake word."""
        self._attendant = attendant
        self._events: SimpleQueue[bytes | _Signal] = SimpleQueue()
        self._recording: Recording | None = None
        self._thread = Thread(target=self._attend, name="voice", daemon=True)
        self._thread.start()

    def press(self) -> None:
        self._attendant.hush.set()
        try:
            self._recording = self._recording or self._attendant.senses.record(self._events.put)
            self._attendant.board.show(microphone=True, note="")
        except NoMicrophone as error:
            self._attendant.board.show(note=f"{error} Typing still works.")

    def release(self) -> None:
        if self._recording:
            time.sleep(_LAST_SYLLABLE)
            self._recording.close()
            self._recording = None
            self._attendant.board.show(microphone=False)
            self._events.put(_Signal.LET_GO)

    def close(self) -> None:
        self._attendant.hush.set()
        self._events.put(_Signal.STOP)
        self.release()
        self._thread.join(_LAST_SENTENCE)
        self._attendant.board.close()

    def _attend(self) -> None:
        failed = False
        while (event := self._events.get()) is not _Signal.STOP:
            try:
                if not failed:
                    self._take(event)
            except AgentfloorError as error:
                failed = True
                self._attendant.board.show(phase=Phase.READY, note=f"{error} Typing still works.")
            failed &= event is not _Signal.LET_GO

    def _take(self, event: bytes | _Signal) -> None:
        attendant = self._attendant
        if not attendant.ready:
            attendant.load(patience=lambda _: math.inf)
        if isinstance(event, bytes):
            utterance = attendant.hear(event)
        elif not (utterance := attendant.finish()):
            attendant.board.show(note="No words were heard. Hold the key down while you speak.")
        if utterance:
            attendant.take(utterance)
        if event is _Signal.LET_GO and self._events.empty():
            attendant.speak(at_once=True)


def take_recording(
    attendant: Attendant, frames: Iterable[bytes], answer: Callable[[], str | None]
) -> None:
    """As fast as it can be recognised. `answer` is asked about each question that the recording
    leaves open, and gives None to leave it so."""
    dialogue = attendant.dialogue

    def settle() -> None:
        while dialogue.max.waiting:
            attendant.speak(at_once=True)
            if (words := answer()) is None:
                dialogue.max.forget()
            else:
                attendant.tell(words)

    for utterance in _utterances(attendant, frames):
        if dialogue.confirming and dialogue.opens_request(utterance):
            settle()
        attendant.take(utterance)
        if not dialogue.max.waiting:
            attendant.speak(at_once=True)
    settle()
    attendant.speak(at_once=True)


def _utterances(attendant: Attendant, frames: Iterable[bytes]) -> Iterable[Utterance]:
    yield from filter(None, map(attendant.hear, frames))
    yield from filter(None, [attendant.finish()])
