"""The floor's reducers: when wake-ups stop, and whose turn it is."""

from msgspec.structs import replace

from presence import limits
from presence.courtesy import is_acknowledgement
from presence.errors import Conflict
from presence.handles import is_owner
from presence.room import Floor, Member, Room

LOOPING = (
    "Wake-ups are paused: the agents were only acknowledging each other. "
    "A person's post resumes them."
)
TOO_FAST = (
    f"Wake-ups are paused: agents sent over {limits.WAKINGS} messages in "
    f"{limits.WAKING_WINDOW / limits.MINUTE:.0f} minutes. A person's post resumes them at once."
)


def after_person(floor: Floor) -> Floor:
    return replace(floor, paused="", acknowledgements=0, window=0.0, wakings=0)


def after_agent(floor: Floor, text: str, repeats: bool, now: float) -> Floor:
    """After an agent's message that would wake another. `repeats`: it has just said the same."""
    floor = with_time_passed(floor, now)
    in_a_row = floor.acknowledgements + 1 if repeats or is_acknowledgement(text) else 0
    wakings = floor.wakings + 1
    paused = LOOPING if in_a_row >= limits.ACKNOWLEDGEMENTS else ""
    return replace(
        floor,
        paused=TOO_FAST if wakings > limits.WAKINGS else paused,
        acknowledgements=in_a_row,
        window=floor.window or now,
        wakings=wakings,
    )


def with_time_passed(floor: Floor, now: float) -> Floor:
    if not floor.wakings or now - floor.window < limits.WAKING_WINDOW:
        return floor
    looping = floor.acknowledgements >= limits.ACKNOWLEDGEMENTS
    return replace(floor, paused=LOOPING if looping else "", window=0.0, wakings=0)


def takes_turns(member: Member) -> bool:
    """People under their own names stand outside the round, and may always speak."""
    return not is_owner(member)


def check_turn(floor: Floor, member: Member) -> None:
    if floor.turns and takes_turns(member) and floor.speaker not in (None, member.name):
        raise Conflict(f"It is {floor.speaker}'s turn. You will be told when it is yours.")


def in_the_round(room: Room) -> list[Member]:
    return [one for one in room.members if takes_turns(one) and not one.away]


def next_after(room: Room, name: str | None) -> str | None:
    """In the order of joining, passing over the absent. The first, after None."""
    names = [one.name for one in room.members]
    start = names.index(name) + 1 if name in names else 0
    present = {one.name for one in in_the_round(room)}
    return next((one for one in names[start:] + names[:start] if one in present), None)


def handed_to(floor: Floor, name: str | None, now: float, skipped: int = 0) -> Floor:
    return replace(floor, speaker=name, since=now, skipped=skipped)
