"""Walks within one plan."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from math import dist
from typing import ClassVar
from weakref import WeakKeyDictionary

from pygame import Rect

from maps.grid import CELL, Grid, Point
from maps.plan import Plan, Side

# How far a smoothed line keeps from anything solid. A cell's centre is 4 px from its edges.
CLEARANCE = 3
KEPT_FIELDS = 24
KEPT_WALKS = 512


class Field:
    """The way back to `source` from every cell that can reach it.

    Neighbours are at most one step apart in distance, so the distance modulo 3 is enough to tell
    which is nearer: the whole field is three bits a cell.
    """

    def __init__(self, grid: Grid, source: int) -> None:
        phases = [0, 0, 0]
        for distance, wave in enumerate(grid.waves(source)):
            phases[distance % 3] |= wave
        length = len(grid.is_free) // 8 + 1
        self._phases = [phase.to_bytes(length, "little") for phase in phases]
        self._steps = (1, -1, grid.stride, -grid.stride)
        self.source = source
        self.area = sum(phase.bit_count() for phase in phases)

    def _phase(self, cell: int) -> int | None:
        for phase, bits in enumerate(self._phases):
            if bits[cell >> 3] >> (cell & 7) & 1:
                return phase
        return None

    def __contains__(self, cell: int) -> bool:
        return self._phase(cell) is not None

    def corners(self, cell: int) -> list[int] | None:
        """A shortest way from `cell` to the source, as its ends and the cells where it turns."""
        if (phase := self._phase(cell)) is None:
            return None
        corners, step = [], 0
        while cell != self.source:
            phase = (phase - 1) % 3
            nearer, ahead = self._phases[phase], cell + step
            if not nearer[ahead >> 3] >> (ahead & 7) & 1:
                corners.append(cell)
                for step in self._steps:
                    ahead = cell + step
                    if nearer[ahead >> 3] >> (ahead & 7) & 1:
                        break
            cell = ahead
        return [*corners, cell]


class Floor:
    """The walkable part of a plan, with what has been worked out about it so far."""

    _of_plan: ClassVar[WeakKeyDictionary[Plan, Floor]] = WeakKeyDictionary()

    @classmethod
    def of(cls, plan: Plan) -> Floor:
        if plan not in cls._of_plan:
            cls._of_plan[plan] = cls(plan)
        return cls._of_plan[plan]

    def __init__(self, plan: Plan) -> None:
        self._grid = plan.solid
        self._door = plan.door
        self._links = plan.links
        self._seats = [desk.seat for desk in plan.desks]
        self._fields: dict[int, Field] = {}
        self.walk = lru_cache(KEPT_WALKS)(self._walk)
        self.exits = lru_cache(None)(self._exits)

    @cached_property
    def main(self) -> Field | None:
        """The region of the door; with no door, the largest one that has a desk or a link."""
        grid = self._grid
        seeds: Iterable[int] = grid.free_near(self._door) if self._door else []
        if not seeds:
            links = [link.center for link in self._links.values()]
            places = [*links, *self._seats, grid.rect.center]
            anywhere = [grid.is_free.index(1)] if 1 in grid.is_free else []
            seeds = chain(chain.from_iterable(map(grid.free_near, places)), anywhere)
        regions: list[Field] = []
        for seed in seeds:
            if not any(seed in region for region in regions):
                regions.append(self._field(seed))
                if regions[-1].area * 2 > grid.is_free.count(1):
                    break
        return max(regions, key=lambda region: region.area, default=None)

    def is_open(self, point: Point) -> bool:
        """Whether `point` is in the main region."""
        grid = self._grid
        return bool(
            self.main and grid.rect.collidepoint(point) and grid.cell_at(point) in self.main
        )

    def outermost(self, side: Side) -> Point | None:
        """The point of the main region nearest to a side, and then to that side's middle."""
        whole = self._grid.rect
        xs, ys = range(CELL // 2, whole.w, CELL), range(CELL // 2, whole.h, CELL)
        across = side in ("left", "right")
        depths = xs if across else ys
        for depth in reversed(depths) if side in ("right", "bottom") else depths:
            line = [(depth, y) for y in ys] if across else [(x, depth) for x in xs]
            if found := [point for point in line if self.is_open(point)]:
                return min(found, key=lambda point: dist(point, whole.center))
        return None

    def _exits(self, side: Side) -> list[Point]:
        """The points of the main region that lie on the plan's very edge, across its link."""
        if side not in self._links:
            return []
        link, whole = self._links[side], self._grid.rect
        edge = Rect(link)
        if side in ("left", "right"):
            edge.x, edge.w = (0 if side == "left" else whole.w - 1), 1
        else:
            edge.y, edge.h = (0 if side == "top" else whole.h - 1), 1
        points = (self._grid.centre(cell) for run in self._grid.runs_under(edge) for cell in run)
        return [point for point in points if self.is_open(point)]

    def _walk(self, start: Point, goal: Point) -> tuple[Point, ...] | None:
        """As `Office.path`, in the plan's own pixels."""
        grid = self._grid
        first, last = self._foothold(start), self._foothold(goal)
        if first is None or last is None:
            return None
        if last in self._fields:
            cells = self._field(last).corners(first)
        elif cells := self._field(first).corners(last):
            cells.reverse()
        if cells is None:
            return None
        points = [start, *map(grid.centre, cells)]
        if grid.rect.collidepoint(goal) and grid.cell_at(goal) == last and goal != points[-1]:
            points.append(goal)
        return self._straighten(points)

    def _foothold(self, point: Point) -> int | None:
        """The free cell that stands for `point`: if it can, not the gap behind a sofa."""
        cells = self._grid.free_near(point)
        if len(cells) > 1 and self.main:
            cells = [cell for cell in cells if cell in self.main] or cells
        return cells[0] if cells else None

    def _field(self, source: int) -> Field:
        field = self._fields.pop(source, None) or Field(self._grid, source)
        self._fields[source] = field
        if len(self._fields) > KEPT_FIELDS:
            del self._fields[next(iter(self._fields))]
        return field

    def _straighten(self, points: list[Point]) -> tuple[Point, ...]:
        kept = [points[0]]
        for point, following in pairwise(points[1:]):
            if point != kept[-1] and not self._is_clear(kept[-1], following):
                kept.append(point)
        return *kept[1:], points[-1]

    def _is_clear(self, a: Point, b: Point) -> bool:
        """Whether a straight walk keeps its clearance, tested a row of cells at a time."""
        grid = self._grid
        (x0, y0), (x1, y1) = (a, b) if a[1] <= b[1] else (b, a)
        if not (grid.rect.collidepoint(a) and grid.rect.collidepoint(b)):
            return False
        slope = (x1 - x0) / (y1 - y0) if y1 != y0 else 0
        is_free, stride = grid.is_free, grid.stride
        for row in range((y0 - CLEARANCE) // CELL, (y1 + CLEARANCE) // CELL + 1):
            enters, leaves = row * CELL - CLEARANCE, (row + 1) * CELL + CLEARANCE
            left = x0 + slope * (enters - y0) if enters > y0 else x0
            right = x0 + slope * (leaves - y0) if leaves < y1 else x1
            if left > right:
                left, right = right, left
            start = (row + 1) * stride
            first, last = (left - CLEARANCE) // CELL, (right + CLEARANCE) // CELL
            if row < 0 or is_free.find(0, start + int(first), start + int(last) + 1) >= 0:
                return False
        return True
