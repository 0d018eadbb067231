"""Walks across plates: the fewest plates, and a remembered walk through each."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect

from maps.grid import CELL, REACH, Point, moved
from maps.growth import Plate
from maps.plan import OPPOSITE, OUTWARD, SIDES, Plan, Side
from maps.walking import Floor

KEPT_TREES = 16


class Router:
    """Serves one arrangement of plates."""

    def __init__(self, plates: Sequence[Plate]) -> None:
        self._plates = plates
        self._rects = [plate.rect for plate in plates]
        self._crossing = lru_cache(None)(_crossing)
        # For each plate and each neighbour, the last point on this side of their opening.
        self._gates = [dict(self._find_gates(plate)) for plate in plates]
        self._towards = lru_cache(KEPT_TREES)(self._next_plates)

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        here, there = self._plate_at(start), self._plate_at(goal)
        if here < 0 or there < 0 or (here != there and here not in self._towards(there)):
            return None
        waypoints: list[Point] = []
        while True:
            ahead = self._towards(there)[here] if here != there else None
            plate = self._plates[here]
            end = goal if ahead is None else self._gates[here][ahead]
            leg = Floor.of(plate.plan).walk(plate.local(start), plate.local(end))
            if leg is None:
                return None
            waypoints += [moved(point, plate.origin) for point in leg]
            if ahead is None:
                return waypoints
            here, start = ahead, self._gates[ahead][here]
            waypoints.append(start)

    def _plate_at(self, point: Point) -> int:
        """Or one within reach, as a door may lie just outside its map; -1 if there is none."""
        dot = Rect(point, (1, 1))
        found = dot.collidelist(self._rects)
        return found if found >= 0 else dot.inflate(REACH, REACH).collidelist(self._rects)

    def _find_gates(self, plate: Plate) -> list[tuple[int, Point]]:
        gates = []
        for side in SIDES:
            if side not in plate.plan.open_sides or not (exits := Floor.of(plate.plan).exits(side)):
                continue
            beyond = moved(_step(exits[len(exits) // 2], side), plate.origin)
            if (number := Rect(beyond, (1, 1)).collidelist(self._rects)) >= 0:
                other = self._plates[number]
                if gate := self._crossing(plate.plan, side, other.plan, other.local(plate.origin)):
                    gates.append((number, moved(gate, plate.origin)))
        return gates

    def _next_plates(self, goal: int) -> dict[int, int]:
        """For each plate from which `goal` can be reached, the neighbour to go to."""
        towards, queue = {goal: goal}, [goal]
        for number in queue:
            for neighbour in self._gates[number]:
                if neighbour not in towards and number in self._gates[neighbour]:
                    towards[neighbour] = number
                    queue.append(neighbour)
        return towards


def _step(point: Point, side: Side) -> Point:
    return point[0] + OUTWARD[side][0] * CELL, point[1] + OUTWARD[side][1] * CELL


def _crossing(plan: Plan, side: Side, other: Plan, shift: Point) -> Point | None:
    """The middle of the stretch that is open on both sides. Both plates arrive at the same one."""
    entries = set(Floor.of(other).exits(OPPOSITE[side]))
    exits = [it for it in Floor.of(plan).exits(side) if moved(_step(it, side), shift) in entries]
    return exits[len(exits) // 2] if exits else None
