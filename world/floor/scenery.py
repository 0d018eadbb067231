"""The building: ground, furniture, windows, the clock and the light. Measures are canvas pixels."""

import math
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

import pygame
from pygame import Rect, Surface

from maps.office import Office
from maps.plan import FLAT, Fixture, Plan, Prop
from sprites.place import light
from world.floor.camera import Lens, Point
from world.floor.layer import BEAT, Piece, SpriteLayer
from world.ui import colours

_MINUTES_PER_LIGHT = 10
_CUT = 2
_QUARTER = 0.25
_NOON = 12 * 60
_OVERHEAD = -FLAT
_DAYLIGHT = pygame.Color("white")
# In the overview the floor steps back from the people, and both from the markers.
_DIMMED, _HUSHED = (136, 140, 168), (184, 184, 200)


class Dressing:
    """A plan's props with its fixtures as they look at one minute of the day."""

    def __init__(self, plan: Plan, minute: int) -> None:
        fixtures = (_fixture_prop(fixture, minute) for fixture in plan.fixtures)
        self.props = [*plan.props, *filter(None, fixtures)]
        self.rects = [prop.rect for prop in self.props]
        self.animated = [prop for prop in plan.props if prop.animated]

    def pieces(self, area: Rect, origin: Point, offset: Point, beat: int) -> Iterator[Piece]:
        """For an `area` of the floor, a plate at `origin`, and a pane moved by `offset`."""
        x, y = origin
        left, top = x + offset[0], y + offset[1]
        for index in area.move(-x, -y).collidelistall(self.rects):
            prop = self.props[index]
            image = prop.frames[_frame(prop, beat) if prop.durations else 0]
            yield (prop.depth + y, 0, ""), image, (prop.rect.x + left, prop.rect.y + top)


class Scenery:
    def __init__(self, office: Office, lens: Lens) -> None:
        self._office, self._lens = office, lens
        self._paned: tuple[Rect, list[tuple[Rect, Point]]] | None = None
        self._minute = _NOON
        self._tint = _DAYLIGHT
        self._beat = 0
        # Cutouts leave out the walls in which the plans of one file differ.
        self._thumbnails = Thumbnails(lens.shrink, per_file=bool(lens.cutouts))
        self._dressings: dict[Plan, Dressing] = {}

    def set_minute(self, minute: int) -> list[Rect]:
        """Returns where that shows."""
        before, self._minute = self._minute, minute
        if before == minute:
            return []
        self._dressings.clear()
        self._tint = light.tint(_hour_of_light(minute))
        if _hour_of_light(before) != _hour_of_light(minute):
            return [pane for pane, _ in self._panes()]
        clocks = [clock.rect for clock in self._office.fixtures("clock")]
        return [clock.move(by).clip(pane) for pane, by in self._panes() for clock in clocks]

    def step(self, beat: int, view: Rect) -> list[Rect]:
        """Move on to `beat`. Returns where that shows."""
        before, self._beat = self._beat, beat
        return [
            prop.rect.move(plate.origin).move(dx, dy)
            for pane, (dx, dy) in self._panes()
            for plate in self._office.plates_in(pane.clip(view).move(-dx, -dy))
            for prop in self._dressing(plate.plan).animated
            if _frame(prop, before) != _frame(prop, beat)
        ]

    def paint(self, target: Surface, area: Rect, view: Rect, layer: SpriteLayer) -> None:
        """Paint `area`, with `layer`'s sprites, on a `target` that shows `view`."""
        target.fill(colours.BACKDROP, area.move(-view.x, -view.y))
        for pane, offset in self._panes():
            if part := pane.clip(area):
                target.set_clip(part.move(-view.x, -view.y))
                paint = self._paint_shrunk if self._lens.overview else self._paint_full_size
                paint(target, part, offset, view, list(layer.pieces(part)))
                if self._lens.cutouts:
                    _frame_pane(target, pane.move(-view.x, -view.y))
        target.set_clip(None)

    def _paint_full_size(
        self, target: Surface, area: Rect, offset: Point, view: Rect, pieces: list[Piece]
    ) -> None:
        floor = area.move(-offset[0], -offset[1])
        plates = self._office.plates_in(floor)
        shift = offset[0] - view.x, offset[1] - view.y
        for plate in plates:
            target.blit(plate.plan.ground, plate.rect.move(shift))
            pieces += self._dressing(plate.plan).pieces(floor, plate.origin, offset, self._beat)
        _blit_in_order(target, pieces, view)
        if self._tint != _DAYLIGHT:
            for plate in plates:
                target.fill(self._tint, plate.rect.clip(floor).move(shift), pygame.BLEND_RGB_MULT)

    def _paint_shrunk(
        self, target: Surface, area: Rect, offset: Point, view: Rect, pieces: list[Piece]
    ) -> None:
        """In the overview each plate is one still picture."""
        lens, (dx, dy) = self._lens, offset
        floor = Rect([math.floor(side / lens.shrink) for side in area.move(-dx, -dy).inflate(4, 4)])
        plates = self._office.plates_in(floor)
        for plate in plates:
            x, y = lens.shrunk(plate.origin)
            picture = self._thumbnails.of(plate.plan)
            target.blit(picture, (x + dx - view.x, y + dy - view.y))
        _blit_in_order(target, pieces, view)
        for plate in plates:
            room = lens.shrunk_rect(plate.rect).move(dx, dy).clip(area)
            target.fill(_HUSHED, room.move(-view.x, -view.y), pygame.BLEND_RGB_MULT)

    def _panes(self) -> list[tuple[Rect, Point]]:
        if self._paned is None or self._paned[0] != self._office.bounds:
            self._paned = self._office.bounds, self._lens.panes(self._office.bounds)
        return self._paned[1]

    def _dressing(self, plan: Plan) -> Dressing:
        if plan not in self._dressings:
            self._dressings[plan] = Dressing(plan, self._minute)
        return self._dressings[plan]


def _frame_pane(target: Surface, pane: Rect) -> None:
    """Where a cutout goes through a room, a dark edge says that it does."""
    for edge in (
        pane.move_to(width=_CUT),
        pane.move_to(height=_CUT),
        pane.move_to(x=pane.right - _CUT, width=_CUT),
        pane.move_to(y=pane.bottom - _CUT, height=_CUT),
    ):
        target.fill(colours.BACKDROP, edge.clip(target.get_clip()))


def _blit_in_order(target: Surface, pieces: list[Piece], view: Rect) -> None:
    pieces.sort(key=itemgetter(0))
    left, top = view.topleft
    target.fblits([(image, (x - left, y - top)) for _, image, (x, y) in pieces])


class Thumbnails:
    """Furnished plans by day, dimmed, at `shrink` times their size."""

    def __init__(self, shrink: float, per_file: bool = False) -> None:
        self._shrink, self._per_file = shrink, per_file
        self._made: dict[Plan | Path, Surface] = {}

    def of(self, plan: Plan) -> Surface:
        key = plan.path if self._per_file else plan
        if key not in self._made:
            source = _quarter(plan) if self._shrink <= _QUARTER else _furnished(plan)
            size = [math.ceil(side * self._shrink) for side in plan.size]
            self._made[key] = pygame.transform.smoothscale(source, size)
            self._made[key].fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return self._made[key]


def _furnished(plan: Plan) -> Surface:
    picture = Surface(plan.size, depth=32)  # The display's own may be too few to scale smoothly.
    picture.fill(colours.BACKDROP)
    picture.blit(plan.ground)
    pieces = Dressing(plan, _NOON).pieces(plan.rect, (0, 0), (0, 0), 0)
    _blit_in_order(picture, list(pieces), plan.rect)
    return picture


@lru_cache(maxsize=32)
def _quarter(plan: Plan) -> Surface:
    """Kept, as the minimap is made again whenever the office grows."""
    return pygame.transform.smoothscale_by(_furnished(plan), _QUARTER)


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
