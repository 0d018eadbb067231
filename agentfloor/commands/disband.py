import click

from agentfloor.output import json_option
from agentfloor.swarm_wiring import run_tool
from swarm.tools import CloseRoom


@click.command("disband")
@click.argument("room")
@json_option
def command(room: str, as_json: bool) -> None:
    """End the agents that were started for ROOM, and close it.

    A worktree that holds uncommitted or unmerged work is kept.
    """
    run_tool(CloseRoom(room), as_json)
