"""All that is known of one agent, its open request first."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect, Surface

from presence import rows
from presence.agent import Agent, Status
from presence.attention import need_of
from presence.history import TrailRow
from world.answering import picture
from world.answering.form import DENY
from world.answering.picture import Asking, Sight
from world.inputs import Action
from world.panels import particulars
from world.rooms.delivery import Exchange, add_exchange
from world.ui import colours, pictures, text, text_box
from world.ui.column import Column
from world.ui.kit import Kit
from world.ui.sheet import Button, Sheet

_HEADER, _FOOTER, _MARGIN, _GATE = 102, 40, 18, 34
# A request with lines as long as this gets a wider panel.
_LONG_LINE = 46


class _Span(NamedTuple):
    """Of the request, in pixels down the column."""

    begins: int = 0
    text_ends: int = 0
    options_end: int = 0


@dataclass
class InspectorSheet(Sheet):
    # The scroll at which the end of the request, and its options, have just come into view.
    options_at: int = 0
    sight: Sight = Sight.WHOLE


@dataclass(frozen=True)
class Inspector:
    agent: Agent
    parent_name: str
    trail: tuple[TrailRow, ...]
    now: float
    # None keeps the options in view, wherever they are.
    scroll: int | None
    buttons: tuple[Button, ...]
    # None in the past, where nothing is answered.
    asking: Asking | None = None
    exchange: Exchange = field(default_factory=Exchange)
    jumps: bool = False
    # Only the request, and the task that it serves.
    brief: bool = False

    def paint(self, kit: Kit, area: Rect) -> InspectorSheet:
        margin, width = kit.px(_MARGIN), self._width(kit, area)
        notices = Column(kit, width - 2 * margin)
        for notice in self.asking.notices if self.asking else ():
            picture.add_notice(kit, notices, notice)
        column, span = self._column(kit, notices.width, dim=False)
        top, bottom = kit.px(_HEADER + 10) + notices.height, kit.px(_FOOTER + 10)
        height = min(area.height - 2 * kit.pad, top + column.height + bottom)
        view = Rect(margin, top, column.width, max(1, height - top - bottom))

        row = rows.row(self.agent, self.now)
        image = kit.panel(
            (width, height), colours.STATUS[row.status] if row.needs_you else colours.EDGE
        )
        sheet = InspectorSheet(
            image, image.get_rect(topright=(area.right - kit.pad, area.y + kit.pad))
        )
        sheet.overflow = max(0, column.height - view.height)
        sheet.page = max(kit.pad, view.height - kit.px(_GATE + 36))
        sheet.options_at = max(0, span.options_end - view.height)
        scroll = min(sheet.options_at if self.scroll is None else self.scroll, sheet.overflow)
        if self.asking and self.asking.options and scroll != sheet.options_at:
            passed = Sight.PASSED if scroll > span.begins else Sight.WHOLE
            sheet.sight = Sight.PART if scroll < sheet.options_at else passed
        if sheet.sight is not Sight.WHOLE:
            column = self._column(kit, column.width, dim=True)[0]

        self._header(kit, image, Rect(margin, kit.px(16), column.width, 0), row)
        notices.draw(image, Rect(margin, top - notices.height, column.width, notices.height))
        column.draw(image, view, scroll)
        if sheet.sight is Sight.PART:
            view = self._gate(kit, sheet, view, span.text_ends - scroll - view.height)
        sheet.spots += column.spots(view, scroll)
        if self.asking and self.asking.form and self.asking.form.box:
            box = Rect(view.x, 0, view.width, kit.px(text_box.HEIGHT))
            sheet.text_box = box.move_to(bottom=view.y + span.options_end - scroll)
        self._footer(kit, sheet, scroll)
        return sheet

    def left(self, kit: Kit, area: Rect) -> int:
        return area.right - kit.pad - self._width(kit, area)

    def _width(self, kit: Kit, area: Rect) -> int:
        body = self.agent.request.body if self.agent.request else ""
        if any(len(line) > _LONG_LINE for line in body[:20_000].split("\n")):
            return min(kit.px(640), max(kit.px(320), int(area.width * 0.45)))
        return min(kit.px(420), max(kit.px(320), int(area.width * 0.42)))

    def _header(self, kit: Kit, target: Surface, at: Rect, row: rows.Row) -> None:
        agent = self.agent
        face = target.blit(pictures.portrait(kit, agent.look, 72), at)
        left, right = face.right + kit.pad, at.right
        if agent.source:
            middle, badge = at.y + kit.px(12), pictures.cli_badge(kit, agent.source)
            tag = text.draw(target, agent.source, kit.small, kit.px(84), midright=(right, middle))
            right = target.blit(badge, badge.get_rect(midright=(tag.x - kit.px(5), middle))).x
        text.draw(target, agent.name, kit.title, right - left - kit.gap, topleft=(left, at.y))
        role = f"subagent of {self.parent_name}" if self.parent_name else ""
        # A long request pushes the facts out of view, and where it would run bears on the answer.
        where = [row.place, agent.machine] if agent.request else []
        about = " · ".join(filter(None, [role, *where] if where else [agent.role, role]))
        text.draw(target, about, kit.small, at.right - left, topleft=(left, at.y + kit.px(28)))
        badge = kit.badge(row.state.upper(), colours.STATUS[row.status], kit.style(12).bold())
        place = target.blit(badge, (left, at.y + kit.px(52)))
        lasted = f"{row.wait} ago" if row.status is Status.GONE else f"for {row.wait}"
        text.draw(target, lasted, kit.strong, midleft=(place.right + kit.px(8), place.centery))
        target.fill(colours.RAISED, (at.x, kit.px(_HEADER), at.width, kit.px(1)))

    def _column(self, kit: Kit, width: int, *, dim: bool) -> tuple[Column, _Span]:
        agent, column, need = self.agent, Column(kit, width), need_of(self.agent)
        for note in rows.notes(agent, self.now):
            column.paragraph(note[0].upper() + note[1:], kit.style(13, colours.UNREAL))
        if agent.withheld:
            unshared = f"Its task, commands and replies are not shared by {agent.owner}."
            column.paragraph(unshared, kit.style(13, colours.UNREAL))
        span = _Span()
        if agent.status is Status.BLOCKED or (self.asking and self.asking.form):
            column.heading(need.kind if need else "No longer open")
            begins = column.height
            picture.add_request(kit, column, agent, self.asking or Asking())
            if self.asking:
                text_ends = column.height
                picture.add_options(kit, column, self.asking, dim=dim, jumps=self.jumps)
                span = _Span(begins, text_ends, column.height)
        elif agent.reason:
            column.heading(need.kind if need else "Reason")
            ink = colours.STATUS[need.status] if need else colours.TEXT
            column.paragraph(agent.reason, kit.strong.tinted(ink))
        particulars.add_work(kit, column, agent, self.now, brief=self.brief and not agent.unseen)
        if not self.brief:
            add_exchange(kit, column, self.exchange)
            particulars.add_facts(kit, column, agent)
            particulars.add_trail(kit, column, self.trail, self.now)
        return column, span

    def _gate(self, kit: Kit, sheet: Sheet, view: Rect, unread: int) -> Rect:
        """Says that the options are further down. Returns what it leaves of `view`."""
        gate = Rect(view.x, view.bottom - kit.px(_GATE), view.width, kit.px(_GATE))
        sheet.image.fill(colours.PANEL, gate.inflate(kit.gap, 0))
        gate = gate.move_to(y=gate.y + kit.px(4), height=gate.height - kit.px(4))
        kit.plate(sheet.image, gate, colours.RAISED)
        options = self.asking.options if self.asking else ()
        buttons: list[Button] = [
            ("3", o.label, DENY) for o in options if o.refuses and o.given == DENY
        ]
        buttons.append(("End", "To the end", Action.END))
        lines = math.ceil((unread + kit.px(_GATE)) / kit.code.leading)
        words = f"↓ {lines:,} more line{'s' * (lines > 1)}" if lines > 0 else "↓ Options"
        ink = kit.style(13, colours.BLOCKED)
        row = gate.inflate(-2 * kit.px(10), 0)
        said = text.draw(sheet.image, words, ink.bold(), row.width, midleft=row.midleft)
        row = row.move_to(x=said.right + kit.gap, width=row.right - said.right - kit.gap)
        sheet.add_buttons(kit, buttons, row, from_right=True)
        return view.move_to(height=view.height - kit.px(_GATE))

    def _footer(self, kit: Kit, sheet: Sheet, scroll: int) -> None:
        margin, (width, height) = kit.px(_MARGIN), sheet.image.size
        row = Rect(margin, height - kit.px(_FOOTER), width - 2 * margin, kit.px(_FOOTER - 4))
        sheet.image.fill(colours.RAISED, row.move_to(height=kit.px(1)))
        if sheet.overflow:
            more = scroll < sheet.overflow
            button = ("PgDn", "More", Action.PAGE_DOWN) if more else ("Home", "Top", Action.HOME)
            row = sheet.add_buttons(kit, [button], row, from_right=True)
        sheet.add_buttons(kit, self.buttons, row)
