"""`agentfloor map`: export or check a Tiled floor plan."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from agentfloor.output import json_option, print_json
from presence.wording import so_many, visible


@click.group()
def command() -> None:
    """Export or check a Tiled floor plan."""


@command.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--force", is_flag=True, help="Overwrite files that are already there.")
def export(folder: Path, force: bool) -> None:
    """Copy the shipped office into DIR, to edit in Tiled."""
    import maps.export

    office = shlex.quote(str(maps.export.export(folder, overwrite=force)))
    click.echo(f"Exported. Edit {office} in Tiled, then:")
    click.echo(f"  agentfloor map check {office}")
    click.echo(f"  agentfloor --map {office}")


@command.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@json_option
def check(file: Path, as_json: bool) -> None:
    """Name what is wrong with a map, such as unreachable desks. Exits 1 on any problem."""
    import maps.check

    findings = [replace(one, message=visible(one.message)) for one in maps.check.check(file)]
    problems = sum(finding.severity == "problem" for finding in findings)
    if as_json:
        print_json(findings)
    else:
        for finding in findings:
            click.echo(f"{finding.severity}: {finding.message}")
        click.echo(f"{so_many(problems, 'problem')}." if problems else "No problems.")
    if problems:
        raise SystemExit(1)
