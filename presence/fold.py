"""The fold: each event becomes a fact of its session."""

from typing import TypeVar

from msgspec.structs import asdict, replace

from presence import limits
from presence.agent import Status
from presence.events import (
    AnswerTaken,
    Described,
    Event,
    Glimpse,
    LineClosed,
    MessageTaken,
    Origin,
    Replied,
    RequestOpened,
    RequestSettled,
    SessionBegan,
    SessionCleared,
    SessionEnded,
    Start,
    SubagentBegan,
    SubagentEnded,
    ToolBegan,
    ToolCleared,
    ToolEnded,
    TurnBegan,
    TurnEnded,
    TurnWentOn,
)
from presence.requests import is_settled
from presence.session import Call, Session, Subagent, Turn

T = TypeVar("T")

# Enough history to know a late event for what it is.
_KEPT = 32
_WEIGHT = {Status.DONE: 0, Status.IDLE: 1, Status.FAILED: 2}


def fold(session: Session, origin: Origin, event: Event) -> None:
    session.began = min(session.began, event.at)
    _keep_earliest(session.aliases, origin.session, event.at)
    run = f"{origin.session} {origin.process.pid if origin.process else ''}"
    match event:
        case Described():
            _describe(session, event)
        case Glimpse():
            _glimpse(session, event)
        case SessionBegan():
            if event.how is Start.RESUMED:
                _keep_earliest(session.starts, run, event.at)
            if event.prompted:
                session.prompted = max(session.prompted, event.at)
        case SessionCleared():
            _keep_earliest(session.clears, event.turn or run, event.at)
        case SessionEnded() if origin.session != session.alias and _was_replaced(session, origin):
            pass  # A daemon ends a conversation long after its terminal has gone on to another.
        case SessionEnded():
            _keep_earliest(session.exits, event.turn or run, event.at)
            if event.clean:
                session.clean_exit = session.exits[event.turn or run]
        case RequestSettled():
            known = session.settled.pop(event.fingerprint, 0.0)
            session.settled[event.fingerprint] = max(known, event.at)
        case LineClosed(line=line):
            session.requests = [
                replace(ask, line="") if ask.line == line else ask for ask in session.requests
            ]
        case AnswerTaken(subject=subject) if subject in session.calls:
            session.calls[subject].cleared = True
        case AnswerTaken() | MessageTaken():
            pass
        case _:
            _work(session, origin, event)
    if not isinstance(event, Glimpse | Described | LineClosed):
        session.heard = max(session.heard, event.at)
    _end_abandoned_subagents(session)
    _forget(session, event.at)


def _was_replaced(session: Session, origin: Origin) -> bool:
    return session.aliases[origin.session] < session.aliases.get(session.alias, 0.0)


def _work(session: Session, origin: Origin, event: Event) -> None:
    if event.actor:
        _subagent(session, event)
    elif event.turn or not isinstance(event, ToolCleared | ToolEnded):
        _turn(session, origin, event)
    match event:
        case ToolBegan():
            if event.call not in session.calls:
                session.calls[event.call] = _early_ending(session, event) or Call()
            call = session.calls[event.call]
            if call.began is None or event.at < call.began.at:
                call.began = event
        case ToolCleared():
            session.calls.setdefault(event.call, Call()).cleared = True
        case ToolEnded():
            id_ = event.call or _ended_call(session, event)
            call = session.calls.setdefault(id_, Call(fingerprint=event.fingerprint))
            call.ended = min(call.ended or event.at, event.at)
            call.began = call.began and replace(call.began, body="")
        case RequestOpened() if session.attended and event not in session.requests:
            session.requests.append(event)


def _ended_call(session: Session, event: ToolEnded) -> str:
    alike = [
        (call.ended == event.at, call.began.at, id_)
        for id_, call in session.calls.items()
        if call.began
        and call.began.fingerprint == event.fingerprint
        and call.began.at <= event.at
        and call.ended in (None, event.at)
    ]
    return max(alike)[2] if alike else f"{event.fingerprint} ended {event.at}"


def _early_ending(session: Session, event: ToolBegan) -> Call | None:
    for id_, call in session.calls.items():
        if (
            not call.began
            and call.fingerprint == event.fingerprint
            and (call.ended or 0) >= event.at
        ):
            return session.calls.pop(id_)
    return None


def _turn(session: Session, origin: Origin, event: Event) -> None:
    turn = session.turns.setdefault(_turn_id(session, event), Turn(origin.session, event.at, 0.0))
    turn.began = min(turn.began, event.at)
    turn.heard = max(turn.heard, event.at)
    if isinstance(event, TurnBegan):
        turn.prompt = turn.prompt or event.prompt
        _claim_loose_endings(session, turn)
    elif isinstance(event, Replied):
        turn.had_last_word |= event.last_word
        if event.text and (turn.reply is None or turn.reply.at <= event.at):
            turn.reply = event
    elif isinstance(event, TurnWentOn):
        turn.went_on = max(turn.went_on, event.at)
        if turn.ending and turn.ending.at < event.at:
            turn.ending = None
    elif isinstance(event, TurnEnded):
        if not event.turn and event not in turn.loose_endings:
            turn.loose_endings = [*turn.loose_endings[-3:], event]
        _end(session, turn, event)


def _end(session: Session, turn: Turn, event: TurnEnded) -> None:
    if event.at >= turn.went_on:
        carried_on = turn.ending and turn.ending.at < session.worked_until < event.at
        turn.ending = _merged(turn.ending, event) if turn.ending and not carried_on else event


def _claim_loose_endings(session: Session, turn: Turn) -> None:
    """An ending that was heard before its turn's beginning was taken for the turn before."""
    for earlier in session.turns.values():
        if earlier.began < turn.began and any(e.at > turn.began for e in earlier.loose_endings):
            loose, earlier.loose_endings, earlier.ending = earlier.loose_endings, [], None
            for ending in loose:
                owner = turn if ending.at > turn.began else earlier
                owner.loose_endings.append(ending)
                _end(session, owner, ending)


def _turn_id(session: Session, event: Event) -> str:
    """With no id from the CLI, a prompt opens a turn and all else joins the turn of its time."""
    if event.turn:
        return event.turn
    begun = [(turn.began, id_) for id_, turn in session.turns.items() if turn.began <= event.at]
    return max(begun)[1] if begun and not isinstance(event, TurnBegan) else f"at {event.at}"


def _merged(one: TurnEnded, other: TurnEnded) -> TurnEnded:
    """Two words of one ending. A failure outweighs the ordinary stop that follows it."""
    weaker, stronger = sorted(
        (one, other), key=lambda end: (not end.presumed, _WEIGHT[end.status], len(end.text))
    )
    running = weaker.running if stronger.running is None else stronger.running
    # A result is known by its time, so the time first told stands.
    return replace(stronger, at=one.at, running=running)


def _subagent(session: Session, event: Event) -> None:
    sub = session.subagents.setdefault(event.actor, Subagent(_turn_id(session, event), event.at))
    if isinstance(event, SubagentEnded):
        sub.ended = event.at if sub.abandoned else min(sub.ended or event.at, event.at)
        sub.abandoned, sub.reply = False, event.text or sub.reply
        return
    sub.stray = False
    if isinstance(event, Replied):
        sub.reply = event.text or sub.reply
    if isinstance(event, SubagentBegan):
        sub.role, sub.task = sub.role or event.role, sub.task or event.task
        sub.background |= event.background
    new_call = isinstance(event, ToolBegan) and event.call not in session.calls
    if new_call and sub.ended is not None and event.at > sub.ended + limits.GRACE:
        sub.began, sub.ended, sub.abandoned = event.at, None, False


def _end_abandoned_subagents(session: Session) -> None:
    for actor, sub in session.subagents.items():
        if sub.ended is None and (at := _abandoned_at(session, actor, sub)) is not None:
            sub.ended, sub.abandoned = at, True


def _abandoned_at(session: Session, actor: str, sub: Subagent) -> float | None:
    for turn_id, turn in session.turns.items():
        if ending := turn.ending:
            left_out = ending.running is not None and actor not in ending.running
            cut_short = ending.status is not Status.DONE and turn_id == sub.turn
            if (left_out and ending.at >= sub.began) or (cut_short and not sub.background):
                return ending.at
    later = (session.rested_until, *session.exits.values())
    return min((at for at in later if at >= sub.began), default=None)


def _glimpse(session: Session, glimpse: Glimpse) -> None:
    last = session.glimpse
    if last and glimpse.at < last.at:
        return
    session.glimpse = glimpse
    if last and last.status is Status.BLOCKED and glimpse.status is not Status.BLOCKED:
        session.answered_until = glimpse.since
    # Hooks that tell more may be on their way, so the file is believed only once it has held.
    settled = glimpse.at - limits.GRACE if session.hooked else glimpse.at
    if glimpse.since <= settled:
        if glimpse.status is Status.IDLE:
            session.rested_until = settled
        elif glimpse.status is Status.WORKING:
            session.worked_until = settled


def _describe(session: Session, event: Described) -> None:
    older, newer = sorted((session.about, event), key=lambda about: about.at)
    told = {name: value for name, value in asdict(newer).items() if value is not None}
    session.about = replace(older, **told)


def _forget(session: Session, now: float) -> None:
    """Keep the facts bounded, and drop a request's body once it is settled."""
    unsettled = [ask for ask in session.requests if not is_settled(session, ask, now)]
    if len(unsettled) < len(session.requests):
        session.dialog_closed = max(session.dialog_closed, now)
    session.requests = unsettled[-_KEPT:]
    for stamps in (session.aliases, session.starts, session.clears, session.exits, session.settled):
        _drop_oldest(stamps, list(stamps))
    _drop_oldest(session.turns, sorted(session.turns, key=lambda id_: session.turns[id_].began))
    _drop_oldest(session.calls, [id_ for id_, call in session.calls.items() if call.ended])
    _drop_oldest(session.calls, list(session.calls), 4 * _KEPT)
    ended = [actor for actor, sub in session.subagents.items() if sub.ended is not None]
    _drop_oldest(session.subagents, ended)


def _drop_oldest(facts: dict[str, T], among: list[str], kept: int = _KEPT) -> None:
    for id_ in among[:-kept]:
        del facts[id_]


def _keep_earliest(stamps: dict[str, float], id_: str, at: float) -> None:
    stamps[id_] = min(stamps.get(id_, at), at)
