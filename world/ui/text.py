"""Any text, drawn safely: cached, bounded, wrapped or cut with an ellipsis. Needs no display."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

import pygame

from presence.wording import ELLIPSIS, cut, one_line, visible
from world.ui.colours import TEXT, Colour
from world.ui.scripts import left_to_right
from world.ui.typefaces import Face, drawable, font, runs

# More than fits across any screen.
LINE_CHARS = 600
TAB_STOP = 4
# Where Inter would join characters into an arrow or a times sign, and so misquote a command.
_LIGATURE = re.compile(r"(?<=[-=<])(?=[-=>])|(?<=[x*])(?= ?\d)")


class Style(NamedTuple):
    """`size` is in screen pixels."""

    size: int
    colour: Colour = TEXT
    face: Face = Face.REGULAR

    @property
    def height(self) -> int:
        """Of every surface rendered in this style, whichever fonts it needs."""
        return font(self.face, self.size).get_height()

    @property
    def leading(self) -> int:
        """From one wrapped line to the next."""
        return round(self.size * 1.4)

    def tinted(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def bold(self) -> "Style":
        return self._replace(face=Face.BOLD)


def render(text: str, style: Style, max_width: int | None = None) -> pygame.Surface:
    """`text` on one line, no wider than `max_width`. The surface is shared: do not draw on it."""
    return render_line(fit(text, style, max_width), style)


def width(text: str, style: Style) -> int:
    """Of what `render` would give."""
    return _measure(fit(text, style), style.face, style.size)


def fit(text: str, style: Style, max_width: int | None = None) -> str:
    """`text` made safe and put on one line, with an ellipsis if it had to be cut."""
    return _fit(cut(text, LINE_CHARS), style.face, style.size, max_width)


def draw(
    target: pygame.Surface,
    text: str,
    style: Style,
    max_width: int | None = None,
    **anchor: tuple[int, int],
) -> pygame.Rect:
    """Draw one line at a `Rect` anchor, such as `midleft=(x, y)`. Returns where it went."""
    image = render(text, style, max_width)
    rect = image.get_rect(**anchor)
    target.blit(image, rect)
    return rect


def wrap(text: str, style: Style, max_width: int, max_lines: int | None = None) -> list[str]:
    """Safe lines for `render_line`, keeping line breaks and indents. Cut only by `max_lines`."""
    if max_lines is not None:
        text = cut(text, max_lines * LINE_CHARS)
    lines = (
        paragraph[start:end]
        for paragraph in drawable(visible(text)).expandtabs(TAB_STOP).split("\n")
        for start, end in breaks(paragraph, style, max_width)
    )
    if max_lines is None:
        return list(lines)
    kept = list(islice(lines, max_lines))
    if next(lines, None) is not None:
        kept[-1] = _shorten(kept[-1], style.face, style.size, max_width)
    return kept


@lru_cache(maxsize=768)
def render_line(line: str, style: Style) -> pygame.Surface:
    """A line that came from `wrap` or `fit`. The surface is shared: do not draw on it."""
    parts = [
        (typeface, typeface.render(stretch, True, style.colour))
        for typeface, stretch in _shaped(line, style.face, style.size)
        if typeface.size(stretch)[0]
    ]
    size = sum(image.width for _, image in parts), style.height
    whole = pygame.Surface(size, pygame.SRCALPHA)
    baseline, x = font(style.face, style.size).get_ascent(), 0
    for typeface, image in parts:
        whole.blit(image, (x, baseline - typeface.get_ascent()))
        x += image.width
    return whole


def _shaped(line: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
    line = line if line.isascii() else left_to_right(line)
    pieces = [line] if face is Face.MONO else _LIGATURE.split(line)
    return [(font(found, size), part) for piece in pieces for found, part in runs(piece, face)]


@lru_cache(maxsize=4096)
def _measure(line: str, face: Face, size: int) -> int:
    return sum(typeface.size(stretch)[0] for typeface, stretch in _shaped(line, face, size))


@lru_cache(maxsize=2048)
def _fit(text: str, face: Face, size: int, max_width: int | None) -> str:
    line = cut(drawable(one_line(text)), LINE_CHARS)
    if max_width is None or _measure(line, face, size) <= max_width:
        return line
    return _shorten(line, face, size, max_width)


def _shorten(line: str, face: Face, size: int, max_width: int) -> str:
    """As much of `line` as fits before an ellipsis."""
    advance = _advances(face, size)
    edges = list(accumulate(map(advance.__getitem__, line)))
    for chars in range(bisect_right(edges, max_width - advance[ELLIPSIS]), -1, -1):
        short = line[:chars].rstrip() + ELLIPSIS
        if _measure(short, face, size) <= max_width:
            return short
    return ""


class _Advances(dict[str, float]):
    """Each character's width. Summing them wraps a long text far faster than shaping it."""

    _SAMPLE = 8

    def __init__(self, face: Face, size: int) -> None:
        self._face, self._size = face, size

    def __missing__(self, char: str) -> float:
        ((face, sample),) = runs(char * self._SAMPLE, self._face)
        self[char] = advance = font(face, self._size).size(sample)[0] / self._SAMPLE
        return advance


_advances = lru_cache(maxsize=16)(_Advances)


def breaks(paragraph: str, style: Style, max_width: int) -> Iterator[tuple[int, int]]:
    """Where each line of a safe, drawable `paragraph` starts and ends."""
    advance = _advances(style.face, style.size)
    edges = [0.0, *accumulate(map(advance.__getitem__, paragraph))]
    start = 0
    while True:
        fits = bisect_right(edges, edges[start] + max_width) - 1
        end = min(max(fits, start + 1), start + LINE_CHARS)
        if end >= len(paragraph):
            yield start, len(paragraph)
            return
        space = paragraph.rfind(" ", start, end)
        if space > start and paragraph[end] != " " and paragraph[start:space].strip():
            end = space + 1
        yield start, end
        start = end + (paragraph[end] == " ")
