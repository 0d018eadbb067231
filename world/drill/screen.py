"""The drill: pick the blocked agent from a room or from a list, against the clock."""

import math
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import pygame
from pygame import Rect, Surface

from presence import rows
from presence.agent import Agent
from presence.feed import News
from world.drill import pages, scenes, trials
from world.drill.trials import Round, Trial
from world.floor.view import FloorView
from world.inputs import Action, Click, Input, Point
from world.panels import top_bar
from world.panels.agent_list import AgentList, rows_that_fit
from world.screens.options import ViewOptions
from world.stage import Screen, Stage
from world.ui import colours
from world.ui.kit import Kit
from world.ui.sheet import Meaning, Pick, Sheet

_NOON = 12
_DIMMED = (118, 120, 150)
_LIST_WIDTHS = (350, 760)


class DrillScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        options: ViewOptions,
        folder: Path,
        random: Random | None = None,
        stopwatch: Callable[[], float] = time.perf_counter,
    ) -> None:
        """Results are saved in `folder`."""
        self._stage, self._options, self._folder = stage, options, folder
        self._random, self._stopwatch = random or Random(), stopwatch
        self._kit, self._area = Kit(), Rect()
        self.floor = FloorView(Rect(0, 0, 1, 1), replace(options.floor, hour=_NOON))
        # Those still to do; the first is under way while there is a `scene`.
        self.rounds: list[Round] = []
        self.scene: dict[str, Agent] = {}
        self.sheets: list[Sheet] = []
        self._trials: list[Trial] = []
        self._last: Trial | None = None
        self._blocked = self._saved = ""
        self._shown_at = 0.0
        self._bar: tuple[top_bar.TopBar, Sheet] | None = None
        self._stale = True

    def resize(self, size: tuple[int, int], density: float) -> None:
        self._kit = self._options.kit(size, density)
        bar = self._kit.px(top_bar.HEIGHT)
        self._area = Rect(0, bar, size[0], max(1, size[1] - bar))
        self.floor.resize(self._area, self._kit.scale)
        # A round that was interrupted starts over, with another scene.
        self.scene, self._bar, self._stale = {}, None, True

    def hear(self, news: News, changed: set[str], now: float) -> None:
        return None

    def draw(self, surface: Surface, now: float) -> list[Rect]:
        changed, fresh, self._stale = self._draw_bar(surface), self._stale, False
        if fresh:
            self.sheets = self._sheets(now)
            changed.append(surface.fill(colours.BACKDROP, self._area))
            if not self.rounds:
                self._draw_scenery(surface, now)
            surface.fblits((sheet.image, sheet.rect) for sheet in self.sheets)
            self.floor.invalidate()
        if self._in_room:
            self.floor.update(now)
            changed += self.floor.draw(surface)
        if fresh:
            self._shown_at = self._stopwatch()  # After drawing, which is slower for the room.
        return changed

    def next_change(self) -> float:
        return self.floor.next_change() if self._in_room else math.inf

    def layout(self) -> dict[str, list[dict[str, Any]]]:
        return self.floor.layout()

    def handle(self, given: Input, now: float) -> None:
        meaning = self._meaning_at(given.at) if isinstance(given, Click) else given
        match meaning:
            case Pick(key) if self.scene and not self._stale:
                self._record(key)
            case Action.PLAY if isinstance(given, Click) and self.rounds and not self.scene:
                self.scene, self._blocked = scenes.scene(self.rounds[0].crowd, self._random, now)
                self.floor.show(self.scene, None, now, seated=True)
            case Action.CONFIRM if not self.rounds:
                self.rounds, self._trials, self._last = trials.schedule(self._random), [], None
            case Action.BACK if self.rounds and self._trials:
                self._finish()
            case Action.BACK:
                self.rounds, self._trials, self.scene = [], [], {}
                self._stage.switch(self._stage.previous_view)
            case _:
                return
        self._stale = True

    @property
    def _in_room(self) -> bool:
        return bool(self.scene) and self.rounds[0].view == "room"

    def _meaning_at(self, point: Point) -> Meaning | None:
        for sheet in [*self.sheets, *(self._bar[1:] if self._bar else ())]:
            if spot := sheet.spot_at(point):
                return spot[1]
        key = self.floor.agent_at(point) if self._in_room else None
        return Pick(key) if key else None

    def _record(self, picked: str) -> None:
        seconds, done = self._stopwatch() - self._shown_at, self.rounds.pop(0)
        self._last, self.scene = Trial(done.view, done.crowd, seconds, picked == self._blocked), {}
        if not done.practice:
            self._trials.append(self._last)
        if not self.rounds:
            self._finish()

    def _finish(self) -> None:
        self.rounds, self.scene = [], {}
        path = self._folder / time.strftime("drill-%Y%m%d-%H%M%S.csv")
        try:
            trials.save(self._trials, path)
            self._saved = f"Every round is saved in {path}"
        except OSError as error:
            self._saved = f"Not saved: {error}"

    def _draw_bar(self, surface: Surface) -> list[Rect]:
        progress = ""
        if self.rounds:
            place = f"Round {len(self._trials) + 1} of {len(self._trials) + len(self.rounds)}"
            progress = "Practice" if self.rounds[0].practice else place
            progress += ": click the blocked agent"
        leave = "Esc", "Stop" if self.rounds else "Leave", Action.BACK
        bar = top_bar.TopBar(None, ("DRILL",), progress, (leave,))
        if self._bar and self._bar[0] == bar:
            return []
        self._bar = bar, bar.paint(self._kit, self._area)
        return [surface.blit(self._bar[1].image, (0, 0))]

    def _draw_scenery(self, surface: Surface, now: float) -> None:
        example, blocked = scenes.scene(trials.CROWDS[1], Random(0), now)
        del example[blocked]  # Its callout would peep out from behind the page.
        self.floor.show(example, None, now, seated=True)
        self.floor.invalidate()
        self.floor.draw(surface)
        surface.fill(_DIMMED, self._area, pygame.BLEND_RGB_MULT)

    def _sheets(self, now: float) -> list[Sheet]:
        kit, area = self._kit, self._area
        if self.scene:
            return [] if self._in_room else self._list(now)
        if self.rounds:
            return [pages.start_button(kit, area, self._last)]
        if self._trials:
            return [pages.results(kit, area, self._trials, self._saved)]
        return [pages.rules(kit, area)]

    def _list(self, now: float) -> list[Sheet]:
        """The whole list at once, in columns if need be: the room needs no scrolling either."""
        listed = [rows.row(agent, now) for agent in rows.by_latest_activity(self.scene.values())]
        kit, area = self._kit, self._area
        while True:
            columns = math.ceil(len(listed) / rows_that_fit(kit, area))
            if columns * kit.px(_LIST_WIDTHS[0]) <= area.width or kit.scale < 0.5:
                break
            kit = Kit(kit.scale * 0.9)
        width = min(area.width // columns, kit.px(_LIST_WIDTHS[1]))
        left, each = area.centerx - columns * width // 2, math.ceil(len(listed) / columns)
        sheets = []
        for number in range(columns):
            part = listed[number * each : (number + 1) * each]
            rect = Rect(left + number * width, area.y, width, area.height)
            sheets.append(AgentList(rect, part, 0, len(part), None).paint(kit, area))
        return sheets
