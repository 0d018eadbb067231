"""One room's conversation: posting, reading, delivery positions and passing the turn."""

from msgspec.structs import replace

from presence import floor, limits
from presence.addressing import Share, audience_of, share_of
from presence.errors import Conflict, InvalidInput
from presence.handles import HUB_NAME
from presence.room import NOBODY, Kind, Member, Message, Room
from presence.shielding import is_foreign
from presence.wording import cut, one_line


def say(
    room: Room, member: Member, text: str, audience: str | None, now: float
) -> tuple[Room, Message]:
    if not text.strip():
        raise InvalidInput("The message is empty.")
    if len(text) > limits.MESSAGE_CHARS:
        raise InvalidInput(
            f"A message has at most {limits.MESSAGE_CHARS} characters, and this has {len(text)}. "
            "Put it in a file and send the path."
        )
    audience = audience_of(room, audience)
    floor.check_turn(room.floor, member)
    next_ = None
    if room.floor.turns and floor.takes_turns(member):
        check_mission(room, member)
        next_ = floor.next_after(room, member.name)
    elif room.floor.turns and audience is None:
        next_ = room.floor.speaker or floor.next_after(room, None)
    return post(room, member, text, audience, now, next_)


def post(
    room: Room, member: Member, text: str, audience: str | None, now: float, next_: str | None
) -> tuple[Room, Message]:
    message = Message(
        room=room.name,
        seq=room.last + 1,
        at=now,
        sender=member.name,
        kind=member.kind,
        text=text,
        audience=audience,
        owner=member.owner,
        agent=member.agent,
        next=next_,
    )
    after = floor.handed_to(room.floor, next_, now) if next_ else room.floor
    if member.kind is Kind.PERSON:
        after = floor.after_person(after)
    elif member.kind is Kind.AGENT and _wakes_an_agent(room, message):
        said = [one.text for one in room.recent if one.sender == member.name]
        after = floor.after_agent(after, text, said[-1:] == [text], now)
    return appended(replace(room, floor=after), message), message


def appended(room: Room, message: Message) -> Room:
    line = replace(message, text=preview(message.text, limits.RECENT_CHARS))
    return replace(
        room,
        last=message.seq,
        active=message.at,
        recent=(*room.recent, line)[-limits.RECENT_MESSAGES :],
        members=room.members if room.mirror else tuple(_due(m, message) for m in room.members),
    )


def preview(text: str, chars: int) -> str:
    return cut(one_line(text), chars)


def skip_turn(room: Room, why: str, now: float, skipped: int = 0) -> tuple[Room, list[Message]]:
    """Hand the floor on from a speaker who will not speak. After a silent round it lies open."""
    speaker = room.floor.speaker
    next_ = floor.next_after(room, speaker)
    if next_ in (None, speaker) or skipped >= len(floor.in_the_round(room)):
        return replace(room, floor=floor.handed_to(room.floor, None, now)), []
    hub = Member(name=HUB_NAME, kind=Kind.HUB)
    room, notice = post(room, hub, f"{speaker} {why}. {next_} is next.", NOBODY, now, next_)
    return replace(room, floor=replace(room.floor, skipped=skipped)), [notice]


def check_mission(room: Room, member: Member) -> None:
    if member.shielded and member.owner != room.owner:
        return  # It is never shown this room's missions.
    if floor.takes_turns(member) and member.mission < room.board.mission_version:
        raise Conflict(
            "The mission has changed since you last looked, so that was not taken. "
            f"Read the new one first: agentfloor read {room.name}"
        )


def has_read(room: Room, member: Member, upto: int) -> Room:
    return _moved_on(room, replace(member, read=max(member.read, min(upto, room.last))))


def was_told(room: Room, member: Member, upto: int) -> Room:
    return _moved_on(room, replace(member, told=max(member.told, min(upto, room.last))))


def with_shield(room: Room, member: Member, shielded: bool) -> Room:
    """Teammates' messages that wait for it are let go, so that they hold up none of its owner's."""
    member = replace(member, shielded=shielded)
    if shielded:
        member = replace(member, due=member.own_due, offered=member.own_due, why="")
    return with_member(room, member)


def with_member(room: Room, member: Member) -> Room:
    members = tuple(member if one.name == member.name else one for one in room.members)
    return replace(room, members=members)


def trimmed(room: Room, upto: int) -> Room:
    """Forget the messages up to `upto`, also where they were still to be delivered."""
    for member in room.members:
        if member.pending and member.taken < upto:
            room = was_told(room, member, upto)
    return replace(room, dropped=upto, recent=tuple(one for one in room.recent if one.seq > upto))


def _wakes_an_agent(room: Room, message: Message) -> bool:
    agents = (one for one in room.members if one.kind is Kind.AGENT)
    return any(share_of(message, one) is not Share.NOTHING for one in agents)


def _due(member: Member, message: Message) -> Member:
    if share_of(message, member) is Share.NOTHING:
        return member
    # A delivery on its way never grows: sent again after a lost receipt, it must be the same one.
    offered = member.offered if member.pending else message.seq
    own_due = member.own_due if is_foreign(message, member.owner) else message.seq
    return replace(member, due=message.seq, own_due=own_due, offered=offered)


def _moved_on(room: Room, member: Member) -> Room:
    if member.taken >= member.offered:
        member = replace(member, offered=member.due, why="")
    if member.taken >= room.board.announced:
        member = replace(member, mission=room.board.mission_version)
    return with_member(room, member)
