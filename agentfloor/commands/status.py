import click

from agentfloor.connection import open_hub
from agentfloor.listing import headline, lines, rooms_at_work, rows_of
from agentfloor.output import json_option, print_json
from agentfloor.selecting import selection_options
from presence.rows import by_need
from presence.selection import Selection
from relay.home import Home


@click.command("status")
@selection_options
@json_option
def command(selection: Selection, as_json: bool) -> None:
    """List the agents once, those who need you first, and the open rooms."""
    with open_hub(Home.find()) as hub:
        state = hub.state()
    agents = selection.among(state.agents)
    if as_json:
        print_json({"seq": state.seq, "agents": by_need(agents), "rooms": state.rooms})
        return
    rooms = [] if selection else rooms_at_work(state.rooms, {one.key: one for one in agents})
    rows = lines(rows_of(agents, state.now))
    click.echo("\n".join([headline(agents, selection), *rows, *rooms]))
