"""The personal object on each desk."""

import pygame

from sprites.grid import draw


def keepsake(look: int) -> pygame.Surface:
    """An 8x10 cell."""
    return draw("........ " * 6 + "..xxxx.. " * 4, {"x": "#8899bb"})
