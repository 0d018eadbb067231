"""Which 8 px cells of one plan are solid, and floods across the free ones.

A flood's front is one big integer, a bit for each cell, so all of it advances with four shifts.
Each row ends in a spare solid cell, and there are spare rows above and below, so no step
needs a bounds check.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import dist

from pygame import Rect

Point = tuple[int, int]

CELL = 8
# How far from a solid point a free cell is looked for.
REACH = 8 * CELL


def moved(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


def cells_across(pixels: int) -> int:
    return -(-pixels // CELL)


@dataclass(frozen=True, eq=False)
class Grid:
    columns: int
    rows: int
    is_free: bytes  # A 1 or a 0 for each cell.

    @classmethod
    def empty(cls, size: tuple[int, int]) -> Grid:
        columns, rows = cells_across(size[0]), cells_across(size[1])
        spare_row = bytes(columns + 1)
        return cls(columns, rows, spare_row + (b"\1" * columns + b"\0") * rows + spare_row)

    def with_solids(self, rects: Iterable[Rect]) -> Grid:
        """A cell is solid if any of `rects` covers any part of it."""
        return self._marked(rects, b"\0")

    def cleared(self, rect: Rect) -> Grid:
        return self._marked([rect], b"\1")

    def _marked(self, rects: Iterable[Rect], value: bytes) -> Grid:
        is_free = bytearray(self.is_free)
        for rect in rects:
            for run in self.runs_under(rect):
                is_free[run.start : run.stop] = value * len(run)
        return Grid(self.columns, self.rows, bytes(is_free))

    @property
    def stride(self) -> int:
        return self.columns + 1

    @cached_property
    def rect(self) -> Rect:
        return Rect(0, 0, self.columns * CELL, self.rows * CELL)

    @cached_property
    def _free_cells(self) -> int:
        return int(self.is_free[::-1].translate(bytes.maketrans(b"\0\1", b"01")), 2)

    def cell_at(self, point: Point) -> int:
        return (point[1] // CELL + 1) * self.stride + point[0] // CELL

    def centre(self, cell: int) -> Point:
        row, column = divmod(cell, self.stride)
        return column * CELL + CELL // 2, (row - 1) * CELL + CELL // 2

    def runs_under(self, rect: Rect) -> list[range]:
        """The cells that `rect` touches, row by row."""
        if not (rect := rect.clip(self.rect)):
            return []
        width = cells_across(rect.right) - rect.left // CELL
        first, last = self.cell_at(rect.topleft), self.cell_at((rect.left, rect.bottom - 1))
        return [range(start, start + width) for start in range(first, last + 1, self.stride)]

    def blocked(self, rect: Rect) -> bool:
        """Whether the part of `rect` that is on the grid touches a solid cell."""
        return any(0 in self.is_free[run.start : run.stop] for run in self.runs_under(rect))

    def free_near(self, point: Point) -> list[int]:
        """The cell at `point` if it is free, else the free ones about as near as the nearest."""
        if self.rect.collidepoint(point) and self.is_free[cell := self.cell_at(point)]:
            return [cell]
        for reach in (3 * CELL, REACH):
            runs = self.runs_under(Rect(point, (1, 1)).inflate(2 * reach, 2 * reach))
            free = (cell for run in runs for cell in run if self.is_free[cell])
            if found := sorted((dist(point, self.centre(cell)), cell) for cell in free):
                return [cell for distance, cell in found if distance <= found[0][0] + CELL]
        return []

    def waves(self, source: int) -> Iterator[int]:
        """The cells 0, 1, 2... steps from the free cell `source`."""
        stride, wave = self.stride, 1 << source
        unseen = self._free_cells ^ wave
        while wave:
            yield wave
            wave = (wave << 1 | wave >> 1 | wave << stride | wave >> stride) & unseen
            unseen ^= wave
