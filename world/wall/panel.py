"""The wall's side panel: the clock, the needs-you queue in large type, and counts by status."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from presence.agent import Status
from presence.attention import Need
from presence.wording import duration
from sprites.icons import icon
from world.floor.plates import glyph_of, short
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.typefaces import Face
from world.wall.paging import Page

# Design pixels. Nothing in the queue is in smaller type than `SMALLEST_TYPE`.
SMALLEST_TYPE = 28
_MARGIN, _GAP = 20, 10
_HEAD, _CARD, _FOOT, _COUNTS = 92, 124, 40, 104
_COLUMN = 500
_COUNTED = (Status.BLOCKED, Status.FAILED, Status.DONE, Status.WORKING, Status.IDLE)


class Card(NamedTuple):
    status: Status
    glyph: str
    name: str
    wait: str
    project: str
    reason: str


class Reading(NamedTuple):
    """All that the panel says. With `stale`, it is how things stood, and is drawn in grey."""

    title: str
    # What sets this wall apart: a demo, or one project.
    caption: str
    clock: str
    cards: list[Card]
    footer: str
    # The big words in place of an empty queue.
    empty: str
    counts: Counter[Status]
    stale: bool


def card(need: Need, now: float, private: bool) -> Card:
    agent, wait = need.agent, duration(now - need.since)
    project = short(agent.project)
    if agent.status is Status.GONE:
        project = f"{project} · left" if project else "left"
    reason = need.kind if private else short(need.reason)
    return Card(need.status, glyph_of(need), short(agent.name), wait, project, reason)


def footer(page: Page) -> str:
    return f"{page.more} more · page {page.number} of {page.of}" if page.more else ""


class Panel:
    """Made of cells, each repainted only when what it says has changed."""

    def __init__(self, rect: Rect, kit: Kit) -> None:
        self._rect, self._kit = rect, kit
        inner = rect.inflate(-2 * kit.px(_MARGIN), -2 * kit.px(_MARGIN - _GAP))
        self._head = inner.move_to(height=kit.px(_HEAD))
        self._counts = inner.move_to(height=kit.px(_COUNTS)).move_to(bottom=inner.bottom)
        self._foot = inner.move_to(height=kit.px(_FOOT)).move_to(bottom=self._counts.top)
        self._body = Rect(self._head.bottomleft, (inner.width, self._foot.top - self._head.bottom))
        self._cards = self._grid()
        self._said: dict[object, object] = {}

    @property
    def slots(self) -> int:
        return len(self._cards)

    def draw(self, surface: Surface, reading: Reading) -> list[Rect]:
        changed: list[Rect] = []
        mode = reading.stale, "" if reading.cards else reading.empty
        if self._said.get(None) != mode:
            self._said = {None: mode}
            changed.append(surface.fill(colours.PANEL, self._rect))
            if not reading.cards:
                self._paint_empty(surface, reading)

        def cell(rect: Rect, paint: Callable[..., None], *words: object) -> None:
            if self._said.get(rect.topleft) != words:
                self._said[rect.topleft] = words
                changed.append(area := surface.fill(colours.PANEL, rect))
                surface.set_clip(area)
                paint(surface, rect, *words)
                surface.set_clip(None)
                if reading.stale and area:
                    pygame.transform.grayscale(surface.subsurface(area), surface.subsurface(area))

        cell(self._head, self._paint_head, reading.title, reading.caption, reading.clock)
        if reading.cards:
            for index, rect in enumerate(self._cards):
                cell(rect, self._paint_cards, *reading.cards[index : index + 1])
        cell(self._foot, self._paint_footer, reading.footer)
        cell(self._counts, self._paint_counts, *(reading.counts[status] for status in _COUNTED))
        return changed

    def _grid(self) -> list[Rect]:
        kit, body, gap = self._kit, self._body, self._kit.px(_GAP)
        columns = max(1, body.width // kit.px(_COLUMN))
        rows = max(1, (body.height + gap) // (kit.px(_CARD) + gap))
        width, height = (body.width + gap) // columns, (body.height + gap) // rows
        height = min(height, kit.px(_CARD + 2 * _GAP))
        return [
            Rect(body.x + column * width, body.y + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def _paint_head(
        self, surface: Surface, rect: Rect, title: str, caption: str, clock: str
    ) -> None:
        kit = self._kit
        middle = rect.y + kit.px(32 if caption else 42)
        shown = text.draw(
            surface, clock, kit.style(40, colours.MUTED), midright=(rect.right, middle)
        )
        room = shown.left - rect.x - kit.px(_GAP)
        text.draw(surface, title, kit.style(40, face=Face.BOLD), room, midleft=(rect.x, middle))
        style = kit.style(22, colours.UNREAL, Face.BOLD)
        text.draw(surface, caption, style, rect.width, topleft=(rect.x, middle + kit.px(24)))

    def _paint_cards(self, surface: Surface, rect: Rect, *cards: Card) -> None:
        """One card, or none in a slot that is not needed."""
        kit, pad = self._kit, self._kit.px(14)
        for status, glyph, name, wait, project, reason in cards:
            colour = colours.STATUS[status]
            # A blocked card is the one bright slab, which tells from afar and in grey.
            loud = status is Status.BLOCKED
            band = rect.move_to(height=kit.px(48))
            kit.plate(
                surface, rect, colours.WELL, colours.EDGE if status is Status.DONE else colour
            )
            if loud:
                kit.plate(surface, band, colour)
            mark = _icon(glyph, kit.px(3))
            surface.blit(
                mark, at := mark.get_rect(midleft=(rect.x + pad - kit.px(2), band.centery))
            )
            strong = kit.style(32, colours.INK if loud else colours.TEXT, Face.BOLD)
            timer = strong if loud else strong.tinted(colour)
            taken = text.draw(surface, wait, timer, midright=(rect.right - pad, band.centery))
            left = at.right + kit.px(_GAP)
            text.draw(surface, name, strong, taken.left - left - pad, midleft=(left, band.centery))
            lines = ((reason, colours.TEXT), (project, colours.MUTED))
            pitch = (rect.bottom - band.bottom - kit.px(8)) // len(lines)
            for line, (words, ink) in enumerate(lines):
                middle = band.bottom + kit.px(2) + line * pitch + pitch // 2
                style = kit.style(SMALLEST_TYPE, ink)
                text.draw(
                    surface, words, style, rect.width - 2 * pad, midleft=(rect.x + pad, middle)
                )

    def _paint_empty(self, surface: Surface, reading: Reading) -> None:
        kit, body = self._kit, self._body
        mark = _icon("silent" if reading.stale else "done", kit.px(8))
        surface.blit(mark, mark.get_rect(midbottom=body.center))
        style, below = kit.style(32, colours.MUTED), (body.centerx, body.centery + kit.px(_MARGIN))
        text.draw(surface, reading.empty, style, body.width, midtop=below)

    def _paint_footer(self, surface: Surface, rect: Rect, words: str) -> None:
        style = self._kit.style(SMALLEST_TYPE, face=Face.BOLD)
        text.draw(surface, words, style, rect.width, center=rect.center)

    def _paint_counts(self, surface: Surface, rect: Rect, *counts: int) -> None:
        kit, width = self._kit, rect.width // len(counts)
        surface.fill(colours.RAISED, rect.move(0, kit.px(6)).move_to(height=kit.line))
        for column, (status, count) in enumerate(zip(_COUNTED, counts, strict=True)):
            ink: Colour = colours.STATUS[status] if count else colours.MUTED
            x = rect.x + column * width + width // 2
            figure = kit.style(
                40 if count < 1000 else 30, ink, Face.BOLD if count else Face.REGULAR
            )
            text.draw(surface, str(count), figure, center=(x, rect.y + kit.px(44)))
            text.draw(surface, status.value, kit.style(20, ink), center=(x, rect.y + kit.px(82)))


def _icon(glyph: str, scale: int) -> Surface:
    return pygame.transform.scale_by(icon(glyph), scale)
