"""Puts Max at the office's reception: the real one, or in the demo one who only pretends."""

from collections.abc import Callable, Iterable

from presence.errors import InvalidInput
from presence.room import Room
from presence.wording import so_many
from relay.home import Home
from swarm.max import NO_REQUEST, Kind, Max
from swarm.tools import (
    AddAgents,
    Call,
    CheckProgress,
    CloseRoom,
    MessageRoom,
    OpenRoom,
    OpenUrl,
    Outcome,
    Scene,
    SpawnRoom,
)
from world.conversation import Remark, Tone

_TONES = {
    Kind.QUESTION: Tone.QUESTION,
    Kind.CONFIRM: Tone.CONFIRM,
    Kind.DONE: Tone.DONE,
    Kind.FAILED: Tone.FAILED,
}


class AtReception:
    def __init__(self, max_: Max) -> None:
        self._max = max_

    def hear(self, words: str) -> Remark:
        reply = self._max.hear(words)
        details = reply.outcome.details if reply.outcome else ()
        return Remark(_TONES.get(reply.kind, Tone.PLAIN), reply.say or NO_REQUEST, details)

    def forget(self) -> None:
        self._max.forget()


def real_max(home: Home) -> AtReception:
    from agentfloor.swarm_wiring import make_max

    return AtReception(make_max(home))


def demo_max(rooms: Callable[[], Iterable[Room]]) -> AtReception:
    return AtReception(Max(PretendTools(rooms)))


class PretendTools:
    """Reads the demo's rooms. For anything else it says what it would do, and does nothing."""

    def __init__(self, rooms: Callable[[], Iterable[Room]]) -> None:
        self._rooms = rooms

    def scene(self) -> Scene:
        return Scene(tuple(OpenRoom(r.name, r.board.mission, _agents_in(r)) for r in self._open()))

    def question_before(self, call: Call) -> str | None:
        starts_or_ends = isinstance(call, SpawnRoom | AddAgents | CloseRoom)
        return f"Shall I {self._in_words(call)}?" if starts_or_ends else None

    def run(self, call: Call) -> Outcome:
        if not isinstance(call, CheckProgress):
            would = f"In your own office I would {self._in_words(call)}."
            return Outcome(say=f"This is the demo, so I did nothing. {would}")
        rooms = [self._find(call.room)] if call.room else self._open()
        lines = (
            "#{}: {} of {} slices finished.".format(room.name, *room.board.progress)
            for room in rooms
        )
        return Outcome(
            say="Here is how it stands." if rooms else "No room is open.", details=(*lines,)
        )

    def _in_words(self, call: Call) -> str:
        match call:
            case SpawnRoom():
                return f"start {_staff(call.count, 'a team')} on “{call.mission}”"
            case AddAgents():
                return f"add {_staff(call.count, 'an agent')} to #{self._find(call.room).name}"
            case CloseRoom():
                return f"close #{self._find(call.room).name} and end its agents"
            case MessageRoom():
                return f"tell #{self._find(call.room).name} “{call.message}”"
            case OpenUrl():
                return f"open {call.url} in your browser"
            case CheckProgress():
                return "say how it stands"

    def _open(self) -> list[Room]:
        return [room for room in self._rooms() if room.open and not room.direct]

    def _find(self, name: str) -> Room:
        rooms = {room.name: room for room in self._open()}
        if name not in rooms:
            raise InvalidInput(f"No room is called {name}. Open: {', '.join(rooms) or 'none'}.")
        return rooms[name]


def _agents_in(room: Room) -> tuple[str, ...]:
    return tuple(member.name for member in room.members if member.agent and not member.away)


def _staff(count: int | None, otherwise: str) -> str:
    return otherwise if count is None else so_many(count, "agent")
