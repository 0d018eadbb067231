"""What agents have done lately: the hub's trail, kept up to date from the stream."""

from dataclasses import dataclass

from pygame import Rect, Surface

from presence.agent import Agent, Answered, Status
from presence.errands import Verdict
from presence.feed import Feed, News
from presence.history import Trail, TrailRow
from presence.rows import summary
from presence.stream import Change, Resumed, Snapshot
from presence.wording import duration
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.sheet import Pick, Sheet

ENTRY_HEIGHT = 20
_KEPT = 40
_DID = {
    Verdict.ALLOW: "allowed",
    Verdict.ALWAYS: "allowed",
    Verdict.DENY: "denied",
    Verdict.REPLY: "answered",
}


class Events:
    """Of one agent, or of everyone. `rows` are newest first, with repeats left out."""

    def __init__(self, feed: Feed, agent: Agent | None) -> None:
        self.rows: tuple[TrailRow, ...] = ()
        self._feed, self._agent = feed, agent
        self._key = agent.key if agent else None

    def ask(self) -> None:
        self._feed.ask_trail(self._agent)

    def hear(self, news: News, now: float) -> None:
        match news:
            case Snapshot() | Resumed():
                self.rows = ()
                self.ask()
            case Trail(key, stored) if key == self._key:
                newest = max((row.seq for row in stored), default=-1)
                self._keep([*(row for row in self.rows if row.seq > newest), *stored])
            case Change(seq, agents):
                ours = [agent for agent in agents if self._key in (None, agent.key)][-_KEPT:]
                if ours:
                    self._keep([*(TrailRow(seq, now, a) for a in reversed(ours)), *self.rows])

    def _keep(self, rows: list[TrailRow]) -> None:
        kept = []
        said: dict[str, tuple[Status, str, str, str]] = {}
        answers: set[tuple[str, Answered]] = set()
        for row in reversed(rows):
            agent = row.agent
            gist = agent.status, agent.reason, agent.detail, agent.task
            if row.answered and (agent.key, row.answered) not in answers:
                answers.add((agent.key, row.answered))
                kept.append(row)
            elif said.get(agent.key) != gist:
                said[agent.key] = gist
                kept.append(row)
        self.rows = tuple(reversed(kept[-_KEPT:]))


@dataclass(frozen=True)
class EventLog:
    rect: Rect
    rows: tuple[TrailRow, ...]
    now: float
    selected: str | None

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet = Sheet(Surface(self.rect.size), self.rect)
        image, step = sheet.image, kit.px(ENTRY_HEIGHT)
        image.fill(colours.WELL)
        image.fill(colours.INK, (0, 0, image.width, kit.line))
        image.fill(colours.INK, (image.width - kit.line, 0, kit.line, image.height))
        text.draw(image, "EVENT LOG", kit.caption, midleft=(kit.pad, kit.px(17)))
        tops = range(kit.px(30), image.height - step + 1, step)
        for top, entry in zip(tops, self.rows, strict=False):
            rect = Rect(0, top, image.width - kit.line, step)
            if entry.agent.key == self.selected:
                image.fill(colours.RAISED, rect)
            draw_entry(kit, entry, self.now, image, rect.inflate(-2 * kit.pad, 0), named=True)
            sheet.spots.append((rect, Pick(entry.agent.key)))
        return sheet


def draw_entry(
    kit: Kit, entry: TrailRow, now: float, target: Surface, rect: Rect, named: bool = False
) -> None:
    agent, plain, x = entry.agent, kit.style(12), rect.x
    cells = [(f"{duration(now - entry.at)} ago", kit.small, 86)]
    if named:
        cells.append((agent.name, plain.bold(), 76))
    if answered := entry.answered:
        cells.append((_DID[answered.verdict], plain.tinted(colours.ACCENT), 64))
        said = f"by {answered.by}" + ", always" * (answered.verdict is Verdict.ALWAYS)
    else:
        cells.append((agent.status, plain.tinted(colours.STATUS[agent.status]), 64))
        said = summary(agent)
    for words, style, width in cells:
        text.draw(target, words, style, kit.px(width - 4), midleft=(x, rect.centery))
        x += kit.px(width)
    text.draw(target, said, plain, rect.right - x, midleft=(x, rect.centery))
