"""A room's chat: what was said and to whom, what is still pending, and the box to post from."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from presence.addressing import receipts
from presence.room import Kind, Message, Room
from world.inputs import Action, Select
from world.rooms import delivery
from world.rooms.draft import Draft, audiences_in
from world.rooms.frame import Frame, title_of
from world.ui import colours, pictures, text, text_box
from world.ui.column import Column, write
from world.ui.kit import Kit
from world.ui.sheet import Button, Sheet

AUDIENCES = "audiences"
_FACE, _INDENT = 32, 42
_MOST_WAITING = 3


@dataclass(frozen=True)
class Chat:
    frame: Frame
    room: Room
    messages: tuple[Message, ...]
    # By the names of members who have a desk.
    looks: Mapping[str, int]
    # For whom messages wait, and why.
    waiting: Mapping[str, str]
    draft: Draft
    # Why you cannot post here.
    obstacle: str
    # How far it is scrolled back.
    up: int

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet, rect = self.frame.paint(kit, area, self._buttons())
        below = Column(kit, rect.width)
        self._add_standing(kit, below)
        if self.obstacle:
            below.space(6)
            below.well(self.obstacle, kit.style(13, colours.MUTED))
        box = Rect(0, 0, rect.width, 0 if self.obstacle else kit.px(text_box.HEIGHT))
        box.bottomleft = rect.bottomleft
        ways = 0 if self.obstacle else kit.px(8 if self.room.direct else 56)
        foot = Rect(rect.x, box.y - ways - below.height, rect.width, below.height)
        below.draw(sheet.image, foot)
        if not self.obstacle:
            if not self.room.direct:
                self._add_audiences(kit, sheet, Rect(rect.x, foot.bottom, rect.width, ways))
            sheet.text_box = box
            self.draft.box.draw(kit, sheet.image, box, f"Message {title_of(self.room)}")
        self._add_history(kit, sheet, rect.move_to(height=max(1, foot.y - rect.y - kit.px(4))))
        return sheet

    def _buttons(self) -> list[Button]:
        if self.obstacle:
            return [("Ctrl B", "Board", Action.BOARD)]
        send: Button = "Enter", "Send", Action.CONFIRM
        if self.room.direct:
            return [send]
        return [send, ("Tab", "To whom", Action.NEXT_NEED), ("Ctrl B", "Board", Action.BOARD)]

    def _add_history(self, kit: Kit, sheet: Sheet, view: Rect) -> None:
        column, room = Column(kit, view.width), self.room
        first = self.messages[0].seq if self.messages else room.dropped + 1
        if first > room.dropped + 1:
            column.paragraph(f"{first - room.dropped - 1:,} earlier: scroll up", kit.small)
        elif room.dropped:
            column.paragraph("Earlier messages are no longer kept.", kit.small)
        elif not self.messages:
            column.paragraph("Nothing has been said yet.", kit.style(13, colours.MUTED))
        for message in self.messages:
            self._add_message(kit, column, message)
        sheet.overflow, sheet.page = max(0, column.height - view.height), view.height * 4 // 5
        column.draw(sheet.image, view, max(0, sheet.overflow - self.up))
        if self.up and (newer := room.last - self.messages[-1].seq if self.messages else 0):
            pill = kit.chip(f"↓ {newer} new", lit=True)
            place = sheet.image.blit(pill, pill.get_rect(midbottom=view.midbottom))
            sheet.spots.append((place, Action.PAGE_DOWN))

    def _add_message(self, kit: Kit, column: Column, message: Message) -> None:
        """Every body is set in from the names, so no line of one can pass for another message."""
        indent, hub = kit.px(_INDENT), message.kind is Kind.HUB
        body = kit.style(13, colours.MUTED) if hub else kit.body
        lines = column.wrapped(message.text.strip(), body, indent)
        state = self._state_of(message)
        height = kit.px(20) + len(lines) * body.leading + (kit.px(17) if state else 0)

        def paint(target: Surface, rect: Rect) -> None:
            self._draw_face(kit, target, rect, message)
            inside = rect.move_to(x=rect.x + indent, width=rect.width - indent)
            _draw_byline(kit, target, inside.move_to(height=kit.px(18)), message)
            write(target, inside.move(0, kit.px(19)), lines, body)
            x = inside.x
            for words, ink in state:
                style, room = kit.small.tinted(ink), inside.right - x
                x = (
                    text.draw(target, words, style, room, bottomleft=(x, rect.bottom)).right
                    + kit.pad
                )

        column.space(10)
        column.block(height, paint)

    def _state_of(self, message: Message) -> list[tuple[str, colours.Colour]]:
        """A person is told who took their message; of an agent's, only what is still pending."""
        if self.room.mirror or message.kind is Kind.HUB:
            return []
        taken, pending = receipts(self.room, message)
        word = "Pending for" if self.room.open else "Never reached"
        state = [(f"{word} {', '.join(pending)}", colours.UNREAL)] if pending else []
        if taken and message.kind is Kind.PERSON:
            state.append((f"✓ Delivered to {', '.join(taken)}", colours.DONE))
        return state

    def _draw_face(self, kit: Kit, target: Surface, rect: Rect, message: Message) -> None:
        if message.kind is Kind.PERSON:
            target.blit(pictures.person_portrait(kit, _FACE), rect)
        elif message.kind is Kind.AGENT and message.sender in self.looks:
            target.blit(pictures.portrait(kit, self.looks[message.sender], _FACE), rect)
        else:
            plate = Rect(rect.topleft, (kit.px(_FACE), kit.px(_FACE)))
            kit.plate(target, plate, colours.RAISED)
            letter = "#" if message.kind is Kind.HUB else message.sender[:1].upper()
            text.draw(target, letter, kit.strong.tinted(colours.MUTED), center=plate.center)

    def _add_standing(self, kit: Kit, column: Column) -> None:
        floor = self.room.floor
        lines = [f"Pending for {name}: {why}" for name, why in self.waiting.items()]
        if len(lines) > _MOST_WAITING:
            lines[_MOST_WAITING - 1 :] = [f"Pending for {len(lines) - _MOST_WAITING + 1} more"]
        if floor.turns and self.room.open:
            lines.append(f"Taking turns: {floor.speaker or 'anyone'} speaks next")
        if floor.paused and self.room.open:
            column.space(4)
            column.well(floor.paused, kit.style(13, colours.UNREAL).bold())
        if lines:
            column.space(4)
        for line in lines:
            column.block(kit.px(17), partial(_draw_line, kit, line))

    def _add_audiences(self, kit: Kit, sheet: Sheet, rect: Rect) -> None:
        image, draft, middle = sheet.image, self.draft, rect.y + kit.px(21)
        x = text.draw(image, "TO", kit.caption, midleft=(rect.x, middle)).right + kit.px(8)
        ways = audiences_in(self.room)
        chips = [(way, kit.chip(label, lit=draft.is_for(way))) for way, label in ways.items()]
        lit = next((number for number, way in enumerate(ways) if draft.is_for(way)), 0)
        while lit and sum(chip.width + kit.px(4) for _, chip in chips[: lit + 1]) > rect.right - x:
            chips, lit = chips[1:], lit - 1
        for way, chip in chips:
            if x + chip.width > rect.right:
                text.draw(image, "…", kit.small, midleft=(x, middle))
                break
            place = image.blit(chip, chip.get_rect(midleft=(x, middle)))
            sheet.spots.append((place, Select(AUDIENCES, way or "")))
            x = place.right + kit.px(4)
        text.draw(image, draft.effect, kit.small, rect.width, midleft=(rect.x, rect.y + kit.px(45)))


def _draw_line(kit: Kit, words: str, target: Surface, rect: Rect) -> None:
    text.draw(target, words, kit.small.tinted(colours.UNREAL), rect.width, midleft=rect.midleft)


def _draw_byline(kit: Kit, target: Surface, rect: Rect, message: Message) -> None:
    clock = time.strftime("%H:%M", time.localtime(message.at))
    right = text.draw(target, clock, kit.small, midright=rect.midright).x - kit.gap
    name = kit.strong.tinted(colours.ACCENT) if message.kind is Kind.PERSON else kit.strong
    parts = [(message.sender, name)]
    if message.kind is not Kind.AGENT:
        parts.append((message.kind.value, kit.small))
    if audience := delivery.audience_in_words(message):
        parts.append((audience, kit.small.tinted(colours.WORKING)))
    x = rect.x
    for words, style in parts:
        x = text.draw(target, words, style, right - x, midleft=(x, rect.centery)).right + kit.px(8)
