"""`agentfloor sprites`: the contact sheet."""

from pathlib import Path

import click


@click.command()
@click.argument("out", metavar="OUT.png", type=click.Path(dir_okay=False, path_type=Path))
def command(out: Path) -> None:
    """Save a labelled contact sheet of all the art: people, poses, icons and furniture."""
    if out.suffix.lower() != ".png":
        raise click.ClickException(f"The sheet is a PNG: give a name that ends in .png, not {out}")
    if not out.parent.is_dir():
        raise click.ClickException(f"There is no folder {out.parent}: create it, or choose another")

    import pygame

    from sprites.sheet import contact_sheet

    sheet = contact_sheet()
    with out.open("wb") as file:
        pygame.image.save(sheet, file, "png")
    click.echo(f"Saved {out} ({sheet.width}x{sheet.height})")
