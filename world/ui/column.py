"""Blocks of text stacked down a column, of which only the part in view is drawn."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect, Surface

from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.sheet import Meaning
from world.ui.text import Style

Painter = Callable[[Surface, Rect], object]

# A panel with a timer in it is painted every second, and a chat has hundreds of paragraphs.
_wrap = lru_cache(maxsize=512)(text.wrap)


class Column:
    def __init__(self, kit: Kit, width: int) -> None:
        self.width, self.height = width, 0
        self._kit = kit
        self._blocks: list[tuple[Rect, Painter]] = []
        self._spots: list[tuple[Rect, Meaning]] = []

    def block(self, height: int, paint: Painter, meaning: Meaning | None = None) -> None:
        """`meaning` is what a click on it stands for."""
        rect = Rect(0, self.height, self.width, height)
        self._blocks.append((rect, paint))
        if meaning is not None:
            self._spots.append((rect, meaning))
        self.height += height

    def space(self, design_pixels: float) -> None:
        self.height += self._kit.px(design_pixels)

    def heading(self, words: str) -> None:
        if self.height:
            self.space(14)
        self.paragraph(words.upper(), self._kit.caption)
        self.space(3)

    def wrapped(self, words: str, style: Style, narrower_by: int = 0) -> list[str]:
        return _wrap(words, style, self.width - narrower_by)

    def paragraph(self, words: str, style: Style, max_lines: int | None = None) -> None:
        lines = _wrap(words, style, self.width, max_lines)
        self.block(len(lines) * style.leading, lambda on, at: write(on, at, lines, style))

    def well(self, words: str, style: Style) -> None:
        """A paragraph on a sunken plate, for commands and diffs."""
        inset = self._kit.px(8)
        lines = _wrap(words, style, self.width - 2 * inset)

        def paint(target: Surface, rect: Rect) -> None:
            in_view = rect.clip(target.get_clip().inflate(0, 2 * inset))
            self._kit.plate(target, in_view, colours.WELL)
            write(target, rect.inflate(-2 * inset, -2 * inset), lines, style)

        self.block(len(lines) * style.leading + 2 * inset, paint)

    def draw(self, target: Surface, view: Rect, scroll: int = 0) -> int:
        """Draw into `view`, with a scroll bar beside it if need be. Returns the overflow."""
        overflow = max(0, self.height - view.height)
        scroll = min(scroll, overflow)
        target.set_clip(view.inflate(self._kit.pad, 0))
        self.paint(target, (view.x, view.y - scroll))
        target.set_clip(None)
        scroll_bar(self._kit, target, view, scroll, overflow)
        return overflow

    def paint(self, target: Surface, topleft: tuple[int, int]) -> None:
        """Draw what lies within the target's clip."""
        for rect, paint in self._blocks:
            if (placed := rect.move(topleft)).colliderect(target.get_clip()):
                paint(target, placed)

    def spots(self, view: Rect, scroll: int = 0) -> list[tuple[Rect, Meaning]]:
        """The clickable blocks that are wholly in `view`."""
        placed = ((rect.move(view.x, view.y - scroll), meaning) for rect, meaning in self._spots)
        return [spot for spot in placed if view.contains(spot[0])]


def scroll_bar(kit: Kit, target: Surface, view: Rect, scroll: int, overflow: int) -> None:
    if not overflow:
        return
    track = Rect(view.right + kit.px(4), view.y, kit.px(4), view.height)
    length = max(kit.px(24), view.height**2 // (view.height + overflow))
    top = view.y + (view.height - length) * scroll // overflow
    target.fill(colours.WELL, track)
    target.fill(colours.MUTED, (track.x, top, track.width, length))


def lines_in_view(target: Surface, rect: Rect, count: int, leading: int) -> range:
    view = target.get_clip()
    last = min(count, (view.bottom - rect.top) // leading + 1)
    return range(max(0, (view.top - rect.top) // leading), last)


def write(target: Surface, rect: Rect, lines: list[str], style: Style) -> None:
    """Lines from `text.wrap`, from the top of `rect` down."""
    top = rect.y + (style.leading - style.height) // 2
    for number in lines_in_view(target, rect, len(lines), style.leading):
        target.blit(text.render_line(lines[number], style), (rect.x, top + number * style.leading))
