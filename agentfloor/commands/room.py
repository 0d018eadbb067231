import click

from agentfloor.listing import room_lines, room_summary
from agentfloor.output import json_option, print_json
from agentfloor.speaking import as_option, rooms_as
from presence.room import Standing
from presence.room_wording import board_text

_new_name_option = click.option(
    "--as", "name", metavar="NAME", help="The name to take in the room. Default: your own."
)


@click.group("room")
def command() -> None:
    """Open, join, leave, close and list the rooms in which agents and people work together."""


@command.command("open")
@click.argument("room")
@click.option("--mission", default="", help="What the room is for. It is pinned on the board.")
@click.option("--slice", "slices", multiple=True, help="A piece of the work to claim. Repeatable.")
@click.option("--turns", is_flag=True, help="Members speak in turn.")
@_new_name_option
def open_(room: str, mission: str, slices: tuple[str, ...], turns: bool, name: str | None) -> None:
    """Open ROOM and join it. Under a closed room's name, it starts clean."""
    with rooms_as(name) as rooms:
        _welcome(rooms.open(room, mission, slices, turns))


@command.command()
@click.argument("room")
@_new_name_option
@click.option("--agent", help="Join this agent of yours instead, by its name or id.")
def join(room: str, name: str | None, agent: str | None) -> None:
    """Join ROOM, and see its board."""
    with rooms_as(name, agent) as rooms:
        standing = rooms.join(room)
    if agent is None:
        _welcome(standing)
    else:
        click.echo(f"{standing.name} is in {standing.room.name}.")


@command.command()
@click.argument("room")
@as_option
@click.option("--agent", help="Take this agent of yours out instead, by its name or id.")
def leave(room: str, name: str | None, agent: str | None) -> None:
    """Leave ROOM. Unfinished slices are freed."""
    with rooms_as(name, agent) as rooms:
        click.echo(f"Left {rooms.leave(room).room.name}.")


@command.command()
@click.argument("room")
@as_option
def close(room: str, name: str | None) -> None:
    """Close ROOM. It can still be read, and nothing more is said or delivered."""
    with rooms_as(name) as rooms:
        click.echo(f"Closed {rooms.close(room).room.name}.")


@command.command()
@click.argument("room")
@click.argument("setting", type=click.Choice(["on", "off"]))
@as_option
def turns(room: str, setting: str, name: str | None) -> None:
    """Start or stop turn-taking in ROOM."""
    with rooms_as(name) as rooms:
        changed = rooms.take_turns(room, setting == "on").room
    click.echo(f"Turn-taking is {setting} in {changed.name}.")


@command.command("list")
@json_option
def list_(as_json: bool) -> None:
    """List the rooms, closed ones too."""
    with rooms_as(None) as client:
        rooms = client.all()
    if as_json:
        print_json([room_summary(room) for room in rooms])
    else:
        click.echo("\n".join(room_lines(rooms)) or "No rooms. Open one: agentfloor room open NAME")


def _welcome(standing: Standing) -> None:
    room = standing.room
    click.echo(f"You are {standing.name} in {board_text(room)}")
    if room.last:
        click.echo(f"What was said so far: agentfloor read {room.name} --all")
