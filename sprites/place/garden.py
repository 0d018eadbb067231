"""A wing's winter garden: a lawn, a pond, raised beds and a potting bench."""

import pygame

from sprites.place import plants
from sprites.place.canvas import Canvas, drawn, grounded, mix, scatter
from sprites.place.palette import (
    CLAY,
    LEAF,
    OAK,
    PAPER,
    ROSE,
    SAGE,
    SHADOW,
    SKY,
    STEEL,
    STRAW,
    TEAL,
    WALNUT,
)
from sprites.place.piece import Piece

_STONE = """
    ..0000..
    .044330.
    04333220
    03222210
    .000000.
"""
_LILY = """
    ..ee...
    .3ded3.
    3433c32
    .33.22.
"""
_DUCK = """
    ..000......
    .04440.....
    c40440....0
    cc443000040
    .0443443330
    .044332320.
    ..0000000..
"""
_WATERING_CAN = """
    .....000.....
    00..0...0....
    040.0000000..
    .04004433200
    ..04043322.0
    ...0043322.0
    ....03322100
    ....000000..
"""
_GNOME = """
    ...0...
    ..040..
    ..0320.
    .04320.
    0333220
    .vyyyv.
    AEEyEDA
    aeEEDca
    addEcca
    .acbba.
    .aa.aa.
"""


def _lawn(width: int, height: int) -> pygame.Surface:
    art = Canvas(width, height)
    turf = mix(LEAF.base, SAGE.base, 0.55)
    pygame.draw.rect(art, SAGE.dark, art.get_rect(), border_radius=18)
    pygame.draw.rect(art, turf, (1, 1, width - 2, height - 4), border_radius=17)
    for y in range(7, height - 12, 7):
        for x in range(8, width - 14, 9):
            left, top = x + scatter(x, y, 6), y + scatter(y, x, 4)
            if scatter(x + 1, y, 9) == 0:
                art.rounded(PAPER.light, left, top, 3, 3)
                art.rect(STRAW.shade, left + 1, top + 1)
                continue
            blade = mix(turf, (LEAF.shade, LEAF.light)[scatter(x, y + 1, 2)], 0.5)
            art.rect(blade, left, top, 1, 2)
            art.rect(blade, left + 2, top - 1, 1, 3)
    return art


def _pond() -> pygame.Surface:
    art = Canvas(72, 44)
    art.oval(SHADOW, 1, 4, 71, 40)
    art.oval(TEAL.dark, 3, 2, 66, 38)
    art.oval(SKY.shade, 6, 8, 60, 31)
    art.oval(mix(SKY.shade, SKY.base, 0.6), 12, 13, 50, 23)
    for x, y in ((18, 18), (44, 30), (38, 13), (26, 31), (33, 25)):
        art.rect(SKY.light, x, y, 5)
    rim = [pygame.Vector2(1, 0).rotate(360 * step / 26) for step in range(26)]
    for point in sorted(rim, key=lambda point: point.y):
        art.put(drawn(_STONE, STEEL), round(32 + 31 * point.x), round(19 + 18 * point.y))
    for x, y in ((14, 22), (48, 14), (51, 24)):
        art.put(drawn(_LILY, LEAF, ROSE), x, y)
    art.put(drawn(_DUCK, PAPER, STRAW), 30, 17)
    return art


def _raised_bed(*clumps: pygame.Surface) -> pygame.Surface:
    art = Canvas(57, 32)
    art.shadow()
    art.box(OAK, 0, 3, 56, 21, 7)
    art.rect(WALNUT.dark, 3, 6, 50, 16)
    art.rect(OAK.dark, 1, 26, 54)
    for row in range(2):
        for column in range(4):
            art.put(clumps[(row + column) % len(clumps)], 3 + 12 * column + row, 2 + 10 * row)
    return art


def _potting_bench() -> pygame.Surface:
    art = Canvas(49, 28)
    art.shadow(7)
    art.box(WALNUT, 2, 20, 44, 3, 2)
    art.legs(WALNUT, 1, 14, 46, 13)
    art.box(OAK, 0, 5, 48, 9, 3)
    art.grain(OAK, 2, 7, 44, 6)
    for x, pot in ((3, CLAY), (11, PAPER), (19, CLAY)):
        art.stand(plants.sprig(pot), x, 10 + x % 2 + x // 10)
    art.stand(drawn(_WATERING_CAN, TEAL), 32, 12)
    for x in (8, 16, 31):
        art.box(CLAY, x, 17, 7, 2, 4)
    return art


def _trellis() -> pygame.Surface:
    art = Canvas(28, 36)
    for x in range(2, 28, 6):
        art.rect(OAK.dark, x, 0, 1, 36)
    for y in range(2, 36, 6):
        art.rect(OAK.shade, 0, y, 28)
    for x, y in ((13, 3), (2, 8), (12, 14), (1, 20), (14, 24), (5, 27)):
        art.put(plants.bush() if y % 3 else plants.flowers(ROSE), x, y)
    return art


def pieces() -> dict[str, Piece]:
    flowers = plants.flowers
    return {
        "lawn": Piece(_lawn(184, 124), flat=True),
        "pond": Piece(_pond(), footprint=40, overhang=4, flat=True),
        "stepping-stone": Piece(drawn(_STONE, PAPER._replace(line=SAGE.dark)), flat=True),
        "flower-bed": Piece(_raised_bed(flowers(ROSE), flowers(PAPER), flowers(SKY)), 24),
        "herb-bed": Piece(_raised_bed(plants.bush(), plants.lavender()), footprint=24),
        "potting-bench": Piece(_potting_bench(), footprint=10),
        "trellis": Piece(_trellis(), flat=True),
        "shrub": Piece(grounded(plants.foliage(22, 17)), footprint=6, overhang=3),
        "gnome": Piece(grounded(drawn(_GNOME, ROSE, SKY, PAPER, CLAY)), footprint=3),
    }
