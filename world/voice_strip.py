"""The strip along the bottom that says when Max is listening, what he heard and what he did.

It takes its place from the screen above it, so that it never covers anyone who needs you.
"""

from dataclasses import dataclass
from typing import Protocol

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from world.inputs import Keys
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.typefaces import Face
from world.wall.arrangement import arrange

TALK_KEY = pygame.KSCAN_V
_HEIGHT, _STATE_WIDTH = 50, 190
_ON_A_WALL = 1.6
_MICROPHONE = (
    "...###...",
    "..#####..",
    "..#####..",
    "..#####..",
    "#.#####.#",
    "#.#####.#",
    "#..###..#",
    ".#.....#.",
    "..#####..",
    "....#....",
    "..#####..",
)


@dataclass(frozen=True)
class Caption:
    state: str
    # Whether the microphone is on.
    live: bool
    heard: str = ""
    reply: str = ""
    ink: Colour = colours.TEXT


class Voice(Protocol):
    """Called on the frame path, so each returns at once."""

    def caption(self) -> Caption | None:
        """None while there is nothing to show."""

    def press(self) -> None: ...

    def release(self) -> None: ...


class VoiceStrip:
    def __init__(self, voice: Voice, ui_scale: float = 1.0, *, wall: bool = False) -> None:
        self.caption: Caption | None = None
        self._voice, self._ui_scale, self._wall = voice, ui_scale, wall
        self._kit, self._rect = Kit(), Rect()
        self._held = self._painted = False

    def look(self) -> bool:
        """Whether the caption has changed."""
        before, self.caption = self.caption, self._voice.caption()
        self._painted &= before == self.caption
        return before != self.caption

    def fit(self, size: tuple[int, int], density: float) -> tuple[int, int]:
        """Lay out for a window of `size`. Returns the size that is left for the screen."""
        width, height = size
        scale = (
            arrange(size, self._ui_scale).unit * _ON_A_WALL
            if self._wall
            else density * self._ui_scale
        )
        self._kit = Kit(min(scale, width / (3 * _STATE_WIDTH), height / (5 * _HEIGHT)))
        tall = self._kit.px(_HEIGHT) if self.caption else 0
        self._rect, self._painted = Rect(0, height - tall, width, tall), False
        return width, height - tall

    def takes(self, event: Event, keys: Keys) -> bool:
        """Whether `event` was the talk key, which is then dealt with."""
        is_key = getattr(event, "scancode", None) == TALK_KEY
        if is_key and event.type == pygame.KEYDOWN and not self._held:
            chord = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT)
            if keys is not Keys.TYPING and not chord:
                self._held = True
                self._voice.press()
        elif self._held and (
            (is_key and event.type == pygame.KEYUP) or event.type == pygame.WINDOWFOCUSLOST
        ):
            self._held = False
            self._voice.release()
            return is_key
        return is_key and self._held

    def draw(self, surface: Surface) -> list[Rect]:
        if self._painted or not self.caption:
            return []
        self._painted = True
        self._paint(surface.subsurface(self._rect), self.caption)
        return [self._rect.copy()]

    def _paint(self, band: Surface, caption: Caption) -> None:
        kit = self._kit
        band.fill(colours.PANEL)
        band.fill(colours.EDGE, (0, 0, band.width, kit.line))
        inside = Rect(0, kit.line, band.width, band.height - kit.line).inflate(-kit.pad, -kit.pad)
        plate = Rect(inside.topleft, (kit.px(_STATE_WIDTH), inside.height))
        self._paint_state(band, plate, caption)
        left = plate.right + kit.pad
        lines = [
            (caption.heard, kit.style(14, colours.MUTED if caption.reply else colours.TEXT)),
            (caption.reply, kit.style(16, caption.ink, Face.BOLD)),
        ]
        shown = [(words, style) for words, style in lines if words]
        for row, (words, style) in enumerate(shown):
            y = inside.centery + round((row - (len(shown) - 1) / 2) * kit.px(20))
            text.draw(band, words, style, inside.right - left, midleft=(left, y))

    def _paint_state(self, band: Surface, plate: Rect, caption: Caption) -> None:
        """A bright plate while the microphone is on; else a dark one, with it struck through."""
        kit, ink = self._kit, colours.INK if caption.live else colours.MUTED
        kit.plate(band, plate, colours.ACCENT if caption.live else colours.RAISED)
        dot = kit.line
        icon = Rect(0, 0, len(_MICROPHONE[0]) * dot, len(_MICROPHONE) * dot)
        icon.midleft = plate.left + kit.px(10), plate.centery
        for y, row in enumerate(_MICROPHONE):
            for x in (x for x, mark in enumerate(row) if mark == "#"):
                band.fill(ink, (icon.x + x * dot, icon.y + y * dot, dot, dot))
        if not caption.live:
            pygame.draw.line(band, colours.RAISED, icon.topleft, icon.bottomright, 3 * dot)
            pygame.draw.line(band, ink, icon.topleft, icon.bottomright, dot)
        left = icon.right + kit.px(10)
        style = kit.style(15, ink, Face.BOLD)
        text.draw(
            band, caption.state, style, plate.right - kit.gap - left, midleft=(left, plate.centery)
        )
