import click

from agentfloor.connection import open_hub
from agentfloor.jumping import jump
from presence.finding import find_agent
from relay.home import Home


@click.command("jump")
@click.argument("agent")
def command(agent: str) -> None:
    """Go to AGENT's terminal, or say where it is. AGENT is a name or an id.

    It selects the agent's tmux pane and raises its window, where the platform allows.
    """
    home = Home.find()
    with open_hub(home) as hub:
        state = hub.state()
        found = find_agent(state.agents, agent, state.acts_as)
        click.echo(jump(home, found))
        if found.unseen and found.owner == state.acts_as:
            hub.mark_seen([found.id])
