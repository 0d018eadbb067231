"""Where people can be, and who has taken which place. Measures are floor pixels."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Rect

from maps.office import Office, Plate
from maps.plan import FLAT, Desk
from sprites.people import Pose
from world.floor.camera import Point

# Subagents stand on a lattice, which gives each pod its own file of them in the aisle.
_LATTICE = (16, 18)
_RINGS = 10
SMALL_BODY = Rect(-6, -18, 12, 18)
_SMALL_FEET = Rect(-3, -3, 6, 3)
# How far above a desk its occupant's head reaches.
_HEADROOM = 22


class Kind(Enum):
    DESK = auto()
    # Standing by a parent's desk; or by the door, for want of one.
    BESIDE = auto()
    SPOT = auto()
    # Gone, with a result at reception.
    TRAY = auto()
    OUTSIDE = auto()


class Place(NamedTuple):
    kind: Kind
    at: Point
    depth: int
    # At a spot, what is done there.
    pose: Pose | None = None
    # Beside something, where that is.
    anchor: Point | None = None


def at_desk(desk: Desk) -> Place:
    return Place(Kind.DESK, desk.seat, desk.depth)


class Places:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._taken: set[Point] = set()
        self.outside = Place(Kind.OUTSIDE, office.door, office.door[1])
        tray = next(office.fixtures("tray"), None)
        at = tray.at if tray else office.door
        self.tray = Place(Kind.TRAY, at, max(at[1], tray.depth) if tray else at[1])

    def free(self, place: Place) -> None:
        if place.kind in (Kind.BESIDE, Kind.SPOT):
            self._taken.discard(place.at)

    def take_beside(self, anchor: Point) -> Place:
        """The open floor nearest to `anchor` where one neither hides nor is hidden."""
        across, down = _LATTICE
        column, row = anchor[0] // across, round(anchor[1] / down)
        desks, props = self._furniture_near(anchor)
        points = (
            ((column + dx) * across + across // 2, (row + dy) * down) for dx, dy in _outwards()
        )
        open_floor = (
            point
            for point in points
            if point not in self._taken
            and SMALL_BODY.move(point).collidelist(desks) < 0
            and not _hidden(SMALL_BODY.move(point), props)
            and not self._office.blocked(_SMALL_FEET.move(point))
        )
        at = next(open_floor, anchor)
        self._taken.add(at)
        return Place(Kind.BESIDE, at, at[1], anchor=anchor)

    def take_spot(self, desk: Desk, whim: int, within: list[Rect] | None) -> Place | None:
        """Somewhere to rest on the desk's own plate, else the base plate, if any is free."""
        for plate in (*self._office.plates_in(desk.rect), self._office.plates[0]):
            untaken = (spot for spot in _spots(plate) if spot.at not in self._taken)
            free = [spot for spot in untaken if inside(spot, within)]
            if free:
                self._taken.add((chosen := free[whim % len(free)]).at)
                return chosen
        return None

    def _furniture_near(self, anchor: Point) -> tuple[list[Rect], list[Rect]]:
        """Desks, and everything that stands up."""
        around = Rect(anchor, (0, 0)).inflate(2 * _RINGS * _LATTICE[0], 2 * _RINGS * _LATTICE[1])
        desks: list[Rect] = []
        props: list[Rect] = []
        for plate in self._office.plates_in(around):
            own_desks, own_props = _furniture(plate)
            desks += own_desks
            props += own_props
        return desks, props


@lru_cache(maxsize=256)
def _spots(plate: Plate) -> list[Place]:
    x, y = plate.origin
    return [
        Place(Kind.SPOT, (spot.at[0] + x, spot.at[1] + y), spot.depth + y, Pose(spot.pose))
        for spot in plate.plan.spots
    ]


@lru_cache(maxsize=16)
def _furniture(plate: Plate) -> tuple[list[Rect], list[Rect]]:
    desks = [_with_occupant(desk).move(plate.origin) for desk in plate.plan.desks]
    return desks, [prop.rect.move(plate.origin) for prop in plate.plan.props if prop.depth > FLAT]


def _hidden(body: Rect, props: list[Rect]) -> bool:
    return any(props[index].bottom > body.bottom for index in body.collidelistall(props))


def _with_occupant(desk: Desk) -> Rect:
    rect = desk.rect
    top = min(rect.top, desk.seat[1] - _HEADROOM)
    return Rect(rect.x, top, rect.width, rect.bottom - top)


def inside(place: Place, areas: list[Rect] | None) -> bool:
    cell = Rect(place.at[0] - 12, place.at[1] - 28, 24, 32)
    return areas is None or any(areas[at].contains(cell) for at in cell.collidelistall(areas))


@cache
def _outwards() -> list[Point]:
    def steps() -> Iterator[Point]:
        for dx in range(-_RINGS, _RINGS + 1):
            for dy in range(-_RINGS, _RINGS + 1):
                yield dx, dy

    # Level with the parent reads as "theirs"; above or below, as the next row's.
    return sorted(steps(), key=lambda step: math.hypot(step[0], step[1] * 1.6))
