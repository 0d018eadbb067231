"""What rooms put on show: the big screen's chat, the whiteboard's cards, and a paper plane."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from sprites.grid import draw, ringed

SCREEN, SCREEN_BAR = (30, 36, 66), (52, 62, 108)
WHITEBOARD = (244, 244, 240)
_BUBBLES = ("#78b4ec", "#b49cec", "#62c890")
_SCRIBBLE = "#98a0bc"
# A slice's card: its face and its lower edge.
CARDS = {
    "open": ("#dcdce4", "#a8aac0"),
    "held": ("#8cc0f0", "#5484cc"),
    "finished": ("#62c890", "#2c7c5c"),
}
# The whiteboard's lowest rows hold the cards.
CARD_ROWS = 6
_PLANE = """
    ww.......
    .wwww....
    ..wwwwww.
    ..ssswwww
    .sswww...
    www......
"""


def chat(size: tuple[int, int], lengths: Sequence[int]) -> Surface:
    """A lit screen, with a bar for each of `lengths` where no words will be written on it."""
    face = Surface(size)
    face.fill(SCREEN)
    face.fill(SCREEN_BAR, (0, 0, size[0], size[1] // 4))
    pitch = max(2, size[1] // 4)
    for row, length in enumerate(lengths, 1):
        bar = Rect(3, row * pitch + 2, min(8 + length, size[0] - 6), max(1, pitch - 4))
        face.fill(_BUBBLES[length % len(_BUBBLES)], bar)
    return face


def board(size: tuple[int, int], cards: Sequence[str], scribbled: bool) -> Surface:
    """A wiped whiteboard, with a row of `CARDS` that are as wide as their number allows."""
    face, room = Surface(size), size[0] - 3
    face.fill(WHITEBOARD)
    for row in range(3) if scribbled else ():
        face.fill(_SCRIBBLE, (3, 3 + 5 * row, room * (5 - row) // 6, 1))
    pitch = min(7, room / max(1, len(cards)))
    for number, card in enumerate(cards):
        rect = Rect(2 + number * pitch, size[1] - CARD_ROWS + 1, max(1, pitch - 1), CARD_ROWS - 2)
        face.fill(CARDS[card][1], rect)
        face.fill(CARDS[card][0], rect.move_to(height=rect.height - 1))
    return face


def paper_plane(leftwards: bool) -> Surface:
    plane = draw(ringed(_PLANE, "#"), {"w": "#fffdf4", "s": "#b8c0dc", "#": "#30344c"})
    return pygame.transform.flip(plane, leftwards, False)
