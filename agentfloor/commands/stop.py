import click

from agentfloor import background_control
from relay.home import Home
from swarm.engine.crews import Crews, folder_of


@click.command("stop")
def command() -> None:
    """End the background process. Hooks leave it off until you next use the office."""
    home = Home.find()
    was_running = background_control.stop(home)
    click.echo("Stopped." if was_running else "It was not running.")
    for room in Crews(folder_of(home)).names():
        click.echo(f"The swarm {room} was left as it is. To end it: agentfloor disband {room}")
