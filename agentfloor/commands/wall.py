import secrets
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from agentfloor.selecting import selection_options
from agentfloor.settings import Settings, load_settings
from agentfloor.view_flags import Flags, Size, map_option, ui_scale_option
from agentfloor.views import view_options
from presence import limits
from presence.errors import AgentfloorError
from presence.feed import Feed
from presence.loopback import is_loopback
from presence.selection import Selection, narrowed
from presence.stream import Replica
from relay.home import Home

if TYPE_CHECKING:
    from ingest_client.address import Address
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
@click.option("--reduced-motion/--motion", default=None, help="Nothing pulses, bobs or slides.")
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

    from agentfloor.connection import Locator, view_token
    from agentfloor.voice_strip import WindowVoice
    from world.stage import Stage
    from world.voice_strip import VoiceStrip
    from world.wall.screen import WallScreen

    home, flags = Home.find(), Flags(**given)
    settings, locate = load_settings(home), Locator(home)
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
    if not serve:
        _show(open_feed, stage_on, flags, settings)
        return
    token = secrets.token_urlsafe(24) if demo else view_token(home)
    with closing(open_feed()) as feed:
        stage = stage_on(feed)
        may_view = partial(_is, token) if demo else partial(_hub_allows, locate, stage.replica)
        _serve(stage, flags.size or _SERVED_SIZE, may_view, (host, port), token)


def _feed(demo: int | None, home: Home) -> Feed:
    if demo:
        from agentfloor.demo import DemoFeed

        return DemoFeed(demo, 0)
    from agentfloor.feeds import live_feed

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


def _serve(
    stage: "Stage",
    size: tuple[int, int],
    may_view: Callable[[str], bool],
    address: tuple[str, int],
    token: str | None,
) -> None:
    from world.wall.broadcast import Broadcast
    from world.wall.server import WallServer

    broadcast, host = Broadcast(stage, size), address[0]
    with closing(WallServer(broadcast, may_view, *address)) as server, suppress(KeyboardInterrupt):
        server.start()
        name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
        name = f"[{name}]" if ":" in name else name
        click.echo(f"http://{name}:{server.port}/#token={token or 'TOKEN'}")
        if token is None:
            click.echo("For TOKEN, put a token of that hub with the scope view.", err=True)
        if not is_loopback(host):
            click.echo("This is plain HTTP: the network can read the token and the wall.", err=True)
        click.echo("Open that link in a browser. Ctrl+C stops the wall.", err=True)
        broadcast.run()


def _is(token: str | None, given: str) -> bool:
    return token is not None and secrets.compare_digest(token.encode(), given.encode())


def _hub_allows(locate: Callable[[], "Address"], shown: Replica, token: str) -> bool:
    """Whether the hub would show the holder of `token` the very office that is on this wall."""
    from ingest_client.client import Hub
    from ingest_client.errors import HubRefused

    if not (token.strip() and token.isascii() and token.isprintable()):
        return False
    # Until the feed has connected, locating the hub could start one that the user has stopped.
    if not shown.synced:
        raise AgentfloorError("The wall has not reached its hub yet.")
    try:
        with Hub.at(locate().with_token(token)) as hub:
            return hub.state().store == shown.store
    except HubRefused as refusal:
        if refusal.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return False
        raise
