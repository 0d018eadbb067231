"""Puts feed, screens and window together for the commands that draw.

pygame is imported only once a view is opened, so that `--help` stays quick.
"""

import os
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from agentfloor.settings import ViewSettings, load_settings
from agentfloor.view_flags import VIEWS, Flags
from presence.agent import Agent
from presence.feed import Feed
from presence.selection import narrowed
from relay.home import Home

if TYPE_CHECKING:
    from world.conversation import Receptionist
    from world.screens.options import ViewOptions
    from world.stage import Screen, Stage

_HOW_TO_PLAY = (
    "You are the one in the space suit. Walk with the arrows, or press Tab to go to whoever "
    "needs you and answer."
)


def view_options(
    flags: Flags, settings: ViewSettings, home: Home, *, demo: bool, hour: float | None = None
) -> "ViewOptions":
    from world.floor.options import FloorOptions
    from world.screens.options import Hooks, ViewOptions

    still = settings.reduced_motion if flags.reduced_motion is None else flags.reduced_motion
    floor = FloorOptions(
        map=flags.map or (home.root / os.path.expanduser(settings.map) if settings.map else None),
        reduced_motion=still,
        ui_scale=flags.ui_scale or settings.ui_scale,
        hour=hour,
    )
    # Hooks report to this machine's hub, so they would add nothing to any other.
    local = not demo and not os.environ.get("AGENTFLOOR_URL")
    hooks = Hooks(_hooks_installed, partial(_install_hooks, home))
    return ViewOptions(
        floor=floor,
        demo=demo,
        hooks=hooks if local else None,
        selection=flags.selection,
        jump=_no_terminal if demo else partial(_jump, home),
    )


def make_stage(feed: Feed, view: str, options: "ViewOptions", home: Home) -> "Stage":
    from world.stage import Stage

    views = (*VIEWS, "rewind", "drill")
    screens = {name: partial(_screen, name, options, home) for name in views}
    return Stage(narrowed(feed, options.selection), screens, view)


def show(open_feed: Callable[[Home], Feed], view: str, flags: Flags, *, demo: bool = False) -> None:
    """Open a window on `view`, until it is closed."""
    from agentfloor.voice_strip import WindowVoice
    from world.alerts.announcer import Announcer
    from world.conversation import Conversation
    from world.loop import Loop
    from world.voice_strip import VoiceStrip
    from world.window import Window, WindowOptions

    home = Home.find()
    settings = load_settings(home)
    options = view_options(flags, settings.view, home, demo=demo)
    # A made-up agent has no business in the desktop's notifications.
    announce = Announcer(sound=settings.alerts.sound, desktop=settings.alerts.desktop and not demo)
    shape = WindowOptions(
        size=flags.size,
        full_screen=flags.full_screen,
        monitor=flags.monitor,
        keep_awake=view == "wall",
    )

    def make_max() -> "Receptionist":
        from agentfloor import reception

        if demo:
            return reception.demo_max(lambda: stage.replica.rooms.copy().values())
        return reception.real_max(home)

    options = replace(options, conversation=Conversation(make_max))
    feed = _OpenedWhenUsed(partial(open_feed, home))
    with closing(Window(shape)) as window, closing(feed):
        stage = make_stage(feed, view, options, home)
        if not demo:
            stage.voice = VoiceStrip(WindowVoice(home), options.floor.ui_scale)
        loop = Loop(stage, window, announce, "agentfloor demo" if demo else "agentfloor")
        if demo:
            stage.take(0)  # Its agents are at hand, so the first frame need not be empty.
        if demo and view == "walk":
            stage.screen.say(_HOW_TO_PLAY)
        loop.run()


def _screen(view: str, options: "ViewOptions", home: Home, stage: "Stage") -> "Screen":
    match view:
        case "walk":
            from world.screens.walk import WalkScreen

            return WalkScreen(stage, options)
        case "compare":
            from world.screens.compare import CompareScreen

            return CompareScreen(stage, options)
        case "rewind":
            from world.screens.rewind import RewindScreen

            return RewindScreen(stage, options)
        case "drill":
            from world.drill.screen import DrillScreen

            return DrillScreen(stage, options, home.root / "drills")
        case _:
            from world.wall.screen import WallScreen

            return WallScreen(stage, options.floor, selection=options.selection, demo=options.demo)


def _jump(home: Home, agent: Agent) -> str:
    from agentfloor.jumping import jump

    return jump(home, agent)


def _no_terminal(agent: Agent) -> str:
    return f"{agent.name} is made up for the demo. With a real agent, this raises its terminal."


def _hooks_installed() -> bool:
    from agentfloor import hook_setup

    return hook_setup.any_installed()


def _install_hooks(home: Home) -> str:
    from agentfloor import hook_setup

    told = hook_setup.install(home, None, names_files=False)
    return "\n".join([*told, "To undo: agentfloor hooks uninstall"])


class _OpenedWhenUsed:
    """Stands in for a feed until more than the time is asked of it, which is after the first
    frame: opening a live one imports the network side and starts the background process."""

    def __init__(self, open_feed: Callable[[], Feed]) -> None:
        self._open_feed = open_feed
        self._feed: Feed | None = None

    def now(self) -> float:
        return self._feed.now() if self._feed else time.time()

    def close(self) -> None:
        if self._feed:
            self._feed.close()

    def __getattr__(self, name: str) -> Any:
        self._feed = self._feed or self._open_feed()
        return getattr(self._feed, name)
