import random

import pytest

from swarm.voice.ear import Ear
from swarm.voice.frames import FRAME_BYTES, FRAME_SECONDS, frames_of
from tests.swarm.voice.rig import is_speech, recognise, sound


def heard(frames, transcribe=recognise):
    ear = Ear(is_speech, transcribe, lambda draft: 1.0)
    return [utterance.text for utterance in [*map(ear.hear, frames), ear.finish()] if utterance]


def test_a_short_pause_joins_and_a_long_one_parts():
    assert heard(sound(1, "one two", 0.8, "three", 1.2, "four")) == ["one two three", "four"]


def test_a_word_that_is_not_made_out_alone_is_kept_for_the_words_after_it():
    def needs_context(audio):
        return text if " " in (text := recognise(audio)) else ""

    assert heard(sound("Max,", 0.5, "close it"), needs_context) == ["Max, close it"]


def test_quiet_and_clicks_never_reach_the_recogniser():
    click = sound("x")[:2]

    assert heard([*sound(30), *click, *sound(2)], lambda _: pytest.fail("recognised")) == []


def test_the_words_are_written_down_before_the_pause_is_over():
    ear = Ear(is_speech, recognise, lambda draft: 1.0)

    assert not any(map(ear.hear, sound("one two", 0.5)))
    assert ear.draft.text == "one two"


def test_a_long_speech_is_taken_in_pages_that_whisper_can_hold():
    words, pages = " ".join(f"w{n}" for n in range(600)), []

    said = heard(sound(words), lambda audio: pages.append(audio) or recognise(audio))

    assert " ".join(said) == words
    assert max(map(len, pages)) / FRAME_BYTES * FRAME_SECONDS < 30


@pytest.mark.parametrize("seed", range(10))
def test_every_word_comes_out_once_and_in_order(seed):
    chance = random.Random(seed)
    words = [f"w{n}" for n in range(150)]
    pauses = (0, 0, 0, 0.1, 0.31, 0.6, 0.95, 1.5) if seed % 2 else (0, 0.2, 0.5)
    parts = [part for word in words for part in (word, chance.choice(pauses))]

    assert " ".join(heard(sound(*parts))).split() == words


@pytest.mark.parametrize("seed", range(5))
def test_pieces_of_any_length_become_whole_frames(seed):
    chance = random.Random(seed)
    pieces = [chance.randbytes(chance.randrange(3000)) for _ in range(20)]

    frames = list(frames_of(pieces))

    assert {len(frame) for frame in frames} == {FRAME_BYTES}
    assert b"".join(frames).startswith(b"".join(pieces))
