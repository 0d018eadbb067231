"""The results that gone agents have left at reception."""

import pygame

from sprites.place.canvas import Canvas, drawn
from sprites.place.palette import LEAF, PAPER, SKY, STRAW

SIZE = (14, 20)
#: The stack grows no taller than this many results.
TALLEST = 6

_TICK = """
    ....2
    2..22
    2222.
    .22..
"""


def results(count: int) -> pygame.Surface:
    """A stack of `count` folders, clear for none. Its bottom-centre goes on the `tray` point."""
    art = Canvas(*SIZE)
    stacked = min(count, TALLEST)
    for level in range(stacked):
        x, y = level % 2, SIZE[1] - 9 - 2 * level
        on_top = level == stacked - 1
        art.box(PAPER if on_top else (STRAW, SKY)[level % 2], x, y, 13, 7, 2)
        if on_top:
            art.put(drawn(_TICK, LEAF), x + 4, y + 2)
    return art
