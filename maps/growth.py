"""Where wings go, and which desk each seat gets. Neither depends on how many wings there are."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from math import isqrt
from pathlib import Path

from pygame import Rect

from maps.errors import MapError
from maps.grid import Point, moved
from maps.joining import Annex, annex, lines_up
from maps.loader import SHIPPED_OFFICE, Blueprint
from maps.plan import OPPOSITE, OUTWARD, SIDES, SLOTS, Desk, Plan, Side
from maps.walking import Floor

WING_FILES = "wing-*.tmx"


@dataclass(frozen=True, slots=True)
class Plate:
    """One plan at its place in the office: add `origin` to its points, and its y to depths."""

    number: int  # 0 is the base plan; wings count from 1.
    plan: Plan
    origin: Point

    @property
    def rect(self) -> Rect:
        return self.plan.solid.rect.move(self.origin)

    def local(self, point: Point) -> Point:
        """An office point in the plan's own pixels."""
        return point[0] - self.origin[0], point[1] - self.origin[1]


def square_place(index: int) -> Point:
    """Column and row in a block that grows by a column on the right, then a row beneath."""
    shell = isqrt(index)
    along = index - shell * shell
    return (shell, along) if along < shell else (along - shell, shell)


class Growth:
    def __init__(self, base: Blueprint) -> None:
        self.base = base
        self._desks = {(desk.pod, desk.slot): desk for desk in base.desks}
        self._pods = len(base.seating.pods)
        seats = ((pod, slot) for pod in range(self._pods) for slot in range(SLOTS))
        # Seats missing from the base plan's pods take the first desks of the wings.
        self._gaps = [seat for seat in seats if seat not in self._desks]
        self._pods_for_gaps = -(-len(self._gaps) // SLOTS)
        self._first_pods = [0]  # Of each wing, counting only the wings' pods.
        self._templates: dict[Path, Blueprint] = {}
        self._whole_pods: dict[Blueprint, list[int]] = {}
        # Asked for with every record, by every view.
        self.desk, self._origin = cache(self._desk), cache(self._find_origin)
        own = [path for path in sorted(base.path.parent.glob(WING_FILES)) if path != base.path]
        self.wing_files = own or sorted(SHIPPED_OFFICE.parent.glob(WING_FILES))
        if own and base.path != SHIPPED_OFFICE:
            # A fault in a user's wing must show at the start, not when the office first fills up.
            for wing in range(1, len(own) + 1):
                self._refuse_if_unfit(self.template(wing))

    def template(self, wing: int) -> Blueprint:
        path = self.wing_files[(wing - 1) % len(self.wing_files)]
        if path not in self._templates:
            template = self._templates[path] = Blueprint(path, self.base.library)
            pods = enumerate(template.seating.pods)
            self._whole_pods[template] = [number for number, pod in pods if len(pod) == SLOTS]
        return self._templates[path]

    def read_another_template(self) -> bool:
        unread = (n for n, path in enumerate(self.wing_files, 1) if path not in self._templates)
        if wing := next(unread, 0):
            self.template(wing)
        return wing > 0

    def _refuse_if_unfit(self, wing: Blueprint) -> None:
        first = self.template(1)
        if wing.rect != first.rect:
            raise MapError(
                f"{wing.path}: all wings must be one size, and {first.path.name} is "
                f"{first.rect.w}x{first.rect.h} pixels. In Tiled, use Map > Resize Map."
            )
        if not self._whole_pods[wing]:
            raise MapError(f"{wing.path}: a wing needs at least one pod of {SLOTS} desks.")
        for side in SIDES:
            if not Floor.of(wing.plan([side])).exits(side):
                raise MapError(
                    f"{wing.path}: a wing needs a way out on its {side} side. In Tiled, put a "
                    f"rectangle of type link there, give its wall the property closes = {side}, "
                    "and keep the way to it clear."
                )
        for other, side in product(self._templates.values(), SIDES):
            if not lines_up(wing, side, other):
                raise MapError(
                    f"{wing.path}: its {side} link does not meet the {OPPOSITE[side]} link of "
                    f"{other.path.name}. In Tiled, put them straight across from each other."
                )

    @cached_property
    def annex(self) -> Annex | None:
        """None when the base plan is itself the first plate of the wings' grid."""
        if self.base.path == SHIPPED_OFFICE:
            return None  # It is known to line up, and finding that out would cost a frame.
        base, first = self.base, self.template(1)
        alike = base.rect == first.rect and lines_up(base, "right", first)
        if alike and lines_up(base, "bottom", self.template(2)):
            return None
        return annex(base, first)

    def wings_for(self, highest_pod: int) -> int:
        """A block that holds the base plan is filled out, or the wall would show a gap in it."""
        needed = self._wings_needed(highest_pod)
        if not needed or self.annex:
            return needed
        side = isqrt(needed)
        return (side + 1) * (side if needed < side * (side + 1) else side + 1) - 1

    def _wings_needed(self, highest_pod: int) -> int:
        if highest_pod >= self._pods:
            return self._wing_pod(self._pods_for_gaps + highest_pod - self._pods)[0]
        gaps = bisect_left(self._gaps, (highest_pod + 1, 0))
        return self._wing_pod((gaps - 1) // SLOTS)[0] if gaps else 0

    def _desk(self, pod: int, slot: int) -> Desk:
        """In office pixels."""
        if desk := self._desks.get((pod, slot)):
            return desk
        if pod < 0 or not 0 <= slot < SLOTS:
            raise ValueError(f"There is no seat with pod {pod} and slot {slot}.")
        if pod < self._pods:
            index, own_slot = divmod(bisect_left(self._gaps, (pod, slot)), SLOTS)
        else:
            index, own_slot = self._pods_for_gaps + pod - self._pods, slot
        wing, own_pod = self._wing_pod(index)
        desks = self.template(wing).desks
        first = bisect_left(desks, own_pod, key=lambda desk: desk.pod)
        desk, origin = desks[first + own_slot], self._origin(wing)
        return Desk(pod, slot, desk.rect.move(origin), desk.depth + origin[1])

    def banner(self, pod: int) -> Point:
        if pod < self._pods:
            return self.base.seating.banners[pod]
        wing, own_pod = self._wing_pod(self._pods_for_gaps + pod - self._pods)
        return moved(self.template(wing).seating.banners[own_pod], self._origin(wing))

    def _wing_pod(self, index: int) -> tuple[int, int]:
        """The wing that holds the wings' pod number `index`, and that pod's number within it."""
        firsts = self._first_pods
        while firsts[-1] <= index:
            firsts.append(firsts[-1] + len(self._whole_pods[self.template(len(firsts))]))
        wing = bisect_right(firsts, index)
        return wing, self._whole_pods[self.template(wing)][index - firsts[wing - 1]]

    def _place(self, wing: int) -> Point:
        if self.annex is None:
            return square_place(wing)
        column, row = square_place(wing - 1)
        side = self.annex.side
        return -column if side == "left" else column, -row if side == "top" else row

    def _find_origin(self, wing: int) -> Point:
        (column, row), (width, height) = self._place(wing), self.template(1).floor_size
        left, top = self.annex.origin if self.annex else (0, 0)
        return left + column * width, top + row * height

    def plates(self, wings: int) -> tuple[Plate, ...]:
        if not wings:
            return (Plate(0, self.base.plan(), (0, 0)),)
        places = {wing: self._place(wing) for wing in range(1, wings + 1)}
        taken = {(0, 0), *places.values()}

        def adjoined(place: Point) -> list[Side]:
            return [side for side in SIDES if moved(place, OUTWARD[side]) in taken]

        base = self.annex.base if self.annex else self.base.plan(adjoined((0, 0)))
        plates = [Plate(0, base, (0, 0))]
        for wing, place in places.items():
            sides = adjoined(place)
            if self.annex and wing == 1:
                sides.append(OPPOSITE[self.annex.side])
            plates.append(Plate(wing, self.template(wing).plan(sides), self._origin(wing)))
        return tuple(plates)
