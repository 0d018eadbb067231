"""A real Max with made-up senses: each frame of "speech" carries a word as text."""

import threading

from presence.errors import InvalidInput
from swarm.max import Max
from swarm.tools import AddAgents, CloseRoom, OpenRoom, Outcome, Scene, SpawnRoom, name_of
from swarm.voice.attendant import Attendant
from swarm.voice.dialogue import Dialogue
from swarm.voice.frames import FRAME_BYTES, SILENCE, frames_in
from swarm.voice.status import StatusBoard

PAUSE = 1.15
CAP = 8


class Engine:
    """Stands in for the room engine, and notes what it was asked to run."""

    def __init__(self, *rooms):
        self.rooms, self.ran = rooms, []

    def scene(self):
        return Scene(tuple(OpenRoom(name, agents=("Ada",)) for name in self.rooms))

    def question_before(self, call):
        if isinstance(call, SpawnRoom | AddAgents):
            if (call.count or 0) > CAP:
                raise InvalidInput(f"That is over the cap of {CAP} agents.")
            return f"Start {call.count or 3} agents on {call.room}?"
        return f"Close {call.room}?" if isinstance(call, CloseRoom) else None

    def run(self, call):
        self.ran.append(call)
        return Outcome(say=f"That was {name_of(call).replace('_', ' ')}.")


def sound(*parts):
    """Frames for strings, which are said, and numbers, which are seconds of quiet."""
    frames = []
    for part in parts:
        if isinstance(part, str):
            for word in part.split():
                frames += [word.encode().ljust(FRAME_BYTES, b"\0")] + [b"~" * FRAME_BYTES] * 8
        else:
            frames += [SILENCE] * frames_in(part)
    return frames


def is_speech(frame):
    return frame != SILENCE


def recognise(audio, hint=""):
    return " ".join(audio.replace(b"~", b"\0").replace(b"\0", b" ").decode().split())


class Senses:
    def __init__(self):
        self.hear = None
        self.spoken = []
        self.faults = {}
        self.while_speaking = lambda text: None
        self.downloaded = threading.Event()
        self.downloaded.set()
        self.asked_for_model = False

    def record(self, hear):
        self._fail("microphone")
        self.hear = hear
        return self

    def close(self):
        self.hear = None

    def play(self, *parts):
        for frame in sound(*parts):
            self.hear(frame)

    def detector(self):
        return is_speech

    def recogniser(self, progress):
        self.asked_for_model = True
        progress("Downloading")
        self.downloaded.wait()
        self._fail("model")
        return recognise

    def speaker(self, progress):
        self._fail("speaker")
        return self._speak

    def _speak(self, text, hush):
        self.while_speaking(text)
        self.spoken.append(text)

    def _fail(self, part):
        if part in self.faults:
            raise self.faults[part]


class Room:
    def __init__(self, *rooms, senses=None, wake_word=True):
        self.engine, self.senses = Engine(*rooms), senses or Senses()
        self.exchanges, self.notes = [], []
        self.board = StatusBoard(None, self.notes.append)
        dialogue = Dialogue(Max(self.engine), PAUSE)
        self.attendant = Attendant(
            dialogue, self.senses, self.board, self.exchanges.append, wake_word=wake_word
        )

    @property
    def ran(self):
        return self.engine.ran

    @property
    def kinds(self):
        return [exchange.reply.kind for exchange in self.exchanges]

    def hears(self, *parts):
        self.hears_frames(sound(*parts))

    def hears_frames(self, frames):
        if not self.attendant.ready:
            self.attendant.load()
        for frame in frames:
            if utterance := self.attendant.hear(frame):
                self.attendant.take(utterance)
            self.attendant.speak()
