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


def ringed(grid: str, slot: str) -> str:
    """`grid` with a line of `slot` around its shape: one pixel larger on every side."""
    lines = rows(grid)
    filled = {
        (x, y): pixel
        for y, line in enumerate(lines)
        for x, pixel in enumerate(line)
        if pixel != CLEAR
    }
    steps = ((-1, 0), (1, 0), (0, -1), (0, 1))
    pixels = {(x + dx, y + dy): slot for x, y in filled for dx, dy in steps} | filled
    return "\n".join(
        "".join(pixels.get((x, y), CLEAR) for x in range(-1, len(lines[0]) + 1))
        for y in range(-1, len(lines) + 1)
    )
