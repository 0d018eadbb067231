# ruff: noqa: N999 (a command's module bears its name)
from itertools import chain
from pathlib import Path
from typing import IO

import click

from agentfloor.administering import database_option, hubs_store
from relay.home import Home


@click.command("import")
@click.argument("file", type=click.File("rb"))
@click.option("--space", help="Default: the name that it was exported with.")
@click.option(
    "--key",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The key file of the hub that exported it. Default: this hub's key.",
)
@click.option("--no-tokens", is_flag=True, help="Leave out its tokens, so that all need new ones.")
@database_option
def command(
    file: IO[bytes], space: str | None, key: Path | None, no_tokens: bool, database: str | None
) -> None:
    """Bring in a space that export saved: all of it or nothing, and never over other data."""
    from hub.archive import read_archive
    from hub.backup import in_words, restore
    from hub.sealing import WrongKey, has_key, load_sealer, read_key
    from hub.tokens import check_space_name

    home = Home.find()
    if not (key or has_key(home.key)):
        raise WrongKey("Name the key file of the hub that exported it, with --key.")
    parts = read_archive(file, read_key(key) if key else load_sealer(home.key, home.database))
    heading = next(parts)
    check_space_name(slug := space or heading[1][0][0])
    wanted = (part for part in parts if not (no_tokens and part[0] == "tokens"))
    with hubs_store(database) as store:
        stored = restore(store, slug, chain([heading], wanted))
    click.echo(f"Imported the space {slug} into {store.name}: {in_words(stored)}.")
    if stored["tokens"]:
        click.echo("Its tokens work here, also any revoked since. See: agentfloor token list")
