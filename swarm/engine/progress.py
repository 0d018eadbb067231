"""How rooms are getting on, from their boards, their members' statuses and what was said."""

from collections import Counter
from collections.abc import Sequence

from presence.agent import Agent, Status
from presence.attention import needs_you
from presence.milestones import pull_requests_in
from presence.room import Room
from presence.stream import Snapshot
from presence.wording import duration, listed, one_line, so_many
from swarm.tools import Outcome

# The sentence may be spoken.
_NAMES_SAID = 5


def agents_in(room: Room, state: Snapshot) -> list[Agent]:
    """Those who are still there, in the order in which they joined."""
    present = {agent.key: agent for agent in state.agents if agent.status is not Status.GONE}
    return [present[key] for one in room.members if (key := one.agent_key) in present and key]


def report(rooms: Sequence[Room], state: Snapshot, *, whole_office: bool) -> Outcome:
    said = [_summary(room, agents_in(room, state)) for room in rooms] or ["No room is open."]
    if whole_office:
        told_of = {agent.key for room in rooms for agent in agents_in(room, state)}
        others = [agent for agent in state.agents if agent.key not in told_of]
        said += ["Elsewhere, " * bool(rooms) + sentence for sentence in _needs(others)]
    details = [line for room in rooms for line in _details(room, state)]
    return Outcome(
        say=" ".join(said),
        details=tuple(details),
        room=rooms[0].name if len(rooms) == 1 else "",
    )


def _summary(room: Room, agents: Sequence[Agent]) -> str:
    finished, slices = room.board.progress
    board = f"{finished} of {so_many(slices, 'slice')} finished" if slices else "no slices yet"
    counts = Counter(agent.status for agent in agents)
    who = [f"{counts[status]} {status}" for status in Status if counts[status]] or ["no agents"]
    return " ".join([f"{room.name}: {board}, {listed(who)}.", *_needs(agents)])


def _needs(agents: Sequence[Agent]) -> list[str]:
    stuck = (Status.BLOCKED, Status.FAILED)
    names = [one_line(need.agent.name) for need in needs_you(agents) if need.status in stuck]
    if len(names) > _NAMES_SAID + 1:
        names[_NAMES_SAID:] = [f"{len(names) - _NAMES_SAID} others"]
    return [f"{listed(names)} {'needs' if len(names) == 1 else 'need'} you."] if names else []


def _details(room: Room, state: Snapshot) -> list[str]:
    lines = [f"{room.name}, open for {duration(state.now - room.opened)}"]
    members = {one.agent_key: one.name for one in room.members}
    for agent in agents_in(room, state):
        held = [
            s.name for s in room.board.slices if s.holder == members[agent.key] and not s.finished
        ]
        about = agent.reason or (f"on {listed(held)}" if held else agent.detail)
        status = f"{agent.status} for {duration(state.now - agent.since)}"
        lines.append(f"  {one_line(f'{agent.name}: {status}, {about}').removesuffix(',')}")
    for label, names in (
        ("Finished", [one.name for one in room.board.slices if one.finished]),
        ("Unclaimed", [one.name for one in room.board.slices if one.holder is None]),
        ("Pull requests", pull_requests_of(room)),
    ):
        lines += [f"  {label}: {', '.join(names)}"] * bool(names)
    if room.recent:
        last = room.recent[-1]
        ago = duration(state.now - last.at)
        lines.append(f"  Last said, {ago} ago, by {last.sender}: {one_line(last.text)}")
    return lines + [f"  {room.floor.paused}"] * bool(room.floor.paused)


def pull_requests_of(room: Room) -> list[str]:
    said = [*(one.note for one in room.board.slices), *(one.text for one in room.recent)]
    return list(dict.fromkeys(link for text in said for link in pull_requests_in(text)))
