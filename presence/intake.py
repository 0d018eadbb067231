"""From a report to a record: its times by the hub's clock, its reason, and its unseen result."""

from msgspec import UNSET
from msgspec.structs import replace

from presence import limits
from presence.agent import GONE, Agent, Result, Status
from presence.allowing import Terms
from presence.report import Report

# Looking up a member of an enum is slow, and these are needed for every report.
_BLOCKED, _FAILED = Status.BLOCKED, Status.FAILED
RESULTS = (Status.DONE, _FAILED)


def began(
    stamp: float, status: Status, old: Agent | None, heard: float, now: float, skew: float | None
) -> float:
    """By the hub's clock, the time that is `stamp` by the reporter's."""
    if old and old.status is status and old.since_stamp == stamp:
        return old.since
    since = stamp + (skew or 0.0)
    # Further back than this, its clock was wrong then, even if it is right now.
    furthest = limits.CLOCK_BEHIND if skew is None else limits.LONGEST_WAIT
    if since < now - furthest:
        return old.since if old and old.status is status else min(heard, now)
    return min(since, now)


def hub_time(at: float | None, now: float, skew: float | None) -> float:
    if at is None:
        return now
    if skew is not None:
        return min(at + skew, now) if at + skew >= now - limits.LONGEST_WAIT else now
    return at if now - limits.CLOCK_BEHIND <= at <= now + limits.CLOCK_AHEAD else now


def _unseen(
    report: Report, old: Agent | None, since: float, skew: float
) -> tuple[Result | None, float | None]:
    """The result to flag, if any, and the stamp by which it will be known again."""
    if report.parent is not None:
        return None, None
    if report.result is UNSET:
        if report.status is GONE and old:
            return old.unseen, old.result_stamp
        result = Result(report.status, since) if report.status in RESULTS else None
        skew = 0.0
    else:
        result = report.result
    if result is None:
        return None, seen_stamp(old) if old else None
    # A turn that seemed done can prove to have failed, which is news under the same stamp.
    if old and old.result_stamp == result.at and {old.status, report.status} != {*RESULTS}:
        return old.unseen, result.at
    at = min(result.at + skew, since)
    return Result(result.status, at if at >= since - limits.LONGEST_WAIT else since), result.at


def seen_stamp(agent: Agent) -> float | None:
    """Kept while no result shows, so that one which was seen is not flagged when it is retold."""
    return None if agent.unseen else agent.result_stamp


def record_of(
    owner: str,
    report: Report,
    old: Agent | None,
    heard: float,
    since: float,
    skew: float,
    terms: Terms,
) -> Agent:
    status, who = report.status, report.agent
    unseen, result_stamp = _unseen(report, old, since, skew)
    if old and unseen and status is GONE and report.result is UNSET:
        # What a leaver's result says must outlive a bare "gone".
        left = replace(old, status=status, since=since, heard=heard, revision=report.revision)
        return replace(left, allows=terms.allows, lost_since=None)
    troubled = status is _BLOCKED or status is _FAILED or (unseen and unseen.status is _FAILED)
    reason = (report.detail or report.task) if troubled else ""
    tool_began = report.detail_since and report.detail_since + skew
    if tool_began and not heard - limits.LONGEST_WAIT <= tool_began <= heard:
        tool_began = heard
    # Several calls, since Python passes more than 14 keywords through a dict, at twice the cost.
    as_told = replace(
        old or Agent(id=who.id, owner=owner, name="", status=status, since=since),
        role=who.role,
        source=who.source,
        asked_name=who.name,
        task=report.task,
        project=report.project,
        branch=report.branch,
        machine=report.machine,
        parent=report.parent,
        model=report.model,
        activity=report.activity,
        reply=report.reply,
    )
    as_told = replace(
        as_told,
        context_used=report.context_used,
        context_size=report.context_size,
        terminal=report.terminal,
        unreachable=report.unreachable[: limits.LABEL_CHARS],
        watched=report.watched,
        unhooked=report.unhooked,
        unsure=report.unsure,
        revision=report.revision,
        allows=terms.allows,
        relayed=terms.relayed,
    )
    return replace(
        as_told,
        status=status,
        since=since,
        heard=heard,
        reason=reason,
        detail="" if reason else report.detail,
        detail_since=tool_began,
        since_stamp=report.since,
        request=report.request if status is _BLOCKED else None,
        unseen=unseen,
        result_stamp=result_stamp,
        lost_since=None,
        answered=None,
    )
