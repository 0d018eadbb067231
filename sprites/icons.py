"""Status glyphs and needs-you markers."""

import pygame

from sprites.grid import draw


def icon(name: str) -> pygame.Surface:
    """An 11x11 glyph."""
    return draw("xxxxxxxxxxx " * 11, {"x": "#8899bb"})


def beacon(name: str) -> pygame.Surface:
    """A 15x18 marker whose tip is its bottom-centre."""
    return draw(
        "xxxxxxxxxxxxxxx " * 18,
        {"x": {"failed": "#e5383b", "done": "#5cc48a"}.get(name, "#ffb41f")},
    )
