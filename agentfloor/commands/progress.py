import click

from agentfloor.output import json_option
from agentfloor.swarm_wiring import run_tool
from swarm.tools import CheckProgress


@click.command("progress")
@click.argument("room", default="")
@json_option
def command(room: str, as_json: bool) -> None:
    """Say how ROOM is getting on, or every room."""
    run_tool(CheckProgress(room), as_json)
