"""A room's messages on the floor: a brief bubble, and a paper plane to each who is addressed."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pygame import Rect, Vector2
from pygame.math import clamp

from presence.addressing import addressees
from presence.room import EVERYONE, NOBODY, Kind, Message, Room
from sprites.place.displays import paper_plane
from world.floor import plates
from world.floor.layer import Film, Sprite

BUBBLE_SECONDS, FLIGHT_SECONDS = 4.0, 1.2
# In a flood, the rest are left to the chat.
MOST_BUBBLES, MOST_PLANES = 4, 12
# A speaker's next words wait this long, so that a bubble can be read.
_LEAST_SECONDS = 1.5
# In place of words that are private, or that there is no room for.
DOTS = "• • •"
_PLANE = Rect(0, 0, 11, 8)
_ARC = 18
_ABOVE_ALL = (1 << 30, 0, "")


class Bubble(NamedTuple):
    # The agent over whom it hangs: the speaker, or else one who is spoken to.
    key: str
    heading: str
    words: str
    began: float


class Plane(NamedTuple):
    sender: str
    to: str
    began: float


class Chatter:
    def __init__(self, private: bool, flying: bool) -> None:
        self.bubbles: tuple[Bubble, ...] = ()
        self.planes: list[Plane] = []
        self._private, self._flying = private, flying

    @property
    def next_change(self) -> float:
        return min((it.began + BUBBLE_SECONDS for it in self.bubbles), default=math.inf)

    def hear(self, message: Message, room: Room, present: Mapping[str, object], now: float) -> None:
        self.update(now)
        to = [key for one in addressees(room, message) if (key := one.agent_key or "") in present]
        if (speaker := message.agent_key or "") in present:
            self._speak(Bubble(speaker, _to_whom(message), self._words(message), now))
            flights = [Plane(speaker, key, now) for key in to if key != speaker and self._flying]
            self.planes += flights[: MOST_PLANES - len(self.planes)]
        elif message.kind is Kind.PERSON:
            # A person has no desk, so their words arrive at a member's.
            members = (key for one in room.members if (key := one.agent_key or "") in present)
            if over := next(iter(to), None) or next(members, None):
                heading = f"from {plates.short(message.sender)} {_to_whom(message)}".rstrip()
                self._speak(Bubble(over, heading, self._words(message), now))

    def update(self, now: float) -> None:
        self.bubbles = tuple(it for it in self.bubbles if 0 <= now - it.began < BUBBLE_SECONDS)
        self.planes = [it for it in self.planes if 0 <= now - it.began < FLIGHT_SECONDS]

    def cast(self, bodies: Mapping[str, Rect], now: float) -> Iterator[Sprite]:
        """Planes are part of the pixel layer, so they pass under every marker and label."""
        for plane in self.planes:
            if plane.sender in bodies and plane.to in bodies:
                start, end = (Vector2(bodies[key].midtop) for key in (plane.sender, plane.to))
                share = clamp((now - plane.began) / FLIGHT_SECONDS, 0, 1)
                at = start.lerp(end, share) + Vector2(0, 6 - _ARC * math.sin(math.pi * share))
                film = Film(paper_plane, (end.x < start.x,))
                yield Sprite(film, _PLANE.move_to(center=at), _ABOVE_ALL)

    def _words(self, message: Message) -> str:
        return DOTS if self._private else plates.short(message.text)

    def _speak(self, new: Bubble) -> None:
        kept = [
            it for it in self.bubbles if it.key != new.key or new.began - it.began < _LEAST_SECONDS
        ]
        if len(kept) < MOST_BUBBLES and all(it.key != new.key for it in kept):
            self.bubbles = (*kept, new)


def _to_whom(message: Message) -> str:
    """In words what the planes show, so that nothing is lost without them."""
    if not message.audience or message.audience == NOBODY:
        return ""
    names = "all" if message.audience == EVERYONE else message.audience.replace(",", ", ")
    return f"to {plates.short(names)}"
