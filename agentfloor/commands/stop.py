import click

from agentfloor import background_control
from relay.home import Home


@click.command("stop")
def command() -> None:
    """End the background process. Hooks leave it off until you next use the office."""
    was_running = background_control.stop(Home.find())
    click.echo("Stopped." if was_running else "It was not running.")
