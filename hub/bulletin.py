"""One commit's change, as each viewer may see it. Each form is encoded once."""

from collections.abc import Sequence
from typing import Any

import msgspec

from presence.agent import Agent
from presence.privacy import for_teammates, rooms_for
from presence.room import Message, Room
from presence.stream import Change

_encode = msgspec.json.Encoder().encode


class Bulletin:
    def __init__(
        self,
        seq: int,
        agents: Sequence[Agent],
        rooms: list[Room],
        messages: list[Message],
    ) -> None:
        """Each message's room is given."""
        self._seq, self._agents = seq, agents
        self._rooms, self._messages = rooms, messages
        self._concerned = {agent.owner for agent in agents}
        self._concerned.update(who for room in rooms for who in (room.owner, room.guest))
        self._for_teammates: dict[int, msgspec.Raw] = {}
        self._frames: dict[str | None, str] = {}

    def frame_for(self, viewer: str) -> str:
        # All whom it does not concern get the same.
        audience = viewer if viewer in self._concerned else None
        if audience not in self._frames:
            self._frames[audience] = self._frame(viewer)
        return self._frames[audience]

    def _frame(self, viewer: str) -> str:
        agents: list[Any] = [
            agent if agent.owner == viewer else self._veiled(number)
            for number, agent in enumerate(self._agents)
        ]
        rooms = rooms_for(viewer, self._rooms)
        names = {room.name for room in rooms}
        messages = [message for message in self._messages if message.room in names]
        return _encode(Change(self._seq, agents, rooms, messages)).decode()

    def _veiled(self, number: int) -> msgspec.Raw:
        if number not in self._for_teammates:
            self._for_teammates[number] = msgspec.Raw(_encode(for_teammates(self._agents[number])))
        return self._for_teammates[number]
