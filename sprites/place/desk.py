"""An agent's desk and chair. Offsets are from the desk's bottom-left corner, with y downwards."""

import pygame

from sprites.place.canvas import Canvas, drawn
from sprites.place.monitors import Screen, monitor
from sprites.place.palette import OAK, PAPER, SKY, SLATE, STEEL, WALNUT, Ramp

SIZE = (40, 28)
#: The occupant's feet.
SEAT = (16, -14)
#: The bottom-left corner of the monitor's cell.
MONITOR = (24, -10)
#: The bottom-left corner of the keepsake's cell.
KEEPSAKE = (1, -10)

_KEYBOARD = """
    aaaaaaaaaaaa
    a4243424342a
    a3424444243a
    .bbbbbbbbbb.
"""
_CHAIR = """
    ...00000000...
    ..0444444430..
    .043333333320.
    .043333333320.
    .043222222320.
    .033333333320.
    .032222222210.
    .a0111111110a.
    ada00000000aca
    ac0444444430ba
    aa0333333320aa
    ..0222222210..
    ...00000000...
    ......ab......
    ...aaacbaaa...
    ..aa..aa..aa..
"""


def desk() -> pygame.Surface:
    """The desk with its keyboard and its switched-off monitor."""
    width, bottom = SIZE
    art = Canvas(*SIZE)
    art.shadow(7)
    art.rect(WALNUT.dark, 2, bottom - 5, 36, 2)
    art.legs(OAK, 1, bottom - 6, 38, 5)
    art.rect(OAK.line, 26, bottom - 6, 13, 6)
    art.rect(OAK.shade, 27, bottom - 5, 11, 4)
    art.rect(OAK.line, 31, bottom - 3, 3)
    art.rounded(OAK.line, 0, bottom - 18, width, 14)
    art.rect(OAK.light, 1, bottom - 17, width - 2, 11)
    art.rect(OAK.base, 2, bottom - 17, width - 3, 10)
    art.rect(OAK.dark, 1, bottom - 6, width - 2)
    art.grain(OAK, 2, bottom - 16, 36, 9)
    art.put(drawn(_KEYBOARD, PAPER, STEEL), 10, bottom - 15)
    art.stand(monitor(Screen.OFF), MONITOR[0], bottom + MONITOR[1])
    return art


def chair(cloth: Ramp = SKY) -> pygame.Surface:
    """A swivel chair that faces the viewer. It stands just behind the seat point."""
    return drawn(_CHAIR, cloth, SLATE)
