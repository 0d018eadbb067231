import click

from agentfloor.connection import open_hub
from presence.finding import find_own_agent
from relay.home import Home


@click.command("rename")
@click.argument("agent")
@click.argument("name")
def command(agent: str, name: str) -> None:
    """Call AGENT, a name or an id, NAME from now on."""
    with open_hub(Home.find()) as hub:
        state = hub.state()
        hub.rename(find_own_agent(state.agents, agent, state.acts_as).id, name)
