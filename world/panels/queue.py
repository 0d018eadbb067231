"""The needs-you queue, small enough to stay on screen."""

from dataclasses import dataclass

from pygame import Rect

from world.inputs import Action
from world.panels import cards
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.sheet import Sheet

MOST_ROWS = 16
_ROWS_IN_A_CORNER = 6
_HEADER, _FOOTER = 34, 20


def clear_of_queue(kit: Kit, area: Rect, size: tuple[int, int], least_width: int) -> Rect:
    """A place for a dialog of about `size`: in the middle, or beside the queue if there is room."""
    area = area.union((0, area.y, 1, 1))  # Beside a list, the floor alone may be too narrow.
    most = area.inflate(-2 * kit.pad, -2 * kit.pad)
    taken = width_in(kit, area) + kit.pad
    if most.width - taken >= least_width:
        most = most.move_to(x=most.x + taken, width=most.width - taken)
    rect = Rect(0, 0, min(size[0], most.width), min(size[1], most.height))
    return rect.move_to(center=area.center).clamp(most)


def width_in(kit: Kit, area: Rect) -> int:
    return min(kit.px(300), int(area.width * 0.38))


@dataclass(frozen=True)
class Queue:
    # The first few.
    rows: tuple[cards.Card, ...]
    total: int
    selected: str | None
    heading: str = "NEEDS YOU"
    when_empty: str = "Nobody needs you"
    # To fill, in a view that cannot walk to those whom the queue would hide.
    column: Rect | None = None

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        corner = area.inflate(-2 * kit.pad, -2 * kit.pad).bottomleft
        if not self.rows:
            label = text.render(self.when_empty, kit.style(13, colours.MUTED))
            snug = Rect(0, 0, label.width + kit.px(28), kit.px(34)).move_to(bottomleft=corner)
            sheet = _blank(kit, self.column or snug)
            sheet.image.blit(label, label.get_rect(center=sheet.image.get_rect().center))
            return sheet

        step = kit.px(cards.HEIGHT)
        if self.column:
            fit = (self.column.height - kit.px(_HEADER + _FOOTER + 8)) // step
        else:
            fit = min(_ROWS_IN_A_CORNER, int(area.height * 0.34) // step)
        rows = self.rows[: max(2, fit)]
        more = self.total - len(rows)
        height = kit.px(_HEADER) + len(rows) * step + kit.px(_FOOTER if more else 0) + kit.px(8)
        snug = Rect(0, 0, width_in(kit, area), height).move_to(bottomleft=corner)
        sheet = _blank(kit, self.column or snug)
        width = sheet.rect.width

        header = Rect(kit.px(13), kit.px(6), width - kit.px(26), kit.px(_HEADER - 6))
        ink = kit.caption.tinted(colours.STATUS[rows[0].row.status])
        text.draw(sheet.image, f"{self.heading} · {self.total}", ink, midleft=header.midleft)
        sheet.add_buttons(kit, [("Tab", "Next", Action.NEXT_NEED)], header, from_right=True)
        for number, card in enumerate(rows):
            rect = Rect(kit.px(7), header.bottom + number * step, width - kit.px(14), step)
            cards.add_card(kit, sheet, rect, card, card.row.key == self.selected)
        if more:
            middle = width // 2, height - kit.px(17)
            text.draw(sheet.image, f"and {more} more", kit.small, center=middle)
        return sheet


def _blank(kit: Kit, rect: Rect) -> Sheet:
    return Sheet.of(kit.panel(rect.size), topleft=rect.topleft)
