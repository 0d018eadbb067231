"""Every route of the hub, through the Python client, for `benchmarks.scale`."""

from collections.abc import Callable, Iterator

from benchmarks import crowd
from benchmarks.scratch import Timings
from ingest_client.client import Hub
from ingest_client.connection import open_socket
from presence.answering import Choice
from presence.errands import Verdict
from presence.room_calls import Channels, Copied, Line

Call = tuple[str, Callable[[], object]]


def calls(hub: Hub, ask: Callable[[], str], earlier: float) -> Iterator[Call]:
    """One round. Each is named for its path, and what stands between them is not timed."""
    request = ask()
    agent = next(one for one in hub.state().agents if one.id == crowd.ASKER)
    yield "/health", lambda: hub.call("/health", dict)
    yield "/api/whoami", hub.whoami
    yield "/api/state", hub.state
    yield "/api/stream to its snapshot", lambda: next(hub.follow())
    yield "/api/errands to its first frame", lambda: _first_errand(hub)
    yield "/api/trail of one", lambda: hub.trail(agent)
    yield "/api/trail of all", hub.trail
    yield "/api/past", lambda: hub.past(earlier)
    yield "/api/totals", lambda: hub.totals(7)
    yield "/api/agents/answer", lambda: hub.answer(agent, Choice(request, Verdict.ALLOW))
    yield "/api/agents/ingest", lambda: hub.send([crowd.report("live", 2)])
    yield "/api/agents/seen", lambda: hub.mark_seen([agent.id])
    yield "/api/agents/rename", lambda: hub.rename(agent.id, f"One {request}")
    yield "/api/agents/withdraw", lambda: hub.withdraw("desktop")

    person, member, room = hub.rooms(), hub.rooms("live-3"), f"routes-{request}"
    yield "/api/rooms/open", lambda: person.open(room, "Add a dark mode")
    yield "/api/rooms/join", lambda: member.join(room)
    yield "/api/rooms/plan", lambda: person.plan(room, slices=["api", "page"])
    yield "/api/rooms/claim", lambda: member.claim(room, "api")
    yield "/api/rooms/release", lambda: member.release(room, "api")
    member.claim(room, "page")
    yield "/api/rooms/finish", lambda: member.finish(room, "page")
    yield "/api/rooms/say", lambda: person.say(room, "Hello")
    yield "/api/rooms/read", lambda: member.read(room)
    unread = member.read(room)
    yield "/api/rooms/mark-read", lambda: member.mark_read(unread)
    yield "/api/rooms/turns", lambda: person.take_turns(room, True)
    yield "/api/rooms", person.all
    yield "/api/rooms/show", lambda: person.get(room)
    yield "/api/rooms/leave", lambda: member.leave(room)
    yield "/api/rooms/close", lambda: person.close(room)

    channels = Channels("kanban", "laptop", {"general": [Line("ci", False)]})
    copied = Copied("kanban", "laptop", "general", "", "1", [Line("ci", False, "Green")])
    yield "/api/rooms/channels", lambda: person.keep_channels(channels)
    yield "/api/rooms/copy", lambda: person.copy_lines(copied)
    person.keep_channels(Channels("kanban", "laptop", {}))


def measure(hub: Hub, earlier: float, runs: int) -> dict[str, float]:
    timings = Timings()
    with crowd.asker(hub) as ask:
        for _ in range(runs):
            for name, call in calls(hub, ask, earlier):
                with timings.of(name):
                    call()
    return timings.medians()


def _first_errand(hub: Hub) -> None:
    with open_socket(hub.address, "/api/errands", 30, machine="desktop") as socket:
        socket.recv()
