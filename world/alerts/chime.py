"""Two short chimes, synthesised."""

import math
import os
import sys
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

import pygame

RATE = 22_050
_RING = 0.5
_ATTACK = 0.006
# Each note's start in seconds, pitch in hertz, and loudness.
_NEEDS_YOU = ((0.0, 659.3, 0.3), (0.13, 987.8, 0.34))
_DONE = ((0.0, 523.3, 0.14),)


@cache
def samples(urgent: bool) -> "array[int]":
    """Signed 16-bit mono: two rising notes if `urgent`, else one soft note."""
    notes = _NEEDS_YOU if urgent else _DONE
    wave = [0.0] * int((notes[-1][0] + _RING) * RATE + 1)
    for start, pitch, loudness in notes:
        for step in range(int(_RING * RATE)):
            age = step / RATE
            phase = math.tau * pitch * age
            envelope = min(1, age / _ATTACK) * (1 - age / _RING) ** 3
            tone = math.sin(phase) + 0.25 * math.sin(2 * phase) * envelope
            wave[int(start * RATE) + step] += loudness * envelope * tone
    return array("h", (round(level * 32_767) for level in wave))


def play(urgent: bool) -> None:
    """Returns once it has rung, or at once if there is no sound device.

    The mixer is closed again, as an open one keeps a thread and the sound card awake.
    """
    _keep_alsa_loaded()
    try:
        with _stderr_silenced():
            pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    except (pygame.error, OSError):
        return
    sound = pygame.mixer.Sound(buffer=samples(urgent))
    sound.play()
    time.sleep(sound.get_length() + 0.1)
    pygame.mixer.quit()


@cache
def _keep_alsa_loaded() -> None:
    """Finding no sound card, SDL unloads ALSA without freeing its settings: 140 kB a chime."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError):
            ctypes.CDLL("libasound.so.2")


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """ALSA prints a screenful of errors there when it finds no sound card."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
