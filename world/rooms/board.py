"""A room's board: its mission, and who holds each slice of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from presence.room import Board, Message, Room, Slice, SliceState
from world.inputs import Action
from world.rooms.frame import Frame
from world.ui import colours, pictures, text
from world.ui.colours import Colour
from world.ui.column import Column, write
from world.ui.kit import Kit
from world.ui.sheet import Sheet

_LANES = {
    SliceState.OPEN: ("FREE", colours.PAPER),
    SliceState.HELD: ("CLAIMED", colours.WORKING),
    SliceState.FINISHED: ("FINISHED", colours.DONE),
}
_FACE, _INSET = 20, 9
_LINES = 5


@dataclass(frozen=True)
class BoardPanel:
    frame: Frame
    room: Room
    # By the names of members who have a desk.
    looks: Mapping[str, int]
    scroll: int

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet, view = self.frame.paint(kit, area, [("G", "Chat", Action.CHAT)])
        board, column = self.room.board, Column(kit, view.width)
        column.heading("Mission")
        muted = kit.style(14, colours.MUTED)
        column.paragraph(
            board.mission or "None is pinned.", kit.style(16) if board.mission else muted
        )
        column.space(10)
        column.block(kit.px(20), partial(_draw_progress, kit, board))
        column.space(12)
        if board.slices:
            self._add_lanes(kit, column)
        else:
            column.paragraph("Nothing has been claimed on this board.", muted)
        self._add_talk(kit, column)
        sheet.overflow, sheet.page = (
            column.draw(sheet.image, view, self.scroll),
            view.height * 4 // 5,
        )
        return sheet

    def _add_talk(self, kit: Kit, column: Column) -> None:
        """Beside the record, the talk that changes none of it."""
        room = self.room
        if room.recent:
            column.heading("Said lately")
        for message in room.recent[-_LINES:]:
            column.block(kit.px(20), partial(_draw_line, kit, message))
        if room.floor.paused and room.open:
            column.space(8)
            column.well(room.floor.paused, kit.style(13, colours.UNREAL).bold())

    def _add_lanes(self, kit: Kit, column: Column) -> None:
        step = (column.width + kit.px(10)) // len(_LANES)
        lanes = []
        for state, (heading, colour) in _LANES.items():
            slices = [one for one in self.room.board.slices if one.state is state]
            lanes.append(self._lane(kit, step - kit.px(10), heading, colour, slices))

        def paint(target: Surface, rect: Rect) -> None:
            for number, lane in enumerate(lanes):
                place = Rect(rect.x + number * step, rect.y, step - kit.px(10), rect.height)
                kit.plate(target, place.clip(target.get_clip().inflate(0, kit.pad)), colours.WELL)
                lane.paint(target, (place.x + kit.px(8), place.y + kit.px(8)))

        column.block(max(kit.px(160), *(lane.height + kit.px(10) for lane in lanes)), paint)

    def _lane(
        self, kit: Kit, width: int, heading: str, colour: Colour, slices: Sequence[Slice]
    ) -> Column:
        lane = Column(kit, width - 2 * kit.px(8))
        lane.paragraph(f"{heading} · {len(slices)}", kit.caption.tinted(colour), 1)
        lane.space(6)
        for one in slices:
            self._add_note(kit, lane, one, colour)
        return lane

    def _add_note(self, kit: Kit, lane: Column, one: Slice, colour: Colour) -> None:
        inset, plain = kit.px(_INSET), kit.style(12, colours.INK)
        bold = kit.style(14, colours.INK).bold()
        name = lane.wrapped(one.name, bold, 2 * inset)
        note = lane.wrapped(one.note, plain, 2 * inset) if one.note else []
        written = len(name) * bold.leading + len(note) * plain.leading

        def paint(target: Surface, rect: Rect) -> None:
            kit.plate(target, rect.move(0, kit.line), colours.INK)
            kit.plate(target, rect, colour)
            at = rect.move(inset, kit.px(7))
            write(target, at, name, bold)
            write(target, at.move(0, len(name) * bold.leading), note, plain)
            if one.holder:
                x, middle = at.x, at.y + written + kit.px(4 + _FACE // 2)
                if one.holder in self.looks:
                    face = pictures.portrait(kit, self.looks[one.holder], _FACE)
                    x = target.blit(face, face.get_rect(midleft=(x, middle))).right + kit.gap
                text.draw(target, one.holder, plain, rect.right - inset - x, midleft=(x, middle))

        lane.block(written + kit.px(14) + (kit.px(_FACE + 5) if one.holder else 0), paint)
        lane.space(8)


def _draw_line(kit: Kit, message: Message, target: Surface, rect: Rect) -> None:
    plain, left = kit.style(13, colours.MUTED), rect.x + kit.px(76)
    text.draw(target, message.sender, kit.style(13).bold(), kit.px(70), midleft=rect.midleft)
    text.draw(target, message.text, plain, rect.right - left, midleft=(left, rect.centery))


def _draw_progress(kit: Kit, board: Board, target: Surface, rect: Rect) -> None:
    finished, slices = board.progress
    version = text.draw(target, f"version {board.version}", kit.small, midright=rect.midright)
    if slices:
        words, style = f"{finished} of {slices} finished", kit.style(13, colours.DONE).bold()
        left = text.draw(target, words, style, midleft=rect.midleft).right + kit.pad
        gauge = Rect(left, rect.centery - kit.px(4), max(0, version.x - kit.pad - left), kit.px(8))
        kit.gauge(target, gauge, finished / slices, colours.DONE)
