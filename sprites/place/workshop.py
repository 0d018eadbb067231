"""A wing's workshop: benches, tools, a 3D printer, an easel, a bicycle and a half-built robot."""

import pygame

from sprites.place import props
from sprites.place.bullpen import carton
from sprites.place.canvas import Canvas, drawn, grounded
from sprites.place.hangings import hung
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
    STEEL,
    STRAW,
    TEAL,
    WALNUT,
)
from sprites.place.piece import Piece

_TOOLS = """
    11111..1.1...d....CCC...y.y...11111111
    12221..121...d....C.C...y.y...12222221
    ..C.....1....c....CCC....1....1.1.1.1.
    ..C.....1....1....122...1.1...........
    ..C.....1....1....122...1.1....dd..yy.
    ..C.....1....1....12..........d..dy..y
    ..B....121........12..........d..dy..y
    .......1.1........1............cc..xx.
"""
_ROBOT = """
    ........yx........
    ........00........
    ....0000000000....
    ...044444444330...
    ..004aaaaaaaa200..
    .0303aEEaaEEa2020.
    ..003aEEaaEEa200..
    ...03aaaDDaaa20...
    ...032222222210...
    ....0000110000....
    .000044444433000..
    04304333333322030.
    03204300000022020.
    0320430EDyx022020.
    .000430000002200..
    .0.0333333332210..
    .00.022222221100..
    ....0000000000....
    ..aaaaaa..aaaaaa..
    .adcdcdcaadcdcdca.
    ..aaaaaa..aaaaaa..
"""
_BICYCLE = """
    ....................aaa.....
    .......AAAA........a.c......
    .........c...........2......
    .........3333333333332......
    ...aaaaa232........2.2aaa...
    ..a....2a.2.......2.a2...a..
    .a....2..a.2.....2.a..2...a.
    a....2....a2....2.a...2....a
    a...c2.....a2..2..a....c...a
    a....2222222cc2...a........a
    a.........a.cc....a........a
    .a.......a...a.....a......a.
    ..a.....a....aa.....a....a..
    ...aaaaa.............aaaa...
"""


def _pegboard() -> pygame.Surface:
    art = Canvas(49, 19)
    hung(art, OAK)
    for y in range(3, 16, 3):
        for x in range(3, 46, 3):
            art.rect(OAK.shade, x, y)
    art.put(drawn(_TOOLS, SLATE, TEAL, CLAY, ROSE), 5, 5)
    return art


def _bench(width: int, depth: int) -> Canvas:
    art = Canvas(width + 1, depth + 20)
    art.shadow(8)
    art.legs(SLATE, 1, depth + 8, width - 2, 11)
    art.box(NAVY, width - 24, depth + 7, 20, 2, 10)
    for y in (10, 14):
        art.drawer(NAVY, width - 22, depth + y, 16, 4)
    art.box(OAK, 0, 6, width, depth, 4)
    art.grain(OAK, 2, 8, width - 4, depth - 3)
    return art


def _workbench() -> pygame.Surface:
    art = _bench(60, 11)
    art.box(STEEL, 3, 6, 9, 4, 4)
    art.rect(SLATE.line, 7, 7, 1, 4)
    art.rect(LEAF.dark, 18, 9, 13, 6)
    for x in (20, 24, 28):
        art.rect(SLATE.line, x, 10, 2, 2)
        art.rect(STRAW.base, x, 13)
    art.box(PAPER, 38, 1, 18, 3, 10)
    art.rect(SLATE.line, 40, 5, 10, 6)
    pygame.draw.lines(art, LEAF.light, False, ((40, 8), (42, 6), (45, 9), (47, 6), (49, 8)))
    return art


def _project_table() -> pygame.Surface:
    art = _bench(84, 22)
    art.rect(SKY.dark, 6, 9, 30, 16)
    pygame.draw.rect(art, SKY.light, (9, 12, 12, 10), width=1)
    pygame.draw.circle(art, SKY.light, (15, 17), 3, width=1)
    art.scribble(SKY.base, 24, 12, 9, 5)
    art.put(props.laptop(), 42, 14)
    art.put(props.mug(ROSE), 56, 19)
    art.box(ROSE, 64, 7, 15, 4, 6)
    art.rect(SLATE.line, 69, 7, 5, 2)
    return art


def _printer_3d() -> pygame.Surface:
    art = Canvas(25, 36)
    art.shadow()
    art.box(STEEL, 0, 18, 24, 6, 11)
    art.drawer(STEEL, 2, 25, 20, 8)
    art.box(SLATE, 2, 1, 20, 4, 17)
    art.rect(NAVY.line, 4, 6, 16, 13)
    art.rect(STEEL.base, 4, 8, 16)
    art.rect(PAPER.light, 12, 7, 3, 4)
    art.rect(STEEL.dark, 5, 17, 14)
    art.box(TEAL, 9, 12, 7, 2, 4)
    art.disc(ROSE, 13, 0, 7, 4, 1)
    return art


def _racking() -> pygame.Surface:
    art = Canvas(41, 37)
    art.shadow()
    art.rect(SLATE.shade, 1, 2, 38, 31)
    for y in (0, 16, 30):
        art.box(STEEL, 0, y, 40, 3, 2)
    for x, width in ((4, 12), (17, 9)):
        carton(art, x, 7, width)
    for x, y, tub in ((28, 10, SAGE), (4, 24, SKY), (15, 24, STRAW), (26, 24, SKY)):
        art.box(tub, x, y, 10, 3, 5)
    art.legs(STEEL, 0, 1, 40, 35)
    return art


def _easel() -> pygame.Surface:
    art = Canvas(22, 33)
    art.shadow(4)
    art.legs(OAK, 3, 18, 16, 14)
    art.rect(OAK.line, 10, 0, 2, 4)
    art.panel(PAPER, 1, 3, 20, 17)
    art.rect(SKY.base, 3, 5, 16, 8)
    art.oval(STRAW.light, 12, 6, 4, 4)
    art.oval(LEAF.base, 3, 11, 11, 6)
    art.box(WALNUT, 0, 19, 22, 2, 2)
    return art


def pieces() -> dict[str, Piece]:
    robot = drawn(_ROBOT, STEEL, SLATE, TEAL, ROSE)
    return {
        "pegboard": Piece(_pegboard(), flat=True),
        "workbench": Piece(_workbench(), footprint=14),
        "project-table": Piece(_project_table(), footprint=28),
        "3d-printer": Piece(_printer_3d(), footprint=8),
        "racking": Piece(_racking(), footprint=8),
        "easel": Piece(_easel(), footprint=5, overhang=3),
        "robot": Piece(grounded(robot), footprint=6, overhang=2),
        "bicycle": Piece(grounded(drawn(_BICYCLE, TEAL, SLATE, WALNUT)), footprint=4),
    }
