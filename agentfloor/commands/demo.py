from typing import Any

import click

from agentfloor.demo import DemoFeed
from agentfloor.view_flags import VIEWS, Flags, window_options
from agentfloor.views import show
from presence import limits


@click.command()
@click.option(
    "--agents",
    type=click.IntRange(1, limits.AGENTS),
    default=24,
    show_default=True,
    metavar="N",
    help="How many are at work.",
)
@click.option("--seed", default=0, show_default=True, metavar="S", help="Another day.")
@click.option("--view", type=click.Choice(VIEWS), default="walk", show_default=True)
@window_options
def command(agents: int, seed: int, view: str, **flags: Any) -> None:
    """Watch a scripted day. It needs no set-up, and neither reads nor touches your agents."""
    show(lambda home: DemoFeed(agents, seed), view, Flags(**flags), demo=True)
