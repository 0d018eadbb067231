"""Small things that stand on tables and shelves."""

import pygame

from sprites.place.canvas import Canvas, drawn, scatter
from sprites.place.palette import ACCENTS, PAPER, SKY, SLATE, STEEL, TEAL, WALNUT, Ramp

_MUG = """
    00000..
    0bbb000
    0443030
    0432000
    .000...
"""
_LAPTOP = """
    .000000000.
    .0eedddcc0.
    .0eddddcc0.
    .0ddddccc0.
    .000000000.
    ABEDEDEDEBA
    AEEEDDDEEDA
    .AAAAAAAAA.
"""
_OPEN_BOOK = """
    .0000.0000.
    04444244440
    04114241140
    04444244440
    04114241440
    abbbbabbbba
"""
_TABLE_LAMP = """
    ..00000..
    .0444330.
    .0443320.
    044333220
    033322210
    .0000000.
    ....a....
    ...ada...
    ..adcba..
    ...aaa...
"""


def mug(glaze: Ramp = PAPER) -> pygame.Surface:
    return drawn(_MUG, glaze, WALNUT)


def laptop() -> pygame.Surface:
    return drawn(_LAPTOP, SLATE, SKY, STEEL)


def open_book(cover: Ramp = TEAL) -> pygame.Surface:
    return drawn(_OPEN_BOOK, PAPER, cover)


def table_lamp(shade: Ramp = TEAL) -> pygame.Surface:
    return drawn(_TABLE_LAMP, shade, WALNUT)


def sheet(paper: Ramp = PAPER, width: int = 7, height: int = 8) -> pygame.Surface:
    """A written page."""
    art = Canvas(width, height)
    art.rect(paper.dark, 1, 1, width - 1, height - 1)
    art.rect(paper.light, 0, 0, width - 1, height - 1)
    art.scribble(paper.dark, 1, 1, width - 3, (height - 2) // 2)
    return art


def book_pile(*covers: Ramp) -> pygame.Surface:
    """Books lying flat, the first at the bottom."""
    art = Canvas(11, 4 + 2 * len(covers))
    for level, cover in enumerate(covers):
        x, y = level % 2, art.height - 6 - 2 * level
        art.box(cover, x, y, 10, 4, 2)
        art.rect(PAPER.base, x + 2, y + 4, 7)
    return art


def book_row(width: int, seed: int) -> pygame.Surface:
    """Spines of different heights, seven rows at most."""
    art = Canvas(width, 7)
    x = 0
    while x < width - 1:
        cover = ACCENTS[scatter(x, seed, len(ACCENTS))]
        thick, top = 2 + (scatter(x, seed + 1, 3) == 0), scatter(x, seed + 2, 3)
        art.rect(cover.dark, x, top, thick, 7)
        art.rect(cover.base if x % 3 else cover.shade, x, top, thick - 1, 7)
        art.rect(cover.light, x, top + 1, thick - 1)
        x += thick + (scatter(x, seed + 3, 9) == 0) * 2
    return art
