"""Looks that no two agents share, and outlines that no two neighbours share."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from presence.agent import Agent
from presence.limits import DESKS_PER_POD, OUTLINES, VARIANTS

# The widest run of pods, either side, that always leaves an outline free.
NEIGHBOURING_PODS = (OUTLINES // DESKS_PER_POD - 1) // 2


class Looks:
    def __init__(self) -> None:
        self._taken: set[int] = set()
        # Leavers still count, so that their outlines are the last to go to someone else.
        self._uses: Counter[int] = Counter()

    def take(self, look: int) -> None:
        self._taken.add(look)
        self._uses[look % OUTLINES] += 1

    def free(self, look: int) -> None:
        self._taken.discard(look)

    def choose(self, key: str, neighbours: Iterable[int], had: Agent | None) -> int:
        """The look that it had, if that is still its own; else the rarest outline."""
        nearby = {look % OUTLINES for look in neighbours}
        if (
            had
            and had.look % OUTLINES not in nearby
            and (had.present or had.look not in self._taken)
        ):
            return had.look
        variant, start = divmod(crc32(key.encode()), OUTLINES)
        outlines = [(start + step) % OUTLINES for step in range(OUTLINES)]
        outlines.sort(key=lambda outline: (outline in nearby, self._uses[outline]))
        looks = (
            outline + OUTLINES * ((variant + step) % VARIANTS)
            for outline in outlines
            for step in range(VARIANTS)
        )
        return next(look for look in looks if look not in self._taken)
