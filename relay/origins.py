"""Completes what a hook says of its origin, from the processes on this machine."""

from msgspec.structs import replace

from presence.events import (
    Event,
    Origin,
    Process,
    SessionBegan,
    SessionCleared,
    SessionEnded,
    Sighting,
    Start,
    TurnBegan,
)
from presence.tracker import Tracker
from relay.adapters.adapter import Adapter, Daemon
from relay.processes import Processes
from relay.spool import HookCall


def sighting_of(
    adapter: Adapter, call: HookCall, processes: Processes, tracker: Tracker
) -> Sighting | None:
    if (pid := call.variables.get("pid", "")).isdecimal() and call.shares_our_pids:
        call = replace(call, host=processes.host(int(pid), call.at))
    if not (sighting := adapter.translate(call)):
        return None
    origin, events = sighting.origin, sighting.events
    process = origin.process and processes.look_up(origin.process.pid, call.at)
    if adapter.daemon and call.host and adapter.daemon.serves_terminals(call.host.args):
        process = _only_client(adapter.daemon, origin, events, processes, tracker)
    if origin.daemon and not process:
        origin = replace(origin, terminal=None)
    if process and process.started:
        events = [_as_cleared(event) for event in events]
    # A daemon's variables are those of whichever terminal started it.
    expected = "" if origin.daemon else call.variables.get("AGENTFLOOR_AGENT", "")
    return Sighting(replace(origin, process=process, expected=expected), events)


def _as_cleared(event: Event) -> Event:
    """Its process is still there. If it is about to end, that will be seen."""
    if isinstance(event, SessionEnded) and event.or_cleared:
        return SessionCleared(at=event.at)
    return event


def _only_client(
    daemon: Daemon, origin: Origin, events: list[Event], processes: Processes, tracker: Tracker
) -> Process | None:
    """The terminal of a session that a daemon runs, if only one could be it."""
    began = next((event for event in events if isinstance(event, SessionBegan | TurnBegan)), None)
    if began is None or any(s.process and s.exited is None for s in tracker.related(origin)):
        return None
    clients = processes.clients(daemon, origin.folder)
    is_cleared = isinstance(began, SessionBegan) and began.how is Start.CLEARED
    if not is_cleared:
        taken = [session.process for session in tracker.live.values()]
        clients = [client for client in clients if not any(map(client.is_same, taken))]
    return clients[0] if len(clients) == 1 else None
