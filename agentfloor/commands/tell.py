import click

from agentfloor.output import json_option
from agentfloor.swarm_wiring import run_tool
from swarm.tools import MessageRoom


@click.command("tell")
@click.argument("room")
@click.argument("message")
@json_option
def command(room: str, message: str, as_json: bool) -> None:
    """Give MESSAGE, whole, to every agent in ROOM."""
    run_tool(MessageRoom(room, message), as_json)
