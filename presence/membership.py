"""Who is in a room and under which name. Nobody speaks under a name that they do not hold."""

from collections.abc import Iterable

from msgspec.structs import replace

from presence import board, limits, talk
from presence.agent import Status, key_of
from presence.allowing import Allow
from presence.errors import Conflict, InvalidInput, NotYours, UnknownAgent
from presence.handles import HUB_NAME, PERSON_WORDS, checked_handle, first_free, handle_from
from presence.room import Caller, Kind, Member, Message, Room
from presence.roster import Roster
from presence.wording import one_line


def held_by(room: Room, caller: Caller) -> Member | None:
    """The member that `caller` acts as. None if it has yet to join, under its own name."""
    held = [one for one in room.members if caller.holds(one)]
    own = handle_from(caller.owner).casefold() if caller.kind is Kind.PERSON else None
    by_name = {one.name.casefold(): one for one in held}
    if (asked := caller.voice.name) is None:
        # Nothing but the name tells one agent with no desk from another.
        sole = len(held) == 1 and not caller.voice.deskless
        return held[0] if sole else by_name.get(own or "")
    if asked.casefold() in by_name or asked.casefold() == own:
        return by_name.get(asked.casefold())
    if held:
        instead = f"You are {', '.join(one.name for one in held)}."
    else:
        instead = f"Join first: agentfloor room join {room.name}"
    raise NotYours(f"You do not hold the name {one_line(asked)[:80]!r} in {room.name}. {instead}")


def name_in(room: Room, caller: Caller) -> str | None:
    try:
        member = held_by(room, caller)
    except NotYours:
        return None
    return member.name if member else None


def joined(
    room: Room, caller: Caller, roster: Roster, rooms: Iterable[Room]
) -> tuple[Room, Member]:
    """Joining twice changes nothing. A newcomer starts at the end."""
    name = _name_for(room, caller, roster, rooms)
    if member := room.member(name):
        return room, member
    new = Member(
        name=name, kind=caller.kind, owner=caller.owner, agent=caller.voice.agent, read=room.last
    )
    member = next((one for one in room.former if one.name.casefold() == name.casefold()), new)
    member = replace(member, told=room.last, away=False, mission=room.board.mission_version)
    if agent := roster.present.get(member.agent_key or ""):
        member = replace(member, shielded=Allow.MESSAGES not in agent.allows)
    room = _with_a_place(room)
    former = tuple(one for one in room.former if one.name != member.name)
    return replace(room, members=(*room.members, member), former=former), member


def left(room: Room, member: Member, now: float) -> tuple[Room, list[Message]]:
    room, notices = gone_away(room, member, now)
    return _without(room, member), notices


def gone_away(room: Room, member: Member, now: float) -> tuple[Room, list[Message]]:
    room = talk.with_member(room, replace(member, away=True))
    room = replace(room, board=board.free_claims(room.board, member.name))
    return (
        talk.skip_turn(room, "has left", now) if room.floor.speaker == member.name else (room, [])
    )


def _without(room: Room, member: Member) -> Room:
    return replace(
        room,
        members=tuple(one for one in room.members if one.name != member.name),
        former=(*room.former, replace(member, why=""))[-limits.MEMBERS :],
    )


def _with_a_place(room: Room) -> Room:
    if len(room.members) < limits.MEMBERS:
        return room
    if absent := next((one for one in room.members if one.away), None):
        return _without(room, absent)
    raise Conflict(f"A room holds at most {limits.MEMBERS} members.")


def _name_for(room: Room, caller: Caller, roster: Roster, rooms: Iterable[Room]) -> str:
    asked, known = caller.voice.name, (*room.members, *room.former)
    own = own_name(caller, roster)
    if caller.voice.agent is not None:
        # An agent with a desk is one member, under one name.
        had = next((one for one in known if caller.holds(one)), None)
        if had and (asked is None or asked.casefold() == had.name.casefold()):
            return had.name
        if had:
            raise NotYours(f"You are {had.name} in {room.name}, and cannot take a second name.")
    taken = {HUB_NAME, *(one.name.casefold() for one in known if not caller.holds(one))}
    people = {caller.owner, *(agent.owner for agent in roster.present.values())}
    if caller.kind is Kind.AGENT:
        members = (one for other in rooms if not other.mirror for one in other.members)
        people |= PERSON_WORDS | {one.name for one in members if one.kind is Kind.PERSON}
    else:
        people.discard(caller.owner)
    taken |= {handle_from(person).casefold() for person in people}
    if asked is None and own is None:
        raise InvalidInput(
            "This shell belongs to an agent that has no desk in the office, so it needs a name. "
            "Give --as NAME when you open or join the room, and with each command after."
        )
    if asked is None or (own and asked.casefold() == own.casefold()):
        return first_free(str(own), lambda name: name.casefold() in taken)
    mine = any(caller.holds(one) and one.name.casefold() == asked.casefold() for one in known)
    if not mine and (checked_handle(asked).casefold() in taken or asked in roster.names):
        raise NotYours(f"The name {asked} is someone else's. Choose another.")
    return asked


def own_name(caller: Caller, roster: Roster) -> str | None:
    """A person's token's name, or an agent's name in the office."""
    if caller.voice.agent is None:
        return handle_from(caller.owner) if caller.kind is Kind.PERSON else None
    agent = roster.present.get(key_of(caller.owner, caller.voice.agent))
    if agent is None or agent.status is Status.GONE:
        raise UnknownAgent("That agent is not in the office, or is not yours.")
    return handle_from(agent.name)
