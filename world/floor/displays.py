"""The meeting room's screen and whiteboard, which show the room that was active last.

Their faces are part of the pixel layer. Their words lie over it, where those can be read.
"""

from collections.abc import Iterator

from pygame import Rect

from presence.room import Room, SliceState
from sprites.place import displays
from world.floor import plates
from world.floor.board import Board
from world.floor.camera import Camera
from world.floor.layer import LARGEST, Film, Sprite
from world.floor.things import Placed, Thing
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.typefaces import Face

_CHAT_LINES = 3
_TYPE = 10
_PEN: Colour = (52, 58, 96)
_MARKS = {SliceState.OPEN: "○", SliceState.HELD: "●", SliceState.FINISHED: "✓"}


def cast(things: list[Placed], room: Room, camera: Camera, worded: bool) -> Iterator[Sprite]:
    """Without `worded`, bars and scribbles stand for the words."""
    for thing, face in _faces(things, camera):
        if thing.thing is Thing.SCREEN:
            recent = () if worded else room.recent[-_CHAT_LINES:]
            film = Film(displays.chat, (face.size, tuple(20 + it.seq * 23 % 50 for it in recent)))
        else:
            cards = tuple(sorted(one.state for one in room.board.slices))
            film = Film(displays.board, (face.size, cards, not worded))
        yield Sprite(film, face, (thing.depth, 1, thing.thing))


def pin(
    board: Board, things: list[Placed], room: Room, camera: Camera, kit: Kit, worded: bool
) -> None:
    """Without `worded`, only the screen's title."""
    style = kit.style(_TYPE)
    for thing, face in _faces(things, camera):
        rect = camera.rect_to_screen(face).inflate(-kit.px(6), 0)
        # At the right edge its lines are cut short, not left out.
        rect.width = min(rect.width, board.rect.right - rect.x)
        if not rect.colliderect(board.rect):
            continue
        if thing.thing is Thing.SCREEN:
            pitch = max(style.height, rect.height // (_CHAT_LINES + 1))
            lines, ink = _chat(room, rect.height // pitch - 1 if worded else 0), colours.TEXT
        else:
            pitch, ink = style.height, _PEN
            rows = (rect.height - (displays.CARD_ROWS - 1) * camera.lens.scale) // pitch
            lines = _claims(room)[: rows if worded else 0]
        for row, line in enumerate(lines):
            pen = kit.style(_TYPE, ink, Face.REGULAR if row else Face.BOLD)
            image = text.render(line, pen, rect.width)
            place = image.get_rect(midleft=(rect.x, rect.y + row * pitch + pitch // 2))
            board.offer(image, (place,), None, line)


def _faces(things: list[Placed], camera: Camera) -> Iterator[tuple[Placed, Rect]]:
    for thing in things:
        if thing.thing is not Thing.MAX and thing.rect:
            face = camera.lens.moved(thing.rect)
            yield thing, face.clip(Rect(0, 0, LARGEST, LARGEST).move_to(center=face.center))


def _chat(room: Room, lines: int) -> list[str]:
    recent = room.recent[-lines:] if lines > 0 else ()
    return [
        plates.short(line) for line in (f"#{room.name}", *(f"{m.sender}: {m.text}" for m in recent))
    ]


def _claims(room: Room) -> list[str]:
    """What is being worked on comes first."""
    done, total = room.board.progress
    slices = sorted(room.board.slices, key=lambda one: (one.finished, one.holder is None))
    lines = (
        f"{_MARKS[one.state]} {f'{one.holder}: ' if one.holder else ''}{one.name}" for one in slices
    )
    return [f"{done} of {total} finished" if total else "No slices yet", *map(plates.short, lines)]
