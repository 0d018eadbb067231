"""Where the floor is on the screen.

Three spaces: floor pixels (the map's own), canvas pixels (the floor's, shrunk in the overview) and
screen pixels (the canvas's, magnified by a whole number).
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pygame import Rect

Point = tuple[int, int]

MAX_SCALE = 6


@dataclass(frozen=True)
class Lens:
    """With `cutouts`, only those parts of the floor are shown, each moved by one of `offsets`."""

    scale: int = 1
    shrink: float = 1.0
    cutouts: tuple[Rect, ...] = ()
    offsets: tuple[Point, ...] = ()

    @property
    def overview(self) -> bool:
        return self.shrink < 1

    @property
    def zoom(self) -> float:
        return self.scale * self.shrink

    def shows(self, point: Point) -> bool:
        return not self.cutouts or Rect(point, (1, 1)).collidelist(self.cutouts) >= 0

    def on_canvas(self, point: Point) -> Point:
        """A point that is in no cutout goes to the edge of the nearest."""
        if not self.cutouts:
            return self.shrunk(point)
        dot = Rect(point, (1, 1))
        if (index := dot.collidelist(self.cutouts)) < 0:
            edges = [dot.clamp(cutout).topleft for cutout in self.cutouts]
            index = min(range(len(edges)), key=lambda at: math.dist(edges[at], point))
            point = edges[index]
        (x, y), (dx, dy) = self.shrunk(point), self.offsets[index]
        return x + dx, y + dy

    def moved(self, rect: Rect) -> Rect:
        """On the canvas, what keeps its size."""
        return rect.move_to(center=self.on_canvas(rect.center))

    def shrunk(self, point: Point) -> Point:
        return round(point[0] * self.shrink), round(point[1] * self.shrink)

    def shrunk_rect(self, rect: Rect) -> Rect:
        """Rects that touch on the floor still touch."""
        (left, top), (right, bottom) = map(self.shrunk, (rect.topleft, rect.bottomright))
        return Rect(left, top, right - left, bottom - top)

    def panes(self, floor: Rect) -> list[tuple[Rect, Point]]:
        """The rects of the canvas that show parts of `floor`, and how far each is moved."""
        pairs = zip(self.cutouts or (floor,), self.offsets or ((0, 0),), strict=True)
        return [(self.shrunk_rect(cutout).move(offset), offset) for cutout, offset in pairs]


def fitting(area: Rect, rect: Rect, density: int) -> Lens:
    """The closest lens that shows all of `area` in `rect`. `density` is the scale that is 1x."""
    zoom = min(rect.width / area.width, rect.height / area.height)
    if zoom >= density:
        return Lens(min(int(zoom), MAX_SCALE * density))
    return Lens(density, zoom / density)


def ladder(area: Rect, rect: Rect, density: int) -> list[Lens]:
    """The lenses that zooming steps through, from all of `area` in view to the closest."""
    close = [Lens(scale * density) for scale in range(1, MAX_SCALE + 1)]
    whole = fitting(area, rect, density)
    if not whole.overview:
        return close
    halves = [Lens(density, shrink) for shrink in (1 / 4, 1 / 2) if shrink > whole.shrink * 1.2]
    return [whole, *halves, *close]


class Camera:
    def __init__(self, rect: Rect, lens: Lens) -> None:
        self.rect = rect
        self.lens = lens
        # The part of the canvas that is on the screen.
        self.view = Rect(0, 0, *(math.ceil(side / lens.scale) for side in rect.size))

    @property
    def floor(self) -> Rect:
        """The part of the floor that is on the screen, for a lens with no cutouts."""
        size = [round(side / self.lens.zoom) for side in self.rect.size]
        return Rect(self.to_floor(self.rect.topleft), size)

    def look_at(self, point: Point, within: Rect) -> None:
        """Centre on a floor point, showing as little as possible beyond `within`."""
        view = self.view.copy()
        view.center = self.lens.shrunk(point)
        self.view = view.clamp(self.lens.shrunk_rect(within))

    def keep_left_of(self, edge: int, point: Point, margin: int) -> None:
        """Pan until a floor point is `margin` canvas pixels left of the screen's column `edge`."""
        clear = (edge - self.rect.x) // self.lens.scale
        furthest = self.view.x + max(clear - margin, clear // 2)
        self.view = self.view.move(max(0, self.lens.shrunk(point)[0] - furthest), 0)

    def to_screen(self, point: Point) -> Point:
        """From the canvas."""
        scale = self.lens.scale
        return (
            self.rect.x + (point[0] - self.view.x) * scale,
            self.rect.y + (point[1] - self.view.y) * scale,
        )

    def rect_to_screen(self, rect: Rect) -> Rect:
        scale = self.lens.scale
        return Rect(self.to_screen(rect.topleft), (rect.width * scale, rect.height * scale))

    def rects_to_screen(self, rects: Iterable[Rect]) -> list[Rect]:
        """For a crowd, at a fraction of the cost of one by one."""
        scale, (left, top) = self.lens.scale, self.to_screen((0, 0))
        if scale == 1:
            return [rect.move(left, top) for rect in rects]
        return [
            Rect(left + x * scale, top + y * scale, w * scale, h * scale) for x, y, w, h in rects
        ]

    def to_canvas(self, point: Point) -> Point:
        scale = self.lens.scale
        return (
            self.view.x + (point[0] - self.rect.x) // scale,
            self.view.y + (point[1] - self.rect.y) // scale,
        )

    def to_floor(self, point: Point) -> Point:
        """For a lens with no cutouts."""
        x, y = self.to_canvas(point)
        return round(x / self.lens.shrink), round(y / self.lens.shrink)

    def covering(self, rect: Rect) -> Rect:
        """The canvas pixels under a rect of the screen."""
        left, top = self.to_canvas(rect.topleft)
        right, bottom = self.to_canvas((rect.right - 1, rect.bottom - 1))
        return Rect(left, top, right - left + 1, bottom - top + 1)
