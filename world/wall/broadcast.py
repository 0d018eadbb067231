"""A stage drawn with no window, and what each viewer has yet to be sent of it."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from pygame import Rect, Surface

from world.floor.canvas import merged
from world.floor.shelves import shelve
from world.stage import Stage
from world.ui import png

_FRAME = 1 / 12
# A new viewer is noticed this soon, as nothing but news wakes a thread that sleeps on the feed.
_LONGEST_SLEEP = 0.25
_MOST_PATCHES = 96


class Viewer:
    def __init__(self, whole: Rect) -> None:
        self.owed = [whole]
        # Nothing is sent until a frame has been drawn since it joined: the last may be days old.
        self.current = False

    @property
    def due(self) -> bool:
        return self.current and bool(self.owed)


class Broadcast:
    """`run` on one thread; any others may `watch`."""

    def __init__(self, stage: Stage, size: tuple[int, int]) -> None:
        self.stage = stage
        self.running = True
        self._surface = Surface(size)
        self._viewers: set[Viewer] = set()
        self._drawn = threading.Condition()
        stage.resize(size)

    def run(self) -> None:
        """Draws only while someone is watching."""
        last = due = 0.0
        while self.running:
            joined = not all(viewer.current for viewer in self._viewers.copy())
            if self._viewers and (joined or time.monotonic() >= due):
                last = time.monotonic()
                self._draw()
                due = last + max(_FRAME, self.stage.next_change() - self.stage.feed.now())
            wait = due - time.monotonic() if self._viewers else _LONGEST_SLEEP
            if self.stage.wait(max(0, min(wait, _LONGEST_SLEEP))):
                due = min(due, last + _FRAME)

    def stop(self) -> None:
        with self._drawn:
            self.running = False
            self._drawn.notify_all()

    @contextmanager
    def watch(self) -> Iterator[Viewer]:
        viewer = Viewer(self._surface.get_rect())
        with self._drawn:
            self._viewers.add(viewer)
        try:
            yield viewer
        finally:
            with self._drawn:
                self._viewers.remove(viewer)

    def frame_for(self, viewer: Viewer, timeout: float) -> tuple[str, bytes] | None:
        """All that has changed since its last frame, once anything has; None after `timeout`.

        The patches come packed in one PNG. The text is JSON: the wall's `size`, and `patches`,
        each as x, y, width and height in the PNG, then x and y on the wall.
        """
        with self._drawn:
            self._drawn.wait_for(lambda: viewer.due or not self.running, timeout)
            if not viewer.due:
                return None
            rects, viewer.owed = viewer.owed, []
            shelves = shelve(rects, max(rect.width for rect in rects))
            sheet = Surface(shelves[0].unionall(shelves).size)
            sheet.blits(zip([self._surface] * len(rects), shelves, rects, strict=True))
        patches = [(*shelf, *rect.topleft) for shelf, rect in zip(shelves, rects, strict=True)]
        where = {"size": self._surface.size, "patches": patches}
        return msgspec.json.encode(where).decode(), png.encode(sheet)

    def _draw(self) -> None:
        with self._drawn:
            changed, whole = self.stage.draw(self._surface), self._surface.get_rect()
            for viewer in self._viewers:
                owed = merged(viewer.owed + changed, whole, _MOST_PATCHES)
                viewer.owed, viewer.current = sorted(owed, key=lambda rect: -rect.height), True
            self._drawn.notify_all()
