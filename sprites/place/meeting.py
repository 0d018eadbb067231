"""The meeting room: glass walls, the long table, the big screen and the whiteboard."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn, scatter
from sprites.place.desk import chair
from sprites.place.hangings import hung
from sprites.place.palette import (
    GLASS,
    GLINT,
    LEAF,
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
)
from sprites.place.piece import Piece

_CHAIR_FROM_BEHIND = """
    ...00000000...
    ..0444444430..
    .043333333320.
    a033333333220a
    a032222222210a
    a032222222210a
    .032222222210.
    .011111111110.
    ..0000ab0000..
    ......ab......
    ...aaacbaaa...
    ..aa..aa..aa..
"""


def _glass_front() -> pygame.Surface:
    art = Canvas(32, 26)
    art.rect(GLASS, 0, 0, 32, 23)
    art.rect((240, 250, 255, 150), 0, 11, 32, 3)
    for step in range(7):
        art.rect(GLINT, 11 - step, 3 + step, 2)
        art.rect(GLINT, 15 - step, 3 + step)
    art.rect(SHADOW, 0, 24, 32, 2)
    for y in (0, 21):
        art.rect(SLATE.dark, 0, y, 32, 3)
        art.rect(STEEL.base, 0, y + 1, 32)
    art.rect(STEEL.dark, 0, 2, 1, 20)
    art.rect(SLATE.dark, 31, 2, 1, 20)
    return art


def _glass_side() -> pygame.Surface:
    """A stretch of glass wall seen end on."""
    art = Canvas(8, 32)
    art.rect(SHADOW, 5, 0, 3, 32)
    art.rect(SLATE.dark, 0, 0, 5, 32)
    art.rect(SKY.light, 1, 1, 3, 30)
    art.rect(SKY.base, 3, 1, 1, 30)
    art.rect(PAPER.light, 1, 5, 1, 9)
    return art


def _long_table() -> pygame.Surface:
    art = Canvas(112, 40)
    art.shadow(9)
    art.legs(SLATE, 5, 30, 102, 8)
    art.box(OAK, 0, 1, 112, 28, 4)
    art.grain(OAK, 3, 4, 106, 23)
    art.rounded(WALNUT.base, 22, 12, 68, 6)
    art.rect(WALNUT.light, 23, 17, 66)
    art.stand(plants.sprig(PAPER), 36, 16)
    art.disc(SLATE, 52, 11, 10, 6, 1)
    art.rect(LEAF.light, 56, 13, 2)
    art.put(props.book_pile(TEAL), 70, 11)
    for x, y in ((10, 18), (64, 19)):
        art.put(props.laptop(), x, y)
    for x, y, paper in ((14, 4, PAPER), (40, 19, STRAW), (66, 3, PAPER), (94, 18, PAPER)):
        art.put(props.sheet(paper), x, y)
    for x, y, glaze in ((25, 4, ROSE), (50, 21, SKY), (92, 5, TEAL), (99, 9, PAPER)):
        art.put(props.mug(glaze), x, y)
    return art


def _big_screen() -> pygame.Surface:
    """The writable face is 90x28, at (3, 3). It shows a screensaver until it is painted over."""
    art = Canvas(97, 36)
    hung(art, SLATE)
    art.rect(SLATE.line, 2, 2, 92, 30)
    art.rect(NAVY.line, 3, 3, 90, 28)
    for x in range(90):
        for ridge, tone in (
            (abs(x % 46 - 21) // 2 + 15, NAVY.dark),
            (abs(x % 34 - 9) // 3 + 22, NAVY.shade),
        ):
            art.rect(tone, 3 + x, ridge, 1, 31 - ridge)
        if x % 7 == 3:
            art.rect(NAVY.base, 3 + x, 5 + scatter(x, 0, 9))
    art.oval(NAVY.light, 47, 8, 7, 7)
    art.rect(TEAL.light, 88, 32, 2)
    return art


def _whiteboard() -> pygame.Surface:
    """The writable face is 62x26, at (3, 3). It shows a sketch until it is painted over."""
    art = Canvas(69, 35)
    hung(art, STEEL)
    art.rect(PAPER.light, 2, 2, 64, 28)
    for x, y, ink in ((7, 7, SKY), (25, 7, TEAL), (25, 18, ROSE)):
        pygame.draw.rect(art, ink.base, (x, y, 12, 7), width=1)
        art.rect(PAPER.dark, x + 3, y + 3, 6)
    pygame.draw.lines(art, STEEL.base, False, ((24, 10), (19, 10), (21, 10), (21, 21), (24, 21)))
    art.scribble(PAPER.dark, 43, 7, 18, 4)
    for x, paper in ((44, STRAW), (52, SKY)):
        art.rect(paper.base, x, 19, 6, 6)
    art.box(STEEL, 8, 30, 52, 2, 2)
    for x, ink in ((13, SKY), (19, LEAF), (25, ROSE)):
        art.rect(ink.dark, x, 30, 4)
    art.rect(SLATE.shade, 48, 29, 7, 2)
    return art


def _flip_chart() -> pygame.Surface:
    art = Canvas(20, 33)
    art.shadow(4)
    art.legs(WALNUT, 2, 20, 16, 12)
    art.panel(PAPER, 0, 1, 20, 22)
    art.box(SLATE, 2, 0, 16, 2, 2)
    for bar, ink in enumerate((SKY, TEAL, SKY, ROSE)):
        tall = (4, 7, 6, 11)[bar]
        art.rect(ink.shade, 4 + 3 * bar, 18 - tall, 2, tall)
    art.rect(STEEL.dark, 3, 18, 14)
    return art


def pieces() -> dict[str, Piece]:
    return {
        "glass-front": Piece(_glass_front(), footprint=6),
        "glass-side": Piece(_glass_side(), footprint=32),
        "long-table": Piece(_long_table(), footprint=30),
        "meeting-chair": Piece(chair(STRAW)),
        "meeting-chair-back": Piece(drawn(_CHAIR_FROM_BEHIND, STRAW, SLATE), footprint=6),
        "big-screen": Piece(_big_screen(), flat=True),
        "whiteboard": Piece(_whiteboard(), flat=True),
        "flip-chart": Piece(_flip_chart(), footprint=5, overhang=2),
    }
