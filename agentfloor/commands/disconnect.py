import click

from agentfloor import joining
from agentfloor.connection import open_hub
from agentfloor.team import team_file
from presence.selection import matches
from presence.wording import one_line, visible
from relay.home import Home


@click.command("disconnect")
@click.option(
    "--machine", metavar="NAME", help="Instead, clear away the agents of a machine that you lost."
)
def command(machine: str | None) -> None:
    """Leave the team's hub, and go back to this machine's own office."""
    home = Home.find()
    if machine is not None:
        _clear_away(home, machine)
    elif team_file(home).exists():
        joining.check_movable(home)
        if trouble := joining.move_to(home, None):
            click.echo(visible(trouble), err=True)
        click.echo("Disconnected. This machine has its own office again.")
    else:
        click.echo("This machine is not connected to a team's hub.")


def _clear_away(home: Home, machine: str) -> None:
    with open_hub(home) as hub:
        state = hub.state()
        own = (one for one in state.agents if one.owner == state.acts_as)
        lost = {a.machine for a in own if a.lost_since is not None and matches(machine, a.machine)}
        if not (machine and lost):
            raise click.ClickException(
                f"No machine of yours called {one_line(machine)!r} is out of contact."
            )
        for name in lost:
            hub.withdraw(name)
    click.echo(f"The agents of {one_line(machine)} have left. They return if it does.")
