"""The rec room: table tennis, table football, arcade cabinets and beanbags."""

import pygame

from sprites.place import plants
from sprites.place.canvas import Canvas, drawn, grounded
from sprites.place.palette import (
    ACCENTS,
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

_BEANBAG = """
    ........000000........
    ......0044443300......
    ....00444443333200....
    ...0444433333333220...
    ..044433222222333220..
    .04433222222222233220.
    .04332221111122233220.
    0443322111222222333210
    0433322222333333332210
    0434333333344433322210
    0333444444443333222110
    0233333333333222221110
    .02223332222222211110.
    ..001222221111111100..
    ....00000000000000....
"""
_INVADER = """
    .4...4.
    ..444..
    .4.4.4.
    4444444
    4.4.4.4
"""
_MAZE = """
    2222222
    ..dd...
    .dd.4.4
    ..dd...
    2222222
"""
_PLAY = """
    444..4.....dd..E...E
    4..4.4....d..d..E.E.
    444..4....dddd...E..
    4....4....d..d...E..
    4....4444.d..d...E..
"""
_GUITAR = """
    ....aa....
    ...acca...
    ....ab....
    ....ab....
    ....ab....
    ....ab....
    ....ab....
    ....ab....
    ..00ab00..
    .044ab320.
    .043ab320.
    ..03aa20..
    .043aa320.
    0443333220
    043aaaa220
    0333332210
    .02222110.
    .a000000a.
    aa......aa
"""
_TROPHY = """
    .0000000.
    004433200
    0.04320.0
    .0043200.
    ...030...
    ..aaaaa..
    ..adcba..
"""


def _table_tennis() -> pygame.Surface:
    art = Canvas(60, 36)
    art.shadow(9)
    art.legs(SLATE, 4, 26, 52, 8)
    art.legs(SLATE, 24, 26, 12, 7)
    art.box(TEAL._replace(light=PAPER.light, base=TEAL.shade, shade=TEAL.dark), 0, 3, 60, 23, 4)
    art.rect(PAPER.light, 1, 4, 58)
    art.rect(PAPER.light, 58, 4, 1, 22)
    art.rect(TEAL.light, 2, 14, 56)
    art.rect(TEAL.dark, 31, 5, 3, 20)
    art.rect(SLATE.line, 28, 0, 3, 28)
    for y in range(1, 25):
        art.rect(PAPER.light, 29, y)
        art.rect(PAPER.dark if y % 2 else SLATE.shade, 30, y)
    art.rect(PAPER.light, 44, 9, 2, 2)
    art.rect(TEAL.dark, 45, 12, 2)
    art.rounded(ROSE.shade, 8, 18, 5, 5)
    art.rect(OAK.base, 13, 20, 3)
    return art


def _table_football() -> pygame.Surface:
    art = Canvas(42, 30)
    art.shadow(8)
    art.legs(WALNUT, 2, 22, 38, 7)
    art.box(OAK, 0, 2, 42, 17, 6)
    art.rect(LEAF.dark, 3, 4, 36, 13)
    art.rect(LEAF.shade, 4, 6, 35, 11)
    art.rect(LEAF.light, 21, 6, 1, 11)
    for rod in range(4):
        x, team = 8 + 8 * rod + rod // 2, (SKY, ROSE)[rod % 2]
        art.rect(STEEL.light, x, 2, 1, 17)
        art.rect(SLATE.line, x - 1, 19 if rod % 2 else 0, 3, 3)
        for y in (6, 12) if rod in (1, 2) else (9,):
            art.rect(team.base, x - 1, y, 3, 2)
            art.rect(team.line, x - 1, y + 2, 3)
    return art


def _arcade(paint: Ramp, game: pygame.Surface) -> pygame.Surface:
    art = Canvas(21, 37)
    art.shadow()
    art.box(paint, 1, 0, 18, 4, 32)
    art.rect(STRAW.light, 3, 5, 14, 3)
    art.scribble(paint.dark, 5, 6, 11, 1)
    art.rect(SLATE.line, 3, 9, 14, 12)
    art.rect(NAVY.dark, 4, 10, 12, 10)
    art.put(game, 6, 11)
    art.rect(TEAL.light, 9, 18, 3)
    art.box(SLATE, 0, 20, 20, 5, 3)
    art.rect(STEEL.light, 5, 21, 1, 2)
    art.rect(ROSE.base, 4, 19, 3, 2)
    for x, button in ((11, STRAW), (15, TEAL)):
        art.rect(button.light, x, 22, 2)
    art.rect(paint.line, 7, 29, 6, 5)
    art.rect(STRAW.base, 9, 30, 2, 2)
    return art


def _games_shelf() -> pygame.Surface:
    art = Canvas(39, 26)
    art.shadow()
    art.box(PAPER, 0, 5, 38, 6, 14)
    for cubby in range(3):
        x = 2 + 12 * cubby - cubby // 2
        art.rect(SLATE.shade, x, 12, 11, 11)
        for level in range(3):
            lid = ACCENTS[(3 * cubby + level) % 7]
            art.rect(lid.shade, x + 1, 20 - 3 * level, 9 - level, 3)
            art.rect(lid.light, x + 1, 20 - 3 * level, 9 - level)
    art.stand(drawn(_TROPHY, STRAW, WALNUT), 3, 9)
    art.stand(plants.sprig(LILAC), 27, 9)
    return art


def _speaker() -> pygame.Surface:
    art = Canvas(13, 22)
    art.shadow(4)
    art.box(WALNUT, 0, 0, 12, 4, 17)
    art.rect(SLATE.dark, 2, 5, 8, 14)
    for x, y, size in ((4, 6, 4), (3, 11, 6)):
        art.oval(SLATE.light, x, y, size, size)
        art.oval(SLATE.line, x + 1, y + 1, size - 2, size - 2)
    return art


def _beanbag(cloth: Ramp) -> Piece:
    art = Canvas(23, 17)
    art.oval(SHADOW, 0, 8, 23, 9)
    art.put(drawn(_BEANBAG, cloth), 0, 0)
    return Piece(art, footprint=8, overhang=3)


def _dartboard() -> pygame.Surface:
    art = Canvas(16, 16)
    art.oval(SHADOW, 1, 1, 15, 15)
    for inset, tone in ((0, SLATE.line), (1, TEAL.shade), (2, STRAW.light), (4, CLAY.shade)):
        art.oval(tone, inset, inset, 15 - 2 * inset, 15 - 2 * inset)
    for step in range(3, 12):
        art.rect(SLATE.dark, step, step)
        art.rect(SLATE.dark, step, 14 - step)
    art.rounded(PAPER.light, 6, 6, 3, 3)
    return art


def _neon_sign() -> pygame.Surface:
    art = Canvas(30, 15)
    art.rounded((*pygame.Color(ROSE.light)[:3], 50), 0, 0, 30, 15)
    art.rounded(ROSE.base, 2, 2, 26, 11)
    art.rect(LILAC.line, 3, 3, 24, 9)
    art.put(drawn(_PLAY, TEAL, STRAW._replace(base=STRAW.light), SKY), 5, 5)
    return art


def pieces() -> dict[str, Piece]:
    return {
        "table-tennis": Piece(_table_tennis(), footprint=24),
        "table-football": Piece(_table_football(), footprint=20),
        "invaders-cabinet": Piece(_arcade(TEAL, drawn(_INVADER, LEAF)), footprint=10),
        "maze-cabinet": Piece(_arcade(ROSE, drawn(_MAZE, SKY, STRAW)), footprint=10),
        "straw-beanbag": _beanbag(STRAW),
        "teal-beanbag": _beanbag(TEAL),
        "rose-beanbag": _beanbag(ROSE),
        "games-shelf": Piece(_games_shelf(), footprint=8),
        "speaker": Piece(_speaker(), footprint=6),
        "guitar": Piece(grounded(drawn(_GUITAR, CLAY, WALNUT)), footprint=4, overhang=2),
        "dartboard": Piece(_dartboard(), flat=True),
        "neon-sign": Piece(_neon_sign(), flat=True),
    }
