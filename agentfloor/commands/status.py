import click

from agentfloor.connection import open_hub
from agentfloor.listing import headline, lines, rooms_at_work, rows_of
from agentfloor.output import json_option, print_json
from presence.rows import by_need
from relay.home import Home


@click.command("status")
@json_option
def command(as_json: bool) -> None:
    """List the agents once, those who need you first, and the open rooms."""
    with open_hub(Home.find()) as hub:
        state = hub.state()
    if as_json:
        print_json({"seq": state.seq, "agents": by_need(state.agents), "rooms": state.rooms})
    else:
        agents = lines(rows_of(state.agents, state.now))
        rooms = rooms_at_work(state.rooms, {agent.key: agent for agent in state.agents})
        click.echo("\n".join([headline(state.agents), *agents, *rooms]))
