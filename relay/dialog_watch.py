"""Notices that a dialog has opened or closed, for the CLIs that fire no hook when it does."""

from presence.agent import RequestKind, Status
from presence.events import Event, Glimpse, RequestSettled
from presence.report import Report
from presence.requests import open_requests
from presence.session import Session
from relay.adapters.adapter import Adapter
from relay.processes import Processes
from relay.tmux import ask_pane

# A turn that has been silent for this long, with no tool running, may sit behind a dialog.
_SUSPICIOUS_SECONDS = 5.0


def dialog_news(
    adapter: Adapter, session: Session, report: Report | None, processes: Processes, now: float
) -> list[Event]:
    """From the pane's title where there is one, and else from the commands that it has begun."""
    if adapter.title_shows_dialog is None or not session.attended:
        return []
    last = session.glimpse
    was_open = last is not None and last.status is Status.BLOCKED
    if not (session.requests or was_open or _is_suspiciously_silent(session, report, now)):
        return []
    title = ask_pane(session.terminal, "#{pane_title}")
    is_open = None if title is None else adapter.title_shows_dialog(title)
    if is_open:
        return [Glimpse(Status.BLOCKED, last.since if last and was_open else now, at=now)]
    if was_open or (is_open is False and session.requests):
        # It closed some time after it was last seen, and a newer request may be about to show.
        seen_open = last.at if last and was_open else last.since if last else session.began
        return [Glimpse(Status.WORKING, seen_open if session.requests else now, at=now)]
    parent = session.daemon or session.process
    return [
        RequestSettled(ask.fingerprint, at=now)
        for ask in open_requests(session)
        if ask.kind is RequestKind.PERMISSION and ask.body and parent
        if processes.runs_command(parent, ask.body, ask.at)
    ]


def _is_suspiciously_silent(session: Session, report: Report | None, now: float) -> bool:
    thinks = report is not None and report.status is Status.WORKING and not report.detail
    return thinks and now - session.heard > _SUSPICIOUS_SECONDS
