"""Short messages: a toast, a lost hub, an empty office, and the offer to install hooks."""

import time
from dataclasses import dataclass

from pygame import Rect

from presence.stream import Lost
from presence.wording import duration
from world.inputs import Action
from world.ui import colours, text
from world.ui.column import Column
from world.ui.kit import Kit
from world.ui.sheet import Button, Sheet

INSTALL: Button = ("H", "Install hooks", Action.INSTALL_HOOKS)


def framed(
    kit: Kit,
    column: Column,
    edge: colours.Colour = colours.EDGE,
    buttons: tuple[Button, ...] = (),
    **anchor: tuple[int, int],
) -> Sheet:
    """`column` in a panel of its own size, with `buttons` below it."""
    view = Rect(kit.px(18), kit.px(14), column.width, column.height)
    row = Rect(view.x, view.bottom + kit.gap, view.width, kit.px(28) if buttons else 0)
    height = row.bottom + kit.px(12 if buttons else 8)
    sheet = Sheet.of(kit.panel((view.right + view.x, height), edge), **anchor)
    column.draw(sheet.image, view)
    sheet.add_buttons(kit, buttons, row)
    return sheet


def column_in(kit: Kit, area: Rect, width: int) -> Column:
    """A column of `width` pixels, or less if its frame would not fit in `area`."""
    return Column(kit, min(width, area.width - kit.px(60)))


@dataclass(frozen=True)
class Toast:
    words: str
    until: float
    # The left edge of the inspector, which it must not cover.
    left_of: int | None = None
    # At the top, clear of a text box.
    high: bool = False

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        area = area.move_to(x=0, width=self.left_of) if self.left_of else area
        column = column_in(kit, area, min(kit.px(520), text.width(self.words, kit.body) + kit.pad))
        column.paragraph(self.words, kit.body, 12)
        if self.high or self.left_of:
            return framed(kit, column, colours.ACCENT, midtop=(area.centerx, area.y + kit.pad))
        bottom = area.centerx, area.bottom - kit.px(40)
        return framed(kit, column, colours.ACCENT, midbottom=bottom)


@dataclass(frozen=True)
class LostHub:
    lost: Lost
    now: float
    # Whether the floor shows what the hub last said.
    on_show: bool

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        since = time.strftime("%H:%M:%S", time.localtime(self.lost.since))
        column = column_in(kit, area, kit.px(400))
        heading = f"No word from the hub since {since} ({duration(self.now - self.lost.since)})"
        column.paragraph(heading, kit.style(16).bold())
        shown = "This is the office as it was then. " if self.on_show else ""
        column.paragraph(f"{shown}Trying again.", kit.style(13))
        column.paragraph(self.lost.why, kit.small, 3)
        return framed(kit, column, colours.PAPER, topleft=(area.x + kit.pad, area.y + kit.pad))


@dataclass(frozen=True)
class NoMatch:
    filters: tuple[str, ...]

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        column = column_in(kit, area, kit.px(400))
        column.paragraph("Nobody matches", kit.title)
        column.paragraph(f"This window shows only {' and '.join(self.filters)}.", kit.body)
        column.heading("List everyone")
        column.well("agentfloor status", kit.code.tinted(colours.ACCENT))
        column.space(6)
        return framed(kit, column, topleft=(area.x + kit.pad, area.y + kit.pad))


@dataclass(frozen=True)
class Welcome:
    offers_hooks: bool

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        column, code = column_in(kit, area, kit.px(400)), kit.code.tinted(colours.ACCENT)
        column.paragraph("Nobody is in yet", kit.title)
        start = "Start Claude Code in a terminal, and it takes a desk here."
        hooks = " With hooks installed, it also says what it is doing and why it waits."
        column.paragraph(start + hooks * self.offers_hooks, kit.body)
        column.heading("Report from a script")
        column.well("agentfloor report --id ci --status working", code)
        column.heading("See a busy day")
        column.well("agentfloor demo", code)
        column.space(4)
        buttons = (INSTALL,) if self.offers_hooks else ()
        return framed(kit, column, buttons=buttons, topleft=(area.x + kit.pad, area.y + kit.pad))


@dataclass(frozen=True)
class Unhooked:
    agents: int

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        who = "1 agent has" if self.agents == 1 else f"{self.agents} agents have"
        button = kit.hints([INSTALL[:2]]).width
        room = area.width - button - kit.px(70)
        label = text.render(f"{who} no hooks, so commands are not shown", kit.style(13), room)
        size = label.width + button + kit.px(44), kit.px(40)
        sheet = Sheet.of(kit.panel(size), topleft=(area.x + kit.pad, area.y + kit.pad))
        row = sheet.image.get_rect().inflate(-kit.px(28), 0)
        sheet.image.blit(label, label.get_rect(midleft=row.midleft))
        sheet.add_buttons(kit, [INSTALL], row, from_right=True)
        return sheet
