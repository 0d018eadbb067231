import click

from agentfloor.output import json_option
from agentfloor.swarm_wiring import run_tool
from swarm.tools import AddAgents


@click.command("add")
@click.argument("room")
@click.option("--agents", type=click.IntRange(1), metavar="N", help="How many. Default: 1.")
@json_option
def command(room: str, agents: int | None, as_json: bool) -> None:
    """Start more agents in ROOM, with the CLI and project of those who are there."""
    run_tool(AddAgents(room, agents), as_json)
