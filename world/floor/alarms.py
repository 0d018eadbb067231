"""Who must be looked at again, and when, so that passing time costs nothing for anyone else."""

import math


class Alarms:
    """At most one for each key, rounded up to a whole second."""

    def __init__(self) -> None:
        self._second_of: dict[str, int] = {}
        self._keys_at: dict[int, set[str]] = {}

    @property
    def next(self) -> float:
        return min(self._keys_at, default=math.inf)

    def set(self, key: str, at: float) -> None:
        """`math.inf` clears it."""
        if (old := self._second_of.pop(key, None)) is not None:
            self._keys_at[old].remove(key)
            if not self._keys_at[old]:
                del self._keys_at[old]
        if at < math.inf:
            self._second_of[key] = second = math.ceil(at)
            self._keys_at.setdefault(second, set()).add(key)

    def take(self, now: float, most: int) -> list[str]:
        """Clear up to `most` of those that are due, and return their keys."""
        due: list[str] = []
        while len(due) < most and (second := self.next) <= now:
            for key in sorted(self._keys_at[int(second)])[: most - len(due)]:
                self.set(key, math.inf)
                due.append(key)
        return due
