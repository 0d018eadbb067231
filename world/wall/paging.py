"""Which part of a long queue is on show."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from presence.agent import Status
from presence.attention import Need

PAGE_SECONDS = 8


class Page(NamedTuple):
    needs: Sequence[Need]
    more: int = 0
    number: int = 1
    of: int = 1


def page(queue: Sequence[Need], slots: int, paging_for: float) -> Page:
    """The longest blocked stay put, so that a glance never misses them; the rest take turns."""
    if len(queue) <= slots:
        return Page(queue)
    blocked = sum(need.status is Status.BLOCKED for need in queue[:slots])
    pinned = blocked if blocked < slots else slots // 2
    turns = slots - pinned
    pages = math.ceil((len(queue) - pinned) / turns)
    index = int(paging_for // PAGE_SECONDS) % pages
    start = pinned + index * turns
    needs = [*queue[:pinned], *queue[start : start + turns]]
    return Page(needs, len(queue) - len(needs), index + 1, pages)
