"""Reception: the front door, the desk with its in-tray, the notice board and the coats."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn, grounded
from sprites.place.hangings import hung
from sprites.place.palette import (
    CLAY,
    GLINT,
    LILAC,
    NAVY,
    OAK,
    PANE,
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

_COAT_STAND = """
    .......00.......
    ..vvvv.03.......
    .vzyyxv02..0....
    vvxxxwvv2.00....
    .vvvvv002000....
    ...aa..02.AA....
    ..aeda.02AEDA...
    .aeddca0AEDDCA..
    .aedbca0AEDBCA..
    aeddbcbaADDBCBA.
    aeddbcbaADDBCBA.
    adcdbcbaADCBCBA.
    adcdbcbaADCBCBA.
    adcdbcbaAACBBAA.
    aacdbbaa2.AAAA..
    .addbcb02.......
    .adcbba02.......
    ..aaaa.02.......
    .......02.......
    .......02.......
    .......02.......
    ......0320......
    ....00302200....
    ...030.00.020...
    ...00......00...
"""
_UMBRELLAS = """
    .vv...vv.
    v.v...v.v
    ..v...v..
    .ada.ADA.
    .adcaDCA.
    0adcaDCA0
    044444320
    043333210
    043333210
    032222110
    043333210
    .0000000.
"""
_BELL = """
    ...0...
    ..040..
    .04320.
    0433220
    aaaaaaa
"""
_LITTLE_AGENT = """
    ..44..
    ..44..
    ......
    .4433.
    443333
"""


def _front_door() -> pygame.Surface:
    """Its two panes lie within 26x15, at (7, 7)."""
    art = Canvas(40, 37)
    art.panel(WALNUT, 0, 0, 40, 40)
    for x in (3, 20):
        art.panel(TEAL, x, 3, 17, 34)
        art.rect(TEAL.line, x + 3, 6, 11, 17)
        art.rect(PANE, x + 4, 7, 9, 15)
        for step in range(6):
            art.wash(GLINT, x + 10 - step, 9 + step, 2)
        art.rect(TEAL.dark, x + 3, 27, 11, 6)
        art.rect(TEAL.shade, x + 4, 28, 10, 5)
    for x in (17, 22):
        art.rect(STRAW.light, x, 20, 1, 6)
    return art


def _desk() -> pygame.Surface:
    """The in-tray's floor is centred on x 14, and its front edge is at y 14."""
    art = Canvas(77, 32)
    art.shadow()
    art.box(WALNUT, 1, 15, 74, 2, 14)
    for x in range(4, 73, 3):
        art.rect(WALNUT.dark, x, 19, 1, 10)
    art.box(PAPER, 0, 4, 76, 12, 3)
    art.rounded(TEAL.line, 24, 20, 28, 9)
    art.rect(TEAL.shade, 25, 21, 26, 7)
    for x, shirt in ((28, STRAW), (35, PAPER), (42, ROSE)):
        art.put(drawn(_LITTLE_AGENT, shirt), x, 22)
    art.box(OAK, 5, 4, 18, 8, 3)
    art.rect(OAK.line, 7, 6, 14, 5)
    art.rect(OAK.dark, 8, 8, 13, 3)
    art.rect(OAK.dark, 11, 11, 6)
    art.rect(PAPER.light, 11, 12, 6)
    art.put(props.open_book(ROSE), 27, 8)
    art.put(drawn(_BELL, STRAW, SLATE), 41, 8)
    art.box(STEEL, 51, 0, 13, 2, 8)
    art.rounded(STEEL.light, 56, 4, 3, 3)
    art.rect(STEEL.line, 54, 10, 7, 2)
    art.stand(plants.sprig(ROSE), 66, 12)
    return art


def _notice_board() -> pygame.Surface:
    """The cork is 44x22, at (2, 2)."""
    art = Canvas(49, 27)
    hung(art, WALNUT)
    art.rect(CLAY.base, 2, 2, 44, 22)
    art.rect(CLAY.shade, 2, 2, 44)
    notes = (
        (4, 5, 11, 15, PAPER),
        (17, 4, 8, 8, STRAW),
        (18, 14, 10, 8, SKY),
        (28, 5, 7, 7, ROSE),
        (36, 6, 8, 11, PAPER),
        (30, 15, 7, 7, SAGE),
    )
    for x, y, width, height, paper in notes:
        art.put(props.sheet(paper, width, height), x, y)
        art.rect(NAVY.shade, x + width // 2 - 1, y - 1, 1, 2)
    return art


def _bench() -> pygame.Surface:
    art = Canvas(43, 22)
    art.shadow()
    art.legs(OAK, 2, 15, 38, 6)
    for x in range(4, 38, 4):
        art.rect(OAK.line, x - 1, 3, 4, 8)
        art.rect(OAK.shade, x, 3, 2, 8)
    art.box(OAK, 1, 0, 40, 3, 2)
    art.box(OAK, 1, 10, 40, 6, 3)
    art.rect(OAK.shade, 2, 13, 38)
    for x in (0, 38):
        art.box(OAK, x, 6, 4, 7, 6)
    return art


def pieces() -> dict[str, Piece]:
    coats = drawn(_COAT_STAND, WALNUT, NAVY, CLAY, SAGE)
    umbrellas = drawn(_UMBRELLAS, STEEL, LILAC, TEAL, WALNUT)
    return {
        "front-door": Piece(_front_door(), flat=True),
        "reception-desk": Piece(_desk(), footprint=16),
        "notice-board": Piece(_notice_board(), flat=True),
        "coat-stand": Piece(grounded(coats), footprint=5, overhang=4),
        "umbrellas": Piece(grounded(umbrellas), footprint=4, overhang=1),
        "bench": Piece(_bench(), footprint=10),
    }
