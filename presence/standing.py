"""From a session's facts to the status of the agent and of each subagent."""

from msgspec import Struct

from presence import limits
from presence.agent import RequestKind, Result, Status
from presence.events import RequestOpened, ToolBegan, TurnEnded
from presence.requests import open_requests
from presence.session import Session, Subagent

_UNTOLD = {
    RequestKind.PERMISSION: "A permission prompt is open",
    RequestKind.QUESTION: "It is waiting for an answer",
    RequestKind.PLAN: "A plan is waiting for approval",
    RequestKind.DIALOG: "A dialog is open",
}


class Standing(Struct, frozen=True):
    status: Status
    # None where the facts do not say: then it is the time of the event that changed the status.
    since: float | None = None
    ask: RequestOpened | None = None
    tool: ToolBegan | None = None
    ending: TurnEnded | None = None
    result: Result | None = None


def standings(session: Session, now: float) -> dict[str, Standing]:
    """By actor: the agent itself under "", then its subagents."""
    asks = open_requests(session)
    found = {"": _of_agent(session, asks, now)}
    for actor, sub in session.subagents.items():
        if not sub.stray:
            found[actor] = _of_subagent(session, actor, sub, asks, now)
    return found


def outlives_its_terminal(session: Session) -> bool:
    """A daemon carries on with a turn whose terminal was closed."""
    return session.daemon is not None and _turn_runs(session)


def _of_agent(session: Session, asks: list[RequestOpened], now: float) -> Standing:
    if (exited := session.exited) is not None:
        last = _at_rest(session)
        if session.attended and session.clean_exit is not None and session.clean_exit >= exited:
            return Standing(Status.GONE, exited, ending=last.ending)
        return Standing(Status.GONE, exited, ending=last.ending, result=last.result)
    own = [ask for ask in asks if not ask.actor] if asks else _untold_dialog(session)
    if own:
        return Standing(Status.BLOCKED, own[0].at, ask=own[0])
    if _turn_runs(session) or _about_to_begin(session, now):
        return Standing(Status.WORKING, tool=_running_tool(session, ""))
    if _waits_for_subagents(session, now) or _seen_working(session):
        return Standing(Status.WORKING)
    return _at_rest(session)


def _at_rest(session: Session) -> Standing:
    turn = session.turn
    ending = turn.ending if turn else None
    if turn is None or ending is None or ending.status is Status.IDLE:
        return Standing(Status.IDLE)
    if ending.presumed and ending.status is Status.DONE and not turn.had_last_word:
        return Standing(Status.IDLE)
    flagged = session.attended or ending.status is Status.FAILED
    result = Result(ending.status, ending.at) if flagged else None
    return Standing(ending.status, ending.at, ending=ending, result=result)


def _untold_dialog(session: Session) -> list[RequestOpened]:
    """A dialog that the CLI's status file shows and no hook has described."""
    glimpse = session.glimpse
    if glimpse is None or glimpse.status is not Status.BLOCKED or not session.attended:
        return []
    # The file may be ahead of the hook that describes a dialog, or behind the one that closed it.
    if session.hooked and glimpse.at < max(glimpse.since, session.dialog_closed) + limits.GRACE / 2:
        return []
    text = _UNTOLD[glimpse.kind]
    return [RequestOpened("", "dialog", glimpse.kind, text, "", at=glimpse.since)]


def _turn_runs(session: Session) -> bool:
    turn = session.turn
    return turn is not None and turn.ending is None and turn.heard > session.rested_until


def _about_to_begin(session: Session, now: float) -> bool:
    cleared = max(session.clears.values(), default=0.0)
    since = max(cleared, now - limits.SUBAGENT_LINGERS)
    return session.turn is None and session.prompted > since


def _waits_for_subagents(session: Session, now: float) -> bool:
    if any(sub.ended is None for sub in session.subagents.values()):
        return True
    turn = session.turn
    if turn is None or turn.ending is None or turn.ending.status is not Status.DONE:
        return False
    # A subagent that outlived the turn wakes its parent, so the work is not over yet.
    for actor in turn.ending.running or ():
        sub = session.subagents.get(actor)
        if sub is None or sub.ended is None:
            if session.rested_until < turn.ending.at:
                return True
        elif session.rested_until < sub.ended > now - limits.SUBAGENT_LINGERS:
            return True
    return False


def _seen_working(session: Session) -> bool:
    glimpse, turn = session.glimpse, session.turn
    if glimpse is None or glimpse.status is not Status.WORKING:
        return False
    ended = turn.ending.at if turn and turn.ending else 0.0
    return not session.hooked or session.worked_until > max(ended, glimpse.since)


def _running_tool(session: Session, actor: str) -> ToolBegan | None:
    turn = session.turn
    began = (call.began for call in session.calls.values() if call.ended is None)
    running = [
        tool
        for tool in began
        if tool and tool.actor == actor and (actor or (turn and tool.at >= turn.began))
    ]
    return max(running, key=lambda tool: tool.at, default=None)


def _of_subagent(
    session: Session, actor: str, sub: Subagent, asks: list[RequestOpened], now: float
) -> Standing:
    if sub.ended is not None:
        lingers = now - sub.ended < limits.SUBAGENT_LINGERS
        if lingers and not sub.abandoned and session.exited is None:
            return Standing(Status.DONE, sub.ended)
        return Standing(Status.GONE)
    for ask in asks:
        if ask.actor == actor:
            return Standing(Status.BLOCKED, ask.at, ask=ask)
    return Standing(Status.WORKING, tool=_running_tool(session, actor))
