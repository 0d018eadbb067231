"""What walking, comparing and rewinding share: a floor, the top bar, the inspector and dialogs.

To add a key, name an `Action` in `world.inputs` and handle it in a screen's `act`. To add a
panel, yield it from `panels`; if it takes the keyboard, make it a `Dialog` and set `dialog`.
"""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from pygame import Rect, Surface

from presence import rows
from presence.agent import Agent, Status
from presence.attention import Need, needs_you
from presence.feed import News, Refused
from presence.stream import Change, Resumed, Snapshot
from world.floor.view import FloorView
from world.inputs import Action, Click, Input, Keys, Point, Pointer, Steer, Wheel
from world.panels import queue, top_bar
from world.panels.cards import Card
from world.panels.dialogs import Dialog, Find, Help, Rename
from world.panels.inspector import Inspector
from world.panels.notices import LostHub, Toast
from world.screens.inspection import Inspection
from world.screens.options import ViewOptions
from world.stage import Screen, Stage
from world.ui.kit import Hint, Kit
from world.ui.overlay import Overlay
from world.ui.sheet import Button, Panel, Pick

_TOAST_SECONDS, _TOAST_CHARS_PER_SECOND = 3, 20
_WHEEL_STEP = 56
# Panels sort and count everyone, so in a crowd they follow news less often: four times a second
# at 5,000 agents. Markers on the floor never wait.
_REST_PER_AGENT = 50e-6


class FloorScreen(Screen):
    BUTTONS: ClassVar[tuple[Button, ...]]
    HELP: ClassVar[tuple[Hint, ...]]
    PLAYER: ClassVar[bool] = False
    LIVE: ClassVar[bool] = True

    def __init__(self, stage: Stage, options: ViewOptions) -> None:
        self.stage, self.options, self.kit = stage, options, Kit()
        self.floor = FloorView(Rect(0, 0, 1, 1), replace(options.floor, player=self.PLAYER))
        self.overlay = Overlay(self.floor, self.kit)
        self.inspection: Inspection | None = None
        self.dialog: Dialog | None = None
        self.toast: Toast | None = None
        # Set to have the panels arranged afresh at the next frame.
        self.stale = True
        self._arranged_at, self._news_due = 0.0, math.inf
        self._needs: list[Need] | None = None
        self._counts: Counter[Status] | None = None
        self._rest_of_queue: list[str] = []
        self._seated = stage.replica.synced
        if self._seated:
            self.floor.show(self.agents, None, stage.feed.now(), seated=True)

    @property
    def agents(self) -> Mapping[str, Agent]:
        """Those on the floor."""
        return self.stage.replica.agents

    @property
    def needs(self) -> list[Need]:
        if self._needs is None:
            self._needs = needs_you(self.agents.values())
        return self._needs

    def shown_time(self, now: float) -> float:
        """The instant that the panels tell of: waits stop counting when the hub is lost."""
        lost = self.stage.replica.lost
        return lost.since if lost else now

    def is_known(self) -> bool:
        """False greys the floor."""
        return self.stage.replica.lost is None

    def floor_rect(self, below_bar: Rect) -> Rect:
        return below_bar

    def panels(self, now: float) -> Iterator[Panel]:
        """The screen's own panels, under the shared ones. `now` is `shown_time`."""
        raise NotImplementedError

    def resize(self, size: tuple[int, int], density: float) -> None:
        self.kit = self.options.kit(size, density)
        bar = self.kit.px(top_bar.HEIGHT)
        rect = self.floor_rect(Rect(0, bar, size[0], max(1, size[1] - bar)))
        self.floor.resize(rect, self.kit.scale)
        self.overlay = Overlay(self.floor, self.kit)
        self.stale = True

    def hear(self, news: News, changed: set[str], now: float) -> None:
        self._needs = None
        self._news_due = self._arranged_at + len(self.agents) * _REST_PER_AGENT
        if changed or isinstance(news, Snapshot):
            self._counts = None
        if isinstance(news, Refused) and self.stage.screen is self:
            self.say(news.why)
        if self.LIVE and isinstance(news, Change | Resumed | Snapshot):
            seated = not (self._seated and isinstance(news, Change))
            self.floor.show(self.agents, changed, now, seated=seated)
            self._seated = True
        if self.inspection and not self.inspection.hear(news, self.agents, now):
            self.inspection = None

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        if self.stale or now >= self._news_due or int(now) != int(self._arranged_at):
            self.stale, self._arranged_at, self._news_due = False, now, math.inf
            self.floor.greyed = not self.is_known()
            self.overlay.arrange(self._all_panels(now))
        self.floor.update(now if self.LIVE else self.shown_time(now))
        return self.overlay.draw(surface)

    def next_change(self) -> float:
        floor = self.floor.next_change() if self.LIVE else math.inf
        return min(floor, self._news_due, int(self._arranged_at) + 1)

    def layout(self) -> dict[str, list[dict[str, Any]]]:
        return self.floor.layout()

    def keys(self) -> Keys:
        if self.dialog:
            return self.dialog.keys
        return Keys.WALKING if self.PLAYER else Keys.CHOOSING

    def text_box(self) -> Rect | None:
        return self.overlay.text_box()

    def handle(self, given: Input, now: float) -> None:
        if isinstance(given, Pointer):
            self.overlay.hover(given.at)
            return
        self.stale = True
        match given:
            case Steer(dx, dy):
                self.floor.steer(dx, dy)
            case Click(at):
                self._click(at)
            case _ if self.dialog:
                if given is Action.BACK or not self.dialog.handle(given):
                    self.dialog = None
            case Wheel(at, steps) if self.overlay.kind_at(at) is Inspector:
                self._scroll(-steps * self.kit.px(_WHEEL_STEP))
            case Wheel(at, steps):
                self.wheel(at, steps)
            case Action():
                self.act(given)

    def act(self, action: Action) -> None:
        match action:
            case Action.INSPECT | Action.CONFIRM:
                self.inspect(None if self.inspection else self.at_hand())
            case Action.BACK if self.inspection:
                self.inspect(None)
            case Action.BACK:
                self.floor.selected = self.toast = None
            case Action.NEXT_NEED | Action.PREVIOUS_NEED:
                self._step_queue(1 if action is Action.NEXT_NEED else -1)
            case Action.PAGE_UP | Action.PAGE_DOWN:
                page = self.floor.rect.height // 2
                self._scroll(page if action is Action.PAGE_DOWN else -page)
            case Action.HOME | Action.END:
                self._scroll(math.inf if action is Action.END else -math.inf)
            case Action.HELP:
                self.dialog = Help(self.HELP)
            case Action.FIND:
                self.dialog = Find(self.agents, self.go_to)
            case Action.RENAME if self.LIVE:
                self._rename()
            case Action.MUTE:
                self.say("Alerts are muted." if self.stage.muted else "Alerts are on.")
            case Action.REWIND:
                self.leave_for("rewind")

    def wheel(self, at: Point, steps: int) -> None:
        """The wheel turned anywhere but over the inspector."""

    def click_floor(self, at: Point) -> None:
        """A click on the floor, on nobody."""
        self.inspect(None)
        self.floor.selected = None

    def click_agent(self, key: str) -> None:
        again = self.inspection and self.inspection.agent.key == key
        self.inspect(None if again else key)

    def pick(self, key: str) -> None:
        """A click on an agent in a panel."""
        self.go_to(key)
        self.inspect(key)

    def at_hand(self) -> str | None:
        """Whom E would inspect."""
        return self.floor.selected

    def go_to(self, key: str) -> None:
        """Select an agent. An open inspector follows."""
        self.floor.selected = key
        if self.inspection:
            self.inspect(key)

    def inspect(self, key: str | None) -> None:
        """Open the inspector on an agent, or close it."""
        if self.inspection:
            # A result that came while it was open has now been looked at too.
            self.inspection.acknowledge()
            if self.inspection.agent.key == key:
                return
        agent = self.agents.get(key) if key else None
        self.inspection = Inspection(self.stage, agent, live=self.LIVE) if agent else None
        if agent:
            self.floor.selected = key

    def say(self, words: str) -> None:
        lasts = _TOAST_SECONDS + min(len(words), 300) / _TOAST_CHARS_PER_SECOND
        self.toast, self.stale = Toast(words, self.stage.feed.now() + lasts), True

    def leave_for(self, view: str) -> None:
        self.floor.steer(0, 0)
        self.stage.switch(view)

    def queue_panel(self, now: float) -> queue.Queue:
        first = [need.agent for need in self.needs[: queue.MOST_ROWS]]
        shown = tuple(Card.of(agent, now) for agent in first)
        return queue.Queue(shown, len(self.needs), self.floor.selected)

    def _all_panels(self, now: float) -> Iterator[Panel]:
        replica, shown_time = self.stage.replica, math.floor(self.shown_time(now))
        yield self._top_bar()
        yield from self.panels(shown_time)
        if self.inspection:
            yield self._inspector(self.inspection, shown_time)
        if replica.lost:
            yield LostHub(replica.lost, now, replica.synced and self.LIVE)
        if self.dialog:
            yield self.dialog.panel(shown_time)
        if self.toast and now < self.toast.until:
            yield self.toast

    def _top_bar(self) -> Panel:
        replica = self.stage.replica
        if self._counts is None and replica.synced:
            self._counts = rows.counts(replica.agents.values())
        if not replica.synced:
            qualifier = "Not connected" if replica.lost else "Connecting…"
        else:
            qualifier = "Last known:" if replica.lost else "" if self.LIVE else "Live now:"
        mute = "M", "Unmute" if self.stage.muted else "Mute", Action.MUTE
        buttons = ("?", "Keys", Action.HELP), *self.BUTTONS, mute
        badges = ("DEMO",) * self.options.demo + ("MUTED",) * self.stage.muted
        return top_bar.TopBar(self._counts, badges, qualifier, buttons)

    def _inspector(self, inspection: Inspection, now: float) -> Panel:
        agent = inspection.agent
        parent = self.agents.get(agent.parent_key or "")
        buttons: tuple[Button, ...] = (("Esc", "Close", Action.BACK),)
        if inspection.owned and agent.key in self.agents:
            buttons += (("N", "Rename", Action.RENAME),)
        trail = inspection.events.rows
        return Inspector(
            agent, parent.name if parent else "", trail, now, inspection.scroll, buttons
        )

    def _click(self, at: Point) -> None:
        sheet = self.overlay.sheet_at(at)
        spot = sheet.spot_at(at) if sheet else None
        match spot[1] if spot else None:
            case Action() as action:
                if sheet is self.overlay.sheet(top_bar.TopBar):
                    self.dialog = None
                self.stage.handle(action)
            case Pick(key):
                self.dialog = None
                self.pick(key)
            case _ if sheet:
                pass
            case _ if self.dialog:
                self.dialog = None
            case _ if found := self.floor.agent_at(at):
                self.click_agent(found)
            case _:
                self.click_floor(at)

    def _scroll(self, pixels: float) -> None:
        sheet = self.overlay.sheet(Inspector)
        if self.inspection and sheet:
            at = min(self.inspection.scroll, sheet.overflow) + pixels
            self.inspection.scroll = int(max(0, min(at, sheet.overflow)))

    def _step_queue(self, step: int) -> None:
        keys = [need.agent.key for need in self.needs][::step]
        if not keys:
            self.say("Nobody needs you.")
            return
        if self.floor.selected in keys:
            index = (keys.index(self.floor.selected) + 1) % len(keys)
        else:
            # The last one may have left the queue by being seen: carry on from where it stood.
            rest = self._rest_of_queue if self.floor.selected else []
            index = next((keys.index(key) for key in rest if key in keys), 0)
        self._rest_of_queue = keys[index + 1 :]
        self.go_to(keys[index])

    def _rename(self) -> None:
        key = self.inspection.agent.key if self.inspection else self.at_hand()
        agent = self.agents.get(key or "")
        if agent is None:
            self.say("Choose an agent first, then press N to rename it.")
        elif agent.owner != self.stage.replica.acts_as:
            self.say(f"Only its owner can rename {agent.name}.")
        else:
            self.dialog = Rename(agent, self.stage.feed.rename)
