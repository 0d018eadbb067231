import click

from agentfloor.connection import open_hub
from presence.agent import Status
from presence.finding import find_own_agent
from presence.wording import one_line
from relay.home import Home


@click.command("dismiss")
@click.argument("agent", required=False)
@click.option("--done", is_flag=True, help="Every finished agent of yours. Failures stay.")
def command(agent: str | None, done: bool) -> None:
    """Mark AGENT's result as seen. AGENT is a name or an id."""
    if done == (agent is not None):
        raise click.UsageError("Give either AGENT or --done.")
    with open_hub(Home.find()) as hub:
        state = hub.state()
        if agent is None:
            mine = (one for one in state.agents if one.owner == state.acts_as)
            chosen = [one for one in mine if one.unseen and one.unseen.status is Status.DONE]
        else:
            chosen = [find_own_agent(state.agents, agent, state.acts_as)]
            if chosen[0].status is Status.BLOCKED:
                name = one_line(chosen[0].name)
                raise click.ClickException(f"{name} is blocked, and stays so until it is answered.")
        hub.mark_seen([one.id for one in chosen])
    names = [one_line(one.name) for one in chosen if one.unseen]
    click.echo(f"Seen: {', '.join(names)}" if names else "No result was waiting.")
