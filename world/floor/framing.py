"""How a view with no player frames the floor: all of it, or the part in use if that is larger."""

import math
from collections.abc import Iterable

from pygame import Rect

from maps.office import Office
from world.floor.camera import Camera, Lens, fitting
from world.floor.crowd import Actor
from world.floor.places import Kind

# Cropping is for reaching this scale, at a UI scale of 1, and never for going beyond it.
_WANTED_SCALE = 2
# Room round someone for their desk, beacon and banner.
_SURROUNDINGS = Rect(-28, -60, 64, 84)


def needed_by(actor: Actor) -> Rect | None:
    """The floor that must be in view for an agent to be seen."""
    if actor.place.kind is Kind.OUTSIDE:
        return None
    if actor.place.kind is Kind.SPOT and actor.desk:
        return _SURROUNDINGS.move(actor.desk.seat)
    return _SURROUNDINGS.move(actor.place.at)


def frame(
    office: Office, needed: Iterable[Rect], rect: Rect, ui_scale: float, old: Camera | None
) -> Camera:
    """`old` is kept while it will do, so that the picture does not shift with every arrival."""
    density, bounds = density_of(ui_scale), office.bounds
    lens, used = fitting(bounds, rect, density), bounds
    if (parts := list(needed)) and lens.zoom < (wanted := math.ceil(_WANTED_SCALE * ui_scale)):
        in_use = parts[0].unionall(parts).clip(bounds) or bounds
        cropped = fitting(in_use, rect, density)
        if not cropped.overview and cropped.zoom > lens.zoom:
            lens, used = Lens(min(cropped.scale, wanted)), in_use
    camera = Camera(rect, lens)
    camera.look_at(used.center, bounds)
    if old and (old.rect, old.lens) == (rect, lens) and used is not bounds:
        shifted = Camera(rect, lens)
        shifted.look_at(old.view.center, bounds)
        if shifted.view.contains(used):
            return shifted
    return camera


def density_of(ui_scale: float) -> int:
    """The scale at which a floor pixel is as large as it is at 1x on an ordinary display."""
    return max(1, math.floor(ui_scale + 0.25))
