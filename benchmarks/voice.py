"""From the end of speech to the action, with speech fed in at the pace of a microphone.

Needs the voice extra, tmux and git. The recogniser, Max, the room engine and the hub are the real
ones, with the default settings; the agents that are started only sleep. Give a model's name as an
argument to try another.
"""

import os
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from queue import Queue
from statistics import median

from agentfloor.settings import VoiceSettings
from agentfloor.swarm_wiring import make_max
from benchmarks.scratch import scratch
from swarm.max import Max
from swarm.voice.attendant import Attendant
from swarm.voice.dialogue import Dialogue
from swarm.voice.frames import FRAME_SECONDS, SILENCE, frames_of
from swarm.voice.listening import HandsFree, HeldKey
from swarm.voice.senses import Senses
from swarm.voice.status import StatusBoard
from tests.real.others import voice_rig
from tests.real.others.speech import NEURAL, pause, spoken

GOAL, PATIENCE = 1.5, 60
STEPS = (
    ("request to question", "Max, put three agents on the login page.", "confirm"),
    ("yes to agents started", "Yes, go ahead.", "done"),
    ("progress reported", "Max, how is the login page room doing?", "done"),
    ("message sent", "Max, tell the login page room to skip the slow tests.", "done"),
    ("request to question", "Max, shut down the login page room.", "confirm"),
    ("yes to room closed", "Yes, go ahead.", "done"),
)


@dataclass(frozen=True)
class Played(Senses):
    ears: list[Callable[[bytes], None]] = field(default_factory=list)

    def record(self, hear: Callable[[bytes], None]) -> "Played":
        self.ears.append(hear)
        return self

    def close(self) -> None:
        self.ears.clear()

    def play(self, audio: bytes) -> float:
        """Returns when it ended."""
        due = time.monotonic()
        for frame in frames_of([audio]):
            due += FRAME_SECONDS
            time.sleep(max(0, due - time.monotonic()))
            self.ears[-1](frame)
        return due


def measure(max: Max, held: bool, voices: tuple[str, ...]) -> dict[str, list[float]]:
    settings, replies = VoiceSettings(*sys.argv[1:2]), Queue()
    senses, seconds = Played(settings.model, None), defaultdict(list)
    attendant = Attendant(
        Dialogue(max, settings.pause_seconds),
        senses,
        StatusBoard(None),
        lambda exchange: replies.put((time.monotonic(), exchange)),
        wake_word=not held,
    )
    if held:
        key = HeldKey(attendant)
        attendant.load(lambda _: float("inf"))
    else:
        listener, ready = HandsFree(attendant, stalled_after=PATIENCE), threading.Event()
        threading.Thread(target=listener.run, args=[ready.set], daemon=True).start()
        ready.wait()
    for voice in voices:
        for label, words, kind in STEPS:
            audio = pause(0.3) + spoken(words, voice)
            if held:
                key.press()
            ended = senses.play(audio)
            if held:
                key.release()
            while not held and replies.empty() and time.monotonic() < ended + PATIENCE:
                senses.play(SILENCE)
            at, exchange = replies.get(timeout=PATIENCE)
            assert exchange.reply.kind == kind, exchange
            seconds[label].append(at - ended)
    return seconds


def main() -> None:
    with scratch() as box:
        foreign = [
            name
            for name in os.environ
            if name.startswith(("CLAUDE", "ANTHROPIC", "TMUX", "AGENTFLOOR"))
        ]
        for name in foreign:
            del os.environ[name]
        os.environ.update(box.env)
        voice_rig.staffed_by_stand_ins(box.home, box.folder)
        box.start()
        try:
            for mode, held in (("hands-free", False), ("key held", True)):
                for label, times in measure(make_max(box.home), held, NEURAL[:2]).items():
                    print(
                        f"{mode:10}  {label:22} median {median(times):.2f} s, most"
                        f" {max(times):.2f} s of {len(times)}"
                        f" (goal {GOAL} s; load {os.getloadavg()[0]:.1f})"
                    )
        finally:
            voice_rig.end_stand_ins(box.home)


if __name__ == "__main__":
    main()
