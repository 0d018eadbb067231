"""One place in the wall's queue: who, for how long, why, and on which project."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from presence.agent import Status
from presence.attention import Need
from presence.rows import silence
from presence.wording import duration
from sprites.icons import icon
from world.floor.plates import short
from world.floor.signal_plates import glyph_of
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.typefaces import Face

# Design pixels. No name, wait, reason or project is in smaller type than `SMALLEST_TYPE`.
SMALLEST_TYPE = 28
_ASIDE_TYPE = 22
_BAND, _LINE, _ASIDE, _PAD = 48, 34, 28, 14


class Form(NamedTuple):
    """How much of a card is drawn. A brief one has its home, or else its project, in its band."""

    reason: tuple[str, ...] = ()
    brief: bool = False


class Card(NamedTuple):
    status: Status
    glyph: str
    name: str
    wait: str
    project: str
    reason: str
    # Its owner and machine, as far as those tell agents apart.
    home: str
    # Set if it is out of contact, so that this may no longer hold.
    doubt: str

    @classmethod
    def of(cls, need: Need, now: float, private: bool, home: str) -> "Card":
        agent, wait = need.agent, duration(now - need.since)
        project = short(agent.project)
        if agent.status is Status.GONE:
            project = f"{project} · left" if project else "left"
        reason = need.kind if private else short(need.reason)
        name, doubt = short(agent.name), silence(agent, now)
        return cls(need.status, glyph_of(need), name, wait, project, reason, short(home), doubt)

    def form(self, kit: Kit, width: int, most: int, brief: bool) -> Form:
        """With the reason in at `most` so many lines, on a card of `width`."""
        style = kit.style(SMALLEST_TYPE)
        room = width - 2 * kit.px(_PAD)
        if most <= 1:
            return Form((text.fit(self.reason, style, room),) * most, brief)
        return Form(tuple(text.wrap(self.reason, style, room, most)), brief)

    def paint(self, surface: Surface, kit: Kit, rect: Rect, form: Form) -> None:
        rim = colours.EDGE if self.status is Status.DONE else colours.STATUS[self.status]
        kit.plate(surface, rect, colours.WELL, rim)
        band, left = band_of(kit, rect), rect.x + kit.px(_PAD)
        self._paint_band(surface, kit, band, form.brief)
        style, y = kit.style(SMALLEST_TYPE), band.bottom + kit.px(2 + _LINE / 2)
        for line in form.reason:
            words = text.render_line(line, style)
            surface.blit(words, words.get_rect(midleft=(left, y)))
            y += kit.px(_LINE)
        room = rect.width - 2 * kit.px(_PAD)
        aside, muted = kit.style(_ASIDE_TYPE, colours.ACCENT), style.tinted(colours.MUTED)
        if not form.brief:
            spare = max(room * 2 // 5, room - text.width(self.project, muted) - kit.px(_PAD))
            right = left + room, y + kit.px(2)
            home = text.draw(surface, self.home, aside, spare, midright=right)
            text.draw(surface, self.project, muted, home.left - left - kit.gap, midleft=(left, y))
            y += kit.px(_LINE)
        below = left, y + kit.px((_ASIDE - _LINE) / 2)
        text.draw(surface, self.doubt, aside.tinted(colours.UNREAL), room, midleft=below)

    def _paint_band(self, surface: Surface, kit: Kit, band: Rect, brief: bool) -> None:
        colour, pad = colours.STATUS[self.status], kit.px(_PAD)
        name = kit.style(32, face=Face.BOLD)
        timer, aside = name.tinted(colour), kit.style(SMALLEST_TYPE, colours.MUTED)
        # A blocked card is the one bright slab, which tells from afar and in grey.
        if self.status is Status.BLOCKED:
            kit.plate(surface, band, colour)
            name = timer = name.tinted(colours.INK)
            aside = aside.tinted(colours.INK)
        mark = _mark(self.glyph, kit.px(3))
        marked = mark.get_rect(midleft=(band.x + pad - kit.line, band.centery))
        surface.blit(mark, marked)
        timed = text.draw(surface, self.wait, timer, midright=(band.right - pad, band.centery))
        left, right = marked.right + kit.px(10), timed.left - pad
        named = text.draw(surface, self.name, name, right - left, midleft=(left, band.centery))
        if brief and (room := right - (left := named.right + kit.px(10))) > 2 * aside.size:
            text.draw(surface, self.home or self.project, aside, room, midleft=(left, band.centery))


@lru_cache(maxsize=16)
def _mark(glyph: str, scale: int) -> Surface:
    return pygame.transform.scale_by(icon(glyph), scale)


def band_of(kit: Kit, card: Rect) -> Rect:
    """The part that holds the name and the wait."""
    return card.move_to(height=kit.px(_BAND))


def height(kit: Kit, lines: int, brief: bool, doubted: bool) -> int:
    """Of a card whose reason takes `lines`."""
    below = (lines + (not brief)) * kit.px(_LINE) + doubted * kit.px(_ASIDE)
    return kit.px(_BAND + 8) + below if below else kit.px(_BAND)
