"""What the chat and the board share: the list of rooms beside them, and the head above."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pygame import Rect, Surface

from presence.room import Room
from presence.room_wording import state_of
from world.inputs import Action, Select
from world.panels.queue import clear_of_queue
from world.ui import colours, text
from world.ui.column import Column
from world.ui.kit import Kit
from world.ui.sheet import Button, Sheet

ROOMS = "rooms"
_ENTRY, _TITLE, _HEAD, _FOOTER, _MARGIN = 46, 48, 62, 40, 16


class Tab(StrEnum):
    CHAT = "Chat"
    BOARD = "Board"


class Entry(NamedTuple):
    """A room in the list."""

    name: str
    title: str
    # Such as "closed" or "read-only".
    mark: str
    note: str
    progress: tuple[int, int]
    mission: str
    direct: bool

    @classmethod
    def of(cls, room: Room) -> "Entry":
        here = sum(not member.away for member in room.members)
        note = f"{here} member{'s' * (here != 1)}"
        note = room.mirror.source if room.mirror else "direct line" if room.direct else note
        mark = state_of(room).replace("open", "")
        return cls(
            room.name,
            title_of(room),
            mark,
            note,
            room.board.progress,
            room.board.mission,
            bool(room.direct),
        )


def title_of(room: Room) -> str:
    return room.name if room.direct else f"#{room.name}"


@dataclass(frozen=True)
class Frame:
    entries: tuple[Entry, ...]
    chosen: int
    tab: Tab
    scripted: bool

    def paint(self, kit: Kit, area: Rect, buttons: list[Button]) -> tuple[Sheet, Rect]:
        """Returns the sheet, and the room that is left on it for the chat or the board."""
        place = clear_of_queue(kit, area, (kit.px(900), kit.px(660)), kit.px(700))
        sheet = Sheet(kit.panel(place.size), place)
        inside = sheet.image.get_rect().inflate(-4 * kit.line, -4 * kit.line)
        side = inside.move_to(width=min(kit.px(220), inside.width * 28 // 100))
        kit.plate(sheet.image, side, colours.WELL)
        self._list(kit, sheet, side.inflate(-2 * kit.gap, -2 * kit.gap))
        left = side.right + kit.px(_MARGIN)
        main = Rect(left, inside.y, inside.right - left - kit.px(_MARGIN), inside.height)
        subtitled = self.tab is Tab.CHAT and self.entries and self.entries[self.chosen].mission
        head = main.move_to(height=kit.px(_HEAD if subtitled else _TITLE))
        footer = main.move_to(y=main.bottom - kit.px(_FOOTER), height=kit.px(_FOOTER))
        self._head(kit, sheet, head)
        sheet.add_buttons(kit, [*buttons, ("Esc", "Close", Action.BACK)], footer)
        return sheet, main.move_to(
            y=head.bottom + kit.px(10), height=footer.y - head.bottom - kit.px(10)
        )

    def _list(self, kit: Kit, sheet: Sheet, rect: Rect) -> None:
        top, step = rect.move_to(height=kit.px(36)).inflate(-2 * kit.px(8), 0), kit.px(_ENTRY)
        text.draw(sheet.image, f"ROOMS · {len(self.entries)}", kit.caption, midleft=top.midleft)
        buttons: list[Button] = [("↓", "", Action.DOWN), ("↑", "", Action.UP)]
        x = top.right
        for key, _, action in buttons if len(self.entries) > 1 else ():
            cap = kit.keycap(key)
            place = sheet.image.blit(cap, cap.get_rect(midright=(x, top.centery)))
            sheet.spots.append((place, action))
            x = place.x - kit.px(3)
        fit = max(1, (rect.bottom - top.bottom) // step)
        first = max(0, min(self.chosen - fit // 2, len(self.entries) - fit))
        for number, entry in enumerate(self.entries[first : first + fit]):
            row = Rect(rect.x, top.bottom + number * step, rect.width, step - kit.line)
            if first + number == self.chosen:
                kit.plate(sheet.image, row, colours.RAISED)
            _draw_entry(kit, sheet.image, row.inflate(-2 * kit.px(8), 0), entry)
            sheet.spots.append((row, Select(ROOMS, entry.name)))

    def _head(self, kit: Kit, sheet: Sheet, rect: Rect) -> None:
        image, right = sheet.image, rect.right
        entry = self.entries[self.chosen] if self.entries else None
        image.fill(colours.RAISED, (rect.x, rect.bottom, rect.width, kit.px(1)))
        if entry and entry.mission and self.tab is Tab.CHAT:
            mission, below = kit.style(13, colours.MUTED), (rect.x, rect.bottom - kit.px(6))
            text.draw(image, entry.mission, mission, rect.width, bottomleft=below)
        rect = rect.move_to(height=kit.px(_TITLE))
        tabs = (Tab.BOARD, Action.BOARD), (Tab.CHAT, Action.CHAT)
        for tab, action in () if entry and entry.direct and self.tab is Tab.CHAT else tabs:
            chip = kit.chip(tab, lit=tab is self.tab)
            place = image.blit(chip, chip.get_rect(midright=(right, rect.centery)))
            sheet.spots.append((place, action))
            right = place.x - kit.px(4)
        marks = [kit.badge("SCRIPTED", colours.UNREAL)] * self.scripted
        if entry and entry.mark:
            marks.append(kit.badge(entry.mark.upper(), colours.MUTED))
        room = right - rect.x - sum(mark.width + kit.px(8) for mark in marks) - kit.gap
        title = entry.title if entry else "Rooms"
        x = text.draw(image, title, kit.title, room, midleft=rect.midleft).right
        for mark in marks:
            x = image.blit(mark, mark.get_rect(midleft=(x + kit.px(8), rect.centery))).right


@dataclass(frozen=True)
class NoRooms:
    frame: Frame

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet, rect = self.frame.paint(kit, area, [])
        column, code = Column(kit, rect.width), kit.code.tinted(colours.ACCENT)
        column.paragraph("No room is open yet", kit.style(16).bold())
        column.paragraph(
            "In a room, agents and people talk, and divide a piece of work on a board. Ask Max for "
            "a team, or open one yourself.",
            kit.body,
        )
        column.heading("Start a team in a room")
        column.well('agentfloor spawn "Add a dark mode" --agents 3', code)
        column.heading("Open an empty one")
        column.well("agentfloor room open dark-mode", code)
        column.draw(sheet.image, rect)
        return sheet


def _draw_entry(kit: Kit, target: Surface, rect: Rect, entry: Entry) -> None:
    upper, lower = rect.y + kit.px(14), rect.y + kit.px(32)
    faded = entry.mark == "closed"
    title = kit.strong.tinted(colours.MUTED) if faded else kit.strong
    text.draw(target, entry.title, title, rect.width, midleft=(rect.x, upper))
    right, (finished, slices) = rect.right, entry.progress
    if slices:
        count = kit.small.tinted(colours.DONE) if finished == slices else kit.small
        right = (
            text.draw(target, f"{finished}/{slices}", count, midright=(right, lower)).x - kit.gap
        )
    if slices and not entry.mark and rect.width > kit.px(150):
        gauge = Rect(0, 0, kit.px(44), kit.px(6)).move_to(midright=(right, lower))
        kit.gauge(target, gauge, finished / slices, colours.DONE)
        right = gauge.x - kit.gap
    x = rect.x
    if entry.mark:
        mark = kit.small.tinted(colours.UNREAL)
        x = text.draw(target, entry.mark, mark, right - x, midleft=(x, lower)).right + kit.gap
    if right - x > kit.px(40):
        text.draw(target, entry.note, kit.small, right - x, midleft=(x, lower))
