"""The wall's side panel: the clock, the needs-you queue in large type, and counts by status."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from presence.agent import Status
from sprites.icons import icon
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.typefaces import Face
from world.wall.card import SMALLEST_TYPE, Card, Form, band_of, height
from world.wall.paging import Page

_MOST_LINES = 3
# Design pixels.
_MARGIN, _GAP = 20, 10
_HEAD, _FOOT, _COUNTS = 100, 44, 104
_COLUMN = 500
_COUNTED = (Status.BLOCKED, Status.FAILED, Status.DONE, Status.WORKING, Status.IDLE)


class Reading(NamedTuple):
    """All that the panel says. With `stale`, it is how things stood, and is drawn in grey."""

    title: str
    # What sets this wall apart: a demo, or a selection.
    caption: str
    clock: str
    cards: list[Card]
    footer: str
    # The big words in place of an empty queue.
    empty: str
    counts: Counter[Status]
    stale: bool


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
        self._gap = gap = kit.px(_GAP)
        columns = max(1, inner.width // kit.px(_COLUMN))
        self._width = (inner.width + gap) // columns - gap
        self._columns = [inner.x + column * (self._width + gap) for column in range(columns)]
        self._reasons: list[tuple[str, bool]] = []
        self._places: list[tuple[Rect, Form]] = []
        self._said: dict[object, object] = {}
        # Each card as painted, but for its wait, which changes every second.
        self._untimed: dict[object, object] = {}

    def slots(self, wanted: int, doubted: bool) -> int:
        """How many cards to show. They shrink no further than it takes to fit `wanted`."""
        whole, brief, bare = (
            self._fitting(height(self._kit, *form, doubted))
            for form in ((1, False), (1, True), (0, True))
        )
        # In a throng most would be missed at any size, so the few keep their reasons.
        return max(brief, min(wanted, bare)) if whole < wanted <= 2 * bare else whole

    def _fitting(self, tall: int) -> int:
        pitch = tall + self._gap
        return len(self._columns) * max(1, (self._body.height + self._gap) // pitch)

    def draw(self, surface: Surface, reading: Reading) -> list[Rect]:
        changed: list[Rect] = []
        if (
            reasons := [(card.reason, bool(card.doubt)) for card in reading.cards]
        ) != self._reasons:
            self._reasons, self._places = reasons, self._lay_out(reading.cards)
        mode = reading.stale, [rect for rect, _ in self._places] or reading.empty
        if self._said.get(None) != mode:
            self._said, self._untimed = {None: mode}, {}
            changed.append(surface.fill(colours.PANEL, self._rect))
            if not reading.cards:
                self._paint_empty(surface, reading)
            if reading.stale:
                _grey(surface, changed[0])

        def cell(
            rect: Rect, paint: Callable[..., None], *words: object, part: Rect | None = None
        ) -> None:
            if self._said.get(rect.topleft) != words:
                self._said[rect.topleft] = words
                changed.append(area := surface.fill(colours.PANEL, part or rect))
                surface.set_clip(area)
                paint(surface, rect, *words)
                surface.set_clip(None)
                if reading.stale:
                    _grey(surface, area)

        cell(self._head, self._paint_head, reading.title, reading.caption, reading.clock)
        for card, (rect, form) in zip(reading.cards, self._places, strict=True):
            untimed = card._replace(wait=""), form
            band = band_of(self._kit, rect) if self._untimed.get(rect.topleft) == untimed else None
            self._untimed[rect.topleft] = untimed
            cell(rect, self._paint_card, card, form, part=band)
        cell(self._foot, self._paint_footer, reading.footer)
        cell(self._counts, self._paint_counts, *(reading.counts[status] for status in _COUNTED))
        return changed

    def _lay_out(self, cards: list[Card]) -> list[tuple[Rect, Form]]:
        """Each card's place and form, in the fullest of the plans that fits."""
        across = len(self._columns)
        rows = [cards[first : first + across] for first in range(0, len(cards), across)]
        for lines, brief in _plans(len(rows)):
            placed, y = [], self._body.top
            for row, most in zip(rows, lines, strict=True):
                forms = [card.form(self._kit, self._width, most, brief) for card in row]
                longest = max(len(form.reason) for form in forms)
                tall = height(self._kit, longest, brief, any(card.doubt for card in row))
                placed += [
                    (Rect(x, y, self._width, tall), form)
                    for x, form in zip(self._columns, forms, strict=False)
                ]
                y += tall + self._gap
            if y - self._gap <= self._body.bottom:
                break
        return placed

    def _paint_head(
        self, surface: Surface, rect: Rect, title: str, caption: str, clock: str
    ) -> None:
        kit = self._kit
        middle = rect.y + kit.px(34 if caption else 46)
        shown = text.draw(
            surface, clock, kit.style(40, colours.MUTED), midright=(rect.right, middle)
        )
        room = shown.left - rect.x - kit.px(_GAP)
        text.draw(surface, title, kit.style(40, face=Face.BOLD), room, midleft=(rect.x, middle))
        style = kit.style(22, colours.UNREAL, Face.BOLD)
        text.draw(surface, caption, style, rect.width, topleft=(rect.x, middle + kit.px(24)))

    def _paint_card(self, surface: Surface, rect: Rect, card: Card, form: Form) -> None:
        card.paint(surface, self._kit, rect, form)

    def _paint_empty(self, surface: Surface, reading: Reading) -> None:
        kit, body = self._kit, self._body
        mark = pygame.transform.scale_by(icon("silent" if reading.stale else "done"), kit.px(8))
        surface.blit(mark, mark.get_rect(midbottom=body.center))
        style, below = kit.style(32, colours.MUTED), (body.centerx, body.centery + kit.px(_MARGIN))
        text.draw(surface, reading.empty, style, body.width, midtop=below)

    def _paint_footer(self, surface: Surface, rect: Rect, words: str) -> None:
        style = self._kit.style(SMALLEST_TYPE, face=Face.BOLD)
        text.draw(surface, words, style, rect.width, center=rect.center)

    def _paint_counts(self, surface: Surface, rect: Rect, *counts: int) -> None:
        kit, width = self._kit, rect.width // len(counts)
        surface.fill(colours.RAISED, rect.move(0, kit.px(6)).move_to(height=kit.line))
        size = min(40, 112 // len(str(max(counts))))
        for column, (status, count) in enumerate(zip(_COUNTED, counts, strict=True)):
            ink: Colour = colours.STATUS[status] if count else colours.MUTED
            x = rect.x + column * width + width // 2
            figure = kit.style(size, ink, Face.BOLD if count else Face.REGULAR)
            text.draw(surface, str(count), figure, center=(x, rect.y + kit.px(44)))
            text.draw(surface, status.value, kit.style(20, ink), center=(x, rect.y + kit.px(82)))


def _plans(rows: int) -> Iterator[tuple[list[int], bool]]:
    """Each row's lines of reason, and whether cards are brief. The top keeps its reasons last."""
    for most in range(_MOST_LINES, 0, -1):
        yield [most] * rows, False
    for reasoned in range(rows, -1, -1):
        yield [1] * reasoned + [0] * (rows - reasoned), True


def _grey(surface: Surface, area: Rect) -> None:
    if area:
        pygame.transform.grayscale(surface.subsurface(area), surface.subsurface(area))
