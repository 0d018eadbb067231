"""The reducers for read-only rooms, which copy another tool's channels."""

from itertools import islice

from msgspec.structs import replace

from presence import limits, talk
from presence.errors import Conflict
from presence.handles import first_free, handle_from, room_name
from presence.room import Kind, Member, Message, Mirror, Room, State
from presence.room_calls import Channels, Copied, Line
from presence.rooms import Record, Rooms
from presence.wording import cut


def copies(rooms: Rooms, owner: str, source: str, machine: str) -> dict[str, Room]:
    """By the name of the channel."""
    return {
        room.mirror.channel: room
        for room in rooms.by_name.values()
        if room.mirror
        and (room.owner, room.mirror.source, room.mirror.machine) == (owner, source, machine)
    }


def keep_channels(rooms: Rooms, owner: str, told: Channels, now: float) -> list[Record]:
    """A channel gets its own name unless a room has that. Past the limit on rooms, it gets none."""
    names = {channel: room_name(channel) for channel in told.members}
    had = copies(rooms, owner, told.source, told.machine)
    records: list[Record] = []
    for channel in had.keys() - names.keys():
        records += rooms.put(replace(had[channel], state=State.REMOVED))
    new = (channel for channel in names if channel not in had)
    for channel in islice(new, rooms.vacancies):
        room = rooms.fresh(first_free(names[channel], rooms.by_name.get), owner, now)
        had[channel] = replace(room, mirror=Mirror(told.source, told.machine, channel))
        records += rooms.put(had[channel])
    for channel in had.keys() & names.keys():
        members = tuple(map(_member, told.members[channel][: limits.MEMBERS]))
        records += rooms.put(replace(had[channel], members=members))
    return records


def copy_lines(rooms: Rooms, owner: str, told: Copied, now: float) -> list[Record]:
    room = copies(rooms, owner, told.source, told.machine).get(told.channel)
    if room is None or room.mirror is None or told.after not in ("", room.mirror.mark):
        raise Conflict("The copy of that channel is not where the copier left it.")
    mirror = replace(room.mirror, mark=told.mark)
    if room.mirror.mark and not told.after:
        room = replace(rooms.fresh(room.name, owner, now), members=room.members)
    room, messages = replace(room, mirror=mirror), []
    for line in told.lines:
        sender = _member(line)
        message = Message(
            room=room.name,
            seq=room.last + 1,
            at=min(line.at or now, now),
            sender=sender.name,
            kind=sender.kind,
            text=cut(line.text, limits.MESSAGE_CHARS),
        )
        room = talk.appended(room, message)
        messages.append(message)
    return rooms.put(room, messages)


def _member(line: Line) -> Member:
    return Member(name=handle_from(line.sender), kind=Kind.PERSON if line.person else Kind.AGENT)
