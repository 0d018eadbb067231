"""What the inspector tells of an agent besides its request: work, whereabouts and trail."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from presence.agent import Agent, Status
from presence.history import TrailRow
from presence.wording import duration
from world.panels.event_log import ENTRY_HEIGHT, draw_entry
from world.ui import colours, text
from world.ui.column import Column
from world.ui.kit import Kit


def add_work(kit: Kit, column: Column, agent: Agent, now: float, *, brief: bool) -> None:
    if agent.status is Status.WORKING and agent.detail:
        since = agent.detail_since
        column.heading("Now" if since is None else f"Now, for {duration(now - since)}")
        column.well(agent.detail, kit.code)
    for heading, words in (("Task", agent.task), ("Last reply", "" if brief else agent.reply)):
        if words:
            column.heading(heading)
            column.paragraph(words, kit.body, 2 if brief else None)


def add_facts(kit: Kit, column: Column, agent: Agent) -> None:
    facts = {
        "Room": agent.room and agent.group,
        "Project": agent.project,
        "Branch": agent.branch,
        "Machine": agent.machine,
        "Terminal": agent.terminal,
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


def add_trail(kit: Kit, column: Column, trail: Sequence[TrailRow], now: float) -> None:
    if trail:
        column.heading("Recent trail")
    for entry in trail:
        column.block(kit.px(ENTRY_HEIGHT), partial(draw_entry, kit, entry, now))


def _fact(kit: Kit, label: str, lines: list[str], target: Surface, rect: Rect) -> None:
    text.draw(target, label, kit.style(13, colours.MUTED), topleft=rect.topleft)
    for number, line in enumerate(lines):
        place = rect.x + kit.px(72), rect.y + number * kit.px(20)
        target.blit(text.render_line(line, kit.style(13)), place)


def _context(kit: Kit, used: int, size: int | None, target: Surface, rect: Rect) -> None:
    words = f"{_rounded(used)} of {_rounded(size)}" if size else f"{_rounded(used)} tokens"
    _fact(kit, "Context", [words], target, rect)
    if size:
        left = rect.x + kit.px(172)
        gauge = Rect(left, rect.y + kit.px(4), rect.right - left, kit.px(8))
        kit.gauge(target, gauge, used / size, colours.ACCENT)


def _rounded(tokens: int) -> str:
    thousands = round(tokens / 1000)
    if thousands >= 1000:
        return f"{thousands / 1000:,.1f}".removesuffix(".0") + "M"
    return f"{thousands}k" if tokens >= 1000 else str(tokens)
