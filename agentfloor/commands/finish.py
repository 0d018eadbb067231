import click

from agentfloor.output import json_option
from agentfloor.speaking import as_option, print_board, rooms_as
from presence.room_wording import progress_of


@click.command("finish")
@click.argument("room")
@click.argument("slice_", metavar="SLICE")
@click.option("--note", default="", help="Where the result is, such as a branch or a link.")
@as_option
@json_option
def command(room: str, slice_: str, note: str, name: str | None, as_json: bool) -> None:
    """Mark SLICE, which you hold, as finished."""
    with rooms_as(name) as rooms:
        after = rooms.finish(room, slice_, note).room
    print_board(after, as_json, f"{after.name}: {progress_of(after.board)}.")
