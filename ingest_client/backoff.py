"""How long to wait before trying a hub again."""

import random
from collections.abc import Iterator

_FIRST = 0.1
_LONGEST = 5.0


def delays() -> Iterator[float]:
    delay = _FIRST
    while True:
        yield delay * random.uniform(0.75, 1)
        delay = min(2 * delay, _LONGEST)
