"""Runs a recorded trace through an adapter and the fold."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from presence.agent import Status
from presence.errors import InvalidInput
from presence.events import Process, SessionBegan, SessionCleared, SessionEnded, Sighting, Start
from presence.json_text import read_json
from presence.office import Office
from presence.tracker import Tracker
from relay.adapters.adapter import Adapter, Json
from relay.masking import made_safe
from relay.spool import HookCall
from relay.tags import with_echoes

# A trace counts seconds from its launch; the rules count them from 1970.
_LAUNCH = 1e9
_SAME_PROCESS = (Start.CLEARED, Start.ANOTHER)


class Line(Struct):
    t: float | None = None
    payload: Json | None = None
    # Where the payload does not name its own.
    event: str = ""
    # The hook's variables, where they matter, as in print mode.
    env: dict[str, str] = {}


class Step(Struct, frozen=True):
    line: int
    status: Status
    blocked: int


def replay(trace: bytes, adapter: Adapter, office: Office | None = None) -> list[Step]:
    """For each line with a payload: the newest agent's status, and how many are blocked."""
    office, tracker, steps = office or Office(), Tracker("replay"), []
    newest: dict[str, None] = {}
    for number, sighting in _with_processes(list(_sightings(trace, adapter))):
        if sighting:
            session, reports = tracker.see(sighting)
            newest.setdefault(session.id)
            office.report("", reports, max(sighting.events[0].at, session.heard))
        agent = office.roster.get(f"/{next(reversed(newest), '')}")
        blocked = sum(one.status is Status.BLOCKED for one in office.agents.values())
        steps.append(Step(number, agent.status if agent else Status.IDLE, blocked))
    return steps


def _sightings(trace: bytes, adapter: Adapter) -> Iterator[tuple[int, Sighting | None]]:
    at, calls = _LAUNCH, {}
    for number, text in enumerate(trace.splitlines(), 1):
        with _naming_line(number):
            line = msgspec.convert(read_json(text), Line) if text.strip() else Line()
            if line.payload is not None:
                at = at + 0.001 if line.t is None else _LAUNCH + line.t
                variables = {"event": line.event, **line.env}
                calls[number] = HookCall(at, adapter.source, variables, line.payload)
    for number, call in zip(calls, adapter.complete_trace(list(calls.values())), strict=True):
        with _naming_line(number):
            seen = adapter.translate(call)
        yield number, seen and replace(seen, events=list(map(made_safe, with_echoes(seen.events))))


@contextmanager
def _naming_line(number: int) -> Iterator[None]:
    try:
        yield
    except (InvalidInput, ValueError) as error:
        raise InvalidInput(f"line {number}: {error}") from None


def _with_processes(
    sightings: list[tuple[int, Sighting | None]],
) -> Iterable[tuple[int, Sighting | None]]:
    """Traces hold no pids. A cleared session keeps the process before it; a resumed one is new."""
    cleared = {
        seen.origin.session: event.at
        for _, seen in sightings
        for event in (seen.events if seen else ())
        if seen and isinstance(event, SessionBegan) and event.how in _SAME_PROCESS
    }
    pids: dict[str, int] = {}
    ended: set[str] = set()
    pid = 0
    for number, seen in sightings:
        if seen is None or seen.origin.process:
            yield number, seen
            continue
        session, event = seen.origin.session, seen.events[0]
        if isinstance(event, SessionEnded) and event.or_cleared:
            if any(at > event.at for at in cleared.values()):
                seen = replace(seen, events=[SessionCleared(at=event.at)])
        elif session in ended and isinstance(event, SessionBegan) and event.how is Start.RESUMED:
            ended.remove(session)
            pids[session] = number
        elif isinstance(event, SessionEnded):
            ended.add(session)
        pid = pids.setdefault(session, pid if pid and session in cleared else number)
        yield number, replace(seen, origin=replace(seen.origin, process=Process(pid)))
