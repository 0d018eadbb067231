"""Walking a route in a bounded time. Measures are floor pixels."""

import math
from collections.abc import Sequence
from itertools import pairwise

from maps.office import Office
from sprites.people import FRAMES, Pose
from world.floor.camera import Point

_STEPS_PER_SECOND = 8
STANDING = {
    Pose.WALK_DOWN: Pose.STAND_DOWN,
    Pose.WALK_UP: Pose.STAND_UP,
    Pose.WALK_LEFT: Pose.STAND_LEFT,
    Pose.WALK_RIGHT: Pose.STAND_RIGHT,
}


def heading(dx: float, dy: float) -> Pose:
    if abs(dx) >= abs(dy):
        return Pose.WALK_RIGHT if dx > 0 else Pose.WALK_LEFT
    return Pose.WALK_DOWN if dy > 0 else Pose.WALK_UP


def stride(now: float) -> int:
    """The frame of the walk cycle."""
    return int(now * _STEPS_PER_SECOND) % FRAMES[Pose.WALK_DOWN]


def route(office: Office, start: Point, goal: Point) -> list[Point] | None:
    """From `start` to the free floor nearest `goal`; None if that is walled in."""
    waypoints = office.path(start, goal)
    return None if waypoints is None else [start, *waypoints]


class Walk:
    """Along `points` at `speed`, or as much faster as it takes to be there `within` seconds."""

    def __init__(self, points: Sequence[Point], began: float, speed: float, within: float) -> None:
        self._legs = [(a, b, math.dist(a, b)) for a, b in pairwise(points) if a != b]
        length = sum(leg for _, _, leg in self._legs)
        self._speed = max(speed, length / within)
        self._began = began
        self.goal = points[-1]

    def at(self, now: float) -> tuple[Point, Pose] | None:
        """Where the walker is and which way they face; None once they are there."""
        left = max(0.0, now - self._began) * self._speed
        for (x, y), (to_x, to_y), leg in self._legs:
            if left < leg:
                dx, dy = to_x - x, to_y - y
                return (round(x + dx * left / leg), round(y + dy * left / leg)), heading(dx, dy)
            left -= leg
        return None
