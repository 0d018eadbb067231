"""The words for an agent of whom nothing has been heard for a while."""

from presence.agent import Agent
from presence.attention import silent_since
from presence.rows import UNHOOKED_NOTE, notes


def out_of_contact(agent: Agent, now: float) -> str:
    """As the lists put it. Empty for one who is in contact."""
    if silent_since(agent, now) is None:
        return ""
    return " · ".join(note for note in notes(agent, now) if note != UNHOOKED_NOTE)
