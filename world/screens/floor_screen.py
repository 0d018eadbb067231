"""What walking, comparing and rewinding share: a floor, the top bar, the inspector and dialogs.

To add a key, name an `Action` in `world.inputs` and handle it in a screen's `act`. To add a
panel, yield it from `panels`; if it takes the keyboard, make it a `Dialog` and call `open_dialog`.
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
from world.inputs import Action, Choose, Click, Input, Keys, Point, Pointer, Select, Steer, Wheel
from world.panels import queue, top_bar
from world.panels.cards import Card
from world.panels.dialogs import Dialog, Find, Help
from world.panels.inspector import Inspector, InspectorSheet
from world.panels.notices import LostHub, NoMatch, Toast, Welcome
from world.screens.inspection import Inspection
from world.screens.options import ViewOptions
from world.screens.queue_round import QueueRound
from world.stage import Screen, Stage
from world.ui.kit import Hint, Kit
from world.ui.overlay import Overlay
from world.ui.sheet import Button, Panel, Pick

_TOAST_SECONDS, _TOAST_CHARS_PER_SECOND = 3, 20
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
        self._round = QueueRound()
        self._seated = stage.replica.synced
        if self._seated:
            self.floor.show(self.agents, None, stage.feed.now(), seated=True)
        if self._seated and self.LIVE:
            self.floor.show_rooms(stage.replica.rooms, (), stage.feed.now())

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
            said = news.messages if isinstance(news, Change) else ()
            if not isinstance(news, Change) or news.rooms or said:
                self.floor.show_rooms(self.stage.replica.rooms, said, now)
            self._seated = True
        if self.inspection and not self.inspection.hear(news, self.agents, now):
            self.inspection = None

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        if self.stale or now >= self._news_due or int(now) != int(self._arranged_at):
            self._arrange(now)
        self.floor.update(now if self.LIVE else self.shown_time(now))
        return self.overlay.draw(surface)

    def next_change(self) -> float:
        floor = self.floor.next_change() if self.LIVE else math.inf
        return min(floor, self._news_due, int(self._arranged_at) + 1)

    def layout(self) -> dict[str, list[dict[str, Any]]]:
        return self.floor.layout()

    def keys(self) -> Keys:
        if self.dialog:
            return self.dialog.keys()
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
                self._click(at, now)
            case _ if self.dialog:
                if given is Action.BACK or not self.dialog.handle(given):
                    self.open_dialog(None)
            case _:
                self.take(given, now)

    def take(self, given: Input, now: float) -> None:
        """A key or the wheel, with no dialog open."""
        match given:
            case Wheel(at) if self.overlay.kind_at(at) is Inspector:
                self._scroll(given)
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
            case Action.NEXT_NEED | Action.PREVIOUS_NEED if self.needs:
                step = 1 if action is Action.NEXT_NEED else -1
                at, is_open = self.floor.selected, self.inspection is not None
                self.go_to_need(self._round.next(self.needs, at, step, is_open=is_open))
            case Action.NEXT_NEED | Action.PREVIOUS_NEED:
                self.say("Nobody needs you.")
            case Action.PAGE_UP | Action.PAGE_DOWN | Action.HOME | Action.END:
                self._scroll(action)
            case Action.HELP:
                hints = [hint for hint in self.HELP if hint[0] != "V" or self.stage.voice]
                self.open_dialog(Help(hints))
            case Action.FIND:
                self.open_dialog(Find(self.agents, self.go_to))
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

    def go_to_need(self, key: str) -> None:
        """Tab has led to an agent."""
        self.go_to(key)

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

    def open_dialog(self, dialog: Dialog | None) -> None:
        """In place of any that is open."""
        if self.dialog:
            self.dialog.close()
        self.dialog = dialog
        self.floor.steer(0, 0)

    def say(self, words: str) -> None:
        lasts = _TOAST_SECONDS + min(len(words), 300) / _TOAST_CHARS_PER_SECOND
        self.toast, self.stale = Toast(words, self.stage.feed.now() + lasts), True

    def leave_for(self, view: str) -> None:
        self.floor.steer(0, 0)
        self.stage.switch(view)

    def empty_notice(self, *, offers_hooks: bool) -> Iterator[Panel]:
        replica = self.stage.replica
        if self.agents or replica.lost or not replica.synced:
            return
        if self.options.selection:
            yield NoMatch(self.options.selection.labels)
        elif not self.options.demo:
            yield Welcome(offers_hooks)

    def queue_panel(self, now: float) -> queue.Queue:
        first = [need.agent for need in self.needs[: queue.MOST_ROWS]]
        shown = tuple(Card.of(agent, now) for agent in first)
        return queue.Queue(shown, len(self.needs), self.floor.selected)

    def inspector(self, inspection: Inspection, now: float) -> Inspector:
        agent, trail = inspection.agent, inspection.events.rows
        parent = self.agents.get(agent.parent_key or "")
        close: Button = "Esc", "Close", Action.BACK
        return Inspector(
            agent, parent.name if parent else "", trail, now, inspection.scroll, (close,)
        )

    def _arrange(self, now: float) -> None:
        self.stale, self._arranged_at, self._news_due = False, now, math.inf
        lost, shown_time = self.stage.replica.lost, math.floor(self.shown_time(now))
        self.floor.greyed = not self.is_known()
        self.floor.lost_since = lost.since if lost and self.LIVE else None
        panels = [self._top_bar(), *self.panels(shown_time)]
        inspection = None if self.dialog and self.dialog.hides_inspector else self.inspection
        inspector = self.inspector(inspection, shown_time) if inspection else None
        dialog = self.dialog.panel(shown_time) if self.dialog else None
        notice = LostHub(lost, now, self.stage.replica.synced and self.LIVE) if lost else None
        panels += filter(None, [inspector, notice, dialog])
        edge = inspector.left(self.kit, self.floor.rect) if inspector else None
        self.floor.covered_from = edge
        if self.toast and now < self.toast.until:
            beside = None if dialog else edge
            panels.append(replace(self.toast, left_of=beside, high=dialog is not None))
        self.overlay.arrange(panels)
        if self.dialog:
            self.dialog.shown, self.dialog.sheet = dialog, self.overlay.sheet(type(dialog))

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
        filters = self.options.selection.labels
        return top_bar.TopBar(self._counts, badges, qualifier, buttons, filters)

    def _click(self, at: Point, now: float) -> None:
        sheet = self.overlay.sheet_at(at)
        spot = sheet.spot_at(at) if sheet else None
        outside = self.dialog is not None and sheet is not self.dialog.sheet
        if outside:
            self.open_dialog(None)
        on_the_bar = sheet is self.overlay.sheet(top_bar.TopBar)
        match spot[1] if spot else None:
            case Pick(key):
                self.open_dialog(None)
                self.pick(key)
            case Action() as action if on_the_bar:
                self.stage.handle(action)
            case _ if outside:
                pass
            case Action() | Choose() | Select() as given:
                self.handle(given, now)
            case _ if sheet:
                pass
            case _ if found := self.floor.agent_at(at):
                self.click_agent(found)
            case _:
                self.click_floor(at)

    def _scroll(self, given: Input) -> None:
        sheet = self.overlay.sheet(Inspector)
        if self.inspection and isinstance(sheet, InspectorSheet):
            self.inspection.scroll_by(given, sheet)
