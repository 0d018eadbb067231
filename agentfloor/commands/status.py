import click
from msgspec.structs import replace

from agentfloor.connection import open_hub
from agentfloor.listing import headline, lines, rooms_at_work, rows_of
from agentfloor.output import json_option, print_json
from agentfloor.selecting import selection_options
from presence.allowing import Allow
from presence.rows import by_need
from presence.selection import Selection
from presence.stream import Snapshot
from relay.home import Home


@click.command("status")
@selection_options
@json_option
def command(selection: Selection, as_json: bool) -> None:
    """List the agents once, those who need you first, and the open rooms."""
    home = Home.find()
    with open_hub(home) as hub:
        state = hub.state()
    if Allow.MESSAGES not in hub.address.allows:
        state = _shielded_for_an_agent(state, home)
    agents = selection.among(state.agents)
    if as_json:
        print_json({"seq": state.seq, "agents": by_need(agents), "rooms": state.rooms})
        return
    rooms = [] if selection else rooms_at_work(state.rooms, {one.key: one for one in agents})
    rows = lines(rows_of(agents, state.now))
    click.echo("\n".join([headline(agents, selection), *rows, *rooms]))


def _shielded_for_an_agent(state: Snapshot, home: Home) -> Snapshot:
    """What an agent's shell prints goes into its context."""
    from presence.privacy import for_teammates
    from presence.shielding import shielded_room

    if (me := state.acts_as) is None:
        return state
    agents = [a if a.owner == me else for_teammates(replace(a, allows=())) for a in state.agents]
    rooms = [shielded_room(room, me) for room in state.rooms]
    if (agents, rooms) == (state.agents, state.rooms):
        return state
    from relay.whoami import inside_an_agent

    return replace(state, agents=agents, rooms=rooms) if inside_an_agent(home) else state
