import json
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from agentfloor.feeds import live_feed
from agentfloor.selecting import selection_options
from agentfloor.settings import ViewSettings, load_settings
from agentfloor.view_flags import VIEWS, Flags, Size, map_option, ui_scale_option
from agentfloor.views import make_stage, view_options
from presence import limits
from presence.errors import AgentfloorError
from presence.feed import Feed, Refused
from presence.history import Trail
from presence.stream import Lost, Snapshot
from relay.home import Home

if TYPE_CHECKING:
    from world.stage import Stage

_DEMO_HOUR = 10.5
_PATIENCE = 30.0
_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@click.argument("out", metavar="OUT.png", type=_FILE)
@click.option("--view", type=click.Choice(VIEWS), default="walk", show_default=True)
@click.option("--size", type=Size(), default="1920x1080", show_default=True)
@click.option(
    "--demo", type=click.IntRange(0, limits.AGENTS), metavar="N", help="Show N made-up agents."
)
@click.option("--seed", type=int, metavar="S", help="Another day of the demo.")
@click.option("--layout", type=_FILE, metavar="OUT.json", help="Also say where things were drawn.")
@selection_options
@map_option
@ui_scale_option
def command(
    out: Path,
    view: str,
    size: tuple[int, int],
    demo: int | None,
    seed: int | None,
    layout: Path | None,
    **flags: Any,
) -> None:
    """Save a frame as a PNG, with everyone already seated. Needs no display.

    The same --demo, --seed and --size always give the same bytes.
    """
    if seed is not None and demo is None:
        raise click.UsageError("--seed works only with --demo.")

    import pygame

    from world.ui import png

    home, real = Home.find(), demo is None
    settings = load_settings(home).view if real else ViewSettings()
    hour = None if real else _DEMO_HOUR
    options = view_options(Flags(**flags), settings, home, demo=not real, hour=hour)
    frame = pygame.Surface(size, depth=32)
    with closing(_feed(home, demo, seed or 0)) as feed:
        stage = make_stage(feed, view, replace(options, hooks=None), home)
        stage.resize(size)
        _wait_for(stage, Trail if view == "compare" else Snapshot)
        stage.draw(frame)
    out.write_bytes(png.encode(frame))
    if layout:
        layout.write_text(json.dumps(stage.screen.layout()) + "\n")


def _feed(home: Home, demo: int | None, seed: int) -> Feed:
    if demo is None:
        return live_feed(home)
    from agentfloor.demo import FROZEN_AT, DemoFeed

    return DemoFeed(demo, seed, lambda: FROZEN_AT)


def _wait_for(stage: "Stage", kind: type) -> None:
    deadline = time.monotonic() + _PATIENCE
    while (left := deadline - time.monotonic()) > 0:
        for news in stage.take(left):
            if isinstance(news, Lost | Refused):
                raise AgentfloorError(news.why)
            if isinstance(news, kind):
                return
    raise AgentfloorError("The hub did not answer. `agentfloor doctor` says why.")
