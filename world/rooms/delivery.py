"""How far a message has got, in words."""

from collections.abc import Mapping
from dataclasses import dataclass

from presence import addressing
from presence.agent import Agent
from presence.room import EVERYONE, NOBODY, Message, Room
from world.ui import colours
from world.ui.column import Column
from world.ui.kit import Kit

_SHOWN = 2


def waiting_in(room: Room, agents: Mapping[str, Agent]) -> dict[str, str]:
    """The agents for whom messages wait, by name, and why."""
    # One who is not away, yet not among `agents`, has been filtered out of this window.
    unseen = {m.name for m in room.members if m.agent and not (m.away or m.agent_key in agents)}
    return {
        name: "has not taken it yet" if name in unseen else why
        for name, why in addressing.pending_in(room, agents).items()
    }


def audience_in_words(message: Message) -> str:
    if message.audience is None:
        return ""
    words = {EVERYONE: "to everyone", NOBODY: "woke nobody"}
    return words.get(message.audience) or f"to {message.audience.replace(',', ', ')}"


@dataclass(frozen=True)
class Exchange:
    """The latest on the line to one agent."""

    messages: tuple[Message, ...] = ()
    # Of the latest message to it.
    state: str = ""
    pending: bool = False

    @classmethod
    def with_agent(
        cls, agent: Agent, rooms: Mapping[str, Room], agents: Mapping[str, Agent]
    ) -> "Exchange":
        line = line_to(agent.key, rooms)
        if line is None or not line.recent:
            return cls()
        if why := next(iter(waiting_in(line, agents).values()), None):
            return cls(line.recent[-_SHOWN:], f"Pending: {why}", pending=True)
        delivered, _ = addressing.receipts(line, line.recent[-1])
        return cls(line.recent[-_SHOWN:], "Delivered" if delivered else "")


def line_to(key: str, rooms: Mapping[str, Room]) -> Room | None:
    lines = (room for room in rooms.values() if room.direct == key and room.open)
    # An owner also sees teammates' lines to the agent, and speaks on their own.
    return min(lines, key=lambda line: bool(line.guest), default=None)


def add_exchange(kit: Kit, column: Column, exchange: Exchange) -> None:
    if exchange.messages:
        column.heading("Messages")
    for message in exchange.messages:
        column.paragraph(f"{message.sender}: {message.text}", kit.style(13), 2)
    if exchange.state:
        ink = colours.UNREAL if exchange.pending else colours.DONE
        column.paragraph(exchange.state, kit.small.tinted(ink))
