import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import click

from agentfloor.administering import database_option, hubs_store
from presence.errors import InvalidInput
from relay.files import replacing


@click.command("export")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--space", default="default", show_default=True)
@click.option("--force", is_flag=True, help="Replace FILE, once the new one is whole.")
@database_option
def command(file: Path, space: str, force: bool, database: str | None) -> None:
    """Save a whole space to FILE, sealed with the hub's key. The hub may be running."""
    from hub.archive import Part, write_archive
    from hub.backup import in_words, parts_of

    if file.exists() and not (force and file.is_file()):
        raise InvalidInput(f"{file} exists. Choose another name, or replace a file with --force.")
    saved = Counter[str]()

    def counted(parts: Iterator[Part]) -> Iterator[Part]:
        for table, rows in parts:
            saved[table] += len(rows)
            yield table, rows

    with hubs_store(database, create=False) as store:
        try:
            with replacing(file.resolve()) as out, closing(parts_of(store, space)) as parts:
                write_archive(out, store.sealer, counted(parts))
                out.flush()
                os.fsync(out.fileno())
        except OSError as error:
            raise InvalidInput(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Exported the space {space} from {store.name} to {file}: {in_words(saved)}.")
    click.echo("Only the hub's key opens it. Keep a copy of the key, in another place.")
