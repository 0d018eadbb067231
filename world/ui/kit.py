"""The parts that panels share: padding, corners, type scale, badges and key hints."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.text import Style
from world.ui.typefaces import Face

# A key's label and what it does.
Hint = tuple[str, str]


class Kit(NamedTuple):
    """`scale` is screen pixels per design pixel: the display's density times the UI scale.

    Plates have stepped corners and only opaque pixels, so drawing one twice changes nothing.
    The surfaces that are returned are shared: do not draw on them.
    """

    scale: float = 1.0

    def px(self, design_pixels: float) -> int:
        return max(1, round(design_pixels * self.scale))

    @property
    def gap(self) -> int:
        return self.px(6)

    @property
    def pad(self) -> int:
        return self.px(12)

    @property
    def line(self) -> int:
        """The width of an outline, and of a corner's step."""
        return self.px(2)

    def style(self, size: float, colour: Colour = colours.TEXT, face: Face = Face.REGULAR) -> Style:
        return Style(self.px(size), colour, face)

    @property
    def caption(self) -> Style:
        return self.style(11, colours.MUTED, Face.BOLD)

    @property
    def small(self) -> Style:
        return self.style(12, colours.MUTED)

    @property
    def body(self) -> Style:
        return self.style(14)

    @property
    def strong(self) -> Style:
        return self.style(14, face=Face.BOLD)

    @property
    def title(self) -> Style:
        return self.style(20, face=Face.BOLD)

    @property
    def code(self) -> Style:
        return self.style(13, face=Face.MONO)

    def plate(
        self, target: pygame.Surface, rect: pygame.Rect, fill: Colour, edge: Colour | None = None
    ) -> None:
        """A filled shape with stepped corners, and an outline if `edge` is given."""
        step = self.line
        if edge is not None:
            for inset in range(3):
                target.fill(edge, rect.inflate(-2 * inset * step, -2 * (2 - inset) * step))
            rect = rect.inflate(-2 * step, -2 * step)
        target.fill(fill, rect.inflate(-2 * step, 0))
        target.fill(fill, rect.inflate(0, -2 * step))

    def panel(self, size: tuple[int, int], edge: Colour = colours.EDGE) -> pygame.Surface:
        """A new, empty panel to draw on: a dark outline round a lit rim, with clear corners."""
        surface = pygame.Surface(size)
        surface.fill(_CLEAR)
        surface.set_colorkey(_CLEAR)
        self.plate(surface, surface.get_rect(), edge, colours.INK)
        self.plate(
            surface, surface.get_rect().inflate(-4 * self.line, -4 * self.line), colours.PANEL
        )
        return surface

    def gauge(self, target: pygame.Surface, rect: pygame.Rect, part: float, fill: Colour) -> None:
        target.fill(colours.INK, rect)
        target.fill(fill, rect.move_to(width=round(rect.width * max(0, min(1, part)))))

    def badge(self, label: str, fill: Colour, style: Style | None = None) -> pygame.Surface:
        """A word on a bright plate, such as a status."""
        return _badge(self, label, fill, (style or self.caption).tinted(colours.INK))

    def chip(self, label: str, *, lit: bool = False) -> pygame.Surface:
        """A short choice to click on; `lit` once it is chosen."""
        return _chip(self, label, lit)

    def keycap(self, key: str) -> pygame.Surface:
        return _keycap(self, key)

    def hints(self, hints: Sequence[Hint], max_width: int | None = None) -> pygame.Surface:
        """Keycaps with their words, in a row. The last are left out if they do not fit."""
        return _hints(self, tuple(hints), max_width)


_CLEAR: Colour = (255, 0, 255)


@lru_cache(maxsize=64)
def _badge(kit: Kit, label: str, fill: Colour, style: Style) -> pygame.Surface:
    size = text.width(label, style) + 2 * kit.gap, style.height + kit.px(4)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    kit.plate(surface, surface.get_rect(), fill)
    text.draw(surface, label, style, center=surface.get_rect().center)
    return surface


@lru_cache(maxsize=64)
def _chip(kit: Kit, label: str, lit: bool) -> pygame.Surface:
    words = text.render(label, kit.style(13, colours.INK if lit else colours.TEXT), kit.px(280))
    surface = pygame.Surface((words.width + kit.px(20), kit.px(26)), pygame.SRCALPHA)
    kit.plate(surface, surface.get_rect(), colours.ACCENT if lit else colours.RAISED)
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    return surface


@lru_cache(maxsize=64)
def _keycap(kit: Kit, key: str) -> pygame.Surface:
    style, height = kit.caption.tinted(colours.INK), kit.px(20)
    width = max(height, text.width(key, style) + kit.px(10))
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    top = pygame.Rect(0, 0, width, height - kit.px(3))
    kit.plate(surface, surface.get_rect(), colours.MUTED)
    kit.plate(surface, top, colours.PAPER)
    text.draw(surface, key, style, center=top.center)
    return surface


@lru_cache(maxsize=32)
def _hints(kit: Kit, hints: tuple[Hint, ...], max_width: int | None) -> pygame.Surface:
    placed: list[tuple[pygame.Surface, int]] = []
    right = 0
    for key, words in hints:
        cap, label = kit.keycap(key), text.render(words, kit.small)
        left = right + kit.px(14) if placed else 0
        end = left + cap.width + kit.gap + label.width
        if max_width is not None and end > max_width:
            break
        placed += [(cap, left), (label, end - label.width)]
        right = end
    surface = pygame.Surface((right, kit.px(20)), pygame.SRCALPHA)
    surface.fblits((image, (x, (surface.height - image.height) // 2)) for image, x in placed)
    return surface
