import click

from presence import limits
from presence.loopback import is_loopback


@click.command("hub")
@click.option("--host", default="127.0.0.1", show_default=True, help="A loopback address.")
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 7420, or any that is free.")
@click.option(
    "--rate-limit",
    type=click.IntRange(0),
    default=limits.REQUESTS_PER_SECOND,
    show_default=True,
    help="Requests a second for each token; 0 lifts the limit.",
)
def command(host: str, port: int | None, rate_limit: int) -> None:
    """Run the hub and this machine's relay in the foreground instead of the background."""
    if not is_loopback(host):
        raise click.BadParameter(
            "the hub listens on loopback only. Reach it from elsewhere through an SSH tunnel.",
            param_hint="--host",
        )
    import logging

    from agentfloor import background, background_control
    from relay.home import Home

    logging.basicConfig(format=background.LOG_FORMAT)
    home = Home.find()
    running = background_control.find_running(home)
    if running and not running.foreground:
        background_control.stop(home)
    home.stopped.unlink(missing_ok=True)
    background.serve(
        home,
        host=host,
        port=port,
        rate_limit=rate_limit,
        announce=lambda url: click.echo(f"The hub is at {url}. Ctrl-C ends it."),
    )
