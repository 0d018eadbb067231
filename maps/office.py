"""The whole office: a base plan and the wings that it has grown. All measures are office pixels."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from os.path import expanduser
from pathlib import Path

from pygame import Rect

from maps.grid import Point, moved
from maps.growth import Growth, Plate
from maps.joining import entrance
from maps.loader import SHIPPED_OFFICE, Blueprint
from maps.plan import Desk, Fixture, Sign
from maps.routes import Router

__all__ = ["Office", "Plate"]


class Office:
    """Where everything is. Only `fit` changes it.

    `plates[0]` is the base plan, at (0, 0). Draw each plate's `plan` moved by its `origin`, and key
    caches on `plate.plan.ground` or `plate.plan`, which plates share. `bounds` holds all plates;
    beside a user's map it can start above or to the left of (0, 0).
    """

    plates: tuple[Plate, ...]
    bounds: Rect
    door: Point  # Where agents come and go; a map with none gets one low on its open floor.
    player: Point  # Where the player starts: the map's `player` point, else the door.

    def __init__(self, growth: Growth) -> None:
        self.growth, base = growth, growth.base
        self._lay_out(0)
        self.door = entrance(base.plan())
        self.player = base.plan().player or self.door

    @classmethod
    def load(cls, path: Path | str | None = None) -> Office:
        """The map at `path`, or the shipped one, with no wings yet. Raises `MapError`."""
        return cls(Growth(Blueprint(Path(expanduser(path)))) if path else _shipped())

    def fit(self, highest_pod: int) -> bool:
        """Have the wings that pods 0 to `highest_pod` need (-1: nobody is seated).

        Returns whether `plates` changed. No desk moves, but a plate beside a wing that came or
        went gets another plan, with that wall opened or closed.
        """
        wings = self.growth.wings_for(highest_pod)
        if wings == len(self.plates) - 1:
            return False
        self._lay_out(wings)
        return True

    def read_ahead(self) -> bool:
        """Read one more kind of wing, and say whether there was one.

        Called once a frame after the first, it spares `fit` from reading them all in one.
        """
        return self.growth.read_another_template()

    def _lay_out(self, wings: int) -> None:
        self.plates = self.growth.plates(wings)
        self._rects = [plate.rect for plate in self.plates]
        self.bounds = self._rects[0].unionall(self._rects)
        self._router = Router(self.plates)

    def desk(self, pod: int, slot: int) -> Desk:
        """The desk of a seat. It is the same whether or not `fit` has added its wing yet."""
        return self.growth.desk(pod, slot)

    def banner(self, pod: int) -> Point:
        """The top-centre of a pod's banner."""
        return self.growth.banner(pod)

    @property
    def signs(self) -> tuple[Sign, ...]:
        return tuple(
            Sign(sign.text, moved(sign.at, plate.origin))
            for plate in self.plates
            for sign in plate.plan.signs
        )

    def fixtures(self, kind: str) -> Iterator[Fixture]:
        """Every fixture of one kind, the base plan's first."""
        for plate in self.plates:
            for fixture in plate.plan.fixtures_of(kind):
                rect = fixture.rect.move(plate.origin)
                yield replace(fixture, rect=rect, depth=fixture.depth + plate.origin[1])

    def plates_in(self, rect: Rect) -> list[Plate]:
        return [self.plates[number] for number in rect.collidelistall(self._rects)]

    def blocked(self, rect: Rect) -> bool:
        """Whether feet at `rect` would touch something solid or leave the floor."""
        area_on_floor = 0
        for plate in self.plates_in(rect):
            part = rect.clip(plate.rect)
            if plate.plan.solid.blocked(part.move(-plate.origin[0], -plate.origin[1])):
                return True
            area_on_floor += part.w * part.h
        return area_on_floor < rect.w * rect.h

    def path(self, start: Point, goal: Point) -> list[Point] | None:
        """Waypoints to walk through in straight lines, without `start`; None if there is no way.

        The last is `goal`, or the nearest free cell if `goal` is solid (a sofa, the edge of a
        desk): the last step onto it is the caller's. `start` may be solid too.
        """
        return self._router.path((int(start[0]), int(start[1])), (int(goal[0]), int(goal[1])))


@cache
def _shipped() -> Growth:
    """Each view has an office of its own, but they need not each read and hold its pictures."""
    return Growth(Blueprint(SHIPPED_OFFICE))
