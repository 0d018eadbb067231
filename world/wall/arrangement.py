"""How a wall of any shape is shared between the floor and the queue."""

from typing import NamedTuple

from pygame import Rect

# In design pixels, which are screen pixels at 1080p.
_QUEUE_WIDTH, _WIDEST_QUEUE = 480, 720
_FLOOR_WIDTH = 1440
_SHORT_SIDE, _LEAST_LONG_SIDE = 1080, 1600
_PORTRAIT_FLOOR_SHARE = 0.56


class Arrangement(NamedTuple):
    floor: Rect
    queue: Rect
    # Screen pixels to a design pixel.
    unit: float


def arrange(size: tuple[int, int], ui_scale: float) -> Arrangement:
    width, height = size
    unit = min(min(size) / _SHORT_SIDE, max(size) / _LEAST_LONG_SIDE)
    if height > width:
        split = min(round(height * _PORTRAIT_FLOOR_SHARE), width)
        floor, queue = Rect(0, 0, width, split), Rect(0, split, width, height - split)
        return Arrangement(floor, queue, unit * min(ui_scale, 1.5))
    spare = width - _FLOOR_WIDTH * unit
    unit = min(unit * ui_scale, width / 2 / _QUEUE_WIDTH)
    split = width - round(min(max(spare, _QUEUE_WIDTH * unit), _WIDEST_QUEUE * unit))
    return Arrangement(Rect(0, 0, split, height), Rect(split, 0, width - split, height), unit)
