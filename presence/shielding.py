"""Keeps teammates' words from an agent whose owner has not opted in to them.

That is their messages, missions, slices and notes, all that they report of their agents, and the
names that they took, which give way to the names on their tokens.
"""

import re
from hashlib import blake2s
from typing import TypeVar

from msgspec.structs import replace

from presence.agent import Agent, key_of
from presence.handles import handle_from
from presence.privacy import for_teammates
from presence.room import Board, Kind, Member, Message, Room, Said, Slice
from presence.stream import Change, Resumed, Snapshot

_Frame = TypeVar("_Frame", bound=Snapshot | Change | Resumed)

WITHHELD = "(a teammate's words, withheld)"


def is_foreign(message: Message, owner: str) -> bool:
    """The hub's notices, and copied lines, have no owner."""
    return message.owner not in ("", owner)


def shielded_agent(agent: Agent, owner: str) -> Agent:
    if agent.owner == owner:
        return agent
    return replace(
        for_teammates(replace(agent, allows=())),
        id=_wordless(agent.id),
        parent=agent.parent and _wordless(agent.parent),
        name=f"{handle_from(agent.owner)}'s agent",
        role="",
        source="",
        project="",
        machine="",
        unreachable=agent.unreachable and WITHHELD,
    )


def shielded_frame(frame: _Frame, owner: str) -> _Frame:
    agents = [shielded_agent(one, owner) for one in frame.agents]
    changes: dict[str, object] = {"rooms": [shielded_room(one, owner) for one in frame.rooms]}
    if isinstance(frame, Change):
        rooms = {room.name: room for room in frame.rooms}
        kept = (shielded_message(one, rooms[one.room], owner) for one in frame.messages)
        changes["messages"] = list(filter(None, kept))
    return replace(frame, agents=agents, **changes)


def shielded_text(text: str, room: Room, owner: str) -> str:
    """For the hub's own sentences, which name members."""
    return _renamed(text, _aliases(room, owner))


def shielded_message(message: Message, room: Room, owner: str) -> Message | None:
    if is_foreign(message, owner):
        return None
    if not (aliases := _aliases(room, owner)):
        return message
    return replace(
        message,
        text=_renamed(message.text, aliases) if message.kind is Kind.HUB else message.text,
        audience=message.audience and _renamed(message.audience, aliases),
        next=message.next and aliases.get(message.next, message.next),
    )


def shielded_said(said: Said, room: Room, owner: str) -> Said:
    aliases = _aliases(room, owner)
    return Said(
        shielded_message(said.message, room, owner) or said.message,
        [aliases.get(name, name) for name in said.delivered],
        # Why one waits is partly in its own relay's words.
        {
            aliases.get(name, name): "has not got it" if name in aliases else why
            for name, why in said.pending.items()
        },
        said.paused,
    )


def shielded_room(room: Room, owner: str) -> Room:
    aliases = _aliases(room, owner)
    if not aliases and not room.named_by and room.owner == owner:
        return room
    speaker, direct = room.floor.speaker, room.direct
    if direct and room.owner != owner:
        direct = key_of(room.owner, _wordless(direct.partition("/")[2]))
    return replace(
        room,
        direct=direct,
        members=tuple(_shielded_member(one, aliases) for one in room.members),
        former=(),
        board=_shielded_board(room, owner, aliases),
        named_by=(),
        floor=replace(room.floor, speaker=speaker and aliases.get(speaker, speaker)),
        recent=tuple(filter(None, (shielded_message(one, room, owner) for one in room.recent))),
    )


def _shielded_member(member: Member, aliases: dict[str, str]) -> Member:
    if member.name not in aliases:
        return member
    agent = member.agent and _wordless(member.agent)
    return replace(member, name=aliases[member.name], agent=agent, why="")


def _wordless(agent_id: str) -> str:
    return blake2s(agent_id.encode(), digest_size=8).hexdigest()


def _shielded_board(room: Room, owner: str, aliases: dict[str, str]) -> Board:
    named_by = dict(room.named_by)
    own = {one.name for one in (*room.members, *room.former) if one.owner == owner}

    def shielded(one: Slice) -> Slice:
        if one.holder in own:
            return one  # It was claimed by its name, so the name is no news.
        name = one.name if named_by.get(one.name, room.owner) == owner else WITHHELD
        holder = one.holder and aliases.get(one.holder, "a teammate")
        return Slice(name, holder, one.finished, one.note and WITHHELD)

    mission = room.board.mission if room.owner == owner else room.board.mission and WITHHELD
    return replace(room.board, mission=mission, slices=tuple(map(shielded, room.board.slices)))


def _aliases(room: Room, owner: str) -> dict[str, str]:
    return {
        one.name: handle_from(one.owner) + ("'s agent" if one.kind is Kind.AGENT else "")
        for one in (*room.members, *room.former)
        if one.owner not in ("", owner)
    }


def _renamed(text: str, aliases: dict[str, str]) -> str:
    if not aliases:
        return text
    names = "|".join(map(re.escape, sorted(aliases, key=len, reverse=True)))
    return re.sub(rf"(?<![\w-])(?:{names})(?![\w-])", lambda found: aliases[found[0]], text)
