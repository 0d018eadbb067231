import click

from agentfloor.output import json_option
from agentfloor.speaking import as_option, print_board, rooms_as
from presence.wording import one_line


@click.command("claim")
@click.argument("room")
@click.argument("slice_", metavar="SLICE")
@click.option("--release", is_flag=True, help="Give it back instead.")
@as_option
@json_option
def command(room: str, slice_: str, release: bool, name: str | None, as_json: bool) -> None:
    """Take SLICE of ROOM's work, adding it if it is new. Fails, naming who, if another has it."""
    with rooms_as(name) as rooms:
        standing = rooms.release(room, slice_) if release else rooms.claim(room, slice_)
    verb = "released" if release else "holds"
    print_board(standing.room, as_json, f"{standing.name} {verb} {one_line(slice_)!r}.")
