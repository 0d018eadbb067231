"""A plain list beside the room, on the same state at the same instant."""

import math
from collections.abc import Iterator

from pygame import Rect

from presence import rows
from presence.feed import News
from world.inputs import Action, Input, Point, Pointer, Wheel
from world.panels.agent_list import AgentList, rows_that_fit
from world.panels.event_log import EventLog, Events
from world.screens.live_screen import LiveScreen
from world.screens.options import ViewOptions
from world.stage import Stage
from world.ui.sheet import Panel

_ROWS_PER_WHEEL_STEP = 3
# The list gives up some width if that leaves this much, in which the desks can be drawn larger.
_DESKS_AT_2X = 1000
# Rows keep their places this long after the mouse or a key has moved among them.
_STEADY_SECONDS = 2.5


class CompareScreen(LiveScreen):
    BUTTONS = (
        ("C", "Office", Action.COMPARE),
        ("T", "Timed drill", Action.DRILL),
        ("E", "Inspect", Action.INSPECT),
    )
    HELP = (
        ("↑ ↓", "Select; or click either side"),
        ("E", "Inspect; or click again"),
        ("Tab", "Next who needs you"),
        ("1 2 3", "Answer the request shown"),
        ("J", "Jump to its terminal"),
        ("P", "Message it"),
        ("N", "Rename it"),
        ("/", "Find an agent"),
        ("G B", "Room chat, room board"),
        ("PgUp PgDn", "Scroll"),
        ("T", "Time yourself on each side"),
        ("C", "Walk the office"),
        ("R", "Rewind"),
        ("M", "Mute alerts"),
        ("F11", "Full screen"),
        ("Ctrl Q", "Quit"),
    )

    def __init__(self, stage: Stage, options: ViewOptions) -> None:
        super().__init__(stage, options)
        self._events = Events(stage.feed, None)
        self._list = self._log = Rect()
        self._first = 0
        # Everyone's key, in the order last shown.
        self._order: list[str] = []
        # Whom the list is yet to scroll to.
        self._sought: str | None = None
        self._steady_until = -math.inf
        if stage.replica.synced:
            self._events.ask()

    def floor_rect(self, below_bar: Rect) -> Rect:
        px = self.kit.px
        width = min(max(px(380), below_bar.width * 46 // 100), px(760))
        if (spare := below_bar.width - px(_DESKS_AT_2X)) >= px(500):
            width = min(width, spare)
        log_height = min(px(234), below_bar.height * 26 // 100)
        self._list = Rect(0, below_bar.y, width, below_bar.height - log_height)
        self._log = Rect(0, self._list.bottom, width, log_height)
        return Rect(width, below_bar.y, below_bar.width - width, below_bar.height)

    def hear(self, news: News, changed: set[str], now: float) -> None:
        super().hear(news, changed, now)
        self._events.hear(news, now)

    def panels(self, now: float) -> Iterator[Panel]:
        self._reorder()
        ordered, fit = self._order, rows_that_fit(self.kit, self._list)
        if self._sought and self._sought in self.agents:
            index = ordered.index(self._sought)
            self._first = max(index - fit + 1, min(self._first, index))
        self._first, self._sought = max(0, min(self._first, len(ordered) - fit)), None
        in_view = [self.agents[key] for key in ordered[self._first : self._first + fit]]
        shown, sources = [rows.row(a, now) for a in in_view], [a.source for a in in_view]
        yield AgentList(self._list, shown, self._first, len(ordered), self.floor.selected, sources)
        yield EventLog(self._log, self._events.rows, now, self.floor.selected)
        yield from self.empty_notice(offers_hooks=False)

    def handle(self, given: Input, now: float) -> None:
        over_list = isinstance(given, Pointer | Wheel) and self._list.collidepoint(given.at)
        if over_list or given in (Action.UP, Action.DOWN, Action.PAGE_UP, Action.PAGE_DOWN):
            self._steady_until = now + _STEADY_SECONDS
        super().handle(given, now)

    def act(self, action: Action) -> None:
        match action:
            case Action.UP | Action.DOWN:
                self._move(1 if action is Action.DOWN else -1)
            case Action.PAGE_UP | Action.PAGE_DOWN if not self.inspection:
                page = rows_that_fit(self.kit, self._list)
                self._move(page if action is Action.PAGE_DOWN else -page)
            case Action.INSPECT if not self.inspection and self.at_hand() not in self.agents:
                self.say("Select an agent first: click one, or use the arrows or Tab.")
            case Action.COMPARE:
                self.leave_for("walk")
            case Action.DRILL:
                self.leave_for("drill")
            case _:
                super().act(action)

    def wheel(self, at: Point, steps: int) -> None:
        if self._list.collidepoint(at):
            self._first -= steps * _ROWS_PER_WHEEL_STEP

    def click_agent(self, key: str) -> None:
        if key == self.floor.selected:
            super().click_agent(key)
        else:
            self.go_to(key)

    def pick(self, key: str) -> None:
        self.click_agent(key)

    def go_to(self, key: str) -> None:
        super().go_to(key)
        self._sought = key

    def _reorder(self) -> None:
        kept = self._order if self.stage.feed.now() < self._steady_until else []
        agents, placed = self.agents, set(kept)
        others = rows.by_latest_activity(one for key, one in agents.items() if key not in placed)
        self._order = [*filter(agents.__contains__, kept), *(agent.key for agent in others)]

    def _move(self, by: int) -> None:
        keys = list(filter(self.agents.__contains__, self._order))
        if self.floor.selected in keys:
            self.go_to(keys[max(0, min(keys.index(self.floor.selected) + by, len(keys) - 1))])
        elif keys:
            self.go_to(keys[min(self._first, len(keys) - 1)])
