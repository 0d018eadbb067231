"""Walls as tiles. A back wall's sheet is three tiles wide: left end, middle and right end."""

from collections.abc import Callable

import pygame

from sprites.place.canvas import Canvas, mix, scatter
from sprites.place.palette import (
    CLAY,
    LILAC,
    NAVY,
    OAK,
    PAPER,
    ROSE,
    SAGE,
    SHADOW,
    SKY,
    SLATE,
    TEAL,
    WALNUT,
    Ramp,
)
from sprites.place.piece import Piece

_WIDTH = 48
_CAP = 6
_SIDE = 8
_MINT = Ramp("#3F6468", "#74A8AC", "#9CCBC8", "#BFE3DC", "#DAF2E8")
_CREAM = Ramp("#6A5A50", "#B8A488", "#D8C8A8", "#F0E4C8", "#FBF4DE")

_Finish = Callable[[Canvas, Ramp], None]


def _panelled(art: Canvas, ramp: Ramp) -> None:
    rail = art.height - 15
    art.rect(ramp.shade, 0, rail, _WIDTH, 15)
    for x in range(0, _WIDTH, 4):
        art.rect(mix(ramp.shade, ramp.dark, 0.5), x, rail, 1, 15)
    art.rect(ramp.light, 0, rail - 1, _WIDTH)
    art.rect(ramp.dark, 0, rail, _WIDTH)


def _slatted(art: Canvas, ramp: Ramp) -> None:
    for x in range(0, _WIDTH, 4):
        art.rect(mix(ramp.base, ramp.light, 0.5), x, 0, 1, art.height)
        art.rect(ramp.shade, x + 3, 0, 1, art.height)


def _bricked(art: Canvas, ramp: Ramp) -> None:
    art.fill(mix(ramp.base, ramp.shade, 0.9))
    for row in range(art.height // 4):
        for column in range(-1, _WIDTH // 8):
            tone = mix(ramp.base, ramp.light, 0.22 * scatter(column % 2, row, 3))
            art.rect(tone, 8 * column + 4 * (row % 2), 4 * row, 7, 3)


def _papered(art: Canvas, ramp: Ramp) -> None:
    art.fill(ramp.dark)
    for x in range(0, _WIDTH, 8):
        art.rect(mix(ramp.dark, ramp.shade, 0.35), x, 0, 4, art.height)
        for y in range(2, art.height, 6):
            art.rect(ramp.shade, x + 5, y, 2)


def _back_wall(height: int, finish: _Finish, ramp: Ramp, skirting: Ramp) -> pygame.Surface:
    art = Canvas(_WIDTH, height)
    art.fill(ramp.base)
    finish(art, ramp)
    art.wash(SHADOW, 0, _CAP, _WIDTH, 2)
    art.put(_cap(_WIDTH, _CAP), 0, 0)
    for row, tone in enumerate((skirting.light, skirting.base, skirting.shade, skirting.line)):
        art.rect(tone, 0, height - 4 + row, _WIDTH)
    for x in (0, _WIDTH - 1):
        art.rect(SLATE.line, x, 0, 1, height)
    art.wash(SHADOW, _WIDTH - 3, _CAP, 2, height - _CAP)
    return art


def _cap(length: int, thickness: int) -> pygame.Surface:
    art = Canvas(length, thickness)
    art.fill(SLATE.line)
    art.rect(SLATE.shade, 0, 1, length, thickness - 2)
    art.rect(SLATE.base, 0, 1, length)
    return art


def _outer_walls() -> dict[str, pygame.Surface]:
    across = _cap(16, _SIDE)
    down = pygame.transform.rotate(across, 90)
    left, right, bottom = Canvas(16, 16), Canvas(16, 16), Canvas(16, 16)
    left.put(down, 0, 0)
    left.rect(SHADOW, _SIDE, 0, 3, 16)
    right.put(down, _SIDE, 0)
    bottom.put(across, 0, _SIDE)
    return {"left-wall": left, "right-wall": right, "bottom-wall": bottom}


def sheets() -> dict[str, pygame.Surface]:
    """Every wall. All of their tiles are solid."""
    return _outer_walls() | {
        "mint-wall": _back_wall(48, _panelled, _MINT, PAPER),
        "slat-wall": _back_wall(48, _slatted, OAK, WALNUT),
        "navy-wall": _back_wall(48, _panelled, NAVY, SLATE),
        "sage-wall": _back_wall(48, _panelled, SAGE, WALNUT),
        "cream-wall": _back_wall(48, _panelled, _CREAM, WALNUT),
        "brick-wall": _back_wall(48, _bricked, CLAY, SLATE),
        "green-paper-wall": _back_wall(48, _papered, TEAL, WALNUT),
        "low-tiled-wall": _back_wall(32, _bricked, SKY, PAPER),
        "low-brick-wall": _back_wall(32, _bricked, CLAY, SLATE),
        "low-violet-wall": _back_wall(32, _papered, LILAC, SLATE),
        "low-green-wall": _back_wall(32, _papered, TEAL, WALNUT),
        "low-rose-wall": _back_wall(32, _slatted, ROSE, PAPER),
        "low-slat-wall": _back_wall(32, _slatted, OAK, WALNUT),
    }


def shade() -> pygame.Surface:
    """The shadow that a back wall casts on the floor tile below it."""
    art = Canvas(16, 16)
    art.rect(SHADOW, 0, 0, 16, 3)
    art.rect((*SHADOW[:3], SHADOW[3] // 2), 0, 3, 16, 2)
    return art


def _partition(length: int, face: int) -> Piece:
    """A wall that runs towards the viewer, and shows `face` rows of its end."""
    art = Canvas(11, length + face)
    art.rect(SHADOW, 3, _CAP, 8, art.height - _CAP)
    art.put(pygame.transform.rotate(_cap(length, _SIDE), 90), 0, 0)
    art.rect(SLATE.line, 0, 0, _SIDE)
    art.rect(SLATE.line, 0, length - 1, _SIDE, face)
    if face:
        art.rect(PAPER.shade, 1, length, _SIDE - 2, face - 2)
        art.rect(PAPER.base, 1, length + 2, _SIDE - 4, face - 7)
        art.rect(WALNUT.base, 1, art.height - 5, _SIDE - 2, 3)
    return Piece(art, footprint=art.height, overhang=3, flat=True)


def pieces() -> dict[str, Piece]:
    return {
        "long-partition": _partition(54, face=18),
        "corner-partition": _partition(72, face=0),
    }
