"""The records of a space, with the names, looks and seats that they hold."""

from collections.abc import Iterable

from msgspec.structs import replace

from presence import limits
from presence.agent import GONE, Agent
from presence.looks import NEIGHBOURING_PODS, Looks
from presence.names import Names
from presence.seating import Occupant, Seating


class Roster:
    def __init__(self, agents: Iterable[Agent] = ()) -> None:
        self.present: dict[str, Agent] = {}
        # Kept so that a late report is known to be late, and one who returns is recognised.
        self.departed: dict[str, Agent] = {}
        self.names = Names()
        self._looks = Looks()
        self._seating = Seating()
        for agent in agents:
            self.put(agent)

    def get(self, key: str) -> Agent | None:
        return self.present.get(key) or self.departed.get(key)

    def put(self, agent: Agent) -> None:
        key = agent.key
        old = self.present.get(key)
        if old and _holds_the_same(old, agent):
            self.present[key] = agent
            return
        if old:
            self._release(old)
        self.departed.pop(key, None)
        if agent.present:
            self.present[key] = agent
            self._hold(agent)
            return
        self.present.pop(key, None)
        self.departed[key] = agent
        if len(self.departed) > limits.DEPARTED_AGENTS:
            del self.departed[next(iter(self.departed))]

    def admit(self, agent: Agent) -> Agent:
        """`agent` with a name, look and seat: those that it had, where they are still free."""
        key = agent.key
        had = self.get(key)
        parent = self.present.get(agent.parent_key or "")
        name = self.name_for(agent, parent)
        if agent.parent is not None:
            return replace(agent, name=name, look=parent.look if parent else 0, seat=None)
        seat = self._seating.choose(agent.group, had.seat if had else None)
        neighbours = self._seating.looks_near(seat, NEIGHBOURING_PODS)
        look = self._looks.choose(key, neighbours, had if had and had.parent is None else None)
        return replace(agent, name=name, look=look, seat=seat)

    def regroup(self, agent: Agent, room: str) -> Agent:
        """Put `agent` with `room`. It moves only on joining a first room or leaving its last."""
        moves, agent = not (agent.room and room), replace(agent, room=room, answered=None)
        if moves and agent.seat:
            agent = replace(agent, seat=None)
            if agent.status is not GONE:
                self.put(agent)
                agent = replace(agent, seat=self._seating.choose(agent.group, None))
        self.put(agent)
        return agent

    def name_for(self, agent: Agent, parent: Agent | None = None) -> str:
        had = self.get(agent.key)
        wanted = agent.asked_name
        if had and (had.renamed or wanted in ("", had.asked_name)):
            wanted = had.name
        if had and had.present and wanted.casefold() == had.name.casefold():
            return wanted
        if wanted:
            return self.names.like(wanted)
        return self.names.under(parent.name) if parent else self.names.from_pool(agent.key)

    def _hold(self, agent: Agent) -> None:
        self.names.take(agent.name)
        if agent.parent is None:
            self._looks.take(agent.look)
        if agent.seat and agent.status is not GONE:
            self._seating.take(agent.seat, Occupant(agent.group, agent.look))

    def _release(self, agent: Agent) -> None:
        self.names.free(agent.name)
        if agent.parent is None:
            self._looks.free(agent.look)
        if agent.seat and agent.status is not GONE:
            self._seating.free(agent.seat)


def _holds_the_same(old: Agent, new: Agent) -> bool:
    same = old.name == new.name and old.seat is new.seat and old.project == new.project
    return same and old.room == new.room and old.status is not GONE and new.status is not GONE
