"""Puts the room engine and Max together from the settings."""

from relay.home import Home
from swarm.max import Max


def make_max(home: Home) -> Max:
    """Quick: the hub is first reached when Max hears something. Raises on bad settings."""
    raise NotImplementedError
