import os
import shlex
import sys

import click

from agentfloor.settings import load_settings
from agentfloor.swarm_wiring import make_engine
from relay.home import Home


@click.command("tile")
@click.argument("room")
def command(room: str) -> None:
    """Show the terminals of ROOM's agents side by side.

    Click a pane to type in it. Ctrl-b z zooms it, and Ctrl-b d leaves them all running.
    """
    home = Home.find()
    attach = make_engine(home, load_settings(home)).tile(room)
    if sys.stdin.isatty() and sys.stdout.isatty():
        # tmux refuses to start inside another tmux unless this is unset.
        os.execvpe(attach[0], attach, {k: v for k, v in os.environ.items() if k != "TMUX"})
    click.echo(f"Tiled. To see them, run this in a terminal: {shlex.join(attach)}")
