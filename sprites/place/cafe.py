"""The cafe: a counter with an espresso machine, a fridge, a menu, tables and stools."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn, grounded
from sprites.place.hangings import hung
from sprites.place.palette import (
    ACCENTS,
    CLAY,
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
    Ramp,
)
from sprites.place.piece import Piece

_ESPRESSO = """
    ..AAAA.AAAA...........
    .0AEDA0AEDA0000000000.
    0444444444444444444430
    0333333333333333333220
    0yyyyyyyyyyyyyyyyyyxw0
    0xaxaxaxxxxxxxxxEEExw0
    0xxxxxxxxxxxxxxxEaExw0
    0wwwwwwwwwwwwwwwEEEww0
    0111044011111032222210
    0111aaaaaa1110323a2210
    01111x11111110323a2210
    0111EwwE111110323a2210
    0111EEEEE1111032a22210
    01111DD111111032222210
    0444444444444444444320
    .00000000000000000000.
"""
_GRINDER = """
    .00000.
    04bbb30
    04bab30
    .04b30.
    .AAAAA.
    .ADCBA.
    .ADABA.
    .ACABA.
    ADDCCBA
    AAAAAAA
"""
_CAKE = """
    .....00.....
    ...004400...
    ..04....40..
    .04.eeee..0.
    .0.edBdde.0.
    .0.CCCCCC.0.
    .0.ddddcc.0.
    044444444330
    .0000220000.
    ....0000....
"""
_FRUIT = """
    ...dd.EE..
    .yxdcbDCC.
    0xwcbbCCB0
    0444433320
    .04332220.
    ..000000..
"""
_STOOL = """
    ..000000..
    .04444330.
    0443333320
    0333333220
    .01111110.
    ..aaaaaa..
    ..ac..ca..
    ..acddca..
    .ac....ca.
    .aa....aa.
"""
_WISPS = (
    "........ ........ ..4..... ...4.... ...44... ..44.... ..4...4. ...4.4.. ...4.4..",
    "........ ...4.... ....4... ...44... ..44..4. ..4..4.. ...4.4.. ...4..4. ..4..4..",
    "....4... ...44... ..44.... ..4...4. ...4.4.. .....4.. ..4...4. ..4..4.. ...4.4..",
)
_CUP = """
    ..4.4...
    ...4.4..
    ........
    4444444.
    43333444
    .43334.4
    .444444.
    44444444
"""
_TOASTER = """
    ..bdb.bdb..
    .0ded0ded0.
    04444444430
    04333333220a
    03222222210.
    .000000000.
"""
_CHALK_BOARD = """
    .000000000000.
    04444444443330
    03aaaaaaaaaa20
    03bbbEbEbbbb20
    03bbbbbbbbbb20
    03bbEEEEEEbb20
    03bbEEEEEbEb20
    03bbbEEEEEbb20
    03bbbbbbbbbb20
    03bzzzbzzzzb20
    03bbbbbbbbbb20
    03bbzzzzzbbb20
    03222222222210
    03000000000020
    030........020
    000........000
"""


def _counter() -> pygame.Surface:
    art = Canvas(105, 34)
    art.shadow()
    art.box(TEAL, 0, 18, 104, 2, 13)
    for x in range(2, 100, 17):
        art.drawer(TEAL, x, 23, 15, 8)
    art.box(OAK, 0, 11, 104, 9, 3)
    art.grain(OAK, 2, 13, 100, 6)
    art.stand(drawn(_GRINDER, STEEL, WALNUT, SLATE), 3, 17)
    art.stand(drawn(_ESPRESSO, STEEL._replace(line=SLATE.line), SLATE, PAPER, ROSE), 12, 18)
    art.stand(props.mug(SKY), 36, 17)
    art.stand(props.mug(PAPER), 44, 18)
    art.stand(drawn(_TOASTER, STEEL, CLAY), 54, 17)
    art.rounded(STEEL.line, 70, 13, 18, 6)
    art.rect(STEEL.shade, 71, 14, 16, 4)
    art.rect(STEEL.light, 71, 17, 16)
    art.rect(STEEL.line, 78, 7, 2, 7)
    art.rect(STEEL.line, 75, 7, 3, 3)
    art.rect(STEEL.light, 76, 8, 3)
    art.stand(plants.sprig(PAPER), 93, 17)
    return art


def _steam() -> Piece:
    first, *rest = (drawn(wisp, PAPER) for wisp in _WISPS)
    return Piece(first, later_frames=tuple(rest))


def _fridge() -> pygame.Surface:
    art = Canvas(21, 36)
    art.shadow()
    art.box(PAPER, 0, 0, 20, 6, 29)
    door = PAPER._replace(line=PAPER.dark)
    art.panel(door, 1, 6, 18, 10)
    art.panel(door, 1, 15, 18, 18)
    art.rect(STEEL.dark, 4, 9, 1, 4)
    art.rect(STEEL.dark, 4, 18, 1, 7)
    art.put(props.sheet(SKY, 6, 7), 9, 19)
    art.rect(ROSE.dark, 11, 18, 2, 2)
    art.rect(TEAL.base, 12, 9, 3, 3)
    return art


def _vending_machine() -> pygame.Surface:
    art = Canvas(25, 37)
    art.shadow()
    art.box(ROSE, 0, 0, 24, 5, 31)
    art.rect(SLATE.line, 2, 7, 15, 20)
    for row in range(4):
        art.rect(STEEL.dark, 3, 11 + 5 * row, 13)
        for column in range(4):
            wrapper = ACCENTS[(3 * row + column) % 6]
            art.rect(wrapper.base, 4 + 3 * column, 8 + 5 * row, 2, 3)
            art.rect(wrapper.light, 4 + 3 * column, 8 + 5 * row)
    art.wash(GLINT, 3, 8, 1, 18)
    art.rect(TEAL.light, 18, 8, 3, 2)
    art.scribble(PAPER.light, 18, 12, 3, 3)
    art.rect(ROSE.line, 19, 20, 1, 3)
    art.rect(ROSE.line, 4, 29, 12, 3)
    return art


def _menu_board() -> pygame.Surface:
    art = Canvas(43, 18)
    hung(art, OAK)
    art.rect(SLATE.dark, 2, 2, 38, 13)
    art.put(drawn(_CUP, STRAW), 4, 4)
    for line, chalk in enumerate((PAPER, ROSE, TEAL)):
        art.scribble(chalk.light, 15, 5 + 3 * line, 17, 1)
        art.rect(STRAW.light, 35, 5 + 3 * line, 3)
    return art


def _island() -> pygame.Surface:
    art = Canvas(69, 29)
    art.shadow()
    art.box(TEAL, 2, 14, 64, 2, 12)
    for x in range(6, 64, 4):
        art.rect(TEAL.dark, x, 18, 1, 8)
    art.box(OAK, 0, 4, 68, 11, 3)
    art.grain(OAK, 2, 6, 64, 8)
    art.stand(drawn(_CAKE, STEEL, ROSE, WALNUT), 4, 12)
    art.stand(props.mug(SKY), 21, 13)
    art.stand(drawn(_FRUIT, SKY, LEAF, STRAW, CLAY), 31, 11)
    art.stand(props.open_book(NAVY), 44, 13)
    art.stand(plants.sprig(TEAL), 58, 10)
    return art


def _table(*things: pygame.Surface) -> pygame.Surface:
    art = Canvas(26, 25)
    art.oval(SHADOW, 2, 16, 24, 9)
    art.disc(SLATE, 7, 18, 12, 5, 1)
    art.rect(SLATE.line, 11, 14, 4, 7)
    art.rect(SLATE.base, 12, 14, 1, 7)
    art.disc(OAK, 0, 1, 26, 14)
    for index, thing in enumerate(things):
        art.stand(thing, 5 + 8 * index, 11 - index)
    return art


def _stool(seat: Ramp) -> Piece:
    return Piece(grounded(drawn(_STOOL, seat, WALNUT)))


def pieces() -> dict[str, Piece]:
    fruit = drawn(_FRUIT, PAPER, LEAF, STRAW, CLAY)
    return {
        "counter": Piece(_counter(), footprint=12),
        "island": Piece(_island(), footprint=14, overhang=2),
        "steam": _steam(),
        "fridge": Piece(_fridge(), footprint=10),
        "vending-machine": Piece(_vending_machine(), footprint=10),
        "menu-board": Piece(_menu_board(), flat=True),
        "cafe-table-a": Piece(_table(props.mug(TEAL), plants.sprig(ROSE)), 12, overhang=3),
        "cafe-table-b": Piece(_table(props.mug(ROSE), fruit), 12, overhang=3),
        "chalk-board": Piece(grounded(drawn(_CHALK_BOARD, OAK, SLATE, PAPER, ROSE)), 4, overhang=2),
        "rose-stool": _stool(ROSE),
        "teal-stool": _stool(TEAL),
    }
