"""Marks on our own words to an agent, by which they are known when its CLI echoes them."""

import re
from collections.abc import Iterable, Iterator
from hashlib import blake2s

from msgspec.structs import replace

from presence.errands import Delivery
from presence.events import Event, MessageTaken, TurnBegan

# In a swarm's first prompt, between the mission and the instructions that every such agent gets.
BRIEF_FOLLOWS = "[agentfloor brief]"
_MARK = re.compile(r"\[af:([0-9a-f]{12})\]")


def tag_of(delivery: Delivery) -> str:
    return blake2s(f"{delivery.agent} {delivery.id}".encode(), digest_size=6).hexdigest()


def tagged(delivery: Delivery) -> str:
    return f"{delivery.text}\n[af:{tag_of(delivery)}]"


def echoes_in(text: str, at: float) -> list[Event]:
    return [MessageTaken(tag, at=at) for tag in _MARK.findall(text)]


def with_echoes(events: Iterable[Event]) -> Iterator[Event]:
    """Our own words are not the agent's task. A message in a prompt proves its delivery."""
    for event in events:
        if not isinstance(event, TurnBegan):
            yield event
        elif echoes := echoes_in(event.prompt, event.at):
            yield from (replace(event, prompt=""), *echoes)
        else:
            yield replace(event, prompt=event.prompt.partition(f"\n{BRIEF_FOLLOWS}\n")[0])
