"""Tab's way round the needs-you queue."""

from collections.abc import Sequence

from presence.attention import Need


class QueueRound:
    def __init__(self) -> None:
        self._rest: list[str] = []

    def next(self, needs: Sequence[Need], at: str | None, step: int) -> str:
        """The key after `at` in a queue that is not empty; with a `step` of -1, the one before."""
        keys = [need.agent.key for need in needs][::step]
        if at in keys:
            index = (keys.index(at) + 1) % len(keys)
        else:
            # It may have left the queue by being seen or answered: carry on from where it stood.
            index = next((keys.index(key) for key in self._rest if at and key in keys), 0)
        self._rest = keys[index + 1 :]
        return keys[index]
