"""How a view with no player frames the floor.

The whole floor if it fits at a good scale; else the part that is in use; else only each plate's
desks, cut out and packed together, and shrunk if even they do not fit.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from pygame import Rect

from maps.office import Office
from maps.plan import Plan
from world.floor.camera import Camera, Lens, Point, fitting
from world.floor.crowd import Actor
from world.floor.places import Kind
from world.floor.shelves import shelve

# Cropping is for reaching this scale, at a UI scale of 1, and never for going beyond it.
_WANTED_SCALE = 2
# Room round someone for their desk, beacon and banner.
_SURROUNDINGS = Rect(-24, -40, 56, 64)
_ROUND_A_SUBAGENT = Rect(-18, -30, 36, 42)
_SLACK = 24
_ROUND_A_POINT = Rect(-32, -40, 64, 64)
_AISLES = (56, 32)
_SHRINK_STEPS = 50
# Framing looks at everyone, so in a crowd a closer frame is sought only after this share has moved.
_AGENTS_PER_CHANGE = 100


class Framer:
    """Keeps the floor that each agent needs in view."""

    def __init__(self, office: Office) -> None:
        self._office = office
        self._needed: dict[str, Rect] = {}
        self._changes = 0

    def hear(self, actors: Mapping[str, Actor], keys: Iterable[str], camera: Camera) -> bool:
        """Whether to `frame` again: someone is out of view, or a closer frame may now do."""
        added = []
        for key in keys:
            actor, old = actors.get(key), self._needed.pop(key, None)
            if new := actor and _needed_by(actor):
                self._needed[key] = new
            if new != old:
                self._changes += 1
                added += [new] if new else []
        if self._changes > len(self._needed) // _AGENTS_PER_CHANGE:
            return True
        return bool(added) and not _all_seen(added, floor_in_view(camera, self._office))

    def frame(self, rect: Rect, ui_scale: float, old: Camera | None) -> Camera:
        """`old` is kept while it will do, so that the picture does not shift with every arrival."""
        self._changes = 0
        return _frame(self._office, list(self._needed.values()), rect, ui_scale, old)


def _needed_by(actor: Actor) -> Rect | None:
    if actor.place.kind is Kind.OUTSIDE:
        return None
    if actor.place.kind is Kind.SPOT and actor.desk:
        return _SURROUNDINGS.move(actor.desk.seat)
    around = _ROUND_A_SUBAGENT if actor.place.kind is Kind.BESIDE else _SURROUNDINGS
    return around.move(actor.place.at)


def _frame(
    office: Office, parts: list[Rect], rect: Rect, ui_scale: float, old: Camera | None
) -> Camera:
    density, bounds = density_of(ui_scale), office.bounds
    wanted = max(density, math.ceil(_WANTED_SCALE * ui_scale))
    whole = best = _centred(rect, fitting(bounds, rect, density), bounds, bounds)
    if parts and whole.lens.zoom < wanted:
        in_use = parts[0].unionall(parts).clip(bounds) or bounds
        if not (lens := fitting(in_use, rect, density)).overview:
            best = _closer(best, _centred(rect, Lens(min(lens.scale, wanted)), in_use, bounds))
    if parts and best.lens.zoom < wanted and len(office.plates) > 1:
        for cutouts, may_shrink in _ways_to_cut(office, parts):
            if may_shrink or _area(cutouts) * density**2 <= _area([rect]):
                packed = _packed(cutouts, rect, density, wanted)
                if may_shrink or not packed.lens.overview:
                    best = _closer(best, packed)
    if old and best is not whole and _will_do(old, best, parts, office):
        return old
    return best


def floor_in_view(camera: Camera, office: Office) -> list[Rect]:
    if camera.lens.cutouts:
        return list(camera.lens.cutouts)
    return [office.bounds if camera.lens.overview else camera.view.clip(office.bounds)]


def _closer(one: Camera, other: Camera) -> Camera:
    return other if other.lens.zoom > one.lens.zoom else one


def _centred(rect: Rect, lens: Lens, area: Rect, bounds: Rect) -> Camera:
    camera = Camera(rect, lens)
    camera.look_at(area.center, bounds)
    return camera


def _will_do(old: Camera, new: Camera, parts: list[Rect], office: Office) -> bool:
    if old.lens.zoom != new.lens.zoom or len(old.lens.cutouts) != len(new.lens.cutouts):
        return False
    if not old.lens.cutouts and old.view != old.view.clamp(old.lens.shrunk_rect(office.bounds)):
        return False  # It looks past one edge of an office that has since grown past the other.
    seen = floor_in_view(old, office)
    return _all_seen(parts, seen) and all(map(office.bounds.contains, seen))


def _all_seen(parts: list[Rect], seen: list[Rect]) -> bool:
    cores = [part.inflate(-_SLACK, -_SLACK) for part in parts]
    inside = {
        index
        for area in seen
        for index in area.collidelistall(cores)
        if area.contains(cores[index])
    }
    return len(inside) == len(parts)


def _area(rects: list[Rect]) -> int:
    return sum(rect.width * rect.height for rect in rects)


def _ways_to_cut(office: Office, parts: list[Rect]) -> list[tuple[list[Rect], bool]]:
    """Cutouts of the plates in use, and whether they may be shrunk; the handsomest first."""
    base, reception = office.plates[0].rect, _reception(office)
    front = reception.copy()
    walled, strips, all_desks, rows_in_use = [], [], [], []
    for plate in office.plates:
        area = plate.rect
        near = (parts[index] for index in area.collidelistall(parts))
        here = [
            part
            for part in near
            if area.collidepoint(part.center) and not reception.collidepoint(part.center)
        ]
        if here:
            used = here[0].unionall(here).clip(area)
            span = used.unionall([it.move(plate.origin) for it in _desks(plate.plan)]).clip(area)
            all_desks.append((span, area))
            rows_in_use.append(used.move_to(x=span.x, width=span.width))
            strip = used.move_to(x=area.x, width=area.width)
            if plate.number == 0:
                front.union_ip(strip)
            else:
                strips.append(strip)
                walled.append(strip.union(area.move_to(height=1)))
    under_wall = front.union(base.move_to(height=1))
    return [
        ([under_wall, *walled], False),
        ([under_wall, *strips], False),
        ([front, *strips], False),
        ([*_alike(all_desks), reception], True),
        ([*rows_in_use, reception], False),
    ]


@lru_cache(maxsize=32)
def _desks(plan: Plan) -> list[Rect]:
    """One rect round all its desks and their aisles, if it has any."""
    desks = [desk.rect.inflate(_AISLES) for desk in plan.desks]
    return [desks[0].unionall(desks)] if desks else []


def _alike(spans: list[tuple[Rect, Rect]]) -> list[Rect]:
    """Each span grown within its plate to the size of the largest like it, so that rows line up."""
    sizes: dict[Point, Rect] = {}
    for span, plate in spans:
        size = Rect((0, 0), span.size)
        sizes[plate.size] = size.union(sizes.get(plate.size, size))
    return [span.move_to(size=sizes[plate.size].size).clamp(plate) for span, plate in spans]


def _reception(office: Office) -> Rect:
    """The door and the tray, with the reception zone if the map has one."""
    base = office.plates[0]
    tray = next((fixture.at for fixture in base.plan.fixtures_of("tray")), office.door)
    least = _ROUND_A_POINT.move(tray).union(_ROUND_A_POINT.move(office.door))
    zones = [zone.rect for zone in base.plan.zones if zone.name == "reception"]
    return least.unionall(zones).clip(base.rect)


def _packed(cutouts: list[Rect], rect: Rect, density: int, wanted: int) -> Camera:
    """In rows, of whichever width lets them be largest."""
    widths = {
        *accumulate(cutout.width for cutout in cutouts),
        *(rect.width // scale for scale in range(density, wanted + 1)),
    }
    # Rows twice as wide as those that would just fill the shape of `rect` are never the best.
    widest = max(2 * math.sqrt(_area(cutouts) * rect.width / rect.height), rect.width)
    shelves = max(
        (shelve(cutouts, width) for width in sorted(widths) if width <= widest),
        key=lambda placed: fitting(placed[0].unionall(placed), rect, density).zoom,
    )
    bounds = shelves[0].unionall(shelves)
    fit = fitting(bounds, rect, density)
    # Coarse steps, so that one more row of desks seldom means drawing every plate again.
    shrink = math.floor(fit.shrink * _SHRINK_STEPS) / _SHRINK_STEPS or fit.shrink
    lens = Lens(min(fit.scale, wanted), shrink)
    offsets = tuple(
        lens.shrunk((shelf.x - cutout.x, shelf.y - cutout.y))
        for cutout, shelf in zip(cutouts, shelves, strict=True)
    )
    return _centred(rect, replace(lens, cutouts=tuple(cutouts), offsets=offsets), bounds, bounds)


def density_of(ui_scale: float) -> int:
    """The scale at which a floor pixel is as large as it is at 1x on an ordinary display."""
    return max(1, math.floor(ui_scale + 0.25))
