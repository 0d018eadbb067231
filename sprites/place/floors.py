"""Floor patterns, each a whole number of tiles that repeats without a seam."""

import pygame

from sprites.place.canvas import Canvas, mix, scatter
from sprites.place.palette import OAK, STEEL


def _planks(base: str, joint: str, light: str) -> pygame.Surface:
    art = Canvas(64, 32)
    for row, start in enumerate((0, 21, 9, 27, 14, 3, 24, 11)):
        for plank in range(-1, 2):
            x, y = start + 32 * plank, 4 * row
            tone = mix(base, (light, base, joint)[scatter(row, plank % 2, 3)], 0.22)
            art.rect(tone, x, y, 32, 4)
            art.rect(mix(tone, joint, 0.55), x, y + 3, 32)
            art.rect(joint, x, y, 1, 4)
            art.rect(mix(tone, light, 0.45), x + 3 + scatter(row, plank % 2 + 9, 16), y + 1, 7)
    return art


def _carpet(base: str, weave: str) -> pygame.Surface:
    """Carpet squares, laid with the pile turned each time."""
    art = Canvas(32, 32)
    for y in range(32):
        for x in range(32):
            turned = (x // 16 + y // 16) % 2
            along, across = (y, x) if turned else (x, y)
            stitch = across % 4 == 1 and (along + across // 4 * 2) % 4 < 2
            art.rect(mix(base, weave, 0.22 * turned + 0.5 * stitch), x, y)
    return art


def _chequer(one: str, other: str, joint: str, side: int) -> pygame.Surface:
    art = Canvas(32, 32)
    for y in range(0, 32, side):
        for x in range(0, 32, side):
            tone = other if (x + y) // side % 2 else one
            art.rect(mix(tone, joint, 0.5), x, y, side, side)
            art.rect(tone, x, y, side - 1, side - 1)
            art.rect(mix(tone, "white", 0.25), x, y, side - 1)
    return art


def _terrazzo(base: str, other: str, joint: str) -> pygame.Surface:
    art = Canvas(32, 32)
    art.put(_chequer(base, other, joint, 16), 0, 0)
    for chip in range(22):
        tone = mix(base, (joint, "white", STEEL.shade)[chip % 3], 0.5)
        art.rect(mix(tone, base, 0.35), scatter(chip, 1, 30), scatter(chip, 2, 31), 1 + chip % 2)
    return art


def _parquet(base: str, joint: str, light: str) -> pygame.Surface:
    art = Canvas(32, 32)
    for y in range(32):
        for x in range(32):
            turned = (x // 16 + y // 16) % 2
            along, across = (y, x) if turned else (x, y)
            tone = mix(base, light, 0.14 * scatter(across // 4, along // 16, 3))
            art.rect(mix(tone, joint, 0.6 * (across % 4 == 3 or along % 16 == 15)), x, y)
    return art


def _bricks(base: str, joint: str, light: str) -> pygame.Surface:
    art = Canvas(32, 32)
    art.fill(joint)
    for row in range(4):
        for column in range(-1, 2):
            x, y = 16 * column + 8 * (row % 2), 8 * row
            tone = mix(base, light, 0.2 * scatter(column % 2, row, 3))
            art.rounded(tone, x, y, 15, 7)
            art.rect(mix(tone, light, 0.6), x + 1, y, 13)
    return art


def _confetti(base: str, *flecks: str) -> pygame.Surface:
    art = Canvas(32, 32)
    art.fill(base)
    for index, (x, y) in enumerate(((3, 4), (19, 2), (11, 12), (27, 14), (4, 22), (18, 25))):
        tone = mix(base, flecks[index % len(flecks)], 0.3)
        art.rect(tone, x + 1, y, 1, 3 if index % 2 else 1)
        art.rect(tone, x, y + index % 2, 3 if index % 2 else 2)
        art.rect(mix(base, "black", 0.07), (x + 8) % 31, (y + 5) % 32, 2)
    return art


def _threshold() -> pygame.Surface:
    art = Canvas(16, 16)
    art.fill(OAK.dark)
    art.rect(OAK.shade, 0, 0, 15, 15)
    art.rect(mix(OAK.shade, OAK.base, 0.5), 2, 2, 11, 11)
    return art


def _edges() -> dict[str, pygame.Surface]:
    """The strip of wood that is laid over a tile's side where two floors meet."""
    top = Canvas(16, 16)
    for y, tone in enumerate((OAK.dark, OAK.light, OAK.dark)):
        top.rect(tone, 0, y, 16)
    sides = ("top", "left", "bottom", "right")
    return {
        f"{side}-edge": pygame.transform.rotate(top, 90 * turn) for turn, side in enumerate(sides)
    }


def patterns() -> dict[str, pygame.Surface]:
    return _edges() | {
        "oak-planks": _planks("#D6B386", "#B08A64", "#ECD0A2"),
        "walnut-planks": _planks("#A88064", "#805E50", "#C29C78"),
        "parquet": _parquet("#B98F6A", "#916A54", "#DAB488"),
        "blue-carpet": _carpet("#C9D0E4", "#B4BDDA"),
        "green-carpet": _carpet("#C4D6BE", "#AEC4AE"),
        "oat-carpet": _carpet("#DCCFB2", "#C6B698"),
        "mauve-carpet": _carpet("#D4C8DC", "#C0B2D0"),
        "teal-carpet": _carpet("#8CB4B4", "#78A2A8"),
        "cafe-tiles": _chequer("#F2E8D4", "#D0DECB", "#C0C4B4", 8),
        "terrazzo": _terrazzo("#EEE4D2", "#E6DAC6", "#C2B29E"),
        "concrete": _terrazzo("#B4BCC4", "#AEB6C0", "#8A94A6"),
        "paving": _bricks("#D8BEA4", "#C0A692", "#E8D2B4"),
        "arcade-carpet": _confetti("#8680B4", "#F9CBDA", "#9BE8D4", "#F8EFB0"),
        "threshold": _threshold(),
    }
