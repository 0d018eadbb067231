"""The office as it was, scrubbed back through the hub's trail. The top bar stays live."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pygame import Rect, Surface

from presence.agent import Agent
from presence.feed import News, Refused
from presence.history import Past
from presence.limits import DAY, HOUR, MINUTE
from presence.stream import Resumed, Snapshot
from world.inputs import Action, Choose, Click, Input, Point, Pointer
from world.panels import queue, timeline
from world.screens.floor_screen import FloorScreen
from world.screens.options import ViewOptions
from world.stage import Stage
from world.ui import colours
from world.ui.sheet import Panel

_SPANS = (5 * MINUTE, 30 * MINUTE, 2 * HOUR, 8 * HOUR, DAY, 7 * DAY, 3650 * DAY)
_USUAL_SPAN = _SPANS.index(2 * HOUR)
_STEPS_PER_SPAN = 120
_PLAY_STEP_SECONDS = 0.25
_FRAME = 6


class RewindScreen(FloorScreen):
    LIVE = False
    BUTTONS = (("R", "Back to now", Action.REWIND),)
    HELP = (
        ("← →", "Step; or drag, or the wheel"),
        ("↑ ↓", "A longer or shorter span"),
        ("Home End", "The oldest, the newest"),
        ("Space", "Play or pause"),
        ("Esc R", "Back to now"),
        ("Tab", "The next who needed you"),
        ("E", "Inspect; or click"),
        ("/", "Find an agent"),
        ("M", "Mute alerts"),
    )

    def __init__(self, stage: Stage, options: ViewOptions) -> None:
        self._past: dict[str, Agent] = {}
        super().__init__(stage, options)
        self._strip = self._column = Rect()
        # Round the floor, until it has been painted.
        self._frame: Rect | None = None
        self._now = self._wanted = stage.feed.now()
        self._shown: float | None = None
        self._earliest: float | None = None
        # One question is out at a time, so that dragging never queues up work for the hub.
        self._asked: float | None = None
        self._span = _USUAL_SPAN
        self._next_step: float | None = None
        self._dragging = self._open = False

    @property
    def agents(self) -> Mapping[str, Agent]:
        return self._past

    def shown_time(self, now: float) -> float:
        return self._wanted if self._shown is None else self._shown

    def is_known(self) -> bool:
        return self._shown is not None

    def floor_rect(self, below_bar: Rect) -> Rect:
        height = self.kit.px(timeline.HEIGHT)
        self._strip = Rect(0, below_bar.bottom - height, below_bar.width, height)
        self._frame = Rect(below_bar.topleft, (below_bar.width, below_bar.height - height))
        inside = self._frame.inflate(-2 * self.kit.px(_FRAME), -2 * self.kit.px(_FRAME))
        self._column = inside.move_to(width=queue.width_in(self.kit, inside))
        return inside.move_to(x=self._column.right, width=inside.width - self._column.width)

    def resize(self, size: tuple[int, int], density: float) -> None:
        super().resize(size, density)
        if not self._open:
            self._open, self._asked, self._now = True, None, self.stage.feed.now()
            self._seek(self._now)

    def hear(self, news: News, changed: set[str], now: float) -> None:
        match news:
            case Past(at, earliest, agents):
                self._past.clear()
                self._past.update((agent.key, agent) for agent in agents)
                self._shown, self._earliest = at, earliest
                self.floor.show(self._past, None, at, seated=True)
                answered, self._asked = self._asked, None
                if self._wanted != answered:
                    self._seek(self._wanted)
            case Refused():
                self._asked = self._next_step = None
                self._wanted = self.shown_time(now)
            case Snapshot() | Resumed() if self._open:
                self._asked = None
                self._seek(self._wanted)
        super().hear(news, changed, now)

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        self._now = now
        if self._next_step is not None and now >= self._next_step:
            self._step(1)
            self._next_step = now + _PLAY_STEP_SECONDS if self._wanted < now else None
        frame, self._frame = self._frame, None
        framed = [surface.fill(colours.UNREAL, frame)] if frame else []
        return framed + super().draw(surface, now)

    def next_change(self) -> float:
        return min(super().next_change(), self._next_step or math.inf)

    def panels(self, now: float) -> Iterator[Panel]:
        yield replace(
            self.queue_panel(now),
            heading="NEEDED YOU THEN",
            when_empty="Nobody needed you then" if self.is_known() else "Not known yet",
            column=self._column,
        )
        playing = self._next_step is not None
        yield timeline.Timeline(
            self._strip, self._start(), self._now, self._wanted, self._shown, playing
        )

    def handle(self, given: Input, now: float) -> None:
        self._now = now
        track = timeline.track_in(self.kit, self._strip)
        if isinstance(given, Click):
            self._dragging = track.inflate(self.kit.px(40), self.kit.px(24)).collidepoint(given.at)
        elif isinstance(given, Pointer):
            self._dragging &= given.held
        if self._dragging and isinstance(given, Click | Pointer):
            along = max(0, (given.at[0] - track.x) / max(1, track.width))
            self._next_step = None
            self._seek(self._start() + along * (now - self._start()))
        super().handle(given, now)

    def take(self, given: Input, now: float) -> None:
        if isinstance(given, Choose):
            self.say("The past cannot be answered. Esc goes back to now.")
        else:
            super().take(given, now)

    def act(self, action: Action) -> None:
        match action:
            case Action.LEFT | Action.RIGHT:
                self._next_step = None
                self._step(1 if action is Action.RIGHT else -1)
            case Action.UP:
                self._span = min(self._span + 1, len(_SPANS) - 1)
            case Action.DOWN:
                length = self._now - self._start()
                self._span = max(0, sum(span < length - 1 for span in _SPANS) - 1)
                self._seek(max(self._wanted, self._start()))
            case Action.HOME | Action.END if not self.inspection:
                oldest = self._start() if self._earliest is None else self._earliest
                self._seek(oldest if action is Action.HOME else self._now)
            case Action.PLAY:
                self._next_step = self._now if self._next_step is None else None
            case Action.BACK if self.inspection:
                super().act(action)
            case Action.BACK | Action.REWIND:
                self._open, self._next_step, self.inspection = False, None, None
                self.leave_for(self.stage.previous_view)
            case _:
                super().act(action)

    def wheel(self, at: Point, steps: int) -> None:
        self._step(-steps)

    def _start(self) -> float:
        start = self._now - _SPANS[self._span]
        return start if self._earliest is None else max(start, min(self._earliest, self._now))

    def _step(self, steps: int) -> None:
        step = max(1.0, (self._now - self._start()) / _STEPS_PER_SPAN)
        self._seek(self._wanted + steps * step)

    def _seek(self, at: float) -> None:
        self._wanted, self.stale = min(max(at, self._earliest or 0.0), self._now), True
        while self._span < len(_SPANS) - 1 and self._wanted < self._now - _SPANS[self._span]:
            self._span += 1
        if self._asked is None:
            self._asked = self._wanted
            self.stage.feed.ask_past(self._wanted)
