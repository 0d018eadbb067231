"""Pictures written as text: one character a pixel, and a palette that says what each one is."""

from collections.abc import Mapping

import pygame
from pygame.typing import ColorLike

CLEAR = "."


def rows(grid: str) -> list[str]:
    """The rows of `grid`, which any white space separates, padded to one width."""
    lines = grid.split()
    width = max(map(len, lines))
    return [line.ljust(width, CLEAR) for line in lines]


def draw(grid: str, palette: Mapping[str, ColorLike]) -> pygame.Surface:
    """`grid` as a surface. A dot is clear; any other character must be in `palette`."""
    lines = rows(grid)
    pixels = "".join(lines)
    colours = {slot: bytes(pygame.Color(palette[slot])) for slot in set(pixels) - {CLEAR}}
    colours[CLEAR] = bytes(4)
    data = b"".join(map(colours.__getitem__, pixels))
    return pygame.image.frombytes(data, (len(lines[0]), len(lines)), "RGBA")
