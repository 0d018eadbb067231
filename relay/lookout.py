"""Gathers what hooks, status files, transcripts and processes say, and has it folded."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from presence import limits
from presence.agent import Status
from presence.errors import InvalidInput
from presence.events import (
    AnswerTaken,
    Described,
    Event,
    LineClosed,
    MessageTaken,
    Origin,
    Process,
    SessionEnded,
    Sighting,
    TurnBegan,
    TurnEnded,
)
from presence.json_text import read_json
from presence.report import Report
from presence.session import Session
from presence.standing import outlives_its_terminal
from presence.tracker import Tracker
from relay.adapters import ADAPTERS
from relay.adapters.adapter import Adapter, Json
from relay.checkout import project_and_branch
from relay.dialog_watch import dialog_news
from relay.lines import Lines
from relay.masking import made_safe
from relay.origins import sighting_of
from relay.processes import Processes
from relay.spool import HookCall
from relay.tags import with_echoes
from relay.tail import Tail

log = logging.getLogger(__name__)

# After any news of a session, it is looked at again this much later: at each of these
# moments, something that the rules would not yet believe becomes believable.
_SECOND_LOOKS = (limits.GRACE / 2, limits.GRACE + 0.01, limits.SUBAGENT_LINGERS + 0.01)
# A new process's status file is written before its first hook runs.
_FIRST_HOOK_SECONDS = 2.0
_DIALOG_LOOKS = limits.GRACE / 2
_TURN_LOOKS = 0.8 * limits.GRACE


class Leads(Struct):
    """Where more can be learnt of a live session, and when to look next."""

    status_file: Path | None = None
    tail: Tail | None = None
    read_line: Callable[[Json], list[Event]] | None = None
    looks: list[float] = []


class Lookout:
    def __init__(self, tracker: Tracker, lines: Lines, processes: Processes) -> None:
        self.tracker, self.lines = tracker, lines
        # What agents were seen to take, each with the agent's id, for those who sent it.
        self.taken: list[tuple[str, AnswerTaken | MessageTaken]] = []
        # What has not been saved yet.
        self.reports: list[Report] = []
        self.touched: set[str] = set()
        self._processes = processes
        self._leads: dict[str, Leads] = {}
        self._too_new: dict[Path, Adapter] = {}

    def hear(self, adapter: Adapter, call: HookCall, now: float) -> None:
        if "line" in call.variables and not self.lines.pick_up(call):
            call = replace(call, variables={**call.variables, "line": ""})
        if sighting := sighting_of(adapter, call, self._processes, self.tracker):
            took = call.variables.get("took", "").split()
            events = [*sighting.events, *(MessageTaken(tag, at=call.at) for tag in took)]
            # Only the transcript may know how it ended.
            ends = any(isinstance(event, TurnEnded | SessionEnded) for event in events)
            session = self._see(Sighting(sighting.origin, events), ends and adapter.silent_endings)
            self._look_again(session, now, first=0.0)

    def read_status_file(self, adapter: Adapter, path: Path, now: float) -> None:
        self._too_new.pop(path, None)
        if not (sighting := self._glimpse(adapter, path, now)):
            return
        process = sighting.origin.process
        is_new = process and process.started and now - process.started < _FIRST_HOOK_SECONDS
        if is_new and not self.tracker.related(sighting.origin):
            self._too_new[path] = adapter
            return
        session = self._see(sighting, with_transcript=True)
        self._look_again(session, now).status_file = path

    def look_again(self, now: float) -> None:
        for path, adapter in list(self._too_new.items()):
            self.read_status_file(adapter, path, now)
        for id_, leads in list(self._leads.items()):
            if not leads.looks or leads.looks[0] > now:
                continue
            leads.looks = [at for at in leads.looks if at > now]
            session = self.tracker.tracked[id_].session
            adapter, file = ADAPTERS[session.source], leads.status_file
            if file and (sighting := self._glimpse(adapter, file, now)):
                self._see(sighting, with_transcript=True)
            else:
                self._tell(session, self._transcript_news(session))
            if session.exited is None:
                report = self.tracker.tracked[id_].reported.get("")
                self._tell(session, dialog_news(adapter, session, report, self._processes, now))
            self._keep(session, self.tracker.tick(session, now))
            if pause := self._pause_before_next_look(adapter, session):
                self.look_at(session, now + pause)
            elif session.exited is not None and not leads.looks:
                del self._leads[id_]

    def look_at(self, session: Session, when: float) -> None:
        leads = self._leads.setdefault(session.id, Leads())
        if not leads.looks or when < leads.looks[0]:
            leads.looks.insert(0, when)

    def next_look(self) -> float | None:
        return min((leads.looks[0] for leads in self._leads.values() if leads.looks), default=None)

    def check_lines(self, now: float) -> None:
        """A request is answerable only while its hook waits, and a hook waits only that long."""
        needed = set()
        for session in [session for session in self.tracker.live.values() if session.requests]:
            lines = {ask.line for ask in session.requests if ask.line}
            dead = {line for line in lines if not self.lines.waits(line)}
            self._tell(session, [LineClosed(line, at=now) for line in dead])
            needed |= lines - dead
        self.lines.keep_only(needed)

    def check_processes(self, now: float) -> None:
        watched: dict[Process, list[Session]] = {}
        for session in self.tracker.live.values():
            if process := session.process or session.daemon:
                watched.setdefault(process, []).append(session)
        for process in self._processes.ended(watched):
            for session in watched[process]:
                self._end(session, now)

    def recheck_all(self, now: float) -> None:
        self.check_lines(now)
        for session in self.tracker.live.values():
            self._look_again(session, now, first=0.0)

    def forget(self, ids: Iterable[str]) -> None:
        for id_ in ids:
            self._leads.pop(id_, None)
            self.touched.discard(id_)

    def _pause_before_next_look(self, adapter: Adapter, session: Session) -> float | None:
        shown = session.shown.get("")
        if session.exited is not None or shown is None:
            return None
        # When one of two dialogs is answered, only the transcript says so.
        if session.requests or (adapter.title_shows_dialog and shown[0] is Status.BLOCKED):
            return _DIALOG_LOOKS
        return _TURN_LOOKS if adapter.silent_endings and shown[0] is Status.WORKING else None

    def _glimpse(self, adapter: Adapter, path: Path, now: float) -> Sighting | None:
        """None for a file that is gone, half written, or left behind by a killed process."""
        if adapter.status_files is None:
            return None
        try:
            sighting = adapter.status_files.read(path, read_json(path.read_bytes()), now)
        except (OSError, ValueError, InvalidInput):
            return None
        if sighting is None or (claimed := sighting.origin.process) is None:
            return None
        process = self._processes.look_up(claimed.pid, claimed.started or now)
        if not process.started:
            return None
        return Sighting(replace(sighting.origin, process=process), sighting.events)

    def _see(self, sighting: Sighting, with_transcript: bool = False) -> Session:
        origin, at = sighting.origin, sighting.events[0].at
        if origin.process and origin.terminal:
            terminal = replace(origin.terminal, tty=self._processes.tty(origin.process))
            origin = replace(origin, terminal=terminal)
        related = self.tracker.related(origin)
        for other in related:
            # Killed and resumed, or its pid reused, since the last check.
            moved = other.process and origin.process and not other.process.is_same(origin.process)
            if moved and other.process and not self._processes.is_alive(other.process):
                self._end(other, at - 0.001)
        events = [made_safe(event) for event in with_echoes(sighting.events)]
        turns = any(isinstance(event, TurnBegan | TurnEnded) for event in events)
        if origin.folder and (turns or all(other.folder != origin.folder for other in related)):
            project, branch = project_and_branch(origin.folder)
            events.append(Described(project=project, branch=branch, at=at))
        news = self._transcript_news if with_transcript else None
        session, reports = self.tracker.see(Sighting(origin, events), news)
        self._keep(session, reports)
        self._note_what_was_taken(session, events)
        return session

    def _transcript_news(self, session: Session) -> list[Event]:
        if (make_reader := ADAPTERS[session.source].transcript_reader) is None:
            return []
        leads = self._leads.setdefault(session.id, Leads())
        if leads.tail is None or leads.read_line is None or leads.tail.path != session.transcript:
            leads.tail = Tail(session.transcript)
            leads.read_line = make_reader()
        events: list[Event] = []
        for line in leads.tail.read():
            try:
                events += leads.read_line(line)
            except ValueError:
                log.warning("Skipped a transcript line of an unknown shape.")
        if session.glimpse and self.tracker.has_twin(session):
            # Both write to it, and no line says whose it is. Their status files tell instead.
            events = [event for event in events if not isinstance(event, TurnBegan | TurnEnded)]
        # A resumed conversation brings its old turns along.
        started = (session.process and session.process.started) or session.began
        news = (e for e in with_echoes(events) if isinstance(e, Described) or e.at >= started)
        events = [made_safe(event) for event in news]
        self._note_what_was_taken(session, events)
        return events

    def _note_what_was_taken(self, session: Session, events: list[Event]) -> None:
        self.taken += [(session.id, e) for e in events if isinstance(e, AnswerTaken | MessageTaken)]

    def _end(self, session: Session, at: float) -> None:
        daemon = session.daemon
        if daemon and outlives_its_terminal(session) and self._processes.is_alive(daemon):
            self._keep(session, self.tracker.detach(session, at))
        elif session.exited is None:
            ended = SessionEnded(at=max(at, session.heard), turn=f"process {at}")
            self._tell(session, [*self._transcript_news(session), ended])
            self._look_again(session, at)

    def _tell(self, session: Session, events: list[Event]) -> None:
        if events:
            origin = Origin(source=session.source, session=session.alias, process=session.process)
            self._keep(session, self.tracker.tell(session, origin, events))

    def _keep(self, session: Session, reports: list[Report]) -> None:
        self.reports += reports
        self.touched.add(session.id)

    def _look_again(self, session: Session, now: float, first: float | None = None) -> Leads:
        leads = self._leads.setdefault(session.id, Leads())
        # The earliest look stands, or steady news would put it off for ever.
        soonest = leads.looks[:1] if first is None else [now + first]
        leads.looks = sorted([*soonest, *(now + delay for delay in _SECOND_LOOKS)])
        return leads
