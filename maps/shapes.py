"""Tiled's shapes as rectangles that block walking."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, floor, sin, tau

from pygame import Rect, Vector2
from pytmx import TiledObject

from maps.document import MAX_SIDE_PIXELS

ELLIPSE_CORNERS = 24
STRIP = 2


def pixel(value: float) -> int:
    """The nearest whole pixel; unlike `round`, halves all go one way."""
    return floor(value + 0.5)


def outline(shape: TiledObject) -> list[Vector2]:
    """The corners of an object that is not a tile, rotated as in Tiled."""
    anchor, half = Vector2(shape.x, shape.y), Vector2(shape.width, shape.height) / 2
    if shape.shape in ("polygon", "polyline"):
        points = [Vector2(point) - anchor for point in shape.points]
        if shape.shape == "polyline":
            points += reversed(points)
    elif shape.shape == "ellipse":
        angles = (tau * corner / ELLIPSE_CORNERS for corner in range(ELLIPSE_CORNERS))
        points = [half + Vector2(half.x * cos(angle), half.y * sin(angle)) for angle in angles]
    else:
        points = box(shape.width, shape.height)
    return [anchor + point.rotate(shape.rotation) for point in points]


def box(width: float, height: float) -> list[Vector2]:
    return [Vector2(0, 0), Vector2(width, 0), Vector2(width, height), Vector2(0, height)]


def bounds(points: Sequence[Vector2]) -> Rect:
    xs, ys = [pixel(point.x) for point in points], [pixel(point.y) for point in points]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def cover(points: Sequence[Vector2]) -> list[Rect]:
    """Rectangles that cover a polygon and its edges."""
    edges = list(pairwise([*points, points[0]]))
    whole = bounds(points)
    if len(points) == 4 and all(min(abs(a.x - b.x), abs(a.y - b.y)) < 0.01 for a, b in edges):
        if whole or len({tuple(point) for point in points}) == 1:
            return [whole]
        return [Rect(whole.topleft, (max(whole.w, 1), max(whole.h, 1)))]
    rects = []
    for a, b in edges:
        steps = min(int(a.distance_to(b)) // STRIP + 1, MAX_SIDE_PIXELS)
        rects += [Rect(a.lerp(b, step / steps), (1, 1)) for step in range(steps)]
    for y in range(max(whole.top, -MAX_SIDE_PIXELS), min(whole.bottom, MAX_SIDE_PIXELS), STRIP):
        crossings = sorted(
            a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y) for a, b in edges if (a.y > y) != (b.y > y)
        )
        spans = zip(crossings[::2], crossings[1::2], strict=True)
        rects += [Rect(left, y, right - left, 1) for left, right in spans]
    return rects
