"""The frame loop: it sleeps on the feed, and draws only when something has changed."""

import math
import time
from collections.abc import Callable

import pygame
from pygame import Surface
from pygame.event import Event

from presence.alerts import Alert, AlertRule
from presence.stream import Update
from world.inputs import Action, Translator
from world.stage import Stage
from world.window import Window

FRAME = 1 / 60
_LEAST_SIDE = 240
# SDL cannot wake a thread that sleeps on the feed, so input is looked for at these intervals:
# just after the last of it, while the window has the keyboard or the mouse, and otherwise.
_CHECK_IN_USE, _CHECK_FOCUSED, _CHECK_AWAY = 1 / 120, 1 / 25, 1 / 8
_IN_USE_FOR = 1.5


class Loop:
    """Shows `stage` in `window`. Alerts and the count in the title work in any screen."""

    def __init__(
        self,
        stage: Stage,
        window: Window,
        announce: Callable[[Alert], None],
        name: str = "agentfloor",
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.running = True
        self._stage, self._window, self._announce, self._name = stage, window, announce, name
        self._alerts = AlertRule()
        self._translator = Translator()
        self._shape: tuple[tuple[int, int], float] | None = None
        # Drawn on in place of a window that is too small to lay out, which shows its corner.
        self._oversized: Surface | None = None
        self._minimised = self._exposed = False
        # Frames are paced by a clock of their own, as the feed's may be corrected.
        self._clock = clock
        self._next_frame = self._last_news_frame = self._last_input = -math.inf
        stage.listeners.append(self._hear)
        self._fit()

    def run(self) -> None:
        """Until the window is closed."""
        while self.running:
            self.turn()

    def turn(self) -> None:
        """Answer input, draw if a frame is due, then sleep until there may be more to do."""
        for event in pygame.event.get():
            self._handle(event)
        if not self._minimised and self._clock() >= self._next_frame:
            self._frame()
        self._alert()
        if self.running and self._stage.wait(self._sleep()):
            # News is shown at once, but a flood of it no faster than the frame rate.
            due = max(self._clock(), self._last_news_frame + FRAME)
            if due < self._next_frame:
                self._next_frame = self._last_news_frame = due

    def _frame(self) -> None:
        began, now = self._clock(), self._stage.feed.now()
        self._fit()
        surface = self._window.surface
        changed = self._stage.draw(self._oversized or surface)
        if self._oversized:
            changed = [surface.blit(self._oversized, rect, rect) for rect in changed]
        self._window.present([surface.get_rect()] if self._exposed else changed)
        self._exposed = False
        self._window.type_at(self._stage.screen.text_box())
        self._next_frame = began + max(FRAME, self._stage.next_change() - now)

    def _fit(self) -> None:
        shape = self._window.surface.size, self._window.density
        if shape != self._shape:
            self._shape = shape
            width, height = (max(side, _LEAST_SIDE) for side in shape[0])
            self._oversized = None if (width, height) == shape[0] else Surface((width, height))
            self._stage.resize((width, height), shape[1])

    def _sleep(self) -> float:
        clock = self._clock()
        if clock - self._last_input < _IN_USE_FOR:
            check = _CHECK_IN_USE
        elif pygame.key.get_focused() or pygame.mouse.get_focused():
            check = _CHECK_FOCUSED
        else:
            check = _CHECK_AWAY
        return check if self._minimised else max(0.0, min(check, self._next_frame - clock))

    def _handle(self, event: Event) -> None:
        match event.type:
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self._minimised, self._exposed = False, True
            case pygame.WINDOWEXPOSED:
                self._exposed = True
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self._shape = None
            case _:
                self._act(event)
                return
        self._next_frame = -math.inf

    def _act(self, event: Event) -> None:
        stage = self._stage
        if stage.voice and stage.voice.takes(event, stage.screen.keys()):
            self._last_input = self._clock()
            return
        given = self._translator.translate(
            event, stage.screen.keys(), self._window.pixels_per_point
        )
        if given is None:
            return
        if given is Action.QUIT:
            self.running = False
        elif given is Action.FULL_SCREEN:
            self._window.toggle_full_screen()
            self._shape = None
        else:
            stage.handle(given)
        self._last_input, self._next_frame = self._clock(), -math.inf

    def _hear(self, update: Update, changed: set[str], now: float) -> None:
        self._alerts.hear(update, self._stage.replica.agents, changed, now)

    def _alert(self) -> None:
        stage = self._stage
        alert = self._alerts.take(stage.feed.now())
        if alert and not stage.muted:
            self._announce(alert)
        if alert and alert.milestones:
            # Unlike a wait, a room's news has no marker to explain the chime.
            stage.screen.say(" · ".join(one.line for one in alert.milestones))
            self._next_frame = -math.inf
        count = f"({self._alerts.waiting}) " if self._alerts.waiting else ""
        notes = " · hub lost" * bool(stage.replica.lost) + " · muted" * stage.muted
        self._window.set_title(f"{count}{self._name}{notes}")
