import click

from agentfloor.output import json_option
from agentfloor.settings import load_settings
from agentfloor.swarm_wiring import make_engine, run_tool
from relay.home import Home
from swarm.engine.finding import as_written
from swarm.tools import CloseRoom


@click.command("disband")
@click.argument("room")
@json_option
def command(room: str, as_json: bool) -> None:
    """End the agents that were started for ROOM, and close it.

    A worktree that holds uncommitted or unmerged work is kept. If ROOM is not a room's exact name,
    this asks first.
    """
    home = Home.find()
    engine = make_engine(home, load_settings(home))
    call = CloseRoom(engine.room_meant(room))
    if call.room != as_written(room):
        click.confirm(str(engine.question_before(call)), abort=True, err=True)
    run_tool(call, as_json)
