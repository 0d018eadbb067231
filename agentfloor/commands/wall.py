from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from agentfloor.feeds import live_feed
from agentfloor.selecting import selection_options
from agentfloor.settings import Settings, load_settings
from agentfloor.view_flags import Flags, Size, map_option, motion_option, ui_scale_option
from agentfloor.views import view_options
from presence import limits
from presence.feed import Feed
from presence.selection import Selection, narrowed
from relay.home import Home

if TYPE_CHECKING:
    from world.stage import Stage

_SERVED_SIZE = (1920, 1080)
_PORT = 7421


@click.command()
@click.option("--size", type=Size(), help="A window of this size; with --serve, the picture's.")
@click.option("--monitor", type=click.IntRange(1), default=1, metavar="N", help="Fill this one.")
@click.option(
    "--private/--no-private",
    default=None,
    help="Hide task, command and chat text. The default with --serve.",
)
@selection_options
@map_option
@ui_scale_option
@motion_option
@click.option(
    "--demo", type=click.IntRange(1, limits.AGENTS), metavar="N", help="Show N made-up agents."
)
@click.option("--serve", is_flag=True, help="Stream the wall to browsers, and open no window.")
@click.option("--host", default="127.0.0.1", show_default=True, help="Where --serve listens.")
@click.option("--port", type=click.IntRange(0, 65535), default=_PORT, show_default=True)
@click.pass_context
def command(
    ctx: click.Context,
    /,
    private: bool | None,
    selection: Selection,
    demo: int | None,
    serve: bool,
    host: str,
    port: int,
    **given: Any,
) -> None:
    """The whole floor beside the needs-you queue, for a TV. Full screen unless given a --size.

    It needs no input, holds off the screensaver, and reconnects by itself. Esc closes it.
    """
    for name in ("monitor",) if serve else ("host", "port"):
        if ctx.get_parameter_source(name) is not ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name} works only {'without' if serve else 'with'} --serve.")

    from agentfloor.voice_strip import WindowVoice
    from world.stage import Stage
    from world.voice_strip import VoiceStrip
    from world.wall.screen import WallScreen

    home, flags = Home.find(), Flags(**given)
    settings = load_settings(home)
    floor = view_options(flags, settings.view, home, demo=bool(demo)).floor
    floor = replace(floor, private=serve if private is None else private)
    screen = partial(WallScreen, options=floor, selection=selection, demo=bool(demo))

    def stage_on(feed: Feed) -> Stage:
        stage = Stage(narrowed(feed, selection), {"wall": screen}, "wall")
        if not demo:
            voice = WindowVoice(home, private=floor.private)
            stage.voice = VoiceStrip(voice, floor.ui_scale, wall=True)
        return stage

    open_feed = partial(_feed, demo, home)
    if serve:
        from agentfloor import wall_serving

        size = flags.size or _SERVED_SIZE
        wall_serving.serve(home, open_feed, stage_on, size, (host, port), demo=bool(demo))
    else:
        _show(open_feed, stage_on, flags, settings)


def _feed(demo: int | None, home: Home) -> Feed:
    if demo:
        from agentfloor.demo import DemoFeed

        return DemoFeed(demo, 0)
    return live_feed(home)


def _show(
    open_feed: Callable[[], Feed],
    stage_on: Callable[[Feed], "Stage"],
    flags: Flags,
    settings: Settings,
) -> None:
    import pygame

    from world.alerts.announcer import Announcer
    from world.loop import Loop
    from world.window import Window, WindowOptions

    shape = WindowOptions(
        size=flags.size, full_screen=flags.size is None, monitor=flags.monitor, keep_awake=True
    )
    # A notification would only cover the wall that already says the same.
    announce = Announcer(sound=settings.alerts.sound, desktop=False)
    with closing(Window(shape)) as window, closing(open_feed()) as feed:
        pygame.mouse.set_visible(not shape.full_screen)
        Loop(stage_on(feed), window, announce, "agentfloor wall").run()
