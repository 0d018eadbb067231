"""Panels that take the keyboard while they are open: the keys, find, and rename."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from presence import rows
from presence.agent import Agent, Status
from world.inputs import Action, Input, Keys, Wheel
from world.panels import cards
from world.panels.notices import column_in, framed
from world.ui import colours, pictures, text, text_box
from world.ui.kit import Hint, Kit
from world.ui.sheet import Button, Panel, Sheet
from world.ui.text_box import TextBox

_CANCEL: Button = ("Esc", "Cancel", Action.BACK)
_MOST_FOUND = 5


class Dialog:
    """Escape, or a click outside it, closes any dialog."""

    # It is large, so the inspector steps aside while it is open.
    hides_inspector = False
    # Its panel as last drawn. The screen sets these.
    shown: Panel | None = None
    sheet: Sheet | None = None

    def keys(self) -> Keys:
        return Keys.TYPING

    def panel(self, now: float) -> Panel:
        raise NotImplementedError

    def handle(self, given: Input) -> bool:
        """False once it is done, and should close."""
        raise NotImplementedError

    def close(self) -> None:
        """It has been closed, by whatever means."""


@dataclass
class Help(Dialog):
    hints: Sequence[Hint]

    def keys(self) -> Keys:
        return Keys.CHOOSING

    def panel(self, now: float) -> Panel:
        return self

    def handle(self, given: Input) -> bool:
        return given not in (Action.HELP, Action.CONFIRM)

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        column = column_in(kit, area, kit.px(580))
        column.paragraph("Keys", kit.title)
        column.space(6)
        half = (len(self.hints) + 1) // 2
        for number in range(half):
            column.block(kit.px(26), partial(_key_row, kit, self.hints[number::half]))
        column.space(18)
        column.block(kit.px(22), partial(_legend, kit))
        sheet = framed(kit, column, center=area.center)
        title = Rect(kit.px(18), kit.px(14), column.width, kit.title.leading)
        sheet.add_buttons(kit, [("Esc", "Close", Action.BACK)], title, from_right=True)
        return sheet


def _key_row(kit: Kit, hints: Sequence[Hint], target: Surface, rect: Rect) -> None:
    for side, (keys, words) in enumerate(hints):
        x = edge = rect.x + side * rect.width // 2 + kit.px(90)
        for cap in map(kit.keycap, reversed(keys.split())):
            x = target.blit(cap, cap.get_rect(midright=(x, rect.centery))).left - kit.px(3)
        room = rect.width // 2 - kit.px(100)
        text.draw(target, words, kit.style(13), room, midleft=(edge + kit.px(10), rect.centery))


def _legend(kit: Kit, target: Surface, rect: Rect) -> None:
    target.fill(colours.RAISED, (rect.x, rect.y - kit.px(8), rect.width, kit.px(1)))
    x = rect.centerx - kit.px(190)
    for status in (Status.BLOCKED, Status.FAILED, Status.DONE, Status.WORKING, Status.IDLE):
        icon, style = pictures.status_icon(kit, status), kit.style(13, colours.STATUS[status])
        x = target.blit(icon, icon.get_rect(midleft=(x, rect.centery))).right + kit.gap
        x = text.draw(target, status, style, midleft=(x, rect.centery)).right + kit.px(18)


@dataclass(frozen=True)
class Prompt:
    """A text box, with the agents that match it below."""

    heading: str
    placeholder: str
    box: TextBox
    confirm: str
    found: tuple[cards.Card, ...] = ()
    chosen: int = 0
    note: str = ""

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        column, step = column_in(kit, area, kit.px(440)), kit.px(cards.HEIGHT)
        column.heading(self.heading)
        column.space(2)
        box = Rect(kit.px(18), kit.px(14) + column.height, column.width, kit.px(text_box.HEIGHT))
        column.height += box.height + kit.gap + len(self.found) * step
        if self.note:
            column.paragraph(self.note, kit.small)
        buttons = ("Enter", self.confirm, Action.CONFIRM), _CANCEL
        top = area.centerx, area.y + min(kit.px(90), area.height // 10)
        sheet = framed(kit, column, buttons=buttons, midtop=top)
        sheet.rect.clamp_ip(area)
        sheet.text_box = box
        self.box.draw(kit, sheet.image, box, self.placeholder)
        for number, card in enumerate(self.found):
            rect = Rect(box.x, box.bottom + kit.gap + number * step, box.width, step)
            cards.add_card(kit, sheet, rect, card, number == self.chosen)
        return sheet


class Find(Dialog):
    def __init__(self, agents: Mapping[str, Agent], go_to: Callable[[str], None]) -> None:
        self._agents, self._go_to = agents, go_to
        self._box = TextBox()
        # As last shown.
        self._found: list[Agent] = []
        # The choice follows an agent, not a row, as rows move when statuses change.
        self._chosen: str | None = None

    def panel(self, now: float) -> Panel:
        found = self._found = matches(self._agents, self._box.value)
        index = self._index(found)
        first = max(0, index - _MOST_FOUND + 1)
        shown = tuple(cards.Card.of(a, now) for a in found[first : first + _MOST_FOUND])
        more = len(found) - first - len(shown)
        note = f"and {more} more" if more else "" if found else "Nobody matches."
        placeholder = "Name, project, task, owner or machine"
        return Prompt("Find", placeholder, self._box, "Go there", shown, index - first, note)

    def handle(self, given: Input) -> bool:
        match given:
            case Action.CONFIRM if found := matches(self._agents, self._box.value):
                self._go_to(found[self._index(found)].key)
                return False
            case Action.DOWN | Action.NEXT_NEED:
                self._move(1)
            case Action.UP | Action.PREVIOUS_NEED:
                self._move(-1)
            case Wheel(steps=steps):
                self._move(-steps)
            case _ if (edited := self._box.edited(given)) != self._box:
                self._box, self._found, self._chosen = edited, [], None
        return True

    def _move(self, by: int) -> None:
        found = self._found or matches(self._agents, self._box.value)
        self._chosen = found[(self._index(found) + by) % len(found)].key if found else None

    def _index(self, found: list[Agent]) -> int:
        places = (n for n, agent in enumerate(found) if agent.key == self._chosen)
        return next(places, 0) if self._chosen else 0


def matches(agents: Mapping[str, Agent], query: str) -> list[Agent]:
    """Those with every word of `query` in their name, project, task, owner or machine.

    Names come first.
    """
    words = query.casefold().split()

    def has_words(agent: Agent) -> bool:
        about = (
            f"{agent.name} {agent.project} {agent.task} {agent.owner} {agent.machine}".casefold()
        )
        return all(map(about.__contains__, words))

    if not words:
        return rows.by_need(agents.values())
    found, name = rows.by_need(list(filter(has_words, agents.values()))), " ".join(words)
    return sorted(
        found, key=lambda a: (a.name.casefold() != name, not a.name.casefold().startswith(name))
    )


class Rename(Dialog):
    def __init__(self, agent: Agent, rename: Callable[[Agent, str], None]) -> None:
        self._agent, self._rename = agent, rename
        self._box = TextBox(agent.name, selected=True)

    def panel(self, now: float) -> Panel:
        return Prompt(f"Rename {self._agent.name}", "New name", self._box, "Rename")

    def handle(self, given: Input) -> bool:
        name = self._box.value.strip()
        if given is not Action.CONFIRM or not name:
            self._box = self._box.edited(given)
            return True
        if name != self._agent.name:
            self._rename(self._agent, name)
        return False
