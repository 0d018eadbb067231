"""Agents as a table, statuses written out: the plain list that the room is measured against."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from presence.agent import Status
from presence.rows import Row
from world.ui import colours, pictures, text
from world.ui.column import scroll_bar
from world.ui.kit import Kit
from world.ui.sheet import Pick, Sheet

ROW_HEIGHT, _HEADER = 24, 28
_HEADINGS = ("STATUS", "FOR", "AGENT", "PROJECT", "LATEST ACTIVITY")


def rows_that_fit(kit: Kit, rect: Rect) -> int:
    return max(1, (rect.height - kit.px(_HEADER)) // kit.px(ROW_HEIGHT))


@dataclass(frozen=True)
class AgentList:
    rect: Rect
    # Those in view, of which the first is number `first` of `total`.
    rows: Sequence[Row]
    first: int
    total: int
    selected: str | None
    # The CLI of each row's agent, if it is to be shown.
    sources: Sequence[str] = ()

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet = Sheet(Surface(self.rect.size), self.rect)
        image, step = sheet.image, kit.px(ROW_HEIGHT)
        image.fill(colours.WELL)
        view = Rect(0, kit.px(_HEADER), image.width - kit.px(12), len(self.rows) * step)
        cells = _cells(kit, view.width)
        for heading, (x, width) in zip(_HEADINGS, cells, strict=True):
            text.draw(image, heading, kit.caption, width, midleft=(x, view.y // 2))
        for number, row in enumerate(self.rows):
            rect = Rect(0, view.y + number * step, view.width, step)
            if row.key == self.selected:
                image.fill(colours.RAISED, rect)
                image.fill(colours.ACCENT, (0, rect.y, kit.px(4), step))
            elif number % 2 == 0:
                image.fill(colours.PANEL, rect)
            source = self.sources[number] if self.sources else None
            _draw_row(kit, image, row, source, cells, rect.centery)
            sheet.spots.append((rect, Pick(row.key)))
        sheet.overflow = (self.total - len(self.rows)) * step
        scroll_bar(kit, image, view, self.first * step, sheet.overflow)
        image.fill(colours.INK, (image.width - kit.line, 0, kit.line, image.height))
        return sheet


def _cells(kit: Kit, width: int) -> list[tuple[int, int]]:
    """Each column's left edge and width. A narrow list does without the project."""
    project = min(kit.px(150), (width - kit.px(260)) * 2 // 5) if width > kit.px(440) else 0
    x, cells = kit.pad, []
    for span in (kit.px(94), kit.px(62), kit.px(96), project):
        cells.append((x, max(0, span - kit.gap)))
        x += span
    return [*cells, (x, max(0, width - x - kit.gap))]


def _draw_row(
    kit: Kit, target: Surface, row: Row, source: str | None, cells: list[tuple[int, int]], y: int
) -> None:
    plain, colour = kit.style(13), colours.STATUS[row.status]
    (x, width), *others = cells
    state = plain.tinted(colour)
    if row.needs_you and row.status is not Status.DONE:
        kit.plate(target, Rect(x - kit.px(4), y - kit.px(10), width, kit.px(20)), colour)
        state = plain.tinted(colours.INK).bold()
    icon = pictures.status_icon(kit, row.status)
    left = target.blit(icon, icon.get_rect(midleft=(x, y))).right + kit.px(5)
    text.draw(target, row.state, state, x + width + kit.px(4) - left, midleft=(left, y))
    if source is not None:
        badge, (x, width) = pictures.cli_badge(kit, source), others[1]
        left = target.blit(badge, badge.get_rect(midleft=(x, y))).right + kit.px(4)
        others[1] = left, x + width - left
    muted = plain.tinted(colours.MUTED)
    written = [(row.wait, muted), (row.name, plain.bold()), (row.place, muted), (row.text, plain)]
    for (words, style), (x, width) in zip(written, others, strict=True):
        text.draw(target, words, style, width, midleft=(x, y))
