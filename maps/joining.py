"""Where the first wing meets a base plan, whatever that plan's size and links."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygame import Rect, Surface, transform

from maps.grid import CELL, Point, moved
from maps.loader import Blueprint
from maps.plan import OPPOSITE, OUTWARD, SIDES, Plan, Prop, Side
from maps.walking import Floor

DOORWAY_WIDTH = 4 * CELL


@dataclass(frozen=True)
class Annex:
    """The wings as a block of their own, on one side of the base plan."""

    side: Side
    base: Plan  # With that side open.
    origin: Point  # Of the first wing.
    forced: bool  # The map has no usable link, so a doorway was cut.


def lines_up(one: Blueprint, side: Side, other: Blueprint) -> bool:
    """Whether one can walk out of `one` into `other`, were that laid squarely on its `side`."""
    axis, facing = side in ("left", "right"), OPPOSITE[side]
    exits = {point[axis] for point in Floor.of(one.plan([side])).exits(side)}
    return any(point[axis] in exits for point in Floor.of(other.plan([facing])).exits(facing))


def annex(base: Blueprint, wing: Blueprint) -> Annex:
    """Join at the first link that can be walked to, or else through a doorway on the right."""
    for side in SIDES:
        if side in base.links:
            plan = base.plan([side])
            if not Floor.of(plan).exits(side):
                plan = _with_doorway(plan, side, base.links[side])
            if Floor.of(plan).exits(side):
                return Annex(side, plan, _first_origin(plan, side, wing), forced=False)
    closed = base.plan()
    inside = Floor.of(closed).outermost("right") or entrance(closed)
    stretch = Rect(inside[0] - CELL // 2, inside[1] - 3 * CELL // 2, CELL, DOORWAY_WIDTH)
    plan = _with_doorway(closed, "right", stretch.clamp(closed.solid.rect))
    return Annex("right", plan, _first_origin(plan, "right", wing), forced=True)


def entrance(plan: Plan) -> Point:
    """The door. A map without one is entered at the lowest point of its open floor."""
    return plan.door or Floor.of(plan).outermost("bottom") or plan.rect.center


def _first_origin(plan: Plan, side: Side, wing: Blueprint) -> Point:
    """Puts the middle of the wing's opening against the middle of the base plan's."""
    facing = OPPOSITE[side]
    exits = Floor.of(plan).exits(side) or [plan.solid.rect.move(-CELL // 2, 0).midright]
    entries = Floor.of(wing.plan([facing])).exits(facing)
    beyond = moved(exits[len(exits) // 2], (OUTWARD[side][0] * CELL, OUTWARD[side][1] * CELL))
    entry = entries[len(entries) // 2]
    return (beyond[0] - entry[0]) // CELL * CELL, (beyond[1] - entry[1]) // CELL * CELL


def _with_doorway(plan: Plan, side: Side, stretch: Rect) -> Plan:
    """`plan` with a clear way from `stretch` straight out to its edge."""
    whole, at_edge = plan.solid.rect, Rect(stretch)
    setattr(at_edge, side, getattr(whole, side))
    way = stretch.union(at_edge).clip(whole)
    links = {**plan.links, side: way}
    opened = replace(plan, open_sides=frozenset([side]), links=links)
    if Floor.of(opened).exits(side):
        return opened
    inside = stretch.move(-OUTWARD[side][0] * stretch.w, -OUTWARD[side][1] * stretch.h)
    ground = plan.ground.copy()
    ground.fill(transform.average_color(plan.ground, inside.clamp(plan.rect)), way)
    props = tuple(_cut(prop, way) for prop in plan.props)
    return replace(opened, ground=ground, props=props, solid=plan.solid.cleared(way))


def _cut(prop: Prop, way: Rect) -> Prop:
    if prop.kind == "desk" or not prop.rect.colliderect(way):
        return prop

    def erased(frame: Surface) -> Surface:
        frame = frame.copy()
        frame.fill((0, 0, 0, 0), way.clip(prop.rect).move(-prop.rect.x, -prop.rect.y))
        return frame

    return replace(prop, frames=tuple(erased(frame) for frame in prop.frames))
