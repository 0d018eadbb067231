import click

from agentfloor.output import json_option
from agentfloor.speaking import as_option, print_board, rooms_as
from presence.room_wording import board_text


@click.command("board")
@click.argument("room")
@click.option("--mission", help="Pin a new mission. It clears the old one's slices and wakes all.")
@click.option("--slice", "slices", multiple=True, help="Add a slice to claim. Repeatable.")
@as_option
@json_option
def command(
    room: str, mission: str | None, slices: tuple[str, ...], name: str | None, as_json: bool
) -> None:
    """Show ROOM's mission, its slices, who holds each and what is finished."""
    with rooms_as(name) as rooms:
        changes = mission is not None or slices
        found = rooms.plan(room, mission, slices).room if changes else rooms.get(room)
    print_board(found, as_json, board_text(found))
