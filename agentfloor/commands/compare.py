from typing import Any

import click

from agentfloor.feeds import live_feed
from agentfloor.selecting import selection_options
from agentfloor.view_flags import Flags, window_options
from agentfloor.views import show


@click.command()
@selection_options
@window_options
def command(**flags: Any) -> None:
    """Show a plain list beside the room. Press T there to time yourself on each."""
    show(live_feed, "compare", Flags(**flags))
