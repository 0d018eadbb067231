"""The building: ground, furniture, windows, the clock and the light. Measures are canvas pixels."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import itemgetter

import pygame
from pygame import Rect, Surface

from maps.office import Office
from maps.plan import FLAT, Fixture, Plan, Prop
from sprites.place import light
from world.floor.camera import Lens, Point
from world.floor.layer import BEAT, Piece
from world.ui import colours

_MINUTES_PER_LIGHT = 10
_NOON = 12 * 60
_OVERHEAD = -FLAT
_DAYLIGHT = pygame.Color("white")
# Under tokens the floor steps back, so that they and the markers are all that stands out.
_DIMMED = (92, 96, 128)


class Dressing:
    """A plan's props with its fixtures as they look at one minute of the day."""

    def __init__(self, plan: Plan, minute: int) -> None:
        fixtures = (_fixture_prop(fixture, minute) for fixture in plan.fixtures)
        self.props = [*plan.props, *filter(None, fixtures)]
        self.rects = [prop.rect for prop in self.props]
        self.animated = [prop for prop in plan.props if prop.animated]

    def pieces(self, area: Rect, origin: Point, beat: int) -> Iterator[Piece]:
        x, y = origin
        for index in area.move(-x, -y).collidelistall(self.rects):
            prop = self.props[index]
            image = prop.frames[_frame(prop, beat) if prop.durations else 0]
            yield (prop.depth + y, 0, ""), image, (prop.rect.x + x, prop.rect.y + y)


class Scenery:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._minute = _NOON
        self._tint = _DAYLIGHT
        self._beat = 0
        self._dressings: dict[Plan, Dressing] = {}

    def set_minute(self, minute: int) -> list[Rect]:
        """Returns the parts of the floor that this changes."""
        before, self._minute = self._minute, minute
        if before == minute:
            return []
        self._dressings.clear()
        self._tint = light.tint(_hour_of_light(minute))
        if _hour_of_light(before) != _hour_of_light(minute):
            return [self._office.bounds]
        return [clock.rect for clock in self._office.fixtures("clock")]

    def step(self, beat: int, view: Rect) -> list[Rect]:
        """Move on to `beat`. Returns where that shows."""
        before, self._beat = self._beat, beat
        return [
            prop.rect.move(plate.origin)
            for plate in self._office.plates_in(view)
            for prop in self._dressing(plate.plan).animated
            if _frame(prop, before) != _frame(prop, beat)
        ]

    def paint(self, target: Surface, area: Rect, view: Rect, sprites: Iterable[Piece]) -> None:
        """Paint `area` at full size on a `target` that shows `view` and is clipped to `area`."""
        plates = self._office.plates_in(area)
        pieces = list(sprites)
        for plate in plates:
            target.blit(plate.plan.ground, plate.rect.move(-view.x, -view.y))
            pieces += self._dressing(plate.plan).pieces(area, plate.origin, self._beat)
        _blit_in_order(target, pieces, view)
        if self._tint != _DAYLIGHT:
            for plate in plates:
                lit = plate.rect.clip(area).move(-view.x, -view.y)
                target.fill(self._tint, lit, pygame.BLEND_RGB_MULT)

    def paint_shrunk(
        self, target: Surface, view: Rect, lens: Lens, dimmed: bool, sprites: Iterable[Piece]
    ) -> None:
        """Paint the overview, whose plates are still pictures, wherever `target`'s clip allows."""
        clip = target.get_clip().move(view.topleft).inflate(2, 2)
        around = Rect([math.floor(side / lens.shrink) for side in clip])
        for plate in self._office.plates_in(around):
            x, y = lens.on_canvas(plate.origin)
            target.blit(thumbnail(plate.plan, lens.shrink, dimmed), (x - view.x, y - view.y))
        _blit_in_order(target, list(sprites), view)

    def _dressing(self, plan: Plan) -> Dressing:
        if plan not in self._dressings:
            self._dressings[plan] = Dressing(plan, self._minute)
        return self._dressings[plan]


def _blit_in_order(target: Surface, pieces: list[Piece], view: Rect) -> None:
    pieces.sort(key=itemgetter(0))
    left, top = view.topleft
    target.fblits([(image, (x - left, y - top)) for _, image, (x, y) in pieces])


@lru_cache(maxsize=48)
def thumbnail(plan: Plan, shrink: float, dimmed: bool) -> Surface:
    """A furnished plan by day, `shrink` times its size."""
    size = [math.ceil(side * shrink) for side in plan.size]
    if shrink < 0.25:
        source = thumbnail(plan, 0.25, False)
    else:
        source = Surface(plan.size)
        source.fill(colours.BACKDROP)
        source.blit(plan.ground)
        _blit_in_order(source, list(Dressing(plan, _NOON).pieces(plan.rect, (0, 0), 0)), plan.rect)
    small = pygame.transform.smoothscale(source, size)
    if dimmed:
        small.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return small


def _frame(prop: Prop, beat: int) -> int:
    return prop.frame_at(round(beat * BEAT * 1000))


def _hour_of_light(minute: int) -> float:
    return (minute - minute % _MINUTES_PER_LIGHT) / 60


def _fixture_prop(fixture: Fixture, minute: int) -> Prop | None:
    hour, rect, depth = _hour_of_light(minute), fixture.rect, fixture.depth
    match fixture.kind:
        case "window":
            image = _window(rect.size, hour, rect.x, fixture.cover)
        case "sunlight":
            image = _sunlight(rect.size, hour)
        case "clock":
            image = light.clock_hands(rect.size, *divmod(minute, 60))
        case "lamp" if light.daylight(hour) < 1:
            image, depth = _lamp_glow(hour), _OVERHEAD
            rect = image.get_rect(center=fixture.at)
        case _:
            return None
    return Prop((image,), (), rect, depth)


@lru_cache(maxsize=128)
def _window(size: Point, hour: float, left: int, cover: Surface | None) -> Surface:
    view = light.window_view(size, hour, left)
    if cover:
        view.blit(cover)
    return view


_sunlight = lru_cache(maxsize=16)(light.sunlight)
_lamp_glow = lru_cache(maxsize=2)(light.lamp_glow)
