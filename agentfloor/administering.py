"""What the commands that work on a hub's store share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from agentfloor.background_control import find_running
from relay.home import Home

if TYPE_CHECKING:
    from hub.database import Database

database_option = click.option(
    "--database",
    metavar="URL",
    envvar="AGENTFLOOR_DATABASE",
    show_envvar=True,
    help="postgresql://..., in place of this machine's own store.",
)


@contextmanager
def hubs_store(url: str | None) -> Iterator["Database"]:
    """The one named, else that of the hub which runs here, else this machine's own."""
    from agentfloor.local_store import open_database
    from agentfloor.team import load_team

    home = Home.find()
    running = find_running(home)
    url = url or (running.database if running else None)
    if not url and (team := load_team(home)) and not (running and running.url):
        raise click.ClickException(
            f"This machine is connected to {team.address.url}. Run this on that hub's machine."
        )
    with closing(open_database(home, url)) as database:
        yield database
