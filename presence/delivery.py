"""The text that carries messages into an agent's context, and that `read` prints.

Only the frame starts a line. Every line of a body is quoted, so none can pass for a message.
"""

from collections.abc import Iterable
from hashlib import blake2s

from presence import limits
from presence.addressing import Share, share_of
from presence.errands import Delivery
from presence.handles import handle_from
from presence.room import EVERYONE, NOBODY, Kind, Member, Message, Room
from presence.shielding import shielded_message
from presence.talk import preview
from presence.wording import visible

_QUOTE = "| "
# What is left of a delivery for its messages, beside its frame.
_ROOM_FOR_MESSAGES = limits.DELIVERY_CHARS - 700


def quoted(text: str) -> str:
    return "\n".join(_QUOTE + line for line in visible(text).strip("\n").split("\n"))


def heading(message: Message, reader: Member | None = None) -> str:
    """The number, the true sender and the audience."""
    who, owner = message.kind.value, handle_from(message.owner)
    if message.owner and message.kind is Kind.PERSON and owner != message.sender:
        who = f"person or script of {owner}"
    elif message.owner and message.kind is Kind.AGENT and reader and reader.owner != message.owner:
        who = f"agent of {owner}"
    named = {None: "", NOBODY: "", EVERYONE: " to all"}.get(message.audience)
    if named is None:
        named = (
            " to you" if reader and message.audience == reader.name else f" to {message.audience}"
        )
    return f"#{message.seq} {message.sender} ({who}){named[:200]}:"


def delivery_for(
    room: Room, member: Member, messages: Iterable[Message]
) -> tuple[Delivery, int] | None:
    """The next delivery, and the last message in it. `messages` run from `taken` to `offered`.

    It depends on stored facts alone, so any hub, at any time, makes the same one.
    """
    entries: list[str] = []
    shown: list[Message] = []
    size = 0
    for message in messages:
        if (share := share_of(message, member)) is Share.NOTHING:
            continue
        if member.shielded:
            message = shielded_message(message, room, member.owner) or message
        entry = _entry(message, member, share)
        if (size := size + len(entry) + 1) > _ROOM_FOR_MESSAGES and shown:
            break
        entries.append(entry)
        shown.append(message)
    if not shown or member.agent is None:
        return None
    upto = shown[-1].seq
    senders = sorted({message.owner for message in shown if message.kind is not Kind.HUB})
    known_by = f"{room.id} {member.name} {upto} {senders}"
    delivery = Delivery(
        id=blake2s(known_by.encode(), digest_size=12).hexdigest(),
        agent=member.agent,
        text="\n".join([f"[agentfloor room {room.name}]", *entries, *_foot(room, member, shown)]),
        wake=not room.floor.paused,
        senders=senders,
    )
    return delivery, upto


def _entry(message: Message, member: Member, share: Share) -> str:
    if share is Share.PREVIEW:
        body = _QUOTE + preview(message.text, limits.PREVIEW_CHARS)
    elif len(body := quoted(message.text)) > (most := _ROOM_FOR_MESSAGES - 400):
        body = f"{body[:most]}\n(cut here: read the rest)"
    return f"{heading(message, member)}\n{body}"


def _foot(room: Room, member: Member, shown: list[Message]) -> list[str]:
    last, lines = shown[-1], []
    if room.floor.speaker == member.name:
        lines.append("It is your turn.")
    if room.floor.paused:
        lines.append(room.floor.paused)
    to = "" if room.floor.turns or last.kind is Kind.HUB else f" --to {last.sender}"
    return [
        *lines,
        f"Read all: agentfloor read {room.name}",
        f"Reply if needed: agentfloor say {room.name}{to} 'TEXT'",
    ]
