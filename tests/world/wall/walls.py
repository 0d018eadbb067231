"""A wall on a feed that a test writes to."""

from queue import Empty, SimpleQueue

from pygame import Surface

from presence.selection import Selection, narrowed
from presence.stream import Change, Snapshot
from tests.world.floor.scenes import FULL_HD, NOW
from world.floor.view import FloorOptions
from world.stage import Stage
from world.wall.screen import WallScreen

EVERYONE = Selection()


class StillFeed:
    """Its clock moves only when a test moves it."""

    def __init__(self):
        self.time, self._waiting = NOW, SimpleQueue()
        self.send = self._waiting.put

    def now(self):
        return self.time

    def take(self, timeout):
        try:
            return [self._waiting.get(timeout=timeout)]
        except Empty:
            return []


class Wall:
    def __init__(self, agents=(), size=FULL_HD, only=EVERYONE, **options):
        self.feed, self.surface = StillFeed(), Surface(size)
        options = FloorOptions(**{"hour": 12, **options})
        feed = narrowed(self.feed, only)
        self.stage = Stage(feed, {"wall": lambda on: WallScreen(on, options, only)}, "wall")
        self.stage.resize(size)
        self.screen = self.stage.screen
        if agents is not None:
            self.tell(Snapshot("store", 0, NOW, list(agents)))

    def tell(self, *news):
        for each in news:
            self.feed.send(each)
            self.stage.take(0)
        return self.stage.draw(self.surface)

    def change(self, *agents):
        return self.tell(Change(1, list(agents)))

    def wait(self, seconds):
        self.feed.time += seconds
        return self.tell()

    @property
    def names(self):
        return [card.name for card in self.screen.reading.cards]
