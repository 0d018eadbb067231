"""Rugs, mats and other things that lie on the floor."""

import pygame

from sprites.place.canvas import Canvas, drawn, mix
from sprites.place.palette import (
    CLAY,
    LILAC,
    NAVY,
    PAPER,
    ROSE,
    SAGE,
    SHADOW,
    SKY,
    SLATE,
    STEEL,
    STRAW,
    TEAL,
    WALNUT,
    Ramp,
)
from sprites.place.piece import Piece

_DIAMOND = """
    ...3...
    ..323..
    .32d23.
    32ded23
    .32d23.
    ..323..
    ...3...
"""
_CABLE = """
    ..2.................
    ..2.................
    ...22.....222.......
    .....2...2...2......
    ......222....2......
    ...........aaaaaaaaa
    ...........ae1e1e1ea
    ...........aaaaaaaaa
"""
_HELLO = """
    0.0.000.0...0....0.
    0.0.0...0...0...0.0
    000.00..0...0...0.0
    0.0.0...0...0...0.0
    0.0.000.000.000..0.
"""


def pod_rug(ramp: Ramp) -> pygame.Surface:
    """The island that marks one pod: muted, yet dark enough for pale desks to stand out on."""
    art = Canvas(96, 80)
    field = mix(ramp.shade, "#9AA6B4", 0.48)
    art.rounded(SHADOW, 0, 1, 96, 79)
    art.rounded(mix(field, ramp.line, 0.25), 0, 0, 96, 79)
    art.rect(field, 1, 1, 94, 77)
    art.rect(mix(field, ramp.light, 0.45), 2, 2, 92, 75)
    art.rect(field, 3, 3, 90, 73)
    for y in range(5, 75, 3):
        for x in range(5 + y % 2 * 2, 91, 4):
            art.rect(mix(field, ramp.light, 0.13), x, y, 2)
    return art


def _runner(width: int, cloth: Ramp) -> pygame.Surface:
    art = Canvas(width, 19)
    art.rect(SHADOW, 2, 18, width - 4)
    for y in range(1, 17, 2):
        art.rect(PAPER.base, 0, y, width)
    art.rect(cloth.dark, 2, 0, width - 4, 18)
    art.rect(cloth.shade, 3, 1, width - 6, 16)
    for y in (2, 15):
        art.rect(cloth.base, 3, y, width - 6)
    for x in range(width % 12 // 2 + 8, width - 12, 12):
        art.put(drawn(_DIAMOND, cloth, cloth), x, 5)
    return art


def _woven(width: int, height: int, field: Ramp, border: Ramp) -> pygame.Surface:
    art = Canvas(width, height)
    for y in range(1, height - 1, 2):
        art.rect(PAPER.base, 0, y, width)
    bands = ((0, field.line), (1, border.shade), (5, border.light), (6, field.dark))
    for inset, tone in bands:
        art.rect(tone, 2 + inset, inset, width - 4 - 2 * inset, height - 2 * inset)
    for x in range(5, width - 5, 4):
        art.rect(border.light, x, 2, 2, 2)
        art.rect(border.light, x, height - 4, 2, 2)
    for y in range(6, height - 6, 4):
        art.rect(border.light, 4, y, 2, 2)
        art.rect(border.light, width - 6, y, 2, 2)
    quiet = field._replace(base=mix(field.dark, field.shade, 0.7).hex, shade=field.dark)
    motif = drawn(_DIAMOND, quiet, border._replace(base=field.shade, light=border.base))
    across, down = (width - 18) // 10, (height - 12) // 10
    for row in range(down):
        for column in range(across):
            x, y = width // 2 - 5 * across + 10 * column, height // 2 - 5 * down + 10 * row
            art.put(motif, x + 1, y + 1)
    return art


def _braided(width: int, height: int, one: Ramp, other: Ramp) -> pygame.Surface:
    art = Canvas(width, height)
    art.oval(SHADOW, 0, 1, width, height - 1)
    art.oval(one.dark, 0, 0, width, height - 1)
    tones = (one.shade, one.base, mix(one.base, other.base, 0.5), one.base)
    for ring in range((height - 4) // 5):
        x, y = 1 + 3 * ring, 1 + 5 * ring // 2
        art.oval(tones[ring % 4], x, y, width - 2 * x, height - 1 - 2 * y)
    return art


def _court(width: int, height: int, rubber: Ramp) -> pygame.Surface:
    """A rubber mat with a line painted round it."""
    art = Canvas(width, height)
    art.rounded(rubber.shade, 0, 0, width, height)
    art.rect(rubber.base, 1, 1, width - 2, height - 3)
    for y in range(6, height - 6, 4):
        for x in range(6, width - 6, 4):
            art.rect(mix(rubber.base, rubber.light, 0.35), x, y, 2)
    pygame.draw.rect(
        art, mix(rubber.light, PAPER.base, 0.4), (3, 3, width - 6, height - 7), width=1
    )
    return art


def _door_mat() -> pygame.Surface:
    art = Canvas(36, 15)
    art.rounded(WALNUT.dark, 0, 0, 36, 15)
    art.rect(STRAW.dark, 2, 2, 32, 11)
    for y in range(2, 13):
        for x in range(2 + y % 2, 34, 2):
            art.rect(mix(STRAW.dark, STRAW.shade, 0.5), x, y)
    art.put(drawn(_HELLO, WALNUT), 9, 5)
    return art


def pieces() -> dict[str, Piece]:
    pictures = {
        "door-mat": _door_mat(),
        "cable": drawn(_CABLE, SLATE, PAPER),
        "teal-rug": _woven(104, 56, TEAL, STRAW),
        "rose-rug": _woven(104, 56, ROSE, CLAY),
        "navy-rug": _woven(156, 76, NAVY, STEEL),
        "clay-rug": _woven(112, 60, CLAY, STRAW),
        "sky-rug": _woven(64, 44, SKY, PAPER),
        "work-mat": _court(132, 64, SLATE),
        "court-mat": _court(104, 52, NAVY),
        "sage-runner": _runner(144, SAGE),
        "clay-runner": _runner(144, CLAY),
        "sage-round-rug": _braided(76, 44, SAGE, PAPER),
        "sky-round-rug": _braided(64, 38, SKY, PAPER),
        "lilac-round-rug": _braided(64, 38, LILAC, ROSE),
    }
    return {name: Piece(picture, flat=True) for name, picture in pictures.items()}
