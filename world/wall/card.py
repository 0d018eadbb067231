"""One place in the wall's queue: who, for how long, why, and on which project."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from presence.agent import Status
from presence.attention import Need
from presence.wording import duration
from sprites.icons import icon
from world.floor.contact import out_of_contact
from world.floor.plates import short
from world.floor.signal_plates import glyph_of
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.typefaces import Face

# Design pixels. No name, wait, reason or project is in smaller type than `SMALLEST_TYPE`.
SMALLEST_TYPE = 28
_ASIDE_TYPE = 22
_BAND, _LINE, _ASIDE, _PAD = 48, 34, 28, 14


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
        name, doubt = short(agent.name), out_of_contact(agent, now)
        return cls(need.status, glyph_of(need), name, wait, project, reason, short(home), doubt)

    def lines(self, kit: Kit, width: int, most: int) -> list[str]:
        """The reason, wrapped for a card of `width`."""
        style = kit.style(SMALLEST_TYPE)
        room = width - 2 * kit.px(_PAD)
        if most == 1:
            return [text.fit(self.reason, style, room)]
        return text.wrap(self.reason, style, room, most)

    def paint(self, surface: Surface, kit: Kit, rect: Rect, lines: list[str]) -> None:
        rim = colours.EDGE if self.status is Status.DONE else colours.STATUS[self.status]
        kit.plate(surface, rect, colours.WELL, rim)
        band, left = rect.move_to(height=kit.px(_BAND)), rect.x + kit.px(_PAD)
        self._paint_band(surface, kit, band)
        style, y = kit.style(SMALLEST_TYPE), band.bottom + kit.px(2 + _LINE / 2)
        for line in lines:
            words = text.render_line(line, style)
            surface.blit(words, words.get_rect(midleft=(left, y)))
            y += kit.px(_LINE)
        room = rect.width - 2 * kit.px(_PAD)
        aside, muted = kit.style(_ASIDE_TYPE, colours.ACCENT), style.tinted(colours.MUTED)
        spare = max(room * 2 // 5, room - text.width(self.project, muted) - kit.px(_PAD))
        home = text.draw(surface, self.home, aside, spare, midright=(left + room, y + kit.px(2)))
        text.draw(surface, self.project, muted, home.left - left - kit.gap, midleft=(left, y))
        below = left, y + kit.px((_LINE + _ASIDE) / 2)
        text.draw(surface, self.doubt, aside.tinted(colours.UNREAL), room, midleft=below)

    def _paint_band(self, surface: Surface, kit: Kit, band: Rect) -> None:
        colour, pad = colours.STATUS[self.status], kit.px(_PAD)
        name = kit.style(32, face=Face.BOLD)
        timer = name.tinted(colour)
        # A blocked card is the one bright slab, which tells from afar and in grey.
        if self.status is Status.BLOCKED:
            kit.plate(surface, band, colour)
            name = timer = name.tinted(colours.INK)
        mark = pygame.transform.scale_by(icon(self.glyph), kit.px(3))
        marked = mark.get_rect(midleft=(band.x + pad - kit.line, band.centery))
        surface.blit(mark, marked)
        timed = text.draw(surface, self.wait, timer, midright=(band.right - pad, band.centery))
        left = marked.right + kit.px(10)
        text.draw(surface, self.name, name, timed.left - left - pad, midleft=(left, band.centery))


def height(kit: Kit, lines: int, doubted: bool) -> int:
    """Of a card whose reason takes `lines`."""
    return kit.px(_BAND + 8) + (lines + 1) * kit.px(_LINE) + doubted * kit.px(_ASIDE)
