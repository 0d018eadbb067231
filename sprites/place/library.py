"""A wing's library: a fireplace, reading tables, a piano, a globe and a game of chess."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn, grounded
from sprites.place.palette import (
    CLAY,
    LEAF,
    NAVY,
    OAK,
    PAPER,
    ROSE,
    SAGE,
    SKY,
    SLATE,
    STRAW,
    TEAL,
    WALNUT,
)
from sprites.place.piece import Piece

_FLAMES = """
    ......d.......
    .....dd...d...
    ..d..d3d..dd..
    ..dd.d33ddd3d.
    .dd3dd343d33d.
    .d333344433dd.
    .dd34444443d..
    ABCCB3443BCCBA
    .ABBCCDDCCBBA.
"""
_GLOBE = """
    ....0000.A....
    ..0044dd00A...
    .044ddd3330A..
    .04dddc3320.A.
    0433dc33dc20A.
    04333c3ddcc0A.
    03333332cc20A.
    .033dc222c0.A.
    .032cc22210A..
    ..00221100A...
    ....0000AA....
    .....AAA......
    .....ADA......
    .....ACA......
    ....ADCBA.....
    ..AADCCBBAA...
    ..AAAAAAAAA...
"""
_WOODEN_CHAIR = """
    .0000000000.
    044444444330
    030000000020
    030.0330.020
    030.0320.020
    030000000020
    0aeeeeeeeda0
    0adddddddca0
    0accccccccb0
    000000000000
    020......020
    000......000
"""


def _fireplace() -> pygame.Surface:
    art = Canvas(47, 38)
    art.shadow()
    art.box(CLAY, 2, 8, 42, 2, 25)
    for row in range(6):
        art.rect(CLAY.dark, 3, 13 + 4 * row, 40)
        for x in range(6 + row % 2 * 4, 42, 8):
            art.rect(CLAY.dark, x, 10 + 4 * row, 1, 3)
    art.rounded(CLAY.light, 11, 15, 24, 19)
    art.rounded(SLATE.line, 12, 16, 22, 19)
    art.oval(WALNUT.dark, 13, 21, 20, 12)
    art.box(PAPER, 0, 31, 46, 4, 2)
    art.put(drawn(_FLAMES, STRAW, CLAY, WALNUT), 16, 23)
    art.box(WALNUT, 0, 6, 46, 4, 3)
    art.stand(plants.sprig(SKY), 3, 9)
    art.stand(props.book_row(11, 21), 30, 9)
    for x, tall in ((17, 6), (21, 4)):
        art.rect(PAPER.light, x, 9 - tall, 2, tall)
    return art


def _reading_table() -> pygame.Surface:
    art = Canvas(72, 30)
    art.shadow(8)
    art.legs(WALNUT, 3, 22, 66, 7)
    art.box(WALNUT, 0, 3, 72, 17, 4)
    art.rect(SAGE.dark, 4, 6, 64, 11)
    art.rect(SAGE.line, 4, 6, 64)
    art.put(props.table_lamp(TEAL), 31, 1)
    art.put(props.open_book(ROSE), 12, 9)
    art.put(props.book_pile(NAVY, STRAW), 58, 5)
    art.put(props.sheet(), 45, 8)
    return art


def _piano() -> pygame.Surface:
    art = Canvas(41, 36)
    art.shadow()
    art.box(SLATE, 1, 4, 38, 5, 25)
    art.legs(SLATE, 1, 26, 38, 9)
    art.box(SLATE, 0, 19, 40, 6, 3)
    art.rect(PAPER.light, 3, 20, 34, 4)
    for key in range(16):
        art.rect(PAPER.dark if key % 7 in (2, 6) else SLATE.line, 4 + 2 * key, 20, 1, 2)
    art.put(props.sheet(PAPER, 7, 8), 13, 11)
    art.put(props.sheet(PAPER, 7, 8), 20, 11)
    art.rect(STRAW.base, 17, 31, 2)
    art.rect(STRAW.base, 21, 31, 2)
    art.stand(plants.sprig(ROSE), 29, 8)
    return art


def _chess_table() -> pygame.Surface:
    art = Canvas(22, 24)
    art.shadow(6)
    art.legs(WALNUT, 2, 17, 18, 6)
    art.box(WALNUT, 0, 0, 22, 16, 3)
    for row in range(6):
        for column in range(8):
            art.rect((OAK.light, OAK.dark)[(row + column) % 2], 3 + 2 * column, 2 + 2 * row, 2, 2)
    for x, y, side in (
        (4, 2, PAPER.light),
        (6, 8, PAPER.light),
        (16, 3, SLATE.line),
        (12, 7, SLATE.line),
    ):
        art.rect(side, x, y, 2, 4)
    return art


def _ladder() -> pygame.Surface:
    art = Canvas(13, 38)
    art.shadow(3)
    for y in range(4, 34, 6):
        art.rect(OAK.line, 2, y, 8, 3)
        art.rect(OAK.light, 2, y, 8, 2)
    art.legs(OAK, 0, 0, 12, 37)
    return art


def pieces() -> dict[str, Piece]:
    return {
        "fireplace": Piece(_fireplace(), footprint=8),
        "reading-table": Piece(_reading_table(), footprint=20),
        "wooden-chair": Piece(grounded(drawn(_WOODEN_CHAIR, OAK, ROSE))),
        "piano": Piece(_piano(), footprint=10),
        "chess-table": Piece(_chess_table(), footprint=14),
        "ladder": Piece(_ladder(), footprint=4),
        "globe": Piece(grounded(drawn(_GLOBE, SKY, LEAF, WALNUT)), footprint=4, overhang=3),
        "book-pile": Piece(grounded(props.book_pile(NAVY, ROSE, TEAL, STRAW)), footprint=4),
    }
