"""`--owner`, `--machine` and `--project`, for every command that shows agents."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from presence.selection import Selection


def selection_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives `command` one argument for the three options: `selection`, a `Selection`."""

    @wraps(command)
    def with_selection(*args: Any, **given: Any) -> None:
        names = {field: given.pop(field) or "" for field in Selection.__struct_fields__}
        command(*args, selection=Selection(**names), **given)

    for field in reversed(Selection.__struct_fields__):
        only = f"Show only this {field}'s agents."
        click.option(f"--{field}", metavar="NAME", callback=_named, help=only)(with_selection)
    return with_selection


def _named(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    if name is not None and not name.strip():
        raise click.UsageError(f"--{param.name} needs a name, as `agentfloor status` shows it.")
    return name
