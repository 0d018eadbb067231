"""What one owner may see of another's agents and rooms. Every way out of the hub passes here.

A viewer is the name on a token, whatever its scope.
"""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from presence.agent import Agent, Request
from presence.allowing import Allow
from presence.history import Past, Trail
from presence.room import Room

# The newest record with a key, if the hub still has one.
Latest = Callable[[str], Agent | None]


def agents_for(viewer: str, agents: Iterable[Agent]) -> list[Agent]:
    return [agent if agent.owner == viewer else for_teammates(agent) for agent in agents]


def for_teammates(agent: Agent) -> Agent:
    """The same for every viewer but its owner."""
    request, may_answer = agent.request, Allow.ANSWERS in agent.allows
    if Allow.TEXT in agent.allows:
        if request and request.answerable and not may_answer:
            return replace(agent, request=replace(request, answerable=False))
        return agent
    # Nobody can answer what they cannot read.
    shows_request = request is not None and may_answer
    # Built up rather than struck out, so that a new field is private until it is named here.
    who = Agent(
        id=agent.id,
        owner=agent.owner,
        name=agent.name,
        role=agent.role,
        source=agent.source,
        status=agent.status,
        since=agent.since,
        project=agent.project,
        machine=agent.machine,
        parent=agent.parent,
        look=agent.look,
        seat=agent.seat,
        room=agent.room,
        allows=agent.allows,
        withheld=True,
    )
    return replace(
        who,
        activity=agent.activity,
        detail_since=agent.detail_since,
        request=request if shows_request else request and Request("", request.kind),
        reason=agent.reason if shows_request else "",
        answered=agent.answered if may_answer else None,
        unseen=agent.unseen,
        heard=agent.heard,
        watched=agent.watched,
        unsure=agent.unsure,
        unhooked=agent.unhooked,
        relayed=agent.relayed,
        lost_since=agent.lost_since,
        unreachable=agent.unreachable,
    )


def trail_for(viewer: str, trail: Trail, latest: Latest) -> Trail:
    rows = [replace(row, agent=_earlier(viewer, row.agent, latest)) for row in trail.rows]
    return replace(trail, rows=rows)


def past_for(viewer: str, past: Past, latest: Latest) -> Past:
    return replace(past, agents=[_earlier(viewer, agent, latest) for agent in past.agents])


def _earlier(viewer: str, then: Agent, latest: Latest) -> Agent:
    """Opting in shows nothing from before, and opting out hides what was shown."""
    if then.owner == viewer:
        return then
    now = latest(then.key)
    shared = now is not None and Allow.TEXT in then.allows and Allow.TEXT in now.allows
    return for_teammates(replace(then, allows=(Allow.TEXT,) if shared else ()))


def sees_room(viewer: str, room: Room) -> bool:
    """A line to one agent, and a copy of a machine's own channel, are not the team's."""
    return not (room.direct or room.mirror) or viewer in (room.owner, room.guest)


def rooms_for(viewer: str, rooms: Iterable[Room]) -> list[Room]:
    return [room for room in rooms if sees_room(viewer, room)]
