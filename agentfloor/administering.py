"""What the commands that work on a hub's store share."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

import click

from agentfloor.background_control import ensure_running, find_running, last_address, stop
from presence.access import Scope
from relay.home import Home

if TYPE_CHECKING:
    from hub.database import Database
    from hub.space import Write
    from hub.tokens import Issued
    from presence.agent import Agent
    from presence.office import Office

database_option = click.option(
    "--database",
    metavar="URL",
    envvar="AGENTFLOOR_DATABASE",
    show_envvar=True,
    help="postgresql://..., in place of this machine's own store.",
)


@contextmanager
def hubs_store(url: str | None, create: bool = True) -> Iterator["Database"]:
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
    with closing(open_database(home, url, create=create, for_a_command=True)) as database:
        yield database


def change_office(store: "Database", space: str, write: "Write") -> None:
    """As one more writer: a hub that serves the store takes it up by itself."""
    import asyncio

    from hub.space import Space

    async def change() -> None:
        await Space(store, space).write(write)

    asyncio.run(change())


def tokens_in(store: "Database", space: str | None) -> list["Issued"]:
    from hub.tokens import Tokens

    if space is not None and space not in store.slugs():
        raise click.ClickException("There is no such space. See agentfloor space list.")
    return Tokens(store).all(space)


def revoke_tokens(store: "Database", revoked: Collection["Issued"]) -> None:
    """Whoever can no longer report could never end their agents' waits, so those agents leave."""
    from hub.tokens import Tokens

    tokens = Tokens(store)
    tokens.revoke(revoked)
    for space, owner in _reporters(revoked) - _reporters(tokens.all()):
        change_office(store, space, partial(_send_home, owner))
    home = Home.find()
    if (running := find_running(home)) and own_token_ids(home) & {one.id for one in revoked}:
        if running.foreground:
            click.echo("This machine's own commands will work again once the hub restarts.")
        else:
            stop(home)
            ensure_running(home)


def own_token_ids(home: Home) -> set[str]:
    from hub.tokens import id_of

    last = last_address(home)
    return {id_of(last.token), id_of(last.view_token)} if last else set()


def _reporters(tokens: Collection["Issued"]) -> set[tuple[str, str]]:
    return {(one.grant.space, one.grant.owner) for one in tokens if one.grant.scope != Scope.VIEW}


def _send_home(owner: str, office: "Office", now: float) -> list["Agent"]:
    return office.withdraw_owner(owner, now)
