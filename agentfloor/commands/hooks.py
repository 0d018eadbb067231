import click

from agentfloor import hook_setup
from relay.home import Home

cli_argument = click.argument("cli", required=False, type=click.Choice(list(hook_setup.INSTALLERS)))


@click.group("hooks")
def command() -> None:
    """Install or remove the hooks by which agent CLIs say what they are doing."""


@command.command()
@cli_argument
def install(cli: str | None) -> None:
    """Install hooks for one CLI, or for all that are found."""
    for line in hook_setup.install(Home.find(), cli):
        click.echo(line)


@command.command()
@cli_argument
def uninstall(cli: str | None) -> None:
    """Remove our hooks from one CLI, or from all."""
    line = None
    for line in hook_setup.uninstall(Home.find(), cli):
        click.echo(line)
    if line is None:
        click.echo("No hooks of ours were installed.")
