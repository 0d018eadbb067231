from pathlib import Path
from typing import Any

import click

from agentfloor.administering import database_option
from presence import limits

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("hub")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 7420.")
@click.option("--tls-cert", "certificate", type=_FILE, help="Serve HTTPS with this PEM chain.")
@click.option("--tls-key", "key", type=_FILE, help="The certificate's private key.")
@click.option(
    "--public-host",
    "public_hosts",
    metavar="NAME",
    multiple=True,
    help="A name that others use for it, such as its proxy's. Repeatable.",
)
@click.option("--clear-text", is_flag=True, help="Take tokens over plain HTTP from a network.")
@database_option
@click.option(
    "--relay/--no-relay",
    default=None,
    help="Seat this machine's agents too. Default: unless the hub serves other machines.",
)
@click.option(
    "--rate-limit",
    type=click.IntRange(0),
    default=limits.REQUESTS_PER_SECOND,
    show_default=True,
    help="Requests a second for each token; 0 lifts the limit.",
)
def command(database: str | None, relay: bool | None, rate_limit: int, **where: Any) -> None:
    """Run a hub in the foreground: this machine's own, or a team's on a server."""
    import logging

    from agentfloor import background, background_control
    from hub.doors import Reach
    from hub.logs import log_to
    from relay.home import Home

    reach, home = Reach(**where), Home.find()
    log_to(logging.StreamHandler())
    running = background_control.find_running(home)
    if running and not running.foreground:
        background_control.stop(home)
    home.stopped.unlink(missing_ok=True)
    background.serve(
        home,
        reach,
        database_url=database,
        with_relay=not reach.is_shared if relay is None else relay,
        rate_limit=rate_limit,
        announce=lambda url: click.echo(f"The hub is at {url}. Ctrl-C ends it."),
    )
