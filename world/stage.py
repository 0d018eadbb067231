"""A feed, the live copy of its state, and the screens that show it. Needs no window.

A window's loop, a snapshot and a stream to a browser all do the same with a stage:
`wait(timeout)`, then `draw(surface)`, then sleep no later than `next_change()`.
"""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from pygame import Rect, Surface

from presence.agent import Agent
from presence.feed import Feed, News
from presence.stream import Replica, Update
from world.inputs import Action, Input, Keys
from world.voice_strip import VoiceStrip


class Screen(Protocol):
    """One view. Times are the feed's. It reads `stage.replica` and asks things of `stage.feed`.

    Subclass this to inherit the defaults of a screen that takes no input.
    """

    def resize(self, size: tuple[int, int], density: float) -> None:
        """Lay out for `size`, and draw everything afresh. Called before anything else, and each
        time that the screen comes to the front. `density` is 2 on a HiDPI display."""

    def hear(self, news: News, changed: set[str], now: float) -> None:
        """`news` has arrived, and is already in the replica; `changed` are the keys it touched.

        A screen that is opened after the first snapshot finds the state in the replica.
        """

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        """Move on to `now` and repaint what has changed; returns where."""

    def next_change(self) -> float:
        """When the picture next changes by itself, as of the last `draw`. May be `math.inf`."""

    def layout(self) -> dict[str, list[dict[str, Any]]]:
        """Where the last `draw` put agents and labels on the floor."""

    def handle(self, given: Input, now: float) -> None:
        return None

    def say(self, words: str) -> None:
        # A view that shows notices shows `words` for a moment.
        return None

    def keys(self) -> Keys:
        return Keys.CHOOSING

    def text_box(self) -> Rect | None:
        """Where an input method should put its candidates, while `keys` is `TYPING`."""
        return None


class Stage:
    def __init__(
        self, feed: Feed, views: Mapping[str, Callable[["Stage"], Screen]], view: str
    ) -> None:
        """Each of `views` makes its screen when first shown; `view` is shown now."""
        self.feed = feed
        self.replica = Replica()
        self.muted = False
        # Set it before the first `resize`.
        self.voice: VoiceStrip | None = None
        # Told of each update before the screens are, whichever of them is in front.
        self.listeners: list[Callable[[Update, set[str], float], None]] = []
        self.view = self.previous_view = view
        self._views = views
        self._screens = {view: views[view](self)}
        self._shape: tuple[tuple[int, int], float] | None = None
        # What the voice strip leaves of that size.
        self._left = (0, 0)

    @property
    def screen(self) -> Screen:
        return self._screens[self.view]

    def switch(self, view: str) -> None:
        if view not in self._screens:
            self._screens[view] = self._views[view](self)
        self.previous_view, self.view = self.view, view
        if self._shape:
            self.screen.resize(self._left, self._shape[1])

    def resize(self, size: tuple[int, int], density: float = 1.0) -> None:
        """Call this before the first `take` or `draw`."""
        self._shape = size, density
        self._left = self.voice.fit(size, density) if self.voice else size
        self.screen.resize(self._left, density)

    def take(self, timeout: float) -> list[News]:
        """Wait up to `timeout` seconds for news; pass it on to the screens, and return it."""
        arrived = self.feed.take(timeout)
        for news in arrived:
            now, changed = self.feed.now(), set()
            if isinstance(news, Update):
                changed = self.replica.apply(news)
                for listener in self.listeners:
                    listener(news, changed, now)
            for screen in self._screens.values():
                screen.hear(news, changed, now)
        return arrived

    def wait(self, timeout: float) -> bool:
        """`take`, and look at the voice strip. Returns whether there is more to draw."""
        arrived = self.take(timeout)
        if not (self.voice and self._shape and self.voice.look()):
            return bool(arrived)
        if self.voice.fit(*self._shape) != self._left:
            self.resize(*self._shape)
        return True

    def handle(self, given: Input) -> None:
        if given is Action.MUTE:
            self.muted = not self.muted
        self.screen.handle(given, self.feed.now())

    def mark_seen(self, agent: Agent) -> bool:
        """False if it has no unseen result, is someone else's, or the hub is lost."""
        if not agent.unseen or agent.owner != self.replica.acts_as or self.replica.lost:
            return False
        self.feed.mark_seen(agent)
        return True

    def draw(self, surface: Surface) -> list[Rect]:
        if self.voice and self.voice.caption:
            above = surface.subsurface((0, 0), self._left)
            return self.screen.draw(above, self.feed.now()) + self.voice.draw(surface)
        return self.screen.draw(surface, self.feed.now())

    def next_change(self) -> float:
        return self.screen.next_change()
