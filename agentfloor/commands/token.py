import time
from contextlib import closing

import click

from relay.home import Home
from relay.machine import local_user


@click.group("token")
def command() -> None:
    """Create access tokens. Run it on the hub's machine."""


@command.command()
@click.option(
    "--scope",
    required=True,
    type=click.Choice(["report", "view", "member"]),
    help="report: send presence. view: see the office. member: both, and act on your own agents.",
)
@click.option("--space", default="default", show_default=True)
@click.option("--name", help="Who owns the agents that it reports. Default: you.")
def create(scope: str, space: str, name: str | None) -> None:
    """Print a new token, once. Only its hash is kept."""
    from agentfloor.local_store import open_database
    from hub.tokens import Grant, Scope, Tokens

    grant = Grant(space, Scope(scope), local_user() if name is None else name)
    with closing(open_database(Home.find())) as database:
        click.echo(Tokens(database).create(grant, time.time()))
