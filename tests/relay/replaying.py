"""Plays a trace's lines through the real adapter and rules."""

import json

from presence.office import Office
from relay.adapters import ADAPTERS
from relay.replay import replay


def play(path, lines):
    """`path` is the trace that `lines` came from: its folder names the CLI."""
    office = Office()
    steps = replay("\n".join(map(json.dumps, lines)).encode(), ADAPTERS[path.parent.name], office)
    return steps, office


def end_state(path, lines):
    _, office = play(path, lines)
    agents = [*office.agents.values(), *office.roster.departed.values()]
    return {
        agent.id: (agent.status, agent.reason, agent.unseen and agent.unseen.status, agent.reply)
        for agent in agents
        if agent.parent is None or agent.status in ("working", "blocked")
    }
