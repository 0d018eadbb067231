"""Who a message is for, how much of it each gets, and why one has not got it yet."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto

from presence.agent import Agent, Status
from presence.allowing import no_words
from presence.errors import InvalidInput
from presence.room import EVERYONE, NOBODY, Kind, Member, Message, Room, Said
from presence.shielding import is_foreign
from presence.wording import one_line


class Share(Enum):
    NOTHING = auto()
    PREVIEW = auto()
    WHOLE = auto()


def audience_of(room: Room, asked: str | None) -> str | None:
    """`asked` with each name as its member spells it. A name that is no member's is refused."""
    if asked in (None, EVERYONE, NOBODY):
        return asked
    names: dict[str, None] = {}
    for name in str(asked).split(","):
        if (member := room.member(name.strip().removeprefix("@"))) is None:
            here = ", ".join(one.name for one in room.members)
            raise InvalidInput(f"{one_line(name)[:80]!r} is not in {room.name}. Members: {here}.")
        names[member.name] = None
    return ",".join(names)


def share_of(message: Message, member: Member) -> Share:
    return Share.NOTHING if _is_barred(message, member) else _meant_for(message, member)


def _is_barred(message: Message, member: Member) -> bool:
    return member.shielded and is_foreign(message, member.owner)


def _meant_for(message: Message, member: Member) -> Share:
    if member.name == message.next:
        return Share.NOTHING if member.name == message.sender else Share.WHOLE
    if member.name == message.sender or message.audience == NOBODY:
        return Share.NOTHING
    if message.audience is None:
        # Where turns are taken, only the next speaker has anything to wake for.
        return Share.NOTHING if message.next else Share.PREVIEW
    named = message.audience == EVERYONE or member.name in message.audience.split(",")
    return Share.WHOLE if named else Share.NOTHING


def recipients(room: Room, message: Message) -> list[Member]:
    """Those who are woken, whether for the whole text or for a preview."""
    return [one for one in room.members if share_of(message, one) is not Share.NOTHING]


def addressees(room: Room, message: Message) -> list[Member]:
    """Those who get the whole text."""
    return [one for one in room.members if share_of(message, one) is Share.WHOLE]


def receipts(room: Room, message: Message) -> tuple[list[str], list[str]]:
    """The agents that were seen to take `message`, and those for whom it is pending."""
    meant = [one for one in recipients(room, message) if one.kind is Kind.AGENT]
    # One who joined later counts as having taken all before, so it takes more than that to tell.
    named = (message.audience or "").split(",")
    known = (one for one in meant if one.name in named or one.due == message.seq)
    return (
        [one.name for one in known if one.taken >= message.seq],
        [one.name for one in meant if one.taken < message.seq],
    )


def why_pending(room: Room, member: Member, agents: Mapping[str, Agent]) -> str:
    """Why a `pending` member has not got its messages, in words that can follow its name."""
    return _obstacle(room, member, agents) or "not yet seen to take it"


def pending_in(room: Room, agents: Mapping[str, Agent]) -> dict[str, str]:
    """The agents for whom messages wait, by name, and why. `agents` are those present, by key."""
    waiting = (one for one in room.members if one.pending and one.kind is Kind.AGENT)
    return {one.name: why_pending(room, one, agents) for one in waiting} if room.open else {}


def about_to_take(room: Room, message: Message, agents: Mapping[str, Agent]) -> Sequence[Member]:
    """Recipients whom nothing is known to keep from `message`, so that a sender may wait."""
    waiting = (one for one in recipients(room, message) if one.taken < message.seq)
    return [one for one in waiting if not _obstacle(room, one, agents)]


def outcome(room: Room, message: Message, agents: Mapping[str, Agent]) -> Said:
    meant = recipients(room, message)
    pending = {one.name: why_pending(room, one, agents) for one in meant if one.taken < message.seq}
    barred = {
        one.name: f"will not get it: {no_words(one.owner)}"
        for one in room.members
        if _is_barred(message, one) and _meant_for(message, one) is not Share.NOTHING
    }
    return Said(
        message,
        [one.name for one in meant if one.taken >= message.seq],
        pending | barred,
        room.floor.paused,
    )


def _obstacle(room: Room, member: Member, agents: Mapping[str, Agent]) -> str:
    if member.agent_key is None:
        return "has not read it yet"
    agent = agents.get(member.agent_key)
    if agent is None or agent.status is Status.GONE:
        return "has left the office"
    if agent.lost_since is not None:
        return "is out of contact"
    if member.why:
        return one_line(member.why)
    if agent.status is Status.BLOCKED:
        return "is waiting for a person"
    if agent.unreachable:
        return f"cannot be woken: {one_line(agent.unreachable)}"
    if agent.status is Status.WORKING:
        return "is working, and gets it at its next step"
    return "wake-ups are paused" if room.floor.paused else ""
