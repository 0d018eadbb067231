"""Everything that would go wrong, or surprise its author, if a map were used as the office."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import dist
from pathlib import Path
from typing import Literal

from maps.contents import Marker
from maps.errors import MapError
from maps.grid import CELL, Point
from maps.growth import WING_FILES
from maps.loader import SHIPPED_OFFICE, Blueprint
from maps.office import Office
from maps.plan import FIXTURES, POSES, SIDES, SLOTS, Plan
from maps.walking import Floor

KINDS = ("banner", "desk", "door", "link", "player", "sign", "solid", "spot", "zone", *FIXTURES)
# How far from a solid seat, such as a sofa, its walk may end.
LAST_STEP = 4 * CELL


@dataclass(frozen=True)
class Finding:
    severity: Literal["problem", "note"]
    kind: str
    message: str


def check(path: Path) -> list[Finding]:
    """Problems first. A user's wings beside the map are checked with it."""
    try:
        office = Office.load(path)
        findings = list(_findings(office, is_wing=path.match(WING_FILES)))
    except MapError as error:
        return [Finding("problem", "unusable", str(error))]
    return sorted(findings, key=lambda finding: finding.severity != "problem")


def _findings(office: Office, *, is_wing: bool) -> Iterator[Finding]:
    growth = office.growth
    base = growth.base
    yield from _of_one_map(base, base.plan(), office.door)
    if is_wing:
        return
    if not base.markers("door"):
        message = "there is no door. Add a point of type door where agents come in."
        yield _about(base, "problem", "missing-door", message)
    if len(doors := base.markers("door")) > 1:
        message = f"there are {len(doors)} doors, and only {doors[0]} is used."
        yield _about(base, "note", "extra-door", message)
    if not base.desks:
        message = "there are no objects of type desk, so every agent will sit in a wing."
        yield _about(base, "note", "no-desks", message)
    if growth.annex and growth.annex.forced:
        severity: Literal["problem", "note"] = "problem" if base.links else "note"
        message = (
            "no link can be walked to, so wings will join through a doorway cut on the right. "
            "To choose the place, put a rectangle of type link on an outer wall."
        )
        yield _about(base, severity, "no-link", message)
    for number, file in enumerate(growth.wing_files, 1):
        if file.parent != SHIPPED_OFFICE.parent or base.path == SHIPPED_OFFICE:
            wing = growth.template(number)
            plan = wing.plan(SIDES)
            yield from _of_one_map(wing, plan, Floor.of(plan).outermost("left") or (0, 0))


def _about(
    blueprint: Blueprint, severity: Literal["problem", "note"], kind: str, message: str
) -> Finding:
    return Finding(severity, kind, f"{blueprint.path.name}: {message}")


def _of_one_map(blueprint: Blueprint, plan: Plan, way_in: Point) -> Iterator[Finding]:
    for message in blueprint.seating.problems:
        yield _about(blueprint, "problem", "bad-seat", message)
    for marker, at in _destinations(blueprint, plan):
        walk = Floor.of(plan).walk(way_in, at)
        if walk is None or dist(walk[-1], at) > LAST_STEP:
            message = f"{marker} cannot be reached. Clear a way to it, at least 16 pixels wide."
            yield _about(blueprint, "problem", f"unreachable-{marker.kind}", message)
    for marker in blueprint.contents.markers:
        if mistake := _mistake_in(marker):
            yield _about(blueprint, "problem", mistake[0], f"{marker} {mistake[1]}")
    closes = {it.closes for it in blueprint.contents.pieces}
    closes |= {it.closes for it in blueprint.contents.solids}
    for side in sorted(closes - {"", *SIDES}):
        message = f'something has closes = "{side}". Make it one of {", ".join(SIDES)}.'
        yield _about(blueprint, "problem", "bad-property", message)
    for number, pod in enumerate(blueprint.seating.pods):
        if len(pod) < SLOTS:
            message = (
                f"pod {number}, with {next(iter(pod.values()))}, has {len(pod)} of {SLOTS} desks. "
                "Its other seats are in a wing."
            )
            yield _about(blueprint, "note", "short-pod", message)
    for name in blueprint.contents.parallax_layers:
        message = f'layer "{name}" has parallax. It is drawn still, as in Tiled\'s Export as Image.'
        yield _about(blueprint, "note", "parallax", message)


def _destinations(blueprint: Blueprint, plan: Plan) -> Iterator[tuple[Marker, Point]]:
    for desk in plan.desks:
        yield blueprint.seating.pods[desk.pod][desk.slot], desk.seat
    for marker, spot in zip(blueprint.markers("spot"), plan.spots, strict=True):
        yield marker, spot.at
    if plan.player:
        yield blueprint.markers("player")[0], plan.player


def _mistake_in(marker: Marker) -> tuple[str, str] | None:
    pose = marker.properties.get("pose")
    if marker.kind == "spot" and pose and pose not in POSES:
        return "bad-property", f'has the pose "{pose}". Make it one of {", ".join(POSES)}.'
    if not marker.kind and not marker.piece and (name := marker.name.lower()) in KINDS:
        return "unknown-type", f"has a name but no type. Set its Class (or Type) to {name}."
    if marker.kind not in KINDS:
        for kind in KINDS:
            if _is_a_slip_for(marker.kind, kind):
                return "unknown-type", f"has an unknown type. Did you mean {kind}?"
    return None


def _is_a_slip_for(typed: str, word: str) -> bool:
    """One letter added, dropped, changed or swapped, after the first: a sink is no link."""
    alike = sum(typed.startswith(word[:end]) for end in range(1, len(word) + 1))
    a, b = typed[alike:], word[alike:]
    return alike > 0 and (a[1:] in (b, b[1:]) or a == b[1:] or a[1::-1] + a[2:] == b)
