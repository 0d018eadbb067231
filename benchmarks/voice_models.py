"""Which Whisper model to listen with: requests understood, words wrong, and time taken.

Needs the voice extra and espeak-ng. Give model names as arguments to try others.
"""

import os
import sys
import time
from difflib import SequenceMatcher
from statistics import median

from swarm.routing.router import route
from swarm.tools import Call, OpenRoom, Scene, SpawnRoom
from swarm.voice.attendant import hint_for
from swarm.voice.phrasing import request_in, words_of
from swarm.voice.whisper import Whisper
from tests.real.others.speech import VOICES, noisy, pause, spoken

MODELS = [f"openai/whisper-{size}" for size in ("tiny.en", "base.en", "small.en")]
SCENE = Scene((OpenRoom("dark-mode"), OpenRoom("search-index")))
REQUESTS = (
    "Max, put three agents on the login bug.",
    "Max, get five agents on rate limiting.",
    "Hey Max, spin up a team to rewrite the billing service.",
    "Max, I need four agents on the memory leak.",
    "Max, add two more agents to the search index room.",
    "Max, close the dark mode room.",
    "Okay Max, shut down the search index room.",
    "Max, how is dark mode getting on?",
    "Max, give me a status update.",
    "Max, tell the search index room to skip the slow tests.",
)
NOISE_DB = 15
DIGITS = {"2": "two", "3": "three", "4": "four", "5": "five"}


def understood(text: str) -> tuple[object, ...] | None:
    """The tool, the count, and the room if it is an open one. The words are scored apart."""
    request = request_in(text)
    call: Call | None = route(f"Max, {request}", SCENE).call if request else None
    room = None if isinstance(call, SpawnRoom) else getattr(call, "room", None)
    return call and (type(call), getattr(call, "count", None), room)


def words_wrong(said: str, heard: str) -> int:
    one, other = ([DIGITS.get(word, word) for word in words_of(text)] for text in (said, heard))
    changes = SequenceMatcher(None, one, other).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in changes if kind != "equal")


def main() -> None:
    assert all(map(understood, REQUESTS))
    clips = [
        (said, noisy(pause(0.3) + spoken(said, voice) + pause(0.3), NOISE_DB, seed))
        for said in REQUESTS
        for seed, voice in enumerate(VOICES)
    ]
    words = sum(len(words_of(said)) for said, _ in clips)
    print(f"{len(REQUESTS)} requests in {len(VOICES)} synthetic voices, noise {NOISE_DB} dB down")
    for model in sys.argv[1:] or MODELS:
        recognise = Whisper(model, lambda note: print(note, file=sys.stderr))
        right, wrong, seconds, cpu = 0, 0, [], time.process_time()
        for said, audio in clips:
            began = time.perf_counter()
            heard = recognise(audio, hint_for(SCENE))
            seconds.append(time.perf_counter() - began)
            right += understood(heard) == understood(said)
            wrong += words_wrong(said, heard)
            if words_wrong(said, heard):
                print(f"  heard: {heard}", file=sys.stderr)
        print(
            f"{model:26} understood {right} of {len(clips)}, words wrong {wrong / words:5.1%}, "
            f"median {median(seconds):.2f} s, "
            f"CPU {(time.process_time() - cpu) / len(clips):.2f} s, "
            f"load {os.getloadavg()[0]:.1f}"
        )


if __name__ == "__main__":
    main()
