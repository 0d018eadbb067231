"""The office on foot."""

import math
from collections.abc import Iterator

from presence.feed import News
from presence.rows import by_need
from world.floor.view import Thing
from world.inputs import Action, Input, Point, Pointer, Steer
from world.panels.notices import Unhooked
from world.rooms.frame import Tab
from world.screens.hook_offer import HookOffer
from world.screens.live_screen import LiveScreen
from world.screens.options import ViewOptions
from world.stage import Stage
from world.ui.sheet import Panel

# A background process that has only just started reports its agents a moment after its snapshot.
_ARRIVAL_SECONDS = 2.0


class WalkScreen(LiveScreen):
    PLAYER = True
    BUTTONS = (
        ("Enter", "Ask Max", Action.MAX),
        ("G", "Rooms", Action.CHAT),
        ("/", "Find", Action.FIND),
        ("C", "Compare", Action.COMPARE),
        ("R", "Rewind", Action.REWIND),
    )
    HELP = (
        ("W A S D", "Walk; or the arrows, or click"),
        ("E", "Inspect or use; or Space"),
        ("Tab", "Next who needs you"),
        ("Shift Tab", "The one before"),
        ("1 2 3", "Answer the request shown"),
        ("J", "Jump to its terminal"),
        ("P", "Message it"),
        ("N", "Rename it"),
        ("PgUp PgDn", "Scroll a panel"),
        ("/", "Find an agent"),
        ("Enter", "Ask Max"),
        ("V", "Hold to speak to Max"),
        ("G B", "Room chat, room board"),
        ("+ −", "Zoom; or the wheel"),
        ("O", "Minimap on or off"),
        ("C", "Compare with a list"),
        ("R", "Rewind"),
        ("M", "Mute alerts"),
        ("F11", "Full screen"),
        ("Ctrl Q", "Quit"),
    )

    def __init__(self, stage: Stage, options: ViewOptions) -> None:
        super().__init__(stage, options)
        self._offer = HookOffer(options.hooks)
        self._offering = False
        # Until then, or until a key or click, the player is yet to be shown to the desks.
        self._arriving_until = math.inf

    def hear(self, news: News, changed: set[str], now: float) -> None:
        super().hear(news, changed, now)
        if self.stage.replica.synced:
            self._arrive(now)

    def resize(self, size: tuple[int, int], density: float) -> None:
        super().resize(size, density)
        if self.stage.replica.synced:
            self._arrive(self.stage.feed.now())

    def panels(self, now: float) -> Iterator[Panel]:
        if outcome := self._offer.take_outcome():
            self.say(outcome)
        replica = self.stage.replica
        unhooked = sum(a.unhooked and a.owner == replica.acts_as for a in self.agents.values())
        empty = not (self.agents or self.options.selection)
        known = replica.synced and not replica.lost
        self._offering = known and (unhooked > 0 or empty) and self._offer.stands()
        if self.agents:
            yield self.queue_panel(now)
            if self._offering:
                yield Unhooked(unhooked)
        yield from self.empty_notice(offers_hooks=self._offering)

    def handle(self, given: Input, now: float) -> None:
        if not isinstance(given, Pointer):
            self._arriving_until = -math.inf
        if (
            isinstance(given, Steer)
            and any((given.dx, given.dy))
            and self.inspection
            and self.inspection.brief
        ):
            self.inspect(None)
        if isinstance(given, Steer) and not self.inspection:
            self.floor.selected = None
        super().handle(given, now)

    def act(self, action: Action) -> None:
        match action:
            case Action.CONFIRM:
                self.act(Action.MAX)
            case Action.INSPECT if not self.inspection and not self.at_hand():
                if thing := self.floor.thing_in_reach():
                    self._use(thing)
                else:
                    self.say(
                        "Nobody is within reach. Walk up to an agent, click one, or press Tab."
                    )
            case Action.ZOOM_IN | Action.ZOOM_OUT:
                self.floor.zoom(1 if action is Action.ZOOM_IN else -1)
            case Action.MINIMAP:
                self.floor.minimap = not self.floor.minimap
            case Action.COMPARE:
                self.leave_for("compare")
            case Action.INSTALL_HOOKS if self._offering:
                self._offer.accept()
                self.say("Installing hooks…")
            case _:
                super().act(action)

    def wheel(self, at: Point, steps: int) -> None:
        self.floor.zoom(1 if steps > 0 else -1)

    def click_floor(self, at: Point) -> None:
        super().click_floor(at)
        if thing := self.floor.thing_at(at):
            self._use(thing)
        else:
            self.floor.walk_to(at)

    def at_hand(self) -> str | None:
        """Whoever Tab or find has just led to, or else the nearest in reach."""
        return self.floor.selected if self.floor.selected in self.agents else self.floor.nearest()

    def go_to(self, key: str) -> None:
        super().go_to(key)
        self.floor.go_to(key)

    def inspect(self, key: str | None) -> None:
        super().inspect(key)
        if not self.inspection and self.floor.selected != self.floor.nearest():
            self.floor.selected = None

    def _use(self, thing: Thing) -> None:
        if thing is Thing.MAX:
            self.act(Action.MAX)
            return
        shown = self.floor.featured_room
        self.open_rooms(
            Tab.CHAT if thing is Thing.SCREEN else Tab.BOARD, shown.name if shown else ""
        )

    def _arrive(self, now: float) -> None:
        """Open on whoever matters most: from the door, the first desks are out of view."""
        self._arriving_until = min(self._arriving_until, now + _ARRIVAL_SECONDS)
        if self.agents and now < self._arriving_until:
            self._arriving_until = -math.inf
            self.floor.show(self.agents, None, now, seated=True)
            self.floor.go_to(by_need(self.agents.values())[0].key)
