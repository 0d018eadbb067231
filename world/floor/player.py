"""You, on foot. Measures are floor pixels."""

import math
from collections.abc import Iterable

from pygame import Rect

from maps.office import Office
from sprites.people import Pose
from world.floor.camera import Point
from world.floor.placing import covered
from world.floor.walks import STANDING, Walk, heading, route

SPEED = 96
REACH = 40
# Anyone, with their hair and a raised hand.
_FIGURE = Rect(-11, -28, 22, 26)
_LONGEST_WALK = 3.0
# After a stall, the player does not make up more than this many seconds.
_LONGEST_STEP = 0.1
_FEET = Rect(-3, -3, 6, 4)
# Walking into an edge this near to its corner slides you round it.
_CORNER = 7


class Player:
    def __init__(self, office: Office) -> None:
        self._office = office
        self.at = office.player
        self._facing = Pose.WALK_DOWN
        self._direction = (0, 0)
        self._walk: Walk | None = None
        self._last: float | None = None
        self._owed = self._walked = 0.0

    @property
    def moving(self) -> bool:
        return self._direction != (0, 0) or self._walk is not None

    @property
    def pose(self) -> Pose:
        return self._facing if self.moving else STANDING[self._facing]

    def steer(self, dx: int, dy: int) -> None:
        if not self.moving:
            self._last = None
        self._direction = (dx, dy)
        if dx or dy:
            self._facing, self._walk = heading(dx, dy), None

    def walk_to(self, goal: Point) -> None:
        if points := route(self._office, self.at, goal):
            self._walk = Walk(points, 0, SPEED, _LONGEST_WALK)
            self._walked, self._last = 0.0, None

    def stand_by(self, feet: Point, people: Iterable[Point]) -> None:
        """Within reach of the one at `feet`, level with them, and clear of all `people`."""
        around = Rect(feet, (0, 0)).inflate(4 * REACH, 4 * REACH)
        taken = [_FIGURE.move(at) for at in people if around.collidepoint(at)]

        def awkwardness(point: Point) -> float:
            apart = math.hypot(point[0] - feet[0], 2 * (point[1] - feet[1]))
            return apart + covered(taken, _FIGURE.move(point))

        steps = range(-REACH, REACH + 1, 4)
        near = ((feet[0] + dx, feet[1] + dy) for dx in steps for dy in steps)
        places = sorted((at for at in near if math.dist(at, feet) <= REACH), key=awkwardness)
        reachable = (at for at in places if self._fits(at) and route(self._office, at, feet))
        self.jump_to(next(reachable, feet))
        self._facing = heading(feet[0] - self.at[0], feet[1] - self.at[1])

    def jump_to(self, goal: Point) -> None:
        """Stand on the free floor nearest to `goal`, if there is any close by."""
        near = (
            (goal[0] + dx, goal[1] + dy) for dx in range(-48, 49, 4) for dy in range(-48, 49, 4)
        )
        by_distance = sorted(near, key=lambda point: math.dist(point, goal))
        self.at = next(filter(self._fits, by_distance), self.at)
        self._walk = None

    def keep_on_floor(self) -> None:
        """After the office has changed shape, perhaps from under the player's feet."""
        self._walk = None
        if not self._fits(self.at):
            self.at = self._office.player

    def update(self, now: float, haste: float) -> None:
        elapsed = 1 / SPEED if self._last is None else min(max(now - self._last, 0), _LONGEST_STEP)
        self._last = now
        if self._walk:
            self._walked += elapsed
            if underway := self._walk.at(self._walked):
                self.at, self._facing = underway
            else:
                self.jump_to(self._walk.goal)
        elif self.moving:
            self._owed += elapsed * SPEED * haste / math.hypot(*self._direction)
            pixels, self._owed = divmod(self._owed, 1)
            for _ in range(int(pixels)):
                self._step(*self._direction)

    def _step(self, dx: int, dy: int) -> None:
        if dx and dy:
            self._move(dx, 0)
            self._move(0, dy)
        elif not self._move(dx, dy):
            self._slide(dx, dy)

    def _slide(self, dx: int, dy: int) -> None:
        x, y = self.at
        for reach in range(1, _CORNER + 1):
            for side in (1, -1):
                beyond = x + dx + dy * side * reach, y + dy + dx * side * reach
                if self._fits(beyond) and self._move(dy * side, dx * side):
                    return

    def _move(self, dx: int, dy: int) -> bool:
        to = self.at[0] + dx, self.at[1] + dy
        # A route can pass closer to furniture than feet fit; one stopped there may step out.
        if not self._fits(to) and (self._fits(self.at) or self._office.blocked(Rect(to, (1, 1)))):
            return False
        self.at = to
        return True

    def _fits(self, point: Point) -> bool:
        return not self._office.blocked(_FEET.move(point))
