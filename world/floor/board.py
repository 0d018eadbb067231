"""Placing labels over the floor, first come first served. Measures are screen pixels."""

import copy
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect, Surface


class Pin(NamedTuple):
    image: Surface
    rect: Rect
    # The agent that a click on it means.
    key: str | None = None
    # Its words, if it is a label.
    text: str | None = None


class Board:
    """`pins` are in order of importance, which is the reverse of drawing order."""

    def __init__(self, rect: Rect, keep_clear: Iterable[Rect]) -> None:
        self.rect = rect
        self.pins: list[Pin] = []
        self.markers: dict[str, Rect] = {}
        self._panels = list(keep_clear)
        self._taken = self._panels.copy()
        self._fixed = range(0)

    def under_panel(self, point: tuple[int, int]) -> bool:
        return Rect(point, (1, 1)).collidelist(self._panels) >= 0

    def free(self, rect: Rect) -> bool:
        return self.rect.contains(rect) and rect.collidelist(self._taken) < 0

    def reserve(self, rect: Rect) -> None:
        self._taken.append(rect)

    def put(self, pin: Pin) -> None:
        self.pins.append(pin)
        self._taken.append(pin.rect)

    def offer(
        self, image: Surface, places: Iterable[Rect], key: str | None, text: str | None
    ) -> Rect | None:
        """Pin `image` at the first of `places` that is free, if any is."""
        for rect in filter(self.rect.contains, places):
            if rect.collidelist(self._taken) < 0:
                self.put(Pin(image, rect, key, text))
                return rect
        return None

    @contextmanager
    def fixed_to_screen(self) -> Iterator[None]:
        """What is pinned meanwhile does not slide with the floor."""
        first = len(self.pins)
        yield
        self._fixed = range(first, len(self.pins))

    def with_pins(self, more: Iterable[Pin]) -> "Board":
        """A copy, with `more` under the rest, whether or not there is room."""
        board = copy.copy(self)
        board.pins = [*self.pins, *more]
        return board

    def slid(self, dx: int, dy: int) -> "Board | None":
        """A copy that has moved with the floor; None if a fixed label would then cover a pin."""
        board = copy.copy(self)
        board.markers = {key: rect.move(dx, dy) for key, rect in self.markers.items()}
        board.pins = [
            pin if index in self._fixed else Pin(pin.image, pin.rect.move(dx, dy), *pin[2:])
            for index, pin in enumerate(self.pins)
        ]
        places = [pin.rect for pin in board.pins]
        labels = (pin.rect for index in self._fixed if (pin := self.pins[index]).text)
        return None if any(len(rect.collidelistall(places)) > 1 for rect in labels) else board

    def differences(self, other: "Board") -> list[Rect]:
        mine, theirs = (
            {(pin.image, *pin.rect): pin.rect for pin in board.pins} for board in (self, other)
        )
        changed = mine.keys() ^ theirs.keys()
        # Markers may overlap, so a change of order shows too.
        orders = ([pin for pin in pins if pin not in changed] for pins in (mine, theirs))
        reordered = [pin for pin, was in zip(*orders, strict=True) if pin != was]
        return [mine.get(pin) or theirs[pin] for pin in (*changed, *reordered)]
