"""A desk's monitor, showing what its agent is doing."""

from collections.abc import Callable
from enum import StrEnum

import pygame

from sprites.place.canvas import Canvas, drawn
from sprites.place.palette import (
    LEAF,
    LILAC,
    NAVY,
    PAPER,
    ROSE,
    SKY,
    SLATE,
    STEEL,
    STRAW,
    TEAL,
    Ramp,
)


class Screen(StrEnum):
    OFF = "off"
    THINK = "think"
    READ = "read"
    EDIT = "edit"
    RUN = "run"
    BROWSE = "browse"
    DELEGATE = "delegate"
    BLOCKED = "blocked"
    FAILED = "failed"
    DONE = "done"
    IDLE = "idle"


FRAMES: dict[Screen, int] = dict.fromkeys(Screen, 4) | {
    Screen.OFF: 1,
    Screen.BLOCKED: 2,
    Screen.DONE: 1,
    Screen.IDLE: 1,
}

_AMBER = Ramp("#4A2800", "#C97A00", "#F59E0B", "#FFB81F", "#FFD24A")
_RED = Ramp("#4A0E1A", "#A81C28", "#D42A30", "#EE4540", "#FFE8E0")

_CASE = """
    .00000000000000.
    0.............c0
    0.............b0
    0.............b0
    0.............b0
    0.............b0
    0.............b0
    0.............b0
    0.............b0
    0.............b0
    0eddddddddddccb0
    .00000000000000.
    .....00cb00.....
    ....00000000....
"""
_GLASS_AT = (1, 5)
_GLASS_SIZE = (13, 9)

_QUESTION = """
    .0000.
    00..00
    ....00
    ..000.
    ..00..
    ......
    ..00..
"""
_CROSS = """
    44...44
    444.444
    .44444.
    ..444..
    .44444.
    444.444
    44...44
"""
_TICK = """
    .......44
    ......444
    44...444.
    444.444..
    .44444...
    ..444....
"""
_MOON = """
    .44.....3
    44.......
    44....3..
    444.4....
    .444.....
"""
_GLOBE = """
    .222.
    2dd22
    2d22d
    222dd
    .222.
"""
_SMOKE = (
    """
    .........111....
    ...11..114431...
    ..1441143333211.
    ..13333322322221
    ...1122211122111
    .....1211..111..
    """,
    """
    ....111....11...
    ..114431..1441..
    .14333321143321.
    ..1223333332211.
    ...11122221111..
    ......121.......
    """,
)


def _off(glass: Canvas, frame: int) -> None:
    glass.fill(SLATE.dark)
    for step in range(5):
        glass.rect(SLATE.shade, 5 - step, step, 2)
        glass.rect(SLATE.shade, 8 - step, step)


def _think(glass: Canvas, frame: int) -> None:
    glass.fill(LILAC.dark)
    glass.rounded(LILAC.light, 1, 1, 11, 6)
    glass.rect(LILAC.light, 3, 7, 2)
    for dot in range(3):
        glass.rect(LILAC.line if dot < frame else LILAC.base, 2 + 3 * dot, 3, 2, 2)


def _read(glass: Canvas, frame: int) -> None:
    glass.fill(PAPER.light)
    for line, length in enumerate((9, 7, 9, 5)):
        glass.rect(SKY.dark if line == frame else PAPER.dark, 1, 1 + 2 * line, length)
    glass.rect(PAPER.shade, 12, 0, 1, 9)
    glass.rect(STEEL.dark, 12, 2 * frame, 1, 3)


def _edit(glass: Canvas, frame: int) -> None:
    glass.fill(NAVY.dark)
    glass.rect(NAVY.shade, 0, 0, 1, 9)
    words = ((ROSE, 2, 1, 3), (SKY, 6, 1, 5), (STRAW, 4, 3, 4), (TEAL, 9, 3, 3), (LILAC, 4, 5, 6))
    for ramp, x, y, length in words:
        glass.rect(ramp.light, x, y, length)
    glass.rect(TEAL.light, 2, 7, 1 + 2 * frame)
    glass.rect(PAPER.light, 4 + 2 * frame, 6, 1, 3)


def _run(glass: Canvas, frame: int) -> None:
    glass.fill("#12181E")
    for x, y in ((1, 1), (2, 2), (1, 3)):
        glass.rect(LEAF.light, x, y)
    glass.rect(LEAF.light, 4, 3, 4 - frame % 2 * 2)
    glass.rect(LEAF.line, 1, 6, 11, 2)
    glass.rect(LEAF.base, 1, 6, 2 + 3 * frame, 2)


def _browse(glass: Canvas, frame: int) -> None:
    glass.fill(SKY.light)
    glass.rect(SKY.dark, 0, 0, 13, 2)
    glass.rect(PAPER.light, 1, 1, 2 + 3 * frame)
    glass.put(drawn(_GLOBE, SKY, LEAF), 1, 3)
    glass.scribble(SKY.dark, 7, 3, 5, min(frame + 1, 3))


def _delegate(glass: Canvas, frame: int) -> None:
    glass.fill(TEAL.line)
    glass.rect(TEAL.shade, 2, 4, 9)
    glass.rect(PAPER.light, 5, 1, 3, 2)
    glass.rect(TEAL.shade, 6, 3)
    for child in range(3):
        glass.rect(TEAL.shade, 2 + 4 * child, 5)
        glass.rect(PAPER.light if child + 1 == frame else TEAL.base, 1 + 4 * child, 6, 3, 2)


def _blocked(glass: Canvas, frame: int) -> None:
    glass.fill(_AMBER.light if frame else _AMBER.base)
    glass.put(drawn(_QUESTION, _AMBER), 4, 1)


def _failed(glass: Canvas, frame: int) -> None:
    glass.fill(_RED.shade)
    glass.rect(_RED.dark, 0, 1 + 2 * frame, 13)
    glass.put(drawn(_CROSS, _RED), 3, 1)


def _done(glass: Canvas, frame: int) -> None:
    glass.fill("#2E9A62")
    glass.put(drawn(_TICK, PAPER), 2, 1)


def _idle(glass: Canvas, frame: int) -> None:
    glass.fill(NAVY.shade)
    glass.put(drawn(_MOON, SKY), 2, 2)


_PAINTERS: dict[Screen, Callable[[Canvas, int], None]] = {
    Screen.OFF: _off,
    Screen.THINK: _think,
    Screen.READ: _read,
    Screen.EDIT: _edit,
    Screen.RUN: _run,
    Screen.BROWSE: _browse,
    Screen.DELEGATE: _delegate,
    Screen.BLOCKED: _blocked,
    Screen.FAILED: _failed,
    Screen.DONE: _done,
    Screen.IDLE: _idle,
}


def monitor(screen: Screen, frame: int = 0) -> pygame.Surface:
    """The 16x18 cell for `screen`. Frames wrap round, and each covers the switched-off monitor."""
    frame %= FRAMES[screen]
    glass = Canvas(*_GLASS_SIZE)
    _PAINTERS[screen](glass, frame)
    art = Canvas(16, 18)
    art.stand(drawn(_CASE, SLATE, STEEL), 0, 18)
    art.put(glass, *_GLASS_AT)
    if screen is Screen.FAILED:
        smoke = drawn(_SMOKE[frame % 2], STEEL._replace(dark=SLATE.shade))
        art.put(pygame.transform.flip(smoke, frame >= 2, False), 0, 0)
    return art
