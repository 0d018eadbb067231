"""Shortest ways across one grid, and straight lines in place of their corners."""

from itertools import islice, pairwise

from maps.grid import CELL, Grid, Point

# How far a straightened line keeps from anything solid. A cell's centre is 4 px from its edges.
CLEARANCE = 3
KEPT_FIELDS = 24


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


class Paths:
    """Keeps the latest fields, as most walks start or end at the door or at a link."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._fields: dict[int, Field] = {}

    def between(self, first: int, last: int) -> list[Point] | None:
        """The ends and corners of a shortest way between two free cells."""
        if last in self._fields:
            cells = self.field(last).corners(first)
        elif cells := self.field(first).corners(last):
            cells.reverse()
        return [self.grid.centre(cell) for cell in cells] if cells else None

    def way_into(self, region: Field, cell: int, most_cells: int) -> list[int] | None:
        """The cells from `cell` to the nearest in `region`, if a small search finds one."""
        ways, queue = {cell: [cell]}, [cell]
        for here in islice(queue, most_cells):
            if here in region:
                return ways[here]
            for step in (1, -1, self.grid.stride, -self.grid.stride):
                if self.grid.is_free[ahead := here + step] and ahead not in ways:
                    ways[ahead] = [*ways[here], ahead]
                    queue.append(ahead)
        return None

    def field(self, source: int) -> Field:
        field = self._fields.pop(source, None) or Field(self.grid, source)
        self._fields[source] = field
        if len(self._fields) > KEPT_FIELDS:
            del self._fields[next(iter(self._fields))]
        return field

    def straighten(self, points: list[Point]) -> list[Point]:
        """`points` without those that a clear straight line can skip."""
        kept = [points[0]]
        for point, following in pairwise(points[1:]):
            if point != kept[-1] and not self._is_clear(kept[-1], following):
                kept.append(point)
        return [*kept, points[-1]]

    def _is_clear(self, a: Point, b: Point) -> bool:
        """Whether a straight walk keeps its clearance, tested a row of cells at a time."""
        grid = self.grid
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
