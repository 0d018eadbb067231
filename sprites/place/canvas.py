"""A surface with the few strokes that furniture is made of, all lit from the top left."""

import pygame
from pygame.typing import ColorLike

from sprites.grid import draw
from sprites.place.palette import SHADOW, Ramp

# In a grid, each group of five characters is one ramp, from its outline to its highlight.
_SLOTS = ("01234", "abcde", "ABCDE", "vwxyz")


def drawn(grid: str, *ramps: Ramp) -> pygame.Surface:
    """The picture in `grid`, where 0-4, a-e, A-E and v-z are the tones of up to four ramps."""
    palette = {
        slot: tone
        for slots, ramp in zip(_SLOTS, ramps, strict=False)
        for slot, tone in zip(slots, ramp, strict=True)
    }
    return draw(grid, palette)


def mix(one: ColorLike, other: ColorLike, share: float) -> pygame.Color:
    return pygame.Color(one).lerp(other, share)


def scatter(x: int, y: int, choices: int) -> int:
    """A number below `choices` that looks random, but is the same on every machine."""
    mixed = (x * 374761393 + y * 668265263 + 1442695041) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 1274126177) & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) % choices


class Canvas(pygame.Surface):
    """A clear surface to draw one thing on."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__((width, height), pygame.SRCALPHA)

    def rect(self, colour: ColorLike, x: int, y: int, w: int = 1, h: int = 1) -> None:
        self.fill(colour, self.get_rect().clip(x, y, w, h))

    def rounded(self, colour: ColorLike, x: int, y: int, w: int, h: int) -> None:
        """A rectangle without its four corner pixels."""
        self.rect(colour, x + 1, y, w - 2, h)
        self.rect(colour, x, y + 1, w, h - 2)

    def oval(self, colour: ColorLike, x: int, y: int, w: int, h: int) -> None:
        for row in range(h):
            rise = (2 * row + 1 - h) / h
            inset = round(w / 2 * (1 - (1 - rise * rise) ** 0.5))
            self.rect(colour, x + inset, y + row, w - 2 * inset)

    def wash(self, colour: ColorLike, x: int, y: int, w: int = 1, h: int = 1) -> None:
        """Lay a translucent colour over what is there."""
        film = Canvas(w, h)
        film.fill(colour)
        self.put(film, x, y)

    def put(self, picture: pygame.Surface, x: int, y: int) -> None:
        self.blit(picture, (x, y))

    def stand(self, picture: pygame.Surface, x: int, bottom: int) -> None:
        self.put(picture, x, bottom - picture.height)

    def shadow(self, depth: int = 5) -> None:
        """The contact shadow along the bottom. Draw it first."""
        self.rounded(SHADOW, 0, self.height - depth, self.width, depth)

    def panel(self, ramp: Ramp, x: int, y: int, w: int, h: int) -> None:
        """An outlined, bevelled face: a cushion, a frame, a door."""
        self.rounded(ramp.line, x, y, w, h)
        self.rect(ramp.shade, x + 1, y + 1, w - 2, h - 2)
        self.rect(ramp.light, x + 1, y + 1, w - 3, h - 3)
        self.rect(ramp.base, x + 2, y + 2, w - 4, h - 4)

    def box(self, ramp: Ramp, x: int, y: int, w: int, top: int, front: int) -> None:
        """An outlined block, with `top` rows of top and `front` rows of front."""
        self.rounded(ramp.line, x, y, w, top + front)
        self.rect(ramp.light, x + 1, y + 1, w - 2, top - 1)
        self.rect(ramp.base, x + 2, y + 1, w - 3, top - 2)
        self.rect(ramp.shade, x + 1, y + top, w - 2, front - 1)
        self.rect(ramp.dark, x + w - 2, y + top, 1, front - 1)
        self.rect(ramp.dark, x + 1, y + top + front - 2, w - 2)

    def disc(self, ramp: Ramp, x: int, y: int, w: int, h: int, edge: int = 2) -> None:
        """A round top with `edge` rows of thickness."""
        for drop in range(edge + 1):
            self.oval(ramp.line, x, y + drop, w, h)
        for drop in range(1, edge + 1):
            self.oval(ramp.dark, x + 1, y + 1 + drop, w - 2, h - 2)
        self.oval(ramp.light, x + 1, y + 1, w - 2, h - 2)
        self.oval(ramp.base, x + 2, y + 2, w - 3, h - 3)

    def legs(self, ramp: Ramp, x: int, y: int, w: int, h: int) -> None:
        """A pair of legs at the two ends of a span."""
        for left in (x, x + w - 3):
            self.rect(ramp.line, left, y, 3, h)
            self.rect(ramp.shade, left + 1, y + 1, 1, h - 2)

    def drawer(self, ramp: Ramp, x: int, y: int, w: int, h: int) -> None:
        self.rect(ramp.dark, x, y, w, h)
        self.rect(ramp.base, x, y, w - 1, h - 1)
        self.rect(ramp.line, x + w // 2 - 2, y + min(2, h // 2 - 1), 3)

    def grain(self, ramp: Ramp, x: int, y: int, w: int, h: int) -> None:
        """Faint streaks in a wooden top."""
        tone = mix(ramp.base, ramp.shade, 0.45)
        for row in range(y, y + h, 2):
            for left in range(x + scatter(row, w, 14), x + w - 3, 19):
                self.rect(tone, left, row, min(3 + scatter(left, row, 6), x + w - left))

    def scribble(self, colour: ColorLike, x: int, y: int, w: int, lines: int) -> None:
        """Lines of writing too small to read."""
        for line in range(lines):
            self.rect(colour, x, y + 2 * line, w - scatter(x + line, y, max(w // 2, 1)))


def grounded(picture: pygame.Surface) -> pygame.Surface:
    """`picture` with a contact shadow."""
    art = Canvas(picture.width + 1, picture.height + 1)
    art.shadow(4)
    art.put(picture, 0, 0)
    return art
