"""What there is to walk up to besides agents: the meeting room's screen and whiteboard, and Max."""

import math
from enum import StrEnum
from typing import NamedTuple

from pygame import Rect

from maps.office import Office
from world.floor.camera import Point

_MAX_BODY = Rect(-9, -27, 18, 27)


class Thing(StrEnum):
    """Named as its object type on a map."""

    SCREEN = "screen"
    WHITEBOARD = "whiteboard"
    MAX = "receptionist"


PROMPTS = {Thing.SCREEN: "Room chat", Thing.WHITEBOARD: "Board", Thing.MAX: "Ask Max"}


class Placed(NamedTuple):
    """Measures are floor pixels."""

    thing: Thing
    rect: Rect
    depth: int

    def distance(self, feet: Point) -> float:
        """What hangs on a wall is out of reach from behind it."""
        if self.thing is not Thing.MAX and feet[1] < self.rect.bottom:
            return math.inf
        base = self.rect.move_to(y=self.rect.bottom, height=1)
        return math.dist(feet, Rect(feet, (1, 1)).clamp(base).topleft)


def things_in(office: Office) -> list[Placed]:
    """Those of the base plate, which never moves."""
    plan = office.plates[0].plan
    return [
        Placed(thing, _MAX_BODY.move(fixture.at), fixture.at[1])
        if thing is Thing.MAX
        else Placed(thing, fixture.rect, fixture.depth)
        for thing in Thing
        for fixture in plan.fixtures_of(thing)
    ]
