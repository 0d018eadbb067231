"""Placing labels over the floor, first come first served. Measures are screen pixels."""

from collections.abc import Iterable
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
        for rect in places:
            if self.free(rect):
                self.put(Pin(image, rect, key, text))
                return rect
        return None

    def differences(self, other: "Board") -> list[Rect]:
        mine, theirs = (
            {(pin.image, *pin.rect): pin.rect for pin in board.pins} for board in (self, other)
        )
        changed = mine.keys() ^ theirs.keys()
        # Markers may overlap, so a change of order shows too.
        orders = ([pin for pin in pins if pin not in changed] for pins in (mine, theirs))
        reordered = [pin for pin, was in zip(*orders, strict=True) if pin != was]
        return [mine.get(pin) or theirs[pin] for pin in (*changed, *reordered)]
