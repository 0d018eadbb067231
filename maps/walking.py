"""Walks within one plan."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain, groupby
from math import dist
from typing import ClassVar
from weakref import WeakKeyDictionary

from pygame import Rect

from maps.grid import CELL, Point
from maps.paths import Field, Paths
from maps.plan import Plan, Side

# An occupant and their chair, from the seat point. Passers-by keep out of it if they can.
SEAT_SPACE = Rect(-8, -16, 16, 20)
CELLS_TO_AN_AISLE = 150
KEPT_WALKS = 512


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
        self._anywhere = Paths(plan.solid)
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
                regions.append(self._anywhere.field(seed))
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
        points = self._by_the_aisles(first, last)
        if points is None and (points := self._anywhere.between(first, last)):
            points = self._anywhere.straighten(points)
        if points is None:
            return None
        # From where the walker really stands, to the very point that was asked for.
        points[:2] = self._anywhere.straighten([start, *points[:2]])
        if grid.rect.collidepoint(goal) and grid.cell_at(goal) == last:
            points[-2:] = self._anywhere.straighten([*points[-2:], goal])
        return tuple(points[1:])

    @cached_property
    def _aisles(self) -> tuple[Paths, Field] | None:
        """The floor without anybody's seat, and its part of the main region."""
        grid = self._grid.with_solids(SEAT_SPACE.move(seat) for seat in self._seats)
        if not self.main or not (cells := grid.free_near(grid.centre(self.main.source))):
            return None
        aisles = Paths(grid)
        return aisles, aisles.field(cells[0])

    def _by_the_aisles(self, first: int, last: int) -> list[Point] | None:
        if self._aisles is None:
            return None
        aisles, region = self._aisles
        out, back = (self._anywhere.way_into(region, it, CELLS_TO_AN_AISLE) for it in (first, last))
        if not (out and back and (middle := aisles.between(out[-1], back[-1]))):
            return None
        leaving, arriving = (
            self._anywhere.straighten([self._grid.centre(cell) for cell in way])
            for way in (out, back[::-1])
        )
        points = [*leaving, *aisles.straighten(middle), *arriving]
        return [point for point, _ in groupby(points)]

    def _foothold(self, point: Point) -> int | None:
        """The free cell that stands for `point`: if it can, not the gap behind a sofa."""
        cells = self._grid.free_near(point)
        if len(cells) > 1 and self.main:
            cells = [cell for cell in cells if cell in self.main] or cells
        return cells[0] if cells else None
