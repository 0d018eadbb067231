"""The lounge: sofas, books, a lamp, a fish tank and the cat."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn, grounded, scatter
from sprites.place.palette import (
    CLAY,
    LEAF,
    LILAC,
    NAVY,
    OAK,
    PAPER,
    ROSE,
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

_GINGER = Ramp("#5E3A34", "#A8704E", "#CC9462", "#E4B47E", "#F6D8A8")

_CAT = """
    .0.....0..........
    0C0...0C0.00000...
    0430004300432430..
    04432433044324320.
    043333332033233220
    030030032033233210
    03eeBee32033222210
    .0eeeee20ee0222110
    ..00000000000000..
"""
_TAILS = (
    """
    .......
    .......
    .......
    .......
    .......
    .......
    0000...
    232300.
    0002ee0
    ...000.
    """,
    """
    .......
    .......
    .......
    ....00.
    ...0ee0
    ...0320
    000030.
    23230..
    0000...
    .......
    """,
    """
    ..00...
    .0ee0..
    .0e30..
    ..030..
    ..0220.
    ..0330.
    000220.
    23230..
    0000...
    .......
    """,
)
_FLOOR_LAMP = """
    ...00000000...
    ..0444444330..
    ..0444443330..
    .044444433320.
    .044444333320.
    04444433333220
    03333332222210
    .000000000000.
    ....44ab44....
    ......ab..a...
    ......ab..a...
    ......ab..3...
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ......ab......
    ....aaabaa....
    ...aeddccba...
    ....aaaaaa....
"""
_FISH = """
    3.343.
    .333a3
    2.222.
"""
_CAT_BOWLS = """
    .00000...aaaaa.
    0BCBCB0.azyyyxa
    0444320.aeeedca
    .00000...aaaaa.
"""


def sofa(cloth: Ramp, seats: int, pillow: Ramp | None = None) -> pygame.Surface:
    """A sofa that faces the viewer. Each seat is 16 px wide, and the first is centred on x 13."""
    width = 16 * seats + 10
    art = Canvas(width + 1, 26)
    art.shadow(6)
    art.legs(WALNUT, 2, 21, width - 4, 4)
    art.box(cloth, 2, 0, width - 4, 3, 20)
    seam = cloth._replace(line=cloth.dark)
    back = Ramp(cloth.dark, cloth.dark, cloth.dark, cloth.shade, cloth.base)
    for x in range(5, width - 5, 16):
        art.panel(back, x, 3, 16, 10)
        art.rect(cloth.dark, x + 5, 7)
        art.rect(cloth.dark, x + 10, 7)
        art.box(seam, x, 12, 16, 6, 4)
    for x in (0, width - 6):
        art.box(cloth, x, 7, 6, 9, 7)
    if pillow:
        art.panel(pillow, 6, 7, 8, 8)
        art.rect(pillow.shade, 9, 10, 2, 2)
    return art


def bookcase(seed: int, shelves: int = 3) -> pygame.Surface:
    art = Canvas(33, 9 * shelves + 9)
    art.shadow()
    art.box(WALNUT, 0, 0, 32, 4, art.height - 5)
    for level in range(shelves):
        y = 5 + 9 * level
        art.rect(WALNUT.line, 2, y, 28, 8)
        art.rect(WALNUT.light, 2, y + 8, 28)
        ornament = scatter(seed, level, 5)
        art.put(props.book_row(28 if ornament > 1 else 18, 7 * seed + level), 2, y + 1)
        if ornament <= 1:
            art.stand((plants.sprig(PAPER), props.mug(STRAW))[ornament], 22, y + 8)
    return art


def _coffee_table(wood: Ramp, reading: pygame.Surface, glaze: Ramp) -> pygame.Surface:
    art = Canvas(38, 20)
    art.shadow(6)
    art.legs(WALNUT, 2, 13, 34, 6)
    art.box(wood, 0, 2, 38, 11, 3)
    art.grain(wood, 2, 4, 34, 7)
    art.stand(reading, 4, 11)
    art.put(props.mug(glaze), 18, 6)
    art.put(plants.sprig(SKY), 27, 0)
    return art


def _side_table() -> pygame.Surface:
    art = Canvas(15, 21)
    art.shadow(4)
    art.legs(WALNUT, 2, 12, 11, 8)
    art.disc(OAK, 0, 6, 15, 8, 1)
    art.put(props.table_lamp(STRAW), 3, 1)
    return art


def _floor_lamp() -> pygame.Surface:
    art = Canvas(14, 27)
    art.oval(SHADOW, 2, 22, 12, 5)
    art.put(drawn(_FLOOR_LAMP, STRAW, WALNUT), 0, 0)
    return art


def _cat(tail: int) -> pygame.Surface:
    art = Canvas(26, 18)
    art.oval(SHADOW, 0, 8, 26, 10)
    art.disc(NAVY, 0, 3, 25, 12, 2)
    art.oval(NAVY.shade, 3, 5, 19, 8)
    art.put(drawn(_CAT, _GINGER, PAPER, ROSE), 2, 2)
    art.put(drawn(_TAILS[tail], _GINGER, PAPER), 19, 2)
    return art


def _fish_tank(frame: int) -> pygame.Surface:
    art = Canvas(31, 32)
    art.shadow()
    art.box(WALNUT, 0, 17, 30, 4, 10)
    art.drawer(WALNUT, 2, 22, 13, 7)
    art.drawer(WALNUT, 15, 22, 13, 7)
    art.box(SLATE, 1, 0, 28, 4, 16)
    art.rect(SKY.shade, 2, 4, 26, 15)
    art.rect(SKY.base, 2, 4, 26, 7)
    art.rect(SKY.light, 2, 4, 26)
    art.rect(STRAW.base, 2, 17, 26, 2)
    for x, tall in ((4, 8), (6, 5), (23, 6), (25, 10)):
        for y in range(tall):
            art.rect(LEAF.shade if x % 2 else LEAF.dark, x + y // 2 % 2, 17 - y)
    swim = (0, 1, 2, 1)[frame]
    art.put(drawn(_FISH, STRAW, SLATE), 8 + swim, 7)
    art.put(pygame.transform.flip(drawn(_FISH, ROSE, SLATE), True, False), 15 - swim, 12)
    art.rect(PAPER.light, 20, 14 - 3 * frame)
    return art


def _record_player() -> pygame.Surface:
    art = Canvas(29, 23)
    art.shadow()
    art.legs(WALNUT, 2, 18, 24, 4)
    art.box(WALNUT, 0, 3, 28, 8, 9)
    art.rect(WALNUT.line, 2, 12, 13, 6)
    art.blit(props.book_row(13, 11), (2, 12), (0, 1, 13, 6))
    art.panel(STRAW, 16, 11, 10, 8)
    art.box(PAPER, 3, 0, 17, 8, 2)
    art.oval(SLATE.line, 5, 1, 10, 6)
    art.rect(ROSE.base, 9, 3, 2, 2)
    art.rect(SLATE.base, 16, 2, 1, 4)
    return art


def pieces() -> dict[str, Piece]:
    tails = [_cat(tail) for tail in (0, 1, 2, 1)]
    swimming = [_fish_tank(frame) for frame in range(4)]
    return {
        "rose-sofa": Piece(sofa(ROSE, 3, STRAW), footprint=14),
        "teal-sofa": Piece(sofa(TEAL, 2, PAPER), footprint=14),
        "navy-sofa": Piece(sofa(NAVY, 3, ROSE), footprint=14),
        "clay-armchair": Piece(sofa(CLAY, 1), footprint=14),
        "straw-armchair": Piece(sofa(STRAW, 1), footprint=14),
        "lilac-armchair": Piece(sofa(LILAC, 1), footprint=14),
        "bookcase-a": Piece(bookcase(1), footprint=8),
        "bookcase-b": Piece(bookcase(2), footprint=8),
        "bookcase-c": Piece(bookcase(5), footprint=8),
        "low-bookcase": Piece(bookcase(3, shelves=2), footprint=8),
        "coffee-table": Piece(_coffee_table(OAK, props.open_book(), ROSE), footprint=12),
        "magazine-table": Piece(_coffee_table(WALNUT, props.book_pile(ROSE, STRAW), PAPER), 12),
        "side-table": Piece(_side_table(), footprint=6, overhang=2),
        "floor-lamp": Piece(_floor_lamp(), footprint=4, overhang=4),
        "record-player": Piece(_record_player(), footprint=8),
        "cat": Piece(tails[0], footprint=10, overhang=2, later_frames=tuple(tails[1:])),
        "cat-bowls": Piece(grounded(drawn(_CAT_BOWLS, ROSE, STEEL, WALNUT, SKY)), flat=True),
        "fish-tank": Piece(swimming[0], footprint=8, later_frames=tuple(swimming[1:])),
    }
