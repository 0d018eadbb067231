"""Rooms by what they are called, and what to call a new one."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2s

from presence.agent import Status
from presence.errors import InvalidInput, UnknownRoom
from presence.handles import room_name
from presence.room import Room
from presence.stream import Snapshot
from presence.wording import one_line
from swarm.engine.progress import agents_in
from swarm.routing.mentions import rooms_called, same_topic
from swarm.routing.sentence import Sentence
from swarm.tools import OpenRoom

_NAME_CHARS = 40


def open_rooms(state: Snapshot) -> list[Room]:
    return [room for room in state.rooms if room.open and not (room.direct or room.mirror)]


def described(state: Snapshot) -> tuple[OpenRoom, ...]:
    def at_work(room: Room) -> tuple[str, ...]:
        # One that failed with no process to watch never started.
        agents = agents_in(room, state)
        return tuple(one.name for one in agents if one.watched or one.status is not Status.FAILED)

    return tuple(OpenRoom(r.name, r.board.mission, at_work(r)) for r in open_rooms(state))


def find_room(words: str, state: Snapshot) -> Room:
    name = name_meant(words, described(state))
    return next(room for room in open_rooms(state) if room.name == name)


def as_written(words: str) -> str:
    """The name that `words` are, if they are not taken loosely."""
    return words.strip().removeprefix("#").lower()


def name_meant(words: str, rooms: Sequence[OpenRoom]) -> str:
    names = [room.name for room in rooms]
    if (exact := as_written(words)) in names:
        return exact
    found = rooms_called(Sentence.of(words).plain, rooms)
    if len(found) > 1:
        raise InvalidInput(f"“{one_line(words)}” could be {' or '.join(found)}. Say which.")
    if not found:
        known = f"Open rooms: {', '.join(names)}." if names else "None is open."
        raise UnknownRoom(f"No room is called {one_line(words)}. {known}")
    return found[0]


def live_on(topic: str, state: Snapshot) -> str | None:
    """The room whose agents are at work on `topic`."""
    live = [room.name for room in described(state) if room.agents]
    return topic if topic in live else next((one for one in live if same_topic(one, topic)), None)


def name_for(topic: str, mission: str) -> str:
    with suppress(InvalidInput):
        return room_name(topic)
    letters = unicodedata.normalize("NFKD", topic).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall("[a-z0-9]+", letters))[:_NAME_CHARS].strip("-")
    # With no Latin letters to go by, two missions must still not be taken for one topic.
    return name or f"room-{blake2s(mission.encode(), digest_size=2).hexdigest()}"
