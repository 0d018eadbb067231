"""Lines to single agents, named `@name`. An agent's owner has one, and so has each teammate."""

from collections.abc import Mapping

from presence.agent import Agent
from presence.errors import Conflict
from presence.finding import find_agent
from presence.handles import first_free, handle_from
from presence.room import Room
from presence.wording import one_line


def agent_at(present: Mapping[str, Agent], name_or_id: str, viewer: str | None) -> Agent:
    agent = present.get(name_or_id) or find_agent(present.values(), name_or_id, viewer)
    if agent.parent is not None:
        raise Conflict(f"{one_line(agent.name)} is a subagent. Message its parent instead.")
    return agent


def name_for_line(
    agent: Agent, guest: str, rooms: Mapping[str, Room], present: Mapping[str, Agent]
) -> str:
    """A line that has ended gives up its name, but only to one between the same people."""

    def in_use(name: str) -> bool:
        if (line := rooms.get(name)) is None:
            return False
        is_live = line.open and line.direct in present
        return is_live or (line.owner, line.guest) != (agent.owner, guest)

    name = f"@{handle_from(agent.name)}" + (f"+{handle_from(guest)}" if guest else "")
    return first_free(name.lower(), in_use)
