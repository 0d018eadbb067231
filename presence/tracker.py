"""One machine's agents: sightings in, reports out."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from presence import limits
from presence.agent import Activity, Request, Status
from presence.events import (
    Event,
    Glimpse,
    Origin,
    Process,
    RequestOpened,
    SessionBegan,
    Sighting,
    Start,
)
from presence.fold import fold
from presence.identity import identify, ids_for
from presence.report import Report, Who, fitted
from presence.requests import request_id
from presence.session import Session
from presence.standing import Standing, standings
from presence.terminal import Terminal
from presence.wording import cut

# How long an agent that has gone is remembered, so that it can be resumed as itself.
_REMEMBERED = 7 * limits.DAY


class Tracked(Struct):
    session: Session
    revision: int = 0
    # The last report of each actor, with no revision or time, to tell when one has changed.
    reported: dict[str, Report] = {}
    reported_at: float = 0.0


class Tracker:
    def __init__(self, machine: str, tracked: Iterable[Tracked] = ()) -> None:
        self.machine = machine
        self.tracked: dict[str, Tracked] = {}
        self.live: dict[str, Session] = {}
        self._by_clue: defaultdict[tuple[str, str | int], set[str]] = defaultdict(set)
        for one in tracked:
            self.tracked[one.session.id] = one
            self._index(one.session)

    def related(self, origin: Origin) -> list[Session]:
        """The sessions that share `origin`'s session id or process id."""
        clues: list[str | int] = [origin.session, origin.process.pid if origin.process else ""]
        ids = {id_ for clue in clues for id_ in self._by_clue.get((origin.source, clue), ())}
        return [self.tracked[id_].session for id_ in sorted(ids)]

    def has_twin(self, session: Session) -> bool:
        """Whether its conversation is open in another terminal too."""
        related = self.related(Origin(source=session.source, session=session.alias))
        return any(
            other is not session and other.exited is None and other.alias == session.alias
            for other in related
        )

    def see(
        self, sighting: Sighting, more: Callable[[Session], list[Event]] | None = None
    ) -> tuple[Session, list[Report]]:
        """Fold `sighting`, which holds at least one event. Returns the reports that changed.

        `more` gives earlier events, once it is known whose they are, to go into the same reports.
        """
        origin, events = sighting.origin, sighting.events
        related = self.related(origin)
        session = identify(related, sighting) or self._begin(origin, events[0].at)
        if self._moves_to(session, origin.process, related):
            if session.process:
                events = [SessionBegan(Start.RESUMED, at=events[0].at), *events]
                session.glimpse, session.hooked, session.inbox = None, False, None
            session.process = origin.process
        is_its_own = not origin.process or origin.process.is_same(session.process)
        if origin.hooked or not session.hooked:
            session.attended = session.attended if origin.attended is None else origin.attended
            if origin.terminal and is_its_own:
                session.terminal = origin.terminal
        if origin.inbox and is_its_own and (origin.hooked or not session.inbox):
            session.inbox = origin.inbox
        session.daemon = origin.daemon or session.daemon
        session.unsure |= origin.unsure
        session.hooked |= origin.hooked
        session.folder = origin.folder or session.folder
        if origin.hooked or origin.session not in session.aliases:
            session.transcript = origin.transcript or session.transcript
        return session, self.tell(session, origin, more(session) + events if more else events)

    def tell(self, session: Session, origin: Origin, events: list[Event]) -> list[Report]:
        """Fold `events`, which are known to be `session`'s."""
        for event in events:
            fold(session, origin, event)
        self._index(session)
        now = max(event.at for event in events)
        glimpses = [max(e.since, session.heard) for e in events if isinstance(e, Glimpse)]
        return self._changes(self.tracked[session.id], now, min(glimpses, default=now))

    def tick(self, session: Session, now: float) -> list[Report]:
        """The reports that time alone has changed."""
        return self._changes(self.tracked[session.id], now, now)

    def detach(self, session: Session, now: float) -> list[Report]:
        """Its terminal has gone, and it has not."""
        session.process, session.terminal, session.glimpse = None, Terminal(), None
        return self.tick(session, now)

    def last_report(self, agent_id: str) -> tuple[Session, Report] | None:
        """Of a live agent or subagent. A subagent's id is its parent's and more."""
        source, _, rest = agent_id.partition(":")
        own, _, actor = rest.partition(":")
        session = self.live.get(f"{source}:{own}")
        report = session and self.tracked[session.id].reported.get(actor)
        return (session, report) if session and report else None

    def restate(self, now: float) -> list[Report]:
        """Every live agent's record afresh, for a hub that may not have it.

        But not of those whom a hub sends home for their silence, or they would walk in again.
        """
        reports = []
        for id_ in self.live:
            tracked = self.tracked[id_]
            is_recent = now - tracked.reported_at < limits.LEAVES_AFTER
            for report in tracked.reported.values():
                if report.watched or is_recent or report.status is Status.BLOCKED:
                    reports.append(_stamped(tracked, report, tracked.reported_at, now))
        return reports

    def forget_old(self, now: float) -> list[str]:
        """Drop those long gone, or long silent with no process to watch. Returns their ids."""
        old = [
            id_
            for id_, tracked in self.tracked.items()
            if now - tracked.session.heard > _REMEMBERED
            and not (id_ in self.live and tracked.session.process)
        ]
        if not old:
            return old
        for id_ in old:
            del self.tracked[id_]
        self.live.clear()
        self._by_clue.clear()
        for one in self.tracked.values():
            self._index(one.session)
        return old

    def _moves_to(self, session: Session, process: Process | None, related: list[Session]) -> bool:
        if process is None or process.is_same(session.process):
            return False
        if session.process and session.exited is None:
            return False  # A late word from the process that it was resumed from.
        # A nested agent may name its parent's process, which says nothing of its own life.
        return not any(
            other.id in self.live and process.is_same(other.process) for other in related
        )

    def _begin(self, origin: Origin, at: float) -> Session:
        id_ = next(id_ for id_ in ids_for(origin) if id_ not in self.tracked)
        session = Session(id=id_, source=origin.source, began=at, heard=0.0)
        self.tracked[id_] = Tracked(session)
        return session

    def _index(self, session: Session) -> None:
        for alias in session.aliases:
            self._by_clue[session.source, alias].add(session.id)
        if session.process:
            self._by_clue[session.source, session.process.pid].add(session.id)
        if session.exited is None:
            self.live[session.id] = session
        else:
            self.live.pop(session.id, None)

    def _changes(self, tracked: Tracked, now: float, changed_at: float) -> list[Report]:
        session, changed = tracked.session, []
        current = standings(session, now)
        for actor in tracked.reported.keys() - current.keys():
            current[actor] = Standing(Status.GONE)
        for actor, standing in current.items():
            leaves = bool(actor) and standing.status is Status.GONE
            if leaves and actor not in tracked.reported:
                continue
            report = self._report(session, actor, standing, changed_at)
            # With no process to watch, any word at all is news.
            is_word = not session.process and session.heard - tracked.reported_at > limits.MINUTE
            if is_word or report != tracked.reported.get(actor):
                tracked.reported[actor] = report
                changed.append(_stamped(tracked, report, now, now))
            if leaves:
                del tracked.reported[actor], session.shown[actor]
        if changed:
            tracked.reported_at = now
        return changed

    def _report(self, session: Session, actor: str, standing: Standing, at: float) -> Report:
        shown = session.shown.get(actor)
        since = standing.since or (shown[1] if shown and shown[0] is standing.status else at)
        session.shown[actor] = (standing.status, since)
        ask, tool, ending, about = standing.ask, standing.tool, standing.ending, session.about
        failure = ending if ending and ending.status is Status.FAILED else None
        doing = ask or tool or failure
        report = Report(
            agent=Who(session.id, about.name or "", "Engineering", session.source),
            status=standing.status,
            since=since,
            detail=cut(doing.text, limits.DETAIL_CHARS) if doing else "",
            # A tool that waited for approval has run only since then.
            detail_since=max(tool.at, since) if tool else None,
            activity=tool.activity if tool else Activity.THINK,
            request=_request(ask) if ask else None,
            project=about.project or "",
            branch=about.branch or "",
            machine=self.machine,
            model=about.model or "",
            result=standing.result,
            watched=session.process is not None,
            unhooked=not session.hooked,
            unreachable=session.inbox.asleep if session.inbox else "it has named no inbox",
            terminal=session.terminal.in_words(session.folder),
        )
        if actor:
            return _as_subagent(report, session, actor)
        task, reply = _last_words(session)
        delegates = not tool and any(sub.ended is None for sub in session.subagents.values())
        return replace(
            report,
            task=task,
            reply=reply,
            unsure=session.unsure and standing.status is Status.WORKING and not (tool or delegates),
            activity=Activity.DELEGATE if delegates else report.activity,
            context_used=about.context_used,
            context_size=about.context_size,
        )


def _request(ask: RequestOpened) -> Request:
    answerable = bool(ask.line)
    always = ask.always if answerable else ""
    return fitted(
        Request(request_id(ask), ask.kind, ask.body, answerable, ask.cut, always, ask.questions)
    )


def _as_subagent(report: Report, session: Session, actor: str) -> Report:
    sub = session.subagents.get(actor)
    who = Who(f"{session.id}:{actor}", "", (sub and sub.role) or "Subagent", session.source)
    task, reply = (sub.task, sub.reply) if sub else ("", "")
    return replace(
        report,
        agent=who,
        parent=session.id,
        task=task,
        reply=reply,
        model="",
        unreachable="it is a subagent",
    )


def _last_words(session: Session) -> tuple[str, str]:
    """The latest prompt from a person, and the latest reply, in the present conversation."""
    alias, cleared = session.alias, max(session.clears.values(), default=0.0)
    turns = [t for t in session.turns.values() if t.session == alias and t.began >= cleared]
    turns.sort(key=lambda turn: -turn.began)
    replies = (
        t.ending.text or (t.reply.text if t.reply else "")
        for t in turns
        if t.ending and t.ending.status is Status.DONE
    )
    return next((t.prompt for t in turns if t.prompt), ""), next(filter(None, replies), "")


def _stamped(tracked: Tracked, report: Report, occurred_at: float, now: float) -> Report:
    # Counting in milliseconds keeps revisions rising even if the relay's own store is lost.
    tracked.revision = max(tracked.revision + 1, int(now * 1000))
    return replace(report, revision=tracked.revision, occurred_at=occurred_at)
