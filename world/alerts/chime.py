"""Two short chimes, synthesised."""

import math
import time
from array import array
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


def play(urgent: bool) -> bool:
    """Returns once it has rung; False if there is no sound device.

    The mixer is closed again, as an open one keeps a thread and the sound card awake.
    """
    try:
        pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    except pygame.error:
        return False
    sound = pygame.mixer.Sound(buffer=samples(urgent))
    sound.play()
    time.sleep(sound.get_length() + 0.1)
    pygame.mixer.quit()
    return True
