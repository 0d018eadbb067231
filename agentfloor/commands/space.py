import click

from agentfloor.administering import database_option, hubs_store, revoke_tokens, tokens_in
from agentfloor.output import columns, json_option, print_json


@click.group("space")
def command() -> None:
    """Spaces are offices on one hub that cannot see each other. Run it on the hub's machine."""


@command.command()
@click.argument("name")
@database_option
def create(name: str, database: str | None) -> None:
    """Make an empty space."""
    from hub.tokens import check_space_name

    check_space_name(name)
    with hubs_store(database) as store, store.transaction():
        if name in store.slugs():
            raise click.ClickException(f"There is a space called {name} already.")
        store.space_id(name)
    click.echo(f"Made {name}. Let people in: agentfloor token create --space {name} --scope member")


@command.command("list")
@database_option
@json_option
def list_(database: str | None, as_json: bool) -> None:
    """List the spaces. Each has its count of agents, open rooms and tokens."""
    from hub.spaces import Spaces
    from hub.tokens import Tokens

    with hubs_store(database) as store:
        spaces = [
            {
                "name": space.slug,
                "agents": len(space.office.agents),
                "rooms": sum(room.open and not room.direct for room in space.rooms()),
                "tokens": len(Tokens(store).all(space.slug)),
            }
            for space in Spaces(store).all()
        ]
    if as_json:
        print_json(spaces)
    else:
        rows = [[str(cell) for cell in space.values()] for space in spaces]
        click.echo("\n".join(columns([("Space", "Agents", "Rooms", "Tokens"), *rows])))


@command.command()
@click.argument("name")
@click.confirmation_option(prompt="Revoke every token of this space?")
@database_option
def close(name: str, database: str | None) -> None:
    """Revoke all of a space's tokens. Its agents leave; its rooms and trail stay in the store."""
    with hubs_store(database) as store:
        revoke_tokens(store, tokens_in(store, name))
    click.echo(f"Nobody can get into {name} now.")
