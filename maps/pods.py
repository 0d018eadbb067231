"""Number a map's desks by pod and slot, and find each pod's banner."""

from dataclasses import dataclass
from heapq import nsmallest
from math import dist

from maps.contents import Marker
from maps.grid import Point
from maps.plan import SLOTS

# A banner that the map does not place hangs this far over its pod, clear of the heads.
BANNER_LIFT = 28

Pod = dict[int, Marker]


@dataclass(frozen=True)
class Seating:
    pods: list[Pod]
    banners: dict[int, Point]
    problems: list[str]


def seat(desks: list[Marker], banners: list[Marker]) -> Seating:
    """Numbered pods come first, in order and with gaps closed; the rest group by nearness."""
    desks = sorted(desks, key=_reading_order)
    problems: list[str] = []
    numbered: dict[int, Pod] = {}
    loose: list[Marker] = []
    for desk in sorted(desks, key=lambda desk: "slot" not in desk.properties):
        if not desk.properties.get("pod"):
            loose.append(desk)
        elif problem := _take_seat(desk, numbered):
            problems.append(f"{desk} {problem}")
            loose.append(desk)
    numbers = sorted(numbered)
    pods = [numbered[number] for number in numbers] + _group(loose)
    return Seating(pods, _hang(banners, pods, numbers), problems)


def _number(marker: Marker, name: str) -> int | None:
    text = marker.properties.get(name, "")
    return int(text) if text.isdecimal() else None


def _reading_order(desk: Marker) -> tuple[int, int, int]:
    return desk.rect.bottom, desk.rect.left, desk.id


def _take_seat(desk: Marker, numbered: dict[int, Pod]) -> str | None:
    """Put `desk` into the pod that it names, or say why that cannot be done."""
    number, slot = _number(desk, "pod"), _number(desk, "slot")
    if number is None:
        return f'has the pod "{desk.properties["pod"]}". Make it a whole number, 0 or more.'
    pod = numbered.get(number, {})
    if not desk.properties.get("slot"):
        slot = next((slot for slot in range(SLOTS) if slot not in pod), None)
        if slot is None:
            return f"is one too many for pod {number}, which holds {SLOTS}. Give it another pod."
    if slot is None or slot >= SLOTS:
        return f'has the slot "{desk.properties["slot"]}". Make it 0 to {SLOTS - 1}.'
    if slot in pod:
        return (
            f"duplicates the seat of {pod[slot]}: pod {number}, slot {slot}. "
            "Change or remove its pod and slot."
        )
    numbered[number] = pod | {slot: desk}
    return None


def _group(desks: list[Marker]) -> list[Pod]:
    left = {desk: desk.at for desk in sorted(desks, key=_reading_order)}
    pods = []
    while left:
        first = next(iter(left.values()))
        nearest = nsmallest(SLOTS, left, key=lambda desk: dist(first, left[desk]))
        pods.append(dict(enumerate(sorted(nearest, key=_reading_order))))
        for desk in nearest:
            del left[desk]
    return pods


def _hang(banners: list[Marker], pods: list[Pod], numbers: list[int]) -> dict[int, Point]:
    places = {}
    for index, pod in enumerate(pods):
        rects = [desk.rect for desk in pod.values()]
        whole = rects[0].unionall(rects)
        places[index] = whole.centerx, whole.top - BANNER_LIFT
    indexes: dict[int | None, int] = {number: index for index, number in enumerate(numbers)}
    bare = dict(places)
    for banner in sorted(banners, key=lambda banner: _number(banner, "pod") not in indexes):
        found = indexes.get(_number(banner, "pod"))
        if found is None:
            found = min(bare, key=lambda index: dist(bare[index], banner.at), default=None)
        if found is not None:
            places[found] = banner.rect.midtop
            bare.pop(found, None)
    return places
