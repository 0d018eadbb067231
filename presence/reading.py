"""Which messages a read gives."""

from collections.abc import Callable, Iterable
from itertools import islice

from presence.room import Member, Message, Room, Transcript
from presence.room_calls import Read


def transcript(
    room: Room, reader: Member | None, asked: Read, between: Callable[[int, int], Iterable[Message]]
) -> Transcript:
    """`between(after, upto)` gives the stored messages. One's own are never unread."""
    name = reader.name if reader else None
    if asked.before is not None:
        upto = min(asked.before - 1, room.last)
        after = max(upto - asked.limit, room.dropped)
        messages, more = list(between(after, upto)), after > room.dropped
    else:
        if asked.since is not None:
            found = between(asked.since, room.last)
        else:
            unread = between(reader.read if reader else 0, room.last)
            found = (one for one in unread if one.sender != name)
        messages = list(islice(found, asked.limit))
        more = len(messages) == asked.limit and messages[-1].seq < room.last
    return Transcript(room.name, messages, more, name, room.opened)
