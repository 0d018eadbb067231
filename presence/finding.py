"""Finding the agent that a person means."""

from collections.abc import Collection

from presence.agent import Agent
from presence.errors import UnknownAgent
from presence.wording import one_line

_NAMES_OFFERED = 20


def find_agent(agents: Collection[Agent], name_or_id: str, owner: str | None) -> Agent:
    """By name in any case, else by id; `owner`'s own before another's with the same id."""
    named = [agent for agent in agents if agent.name.casefold() == name_or_id.casefold()]
    with_id = sorted((a for a in agents if a.id == name_or_id), key=lambda a: a.owner != owner)
    if found := named or with_id:
        return found[0]
    names = sorted(one_line(agent.name) for agent in agents)
    offered = ", ".join(names[:_NAMES_OFFERED]) + (", …" if len(names) > _NAMES_OFFERED else "")
    here = f"In the office: {offered}." if names else "The office is empty."
    raise UnknownAgent(f"No agent has the name or id {one_line(name_or_id)!r}. {here}")


def find_own_agent(agents: Collection[Agent], name_or_id: str, owner: str | None) -> Agent:
    agent = find_agent(agents, name_or_id, owner)
    if owner is not None and agent.owner != owner:
        raise UnknownAgent(f"{one_line(agent.name)} is {agent.owner}'s agent, not yours.")
    return agent
