"""How a change of record adds to the time worked and waited."""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta

from presence.agent import Agent, Status
from presence.history import DayTotal


def time_spent(old: Agent, new: Agent | None, now: float) -> Iterator[DayTotal]:
    """The stretches that `old` was in and `new` has ended. With no `new`, all of them so far."""
    if new is None or new.status is not old.status:
        until = new.since if new else now
        # A subagent's work is already its parent's.
        if old.status is Status.WORKING and old.parent is None:
            for day, seconds in _by_day(old.since, until):
                yield DayTotal(day, old.project, seconds, 0, 0)
    if old.status is Status.BLOCKED and (new is None or new.since > old.since):
        for day, seconds in _by_day(old.since, new.since if new else now):
            yield DayTotal(day, old.project, 0, seconds, 0)
    if old.unseen and (new is None or new.unseen is None or new.result_stamp != old.result_stamp):
        until = new.since if new and new.since > old.since else now
        for day, seconds in _by_day(old.unseen.at, until):
            yield DayTotal(day, old.project, 0, 0, seconds)


def add_up(totals: Iterable[DayTotal]) -> list[DayTotal]:
    sums: dict[tuple[str, str], tuple[float, float, float]] = {}
    for total in totals:
        worked, blocked, unseen = sums.get((total.day, total.project), (0.0, 0.0, 0.0))
        sums[total.day, total.project] = (
            worked + total.worked,
            blocked + total.blocked,
            unseen + total.unseen,
        )
    return [DayTotal(*which, *seconds) for which, seconds in sorted(sums.items())]


def _by_day(start: float, end: float) -> Iterator[tuple[str, float]]:
    """Split at local midnights. A stretch counts for a year at most."""
    start = max(start, end - 366 * 86400)
    while start < end:
        day = datetime.fromtimestamp(start).date()
        stop = min(end, datetime.combine(day + timedelta(days=1), time()).timestamp())
        yield day.isoformat(), stop - start
        start = stop if stop > start else end
