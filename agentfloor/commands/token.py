import time
from typing import TYPE_CHECKING

import click

from agentfloor.administering import (
    database_option,
    hubs_store,
    own_token_ids,
    revoke_tokens,
    tokens_in,
)
from agentfloor.output import columns, json_option, print_json
from relay.home import Home
from relay.machine import local_user

if TYPE_CHECKING:
    from hub.tokens import Issued


@click.group("token")
def command() -> None:
    """Create, list and revoke access tokens. Run it on the hub's machine."""


@command.command()
@click.option(
    "--scope",
    required=True,
    type=click.Choice(["report", "view", "member"]),
    help="report: send presence. view: see the office. member: both, and act on your own agents.",
)
@click.option("--space", default="default", show_default=True, help="It is made if it is new.")
@click.option("--name", help="Whose it is. Tokens with one name are one owner's. Default: you.")
@database_option
def create(scope: str, space: str, name: str | None, database: str | None) -> None:
    """Print a new token, once. Only its hash is kept."""
    from hub.tokens import Grant, Scope, Tokens

    grant = Grant(space, Scope(scope), local_user() if name is None else name)
    with hubs_store(database) as store:
        click.echo(Tokens(store).create(grant, time.time()))


@command.command("list")
@click.option("--space", help="Only this space's.")
@database_option
@json_option
def list_(space: str | None, database: str | None, as_json: bool) -> None:
    """List the tokens by id. A token itself cannot be shown again."""
    with hubs_store(database) as store:
        tokens = tokens_in(store, space)
    own = own_token_ids(Home.find())
    if as_json:
        print_json([_record(one) | {"own": one.id in own} for one in tokens])
    elif tokens:
        rows = [(*_cells(one), "this machine's own" if one.id in own else "") for one in tokens]
        click.echo("\n".join(columns([("Id", "Name", "Scope", "Space", "Made", ""), *rows])))
    else:
        click.echo("No tokens. Make one: agentfloor token create --scope member --name WHO")


@command.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@click.option("--name", help="Every token with this name, in place of ids.")
@click.option("--space", help="Only in this space.")
@database_option
def revoke(ids: tuple[str, ...], name: str | None, space: str | None, database: str | None) -> None:
    """Revoke tokens, by the ids that `token list` shows. Their open streams end."""
    if bool(ids) == (name is not None):
        raise click.UsageError("Give either ids, as agentfloor token list shows them, or --name.")
    with hubs_store(database) as store:
        known = tokens_in(store, space)
        found = [one for one in known if one.id in ids or one.grant.owner == name]
        if not found or set(ids) - {one.id for one in found}:
            # What was typed is not repeated: it may be a token.
            what = "An id that was given is no token's" if ids else "No token has that name"
            raise click.ClickException(
                f"{what}, so nothing was revoked. See agentfloor token list."
            )
        revoke_tokens(store, found)
    for one in found:
        click.echo(f"Revoked {one.id}: {one.grant.owner}, {one.grant.scope}, {one.grant.space}.")


def _record(token: "Issued") -> dict[str, object]:
    grant = token.grant
    return {
        "id": token.id,
        "name": grant.owner,
        "scope": grant.scope,
        "space": grant.space,
        "created": token.created,
    }


def _cells(token: "Issued") -> tuple[str, ...]:
    made = time.strftime("%Y-%m-%d %H:%M", time.localtime(token.created))
    return token.id, token.grant.owner, token.grant.scope, token.grant.space, made
