"""Which of a session's requests still wait for a person."""

from msgspec.structs import replace

from presence import limits
from presence.agent import RequestKind, Status
from presence.events import RequestOpened, ToolBegan
from presence.session import Call, Session

# How far apart the hooks of one call can be stamped when they start out of order.
_DISORDER = 5.0


def open_requests(session: Session) -> list[RequestOpened]:
    """Oldest first."""
    waiting = (_told_in_full(session, ask) for ask in session.requests if _is_open(session, ask))
    return sorted(waiting, key=lambda ask: ask.at)


def request_id(ask: RequestOpened) -> str:
    return f"{ask.fingerprint}-{ask.at:.3f}"


def is_settled(session: Session, ask: RequestOpened, now: float) -> bool:
    """Whether `ask` can never be open again."""
    told = (session.settled.get(fingerprint, 0.0) for fingerprint in (ask.fingerprint, ""))
    if ask.at <= max(session.answered_until, *told) or _asker_stopped(session, ask):
        return True
    call = call_of(session, ask)
    if call is None:
        return _repeats_a_call(session, ask) and now - ask.at > _DISORDER
    return call.cleared or call.ended is not None


def was_let_run(session: Session, ask: RequestOpened, since: float, *, waited: bool) -> bool:
    """Whether the call went ahead, from a dialog that was still on screen at `since`.

    Only some tools tell of their start. With `waited`, a refusal would have been heard by now.
    """
    call, closed, turn = call_of(session, ask), session.answered_until, session.turn
    if call is None or session.glimpse is None or ask.at <= closed < since:
        return False
    if closed < since:
        return waited and call.cleared  # The next dialog may have followed at once.
    return call.cleared or (waited and call.ended is None and bool(turn and not turn.ending))


def _is_open(session: Session, ask: RequestOpened) -> bool:
    if is_settled(session, ask, ask.at):
        return False
    if call_of(session, ask) is None and _repeats_a_call(session, ask):
        return False
    glimpse = session.glimpse
    if glimpse and glimpse.status is Status.BLOCKED:
        return True
    if session.about.reviewed and ask.kind is RequestKind.PERMISSION:
        return False
    if glimpse is None:
        return True
    # No dialog is on screen: it was answered, or something settled it without one.
    return glimpse.since <= ask.at and glimpse.at <= ask.at + limits.GRACE


def _told_in_full(session: Session, ask: RequestOpened) -> RequestOpened:
    """What a bare word of a dialog leaves out comes from its call."""
    call = None if ask.tool else call_of(session, ask)
    if not (call and call.began):
        return ask
    began = call.began
    body = ask.body or began.body
    return replace(ask, actor=began.actor, text=began.text, body=body, cut=is_cut(body))


def is_cut(body: str) -> bool:
    return len(body) >= limits.REQUEST_BODY_BYTES


def _asker_stopped(session: Session, ask: RequestOpened) -> bool:
    if ask.actor:
        sub = session.subagents.get(ask.actor)
        return sub is None or sub.ended is not None
    turn = session.turn
    if turn and ask.call:  # A message that arrives meanwhile looks like a new turn.
        return any(one.ending and one.ending.at >= ask.at for one in session.turns.values())
    if turn is None or (ask.turn and session.turns.get(ask.turn) is not turn):
        return True
    if turn.ending and ask.at > session.worked_until > turn.ending.at:
        return False  # Another hook made the turn go on past its stop.
    return turn.ending is not None or ask.at < turn.began


def call_of(session: Session, ask: RequestOpened) -> Call | None:
    """The call with the same input; else, as a hook may rewrite input, one of the same tool."""
    if ask.call:
        return session.calls.get(ask.call)
    if not ask.tool:
        return _latest_call(session, ask)
    running = [
        (call.began, call)
        for call in session.calls.values()
        if call.began
        and (call.began.actor, call.began.tool) == (ask.actor, ask.tool)
        and call.began.at - _DISORDER <= ask.at <= (call.ended or ask.at)
        and not _was_cut_short(session, call.began, ask.at)
    ]
    for began, call in running:
        if began.fingerprint == ask.fingerprint:
            return call
    if _repeats_a_call(session, ask):
        return None
    just_begun = [call for began, call in running if 0 <= ask.at - began.at <= limits.GRACE]
    return just_begun[0] if len(just_begun) == 1 and not just_begun[0].cleared else None


def _was_cut_short(session: Session, began: ToolBegan, before: float) -> bool:
    """An interrupted call never tells of its end. A subagent's may outlive the turn."""
    turn = None if began.actor else session.turns.get(began.turn)
    return bool(turn and turn.ending and began.at <= turn.ending.at < before)


def _latest_call(session: Session, ask: RequestOpened) -> Call | None:
    turn_began = session.turn.began if session.turn else 0.0
    running = [
        (call.began.at, id_)
        for id_, call in session.calls.items()
        if call.began and turn_began <= call.began.at <= ask.at <= (call.ended or ask.at)
    ]
    return session.calls[max(running)[1]] if running else None


def _repeats_a_call(session: Session, ask: RequestOpened) -> bool:
    """A late duplicate looks just like the request of a repeated call that has yet to be heard."""
    return any(
        call.began
        and (call.began.actor, call.began.turn) == (ask.actor, ask.turn)
        and call.began.fingerprint == ask.fingerprint
        for call in session.calls.values()
    )
