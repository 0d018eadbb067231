"""Under the wall's floor: each room's progress and last line. It takes nothing from the queue."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from presence.room import Room
from world.floor import plates
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.typefaces import Face
from world.wall.paging import PAGE_SECONDS

# Design pixels.
HEIGHT = 104
_NARROWEST, _MORE = 400, 110
_GAP, _PAD, _BAR = 10, 14, 6


class RoomCard(NamedTuple):
    name: str
    done: int
    total: int
    line: str
    paused: bool

    @classmethod
    def of(cls, room: Room, private: bool) -> "RoomCard":
        line = "Nothing said yet"
        if room.recent:
            last = room.recent[-1]
            line = f"{last.sender} spoke last" if private else f"{last.sender}: {last.text}"
        name, paused = plates.short(f"#{room.name}"), bool(room.floor.paused)
        return cls(name, *room.board.progress, plates.short(line), paused)


class RoomStrip:
    def __init__(self, rect: Rect, kit: Kit) -> None:
        # What it showed at the last `draw`, and how many rooms were left for other pages.
        self.cards: Sequence[RoomCard] = ()
        self.more = 0
        self._rect, self._kit = rect, kit
        self._stale: bool | None = None

    def draw(
        self, surface: Surface, cards: Sequence[RoomCard], now: float, stale: bool
    ) -> list[Rect]:
        """With `stale`, it is how things stood, and is drawn in grey."""
        kit = self._kit
        inner = self._rect.inflate(-2 * kit.px(_GAP), -kit.px(_GAP)).move(0, -kit.px(2))
        if len(cards) > max(1, inner.width // kit.px(_NARROWEST)):
            inner.width -= kit.px(_MORE)
        slots = max(1, inner.width // kit.px(_NARROWEST))
        first = int(now // PAGE_SECONDS) % math.ceil(len(cards) / slots) * slots
        shown = cards[: first + slots][-slots:]
        if (shown, len(cards) - len(shown), stale) == (self.cards, self.more, self._stale):
            return []
        self.cards, self.more, self._stale = shown, len(cards) - len(shown), stale
        area = surface.fill(colours.PANEL, self._rect)
        surface.set_clip(area)
        pitch = (inner.width + kit.px(_GAP)) // len(shown)
        for column, card in enumerate(shown):
            rect = inner.move_to(width=pitch - kit.px(_GAP)).move(column * pitch, 0)
            self._paint(surface, rect, card)
        if self.more:
            middle = (inner.right + self._rect.right) // 2, inner.centery
            text.draw(surface, f"+{self.more}", kit.style(28, face=Face.BOLD), center=middle)
        surface.set_clip(None)
        if stale and area:
            pygame.transform.grayscale(surface.subsurface(area), surface.subsurface(area))
        return [area]

    def _paint(self, surface: Surface, rect: Rect, card: RoomCard) -> None:
        kit = self._kit
        kit.plate(surface, rect, colours.WELL, colours.EDGE)
        inner, strong = rect.inflate(-2 * kit.px(_PAD), 0), kit.style(26, face=Face.BOLD)
        words = [f"{card.done} of {card.total}"] * bool(card.total) + ["paused"] * card.paused
        top = rect.y + kit.px(24)
        count = text.draw(surface, " · ".join(words), strong, midright=(inner.right, top))
        room, dyed = count.left - inner.x - kit.px(_GAP), strong.tinted(plates.dye(card.name))
        text.draw(surface, card.name, dyed, room, midleft=(inner.x, top))
        if card.total:
            bar = Rect(inner.x, rect.y + kit.px(44), inner.width, kit.px(_BAR))
            surface.fill(colours.RAISED, bar)
            surface.fill(colours.DONE, bar.move_to(width=bar.width * card.done // card.total))
        style = kit.style(22, colours.MUTED)
        text.draw(surface, card.line, style, inner.width, midleft=(inner.x, rect.y + kit.px(71)))
