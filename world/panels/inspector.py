"""All that is known of one agent."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from presence import rows
from presence.agent import Agent, Status
from presence.attention import need_of
from presence.history import TrailRow
from presence.wording import duration
from world.panels.event_log import ENTRY_HEIGHT, draw_entry
from world.ui import colours, pictures, text
from world.ui.column import Column
from world.ui.kit import Kit
from world.ui.sheet import Button, Sheet

_HEADER, _FOOTER = 102, 40


@dataclass(frozen=True)
class Inspector:
    agent: Agent
    parent_name: str
    trail: tuple[TrailRow, ...]
    now: float
    scroll: int
    buttons: tuple[Button, ...]

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        width = min(kit.px(420), max(kit.px(320), int(area.width * 0.42)))
        margin = kit.px(18)
        column = self._column(kit, width - 2 * margin)
        frame = kit.px(_HEADER) + kit.px(_FOOTER) + 2 * kit.px(10)
        height = min(area.height - 2 * kit.pad, column.height + frame)
        row = rows.row(self.agent, self.now)
        edge = colours.STATUS[row.status] if row.needs_you else colours.EDGE
        sheet = Sheet.of(
            kit.panel((width, height), edge), topright=(area.right - kit.pad, area.y + kit.pad)
        )
        self._header(kit, sheet.image, Rect(margin, kit.px(16), column.width, 0), row)
        view = Rect(margin, kit.px(_HEADER) + kit.px(10), column.width, height - frame)
        footer = Rect(margin, height - kit.px(_FOOTER), column.width, kit.px(_FOOTER - 4))
        for y in (kit.px(_HEADER), footer.y):
            sheet.image.fill(colours.RAISED, (margin, y, column.width, kit.px(1)))
        sheet.overflow = column.draw(sheet.image, view, self.scroll)
        footer = sheet.add_buttons(kit, self.buttons, footer)
        if sheet.overflow:
            hint = kit.hints([("PgDn", "More")], footer.width)
            sheet.image.blit(hint, hint.get_rect(midright=footer.midright))
        return sheet

    def _header(self, kit: Kit, target: Surface, at: Rect, row: rows.Row) -> None:
        agent = self.agent
        face = target.blit(pictures.portrait(kit, agent.look, 72), at)
        left = face.right + kit.pad
        room = at.right - left
        text.draw(target, agent.name, kit.title, room, topleft=(left, at.y))
        role = f"subagent of {self.parent_name}" if self.parent_name else ""
        about = " · ".join(filter(None, [agent.role, role, agent.source]))
        text.draw(target, about, kit.small, room, topleft=(left, at.y + kit.px(28)))
        badge = kit.badge(row.state.upper(), colours.STATUS[row.status], kit.style(12).bold())
        place = target.blit(badge, (left, at.y + kit.px(52)))
        lasted = f"{row.wait} ago" if row.status is Status.GONE else f"for {row.wait}"
        text.draw(target, lasted, kit.strong, midleft=(place.right + kit.px(8), place.centery))

    def _column(self, kit: Kit, width: int) -> Column:
        agent, column = self.agent, Column(kit, width)
        for note in rows.notes(agent, self.now):
            column.paragraph(note[0].upper() + note[1:], kit.style(13, colours.UNREAL))
        self._why(kit, column)
        for heading, words in (("Task", agent.task), ("Last reply", agent.reply)):
            if words:
                column.heading(heading)
                column.paragraph(words, kit.body)
        self._facts(kit, column)
        if self.trail:
            column.heading("Recent trail")
        for entry in self.trail:
            column.block(kit.px(ENTRY_HEIGHT), partial(draw_entry, kit, entry, self.now))
        return column

    def _why(self, kit: Kit, column: Column) -> None:
        agent, need = self.agent, need_of(self.agent)
        body = agent.request.body if agent.request else ""
        if agent.reason or agent.status is Status.BLOCKED:
            column.heading(need.kind if need else "Reason")
            ink = colours.STATUS[need.status] if need else colours.TEXT
            if agent.reason != body or not body:
                column.paragraph(agent.reason or "No reason was given.", kit.strong.tinted(ink))
        if body:
            column.space(5)
            column.well(body, kit.code)
        if agent.request and agent.request.cut:
            column.paragraph("Cut short here. Its terminal has the rest.", kit.small)
        if agent.status is Status.WORKING and agent.detail:
            since = agent.detail_since
            column.heading("Now" if since is None else f"Now, for {duration(self.now - since)}")
            column.well(agent.detail, kit.code)

    def _facts(self, kit: Kit, column: Column) -> None:
        agent = self.agent
        facts = {
            "Project": agent.project,
            "Branch": agent.branch,
            "Machine": agent.machine,
            "Owner": agent.owner,
            "Model": agent.model,
        }
        column.space(14)
        for label, value in facts.items():
            if value:
                lines = text.wrap(value, kit.style(13), column.width - kit.px(72), 3)
                column.block(len(lines) * kit.px(20), partial(_fact, kit, label, lines))
        if agent.context_used is not None:
            column.block(kit.px(20), partial(_context, kit, agent.context_used, agent.context_size))


def _fact(kit: Kit, label: str, lines: list[str], target: Surface, rect: Rect) -> None:
    text.draw(target, label, kit.style(13, colours.MUTED), topleft=rect.topleft)
    for number, line in enumerate(lines):
        place = rect.x + kit.px(72), rect.y + number * kit.px(20)
        target.blit(text.render_line(line, kit.style(13)), place)


def _context(kit: Kit, used: int, size: int | None, target: Surface, rect: Rect) -> None:
    words = f"{_thousands(used)} of {_thousands(size)}" if size else f"{_thousands(used)} tokens"
    _fact(kit, "Context", [words], target, rect)
    if size:
        left = rect.x + kit.px(172)
        gauge = Rect(left, rect.y + kit.px(4), rect.right - left, kit.px(8))
        target.fill(colours.WELL, gauge)
        gauge.width = round(gauge.width * min(1, used / size))
        target.fill(colours.ACCENT, gauge)


def _thousands(tokens: int) -> str:
    return f"{round(tokens / 1000):,}k" if tokens >= 1000 else str(tokens)
