"""Tab's way round the needs-you queue."""

from collections.abc import Sequence

from presence.agent import Status
from presence.attention import Need


class QueueRound:
    def __init__(self) -> None:
        self._rest: list[str] = []
        # The waits that have been on show, by their agent's key and when they began.
        self._met: set[tuple[str, float]] = set()

    def next(self, needs: Sequence[Need], at: str | None, step: int, *, is_open: bool) -> str:
        """The key after `at` in a queue that is not empty; with a `step` of -1, the one before.

        `is_open` says that `at` is in the inspector.
        """
        keys = [need.agent.key for need in needs][::step]
        if at in keys:
            index = (keys.index(at) + 1) % len(keys)
        else:
            # It may have left the queue by being seen or answered: carry on from where it stood.
            index = next((keys.index(key) for key in self._rest if at and key in keys), 0)
        waits = {need.agent.key: need.since for need in needs if need.status is Status.BLOCKED}
        unmet = [
            key
            for key, since in waits.items()
            if (key, since) not in self._met and not (is_open and key == at)
        ]
        if unmet and step > 0 and keys[index] not in waits:
            index = keys.index(unmet[0])  # No result comes before a request that is still unread.
        still_unmet = set(unmet) - {keys[index]}
        self._met = {(key, since) for key, since in waits.items() if key not in still_unmet}
        self._rest = keys[index + 1 :]
        return keys[index]
