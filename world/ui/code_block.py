"""A command, diff or plan, shown so that what is read is what would run."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from presence.secrets import MASK
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.column import Column, lines_in_view
from world.ui.kit import Kit
from world.ui.text import Style
from world.ui.typefaces import Face, drawable, face_for

_MASKED, _SPELLED = colours.UNREAL, colours.PAPER
_WORTH_A_LOOK = re.compile(f"{MASK}|[^ -~]")
# Control and format characters, surrogates, unassigned ones, and spaces other than the plain one.
_UNSEEN_KINDS = ("C", "Z")
# Letters and marks by their category, yet blank on the page.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U000e0100-\U000e01ef]"
)
_DIFF_TONES = {
    "+": (colours.DONE, colours.ADDED),
    "-": (colours.ROSE, colours.REMOVED),
    "@": (colours.ACCENT, None),
}
_INSET, _GUTTER = 8, 10

# The start and end of a stretch that stands in for something else, and its fill.
Mark = tuple[int, int, Colour]


class Line(NamedTuple):
    words: str
    marks: tuple[Mark, ...]
    ink: Colour
    ground: Colour | None
    # It goes on from the line above: there is no line break in the text.
    continues: bool


class Listing(NamedTuple):
    lines: list[Line]
    masked: int
    spelled: int


def add_code(kit: Kit, column: Column, body: str, style: Style, *, diff: bool = False) -> None:
    """All of `body` on a sunken plate, then a key to whatever had to be marked in it."""
    inset = kit.px(_INSET)
    listing = lay_out(body, style, column.width - 2 * inset - kit.px(_GUTTER), diff)

    def paint(target: Surface, rect: Rect) -> None:
        kit.plate(target, rect.clip(target.get_clip().inflate(0, 2 * inset)), colours.WELL)
        inside = rect.inflate(0, -2 * inset)
        for number in lines_in_view(target, inside, len(listing.lines), style.leading):
            row = Rect(rect.x, inside.y + number * style.leading, rect.width, style.leading)
            _draw_line(kit, target, row, listing.lines[number], style)

    column.block(len(listing.lines) * style.leading + 2 * inset, paint)
    for count, fill, what in (
        (listing.masked, _MASKED, "secret{} masked here; the real value is used"),
        (listing.spelled, _SPELLED, "hidden or unusual character{} spelled out"),
    ):
        if count:
            _add_key(kit, column, fill, f"{count:,} {what.format('s' * (count > 1))}")


@lru_cache(maxsize=4)
def lay_out(body: str, style: Style, width: int, diff: bool) -> Listing:
    lines: list[Line] = []
    fills: list[Colour] = []
    for raw in body.removesuffix("\n").split("\n"):
        words, marks = _spelled_out(raw.expandtabs(text.TAB_STOP))
        fills += (fill for _, _, fill in marks)
        ink, ground = (diff and _DIFF_TONES.get(raw[:1])) or (style.colour, None)
        pending = marks[::-1]
        for start, end in text.breaks(words, style, width):
            here = tuple(_take_marks(pending, start, end))
            lines.append(Line(words[start:end], here, ink, ground, start > 0))
    return Listing(lines, fills.count(_MASKED), fills.count(_SPELLED))


def _spelled_out(raw: str) -> tuple[str, list[Mark]]:
    marks: list[Mark] = []
    grown = 0

    def stand_in(found: re.Match[str]) -> str:
        nonlocal grown
        was = found[0]
        if was != MASK and _shows_as_itself(was):
            return was
        shown = was if was == MASK else _name_of(was)
        start = found.start() + grown
        marks.append((start, start + len(shown), _MASKED if was == MASK else _SPELLED))
        grown += len(shown) - len(was)
        return shown

    return _WORTH_A_LOOK.sub(stand_in, raw), marks


@lru_cache(maxsize=8192)
def _shows_as_itself(char: str) -> bool:
    unseen = unicodedata.category(char).startswith(_UNSEEN_KINDS) or _BLANKS.match(char)
    # Drawing would turn right-to-left letters, and the text between them, around.
    turning = unicodedata.bidirectional(char) in ("R", "AL", "AN")
    return not (unseen or turning) and face_for(char, Face.MONO) is not None


def _name_of(char: str) -> str:
    emoji = drawable(char) if unicodedata.category(char) == "So" else ""
    return emoji if emoji.startswith(":") else ascii(char)[1:-1]


def _take_marks(pending: list[Mark], start: int, end: int) -> Iterator[Mark]:
    """Those of `pending` (last first) that are on the line from `start` to `end`."""
    while pending and pending[-1][0] < end:
        first, last, fill = pending[-1]
        yield max(first, start) - start, min(last, end) - start, fill
        if last > end:
            return
        pending.pop()


def _draw_line(kit: Kit, target: Surface, row: Rect, line: Line, style: Style) -> None:
    if line.ground:
        target.fill(line.ground, row)
    x, y = row.x + kit.px(_INSET), row.y + (style.leading - style.height) // 2
    if line.continues and style.face is Face.MONO:
        arrow = text.render_line("↪", style.tinted(colours.MUTED))
        target.blit(arrow, (x - kit.line, y))
        x += kit.px(_GUTTER)
    at, ink = 0, style.tinted(line.ink)
    for start, end, fill in line.marks:
        x += _blit(target, text.render_line(line.words[at:start], ink), x, y)
        marked = text.render_line(line.words[start:end], style.tinted(colours.INK))
        target.fill(fill, (x, y, marked.width, marked.height))
        x, at = x + _blit(target, marked, x, y), end
    _blit(target, text.render_line(line.words[at:], ink), x, y)


def _blit(target: Surface, image: Surface, x: int, y: int) -> int:
    target.blit(image, (x, y))
    return image.width


def _add_key(kit: Kit, column: Column, fill: Colour, words: str) -> None:
    def paint(target: Surface, rect: Rect) -> None:
        swatch = target.fill(fill, (rect.x, rect.centery - kit.px(4), kit.px(9), kit.px(9)))
        left = rect.x + swatch.width + kit.gap
        text.draw(target, words, kit.small, rect.right - left, midleft=(left, rect.centery))

    column.space(3)
    column.block(kit.px(17), paint)
