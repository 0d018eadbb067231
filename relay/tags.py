"""The mark on a delivered message, by which it is known when the agent's CLI echoes it."""

import re
from collections.abc import Iterable, Iterator
from hashlib import blake2s

from msgspec.structs import replace

from presence.errands import Delivery
from presence.events import Event, MessageTaken, TurnBegan

_MARK = re.compile(r"\[af:([0-9a-f]{12})\]")


def tag_of(delivery: Delivery) -> str:
    return blake2s(f"{delivery.agent} {delivery.id}".encode(), digest_size=6).hexdigest()


def tagged(delivery: Delivery) -> str:
    return f"{delivery.text}\n[af:{tag_of(delivery)}]"


def echoes_in(text: str, at: float) -> list[Event]:
    return [MessageTaken(tag, at=at) for tag in _MARK.findall(text)]


def with_echoes(events: Iterable[Event]) -> Iterator[Event]:
    """A prompt that is a delivered message proves its delivery, and is not the agent's task."""
    for event in events:
        if isinstance(event, TurnBegan) and (echoes := echoes_in(event.prompt, event.at)):
            yield from (replace(event, prompt=""), *echoes)
        else:
            yield event
