"""Where a beacon, a callout or a bubble goes to hide the least. Measures are screen pixels."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from world.floor import plates
from world.floor.board import Board, Pin
from world.floor.camera import Point
from world.ui.colours import Colour
from world.ui.kit import Kit

# Where a beacon may move when another would hide it, in widths and heights of its core.
_NUDGES = ((0, 0), (1, 0), (-1, 0), (0, -1), (2, 0), (-2, 0), (1, -1), (-1, -1), (2, -1), (-2, -1))
# In floor pixels from the top-centre of someone seated: the top of their monitor.
_OVER_MONITOR = (19, 15)
# A face is worth this many times its area in names and banners.
_FACE_WORTH = 4


class Berth(NamedTuple):
    """A place for a callout. Its tail leaves it at `root`, and points along `way`."""

    rect: Rect
    root: Point
    way: Point


class Pointer(NamedTuple):
    """Pins labels with tails, each where it covers least of `faces` and `signs`."""

    board: Board
    kit: Kit
    faces: list[Rect]
    signs: list[Rect]

    def pin(
        self, image: Surface, colour: Colour, key: str, words: str, body: Rect, insist: bool
    ) -> bool:
        """False if there is no room beside the agent's beacon, or else its head.

        Unless you `insist`, a place that would hide much of a face is no room.
        """
        length, beside = self.kit.px(plates.TAIL), self.board.markers.get(key, body)
        free = (it for it in _berths(image.size, beside, body, length) if self.board.free(it.rect))
        if best := self._least_harmful(free, math.inf if insist else body.width**2 // 2):
            tail = plates.tail(self.kit, colour, best.way)
            middle = Vector2(best.root) + Vector2(best.way) * (length // 2)
            self.board.put(Pin(image, best.rect, key, words))
            self.board.put(Pin(tail, tail.get_rect(center=middle), key))
        return best is not None

    def _least_harmful(self, berths: Iterator[Berth], too_much_face: float) -> Berth | None:
        best, least = None, math.inf
        for berth in berths:
            if (hidden := covered(self.faces, berth.rect)) >= too_much_face:
                continue
            harm = _FACE_WORTH * hidden + covered(self.signs, berth.rect)
            if not harm:
                return berth
            if harm < least:
                best, least = berth, harm
        return best


def covered(spare: list[Rect], rect: Rect) -> int:
    """How many pixels of `spare` lie under `rect`."""
    area = 0
    for index in rect.collidelistall(spare):
        part = rect.clip(spare[index])
        area += part.width * part.height
    return area


def beacon_place(
    size: Point, body: Rect, scale: int, at_desk: bool, faces: list[Rect], within: Rect
) -> Rect:
    """Over the head; or over the monitor, if that spares a face; or, from afar, on the agent."""
    rect = Rect((0, 0), size)
    places = [rect.move_to(midbottom=body.midtop)]
    if at_desk:
        places.append(places[0].move(_OVER_MONITOR[0] * scale, _OVER_MONITOR[1] * scale))
    if _dwarfs(rect, body):
        places.append(rect.move_to(center=body.center))
    # Its corners are clear, and a brush against someone's hair is not worth moving for.
    slight, margin = (4 * scale) ** 2, -size[0] // 6
    best, least = rect, math.inf
    for place in places:
        place.clamp_ip(within)
        if not (harm := covered(faces, place.inflate(margin, 0)) // slight):
            return place
        if harm < least:
            best, least = place, harm
    return best


def nudged(rect: Rect, cores: list[Rect], within: Rect) -> Rect:
    """Just far enough to be seen behind the beacons with `cores`, to which it adds its own."""
    core = rect.scale_by(0.6)
    wide, high = core.width + 2, core.height + 2
    for across, up in _NUDGES:
        moved = core.move(across * wide, up * high)
        if moved.collidelist(cores) < 0:
            place = rect.move(across * wide, up * high)
            if within.contains(place):
                cores.append(moved)
                return place
    return rect


def _dwarfs(marker: Rect, body: Rect) -> bool:
    """Then the eye finds the beacon, not the agent."""
    return marker.width > 3 * body.width


def _berths(size: Point, marker: Rect, body: Rect, tail: int) -> Iterator[Berth]:
    """Those from which a tail of length `tail` touches the beacon or its agent, best first."""
    rect, inset = Rect((0, 0), size), 2 * tail
    level = marker.top + marker.height * 4 // 9
    rise = max(0, size[1] // 2 - inset)
    for lift in (0, -rise, rise):
        right, left = (marker.right + tail, level), (marker.left - tail, level)
        yield Berth(rect.move_to(midleft=right).move(0, lift), right, (-1, 0))
        yield Berth(rect.move_to(midright=left).move(0, lift), left, (1, 0))
    above = marker.centerx, marker.top - tail
    below = body.centerx, max(body.bottom, marker.bottom) + tail
    slide = max(0, size[0] // 2 - inset - tail)
    for shift in (0, slide, -slide):
        yield Berth(rect.move_to(midbottom=above).move(shift, 0), above, (0, 1))
        if marker.bottom >= body.bottom or not _dwarfs(marker, body):
            yield Berth(rect.move_to(midtop=below).move(shift, 0), below, (0, -1))
