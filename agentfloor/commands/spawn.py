import click

from agentfloor.output import json_option
from agentfloor.swarm_wiring import run_tool
from swarm.tools import SpawnRoom


@click.command("spawn")
@click.argument("mission")
@click.option("--agents", type=click.IntRange(1), metavar="N", help="How many. Default: 3.")
@click.option("--room", default="", help="The room's name. Default: from the mission.")
@click.option("--project", default="", help="A project's name or path. Default: this folder.")
@click.option("--cli", default="", help="claude-code, codex, gemini, opencode or copilot.")
@click.option("--worktrees/--no-worktrees", default=None, help="A git worktree each (default).")
@json_option
def command(
    mission: str,
    agents: int | None,
    room: str,
    project: str,
    cli: str,
    worktrees: bool | None,
    as_json: bool,
) -> None:
    """Open a room for MISSION and start agents on it, in tmux.

    If a room is already at work on that topic, MISSION is passed on to it instead.
    """
    run_tool(SpawnRoom(mission, room, agents, project, cli), as_json, worktrees)
