"""Packing rects in rows."""

from pygame import Rect


def shelve(rects: list[Rect], width: int) -> list[Rect]:
    """Each of `rects` moved to its place in rows of `width`, from (0, 0), in order."""
    placed: list[Rect] = []
    x = y = bottom = 0
    for rect in rects:
        if x and x + rect.width > width:
            x, y = 0, bottom
        placed.append(rect.move_to(topleft=(x, y)))
        x, bottom = placed[-1].right, max(bottom, placed[-1].bottom)
    return placed
