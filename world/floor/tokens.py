"""People in the dense overview: small figures that tell their status by shape, then colour."""

import pygame
from pygame import Rect, Surface

from presence.agent import Status
from sprites.grid import draw
from world.floor.camera import Lens, Point
from world.ui import colours

_SIZE = (9, 10)
_SMALL_SIZE = (5, 5)
# Below this shrink, even tokens would touch; each becomes a dot.
_SMALLEST_FOR_FIGURES = 0.24
_SHAPES = {
    Status.WORKING: """
        ...ooo...
        ..oxxxo..
        ..oxxxo..
        ..oxxxo..
        ..ooooo..
        .oxxxxxo.
        oxxxxxxxo
        oxoxxxoxo
        oxxxoxxxo
        .ooooooo.
    """,
    Status.BLOCKED: """
        .......oo
        ...ooooxo
        ..oxxxoxo
        ..oxxxoxo
        ..oxxxoxo
        ..oooooxo
        .oxxxxxxo
        oxxxxxxo.
        oxxxxxxo.
        .oooooo..
    """,
    Status.FAILED: """
        .........
        .........
        .........
        .........
        .........
        .ooooooo.
        oxxoxxxxo
        oxxoxxxxo
        oxxxxxxxo
        .ooooooo.
    """,
    Status.DONE: """
        .oo...oo.
        oxxoooxxo
        oxoxxxoxo
        oxoxxxoxo
        oxoxxxoxo
        .oxoooxo.
        .oxxxxxo.
        .oxxxxxo.
        .oxxxxxo.
        ..ooooo..
    """,
    Status.IDLE: """
        .........
        .........
        ...ooo...
        ..oxxxo..
        ..oxxxo..
        ..ooooo..
        .oxxxxxo.
        .oxoooxo.
        .oxxxxxo.
        ..ooooo..
    """,
}


def rect(lens: Lens, feet: Point, small: bool) -> Rect:
    size = _SMALL_SIZE if small or lens.shrink < _SMALLEST_FOR_FIGURES else _SIZE
    return Rect(feet[0] - size[0] // 2, feet[1] - size[1] + 2, *size)


def token(status: Status, size: Point) -> Surface:
    colour = pygame.Color(colours.STATUS[status])
    if status in (Status.WORKING, Status.IDLE):
        # Only those who need a person are bright.
        colour = colour.lerp(colours.INK, 0.15 if status is Status.WORKING else 0.35)
    if size == _SIZE:
        return draw(_SHAPES.get(status, _SHAPES[Status.IDLE]), {"x": colour, "o": colours.INK})
    return draw(".ooo. oxxxo oxxxo oxxxo .ooo.", {"x": colour, "o": colours.INK})
