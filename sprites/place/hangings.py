"""What hangs on the walls: windows, pictures, shelves and the clock."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn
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

_MOUNTAINS = """
    333333333333333333333333
    333333333333333333zz3333
    3344433333z333333zzzz333
    344444333zzd33333zzzz333
    44444444dzdcc44444zz4444
    4444444ddddccc444d444444
    444444ddddccccc4ddc44444
    4DD44ddddcccccbbdccc44DD
    DDDDDDddccccbbbbbcccDDDC
    DDDDDDDDDDbbbbbbDDDDDCCC
    CCCDDDDDDD22222DDDCCCCCC
    BCCCCCCC22332222CCCCCBBB
"""
_SAILING_BOAT = """
    444444444444
    44444A444zz4
    44444Ae44zz4
    4444eAee4444
    444eeAeee444
    44eeeAeeee44
    44444A444444
    22BCCCCCCB22
    232BBBBBB232
    112211221121
"""
_SHAPES = """
    zzzzzzzzzz
    zz333zzzzz
    z33333zzzz
    z3333ccccz
    z3333ccccz
    zz333ccccz
    zzzzzccccz
    zzzCzccccz
    zzCCCzzzzz
    zCCCCCzvvz
    CCCCCCCzzz
    zzzzzzzzzz
"""
_ROCKET = """
    1111111111
    1z11ee1111
    111eeed11z
    111e33d111
    111e22d111
    z11eeed111
    11CeeedB11
    1CCeeedBB1
    1C11zy11B1
    1111yx1111
    11z1x11111
    1111111z11
"""


def hung(art: Canvas, frame: Ramp) -> None:
    """A frame that fills `art`, but for its shadow on the wall."""
    art.rounded(SHADOW, 1, 1, art.width - 1, art.height - 1)
    art.panel(frame, 0, 0, art.width - 1, art.height - 1)


def _framed(picture: pygame.Surface, frame: Ramp) -> pygame.Surface:
    art = Canvas(picture.width + 5, picture.height + 5)
    hung(art, frame)
    art.put(picture, 2, 2)
    return art


def _window() -> pygame.Surface:
    """The glass is 42x22, at (3, 3)."""
    art = Canvas(48, 30)
    art.panel(PAPER, 0, 0, 48, 28)
    art.rect(STEEL.dark, 2, 2, 44, 24)
    art.rect(PANE, 3, 3, 42, 22)
    for left in (5, 27):
        for step in range(5):
            art.rect(GLINT, left + 5 - step, 7 + step)
    art.rect(PAPER.light, 23, 2, 1, 24)
    art.rect(PAPER.dark, 24, 2, 1, 24)
    art.rect(PAPER.light, 2, 2, 44, 2)
    art.rect(PAPER.dark, 2, 4, 44)
    art.rect(SHADOW, 1, 29, 47)
    art.box(PAPER, 0, 25, 48, 2, 2)
    return art


def _clock() -> pygame.Surface:
    """The face is 13x13, at (2, 2). Its hands are drawn live."""
    art = Canvas(18, 18)
    art.oval(SHADOW, 1, 1, 17, 17)
    art.oval(SLATE.line, 0, 0, 17, 17)
    art.oval(SLATE.base, 1, 1, 15, 15)
    art.oval(PAPER.shade, 2, 2, 13, 13)
    art.oval(PAPER.light, 3, 3, 12, 12)
    for x, y in ((8, 3), (13, 8), (8, 13), (3, 8)):
        art.rect(STEEL.dark, x, y)
    return art


def _shelf(*things: pygame.Surface) -> pygame.Surface:
    art = Canvas(sum(thing.width + 1 for thing in things) + 3, 14)
    art.rect(SHADOW, 1, 12, art.width - 1, 2)
    art.box(OAK, 0, 8, art.width, 2, 2)
    x = 2
    for thing in things:
        art.stand(thing, x, 9)
        x += thing.width + 1
    return art


def _sconce() -> pygame.Surface:
    art = Canvas(9, 11)
    art.oval((255, 244, 200, 70), 0, 2, 9, 9)
    art.rect(WALNUT.line, 3, 6, 3, 3)
    art.box(STRAW, 1, 0, 7, 5, 2)
    return art


def _lift() -> pygame.Surface:
    """Shut doors, for the stretch of a wing's back wall that opens when a neighbour adjoins."""
    art = Canvas(34, 40)
    art.panel(SLATE, 0, 0, 34, 43)
    art.rect(SLATE.line, 11, 3, 12, 4)
    for floor in range(3):
        art.rect(TEAL.light if floor == 1 else SLATE.base, 13 + 3 * floor, 4, 2, 2)
    for x in (3, 16):
        art.panel(STEEL, x, 8, 14 + x // 16, 32)
        for step in range(6):
            art.rect(STEEL.light, x + 9 - step, 13 + step, 2)
    return art


def _bunting() -> pygame.Surface:
    art = Canvas(64, 10)
    for flag in range(8):
        x, sag = 8 * flag, (0, 2, 3, 4, 4, 3, 2, 0)[flag]
        cloth = (ROSE, STRAW, TEAL, SKY)[flag % 4]
        art.rect(PAPER.shade, x, sag, 8)
        for row in range(5):
            art.rect(cloth.base, x + 1 + row // 2, sag + 1 + row, 5 - row // 2 * 2)
    return art


def pieces() -> dict[str, Piece]:
    pictures = {
        "window": _window(),
        "clock": _clock(),
        "mountain-picture": _framed(drawn(_MOUNTAINS, SKY, LILAC, SAGE, PAPER), WALNUT),
        "boat-picture": _framed(drawn(_SAILING_BOAT, SKY, PAPER, CLAY, STRAW), OAK),
        "shapes-picture": _framed(drawn(_SHAPES, ROSE, TEAL, STRAW, PAPER), SLATE),
        "rocket-poster": _framed(drawn(_ROCKET, NAVY, PAPER, ROSE, STRAW), STEEL),
        "book-shelf": _shelf(props.book_row(18, 4), plants.sprig()),
        "mug-shelf": _shelf(props.mug(ROSE), props.mug(SKY), props.mug(STRAW), plants.sprig(TEAL)),
        "lift": _lift(),
        "sconce": _sconce(),
        "bunting": _bunting(),
    }
    return {name: Piece(picture, flat=True) for name, picture in pictures.items()}
