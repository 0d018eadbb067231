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
    """Walk the office. Press ? there for the keys.

    Starts the background process if it is not running; that stays when the window closes.
    """
    show(live_feed, "walk", Flags(**flags))
