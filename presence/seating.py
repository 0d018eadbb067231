"""Who sits where. A group sits together, and taking or freeing a seat moves nobody else."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from presence.agent import Seat
from presence.limits import DESKS_PER_POD, PODS_PER_WING


class Occupant(Struct, frozen=True, gc=False):
    group: str
    look: int


class Seating:
    def __init__(self) -> None:
        self._pods: dict[int, dict[int, Occupant]] = {}
        self._open_pods = PODS_PER_WING
        self._empty = set(range(PODS_PER_WING))
        self._shareable: set[int] = set()
        self._pods_of: defaultdict[str, set[int]] = defaultdict(set)
        self._with_room: set[int] = set()

    def choose(self, group: str, had: Seat | None) -> Seat:
        """`had` if it is free; else with the group; else a pod of its own; else shared."""
        if had and had.pod < self._open_pods and had.slot not in self._pods.get(had.pod, {}):
            return had
        own = self._pods_of.get(group, set())
        if with_room := own & self._with_room:
            pod = min(with_room)
        elif vacant := self._empty or self._shareable:
            near = max(own, default=0)
            pod = min(vacant, key=lambda pod: (pod // PODS_PER_WING, abs(pod - near), -pod))
        else:
            pod = self._open_pods
        taken = self._pods.get(pod, {})
        # A second group starts from the far end, so that each keeps a row.
        joins = not taken or any(other.group == group for other in taken.values())
        slots = [slot for slot in range(DESKS_PER_POD) if slot not in taken]
        return Seat(pod, slots[0] if joins else slots[-1])

    def looks_near(self, seat: Seat, pods: int) -> Iterator[int]:
        for pod in range(seat.pod - pods, seat.pod + pods + 1):
            for occupant in self._pods.get(pod, {}).values():
                yield occupant.look

    def take(self, seat: Seat, occupant: Occupant) -> None:
        while seat.pod >= self._open_pods:
            self._empty.update(range(self._open_pods, self._open_pods + PODS_PER_WING))
            self._open_pods += PODS_PER_WING
        self._pods.setdefault(seat.pod, {})[seat.slot] = occupant
        self._pods_of[occupant.group].add(seat.pod)
        self._reclassify(seat.pod)

    def free(self, seat: Seat) -> None:
        occupants = self._pods[seat.pod]
        group = occupants.pop(seat.slot).group
        if all(other.group != group for other in occupants.values()):
            self._pods_of[group].discard(seat.pod)
            if not self._pods_of[group]:
                del self._pods_of[group]
        if not occupants:
            del self._pods[seat.pod]
        self._reclassify(seat.pod)
        self._close_empty_wings()

    def _reclassify(self, pod: int) -> None:
        occupants = self._pods.get(pod, {}).values()
        groups = {occupant.group for occupant in occupants}
        for pods, belongs in (
            (self._empty, not occupants),
            (self._with_room, 0 < len(occupants) < DESKS_PER_POD),
            (self._shareable, len(groups) == 1 and len(occupants) <= DESKS_PER_POD // 2),
        ):
            (pods.add if belongs else pods.discard)(pod)

    def _close_empty_wings(self) -> None:
        while self._open_pods > PODS_PER_WING:
            last_wing = range(self._open_pods - PODS_PER_WING, self._open_pods)
            if not self._empty.issuperset(last_wing):
                return
            self._empty.difference_update(last_wing)
            self._open_pods -= PODS_PER_WING
