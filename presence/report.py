"""A report: an agent's whole record as its reporter knows it, and how one is read."""

from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from presence import limits
from presence.agent import Activity, Request, Result, Status
from presence.errors import InvalidInput
from presence.json_text import read_body

_LAST_TIME = 1e11
Count = Annotated[int, Meta(ge=0, le=2**53)]
Time = Annotated[float, Meta(ge=0, le=_LAST_TIME)]

_STATUSES = {status.value: status for status in Status}
_CHARS = {
    "id": limits.ID_CHARS,
    "parent": limits.ID_CHARS,
    "name": limits.NAME_CHARS,
    "role": limits.ROLE_CHARS,
    "source": limits.SOURCE_CHARS,
    "task": limits.TASK_CHARS,
    "detail": limits.DETAIL_CHARS,
    "reply": limits.REPLY_CHARS,
    "project": limits.LABEL_CHARS,
    "branch": limits.LABEL_CHARS,
    "machine": limits.LABEL_CHARS,
    "model": limits.LABEL_CHARS,
    "terminal": limits.DETAIL_CHARS,
}


class Who(Struct, frozen=True, omit_defaults=True, gc=False):
    id: str
    name: str = ""
    role: str = "General"
    source: str = "unknown"


class Report(Struct, frozen=True, kw_only=True, rename="camel", omit_defaults=True, gc=False):
    """Only `agent.id` and `status` are needed. What is left out is reset, not kept."""

    agent: Who
    status: Status
    task: str = ""
    # Why it is blocked or failed; otherwise what it is doing.
    detail: str = ""
    occurred_at: Time | None = None
    revision: Count | None = None
    since: Time | None = None
    project: str = ""
    branch: str = ""
    machine: str = ""
    parent: str | None = None
    model: str = ""
    activity: Activity = Activity.THINK
    detail_since: Time | None = None
    reply: str = ""
    context_used: Count | None = None
    context_size: Count | None = None
    request: Request | None = None
    # What is worth flagging. Left out, it follows from the status.
    result: Result | UnsetType | None = UNSET
    watched: bool = False
    unhooked: bool = False
    unsure: bool = False
    unreachable: str = "it has no relay"
    terminal: str = ""


def read_reports(body: bytes) -> Report | list[Report]:
    """One report or an array of them. Raises `InvalidInput`, naming the first fault."""
    value = read_body(body)
    if not isinstance(value, list):
        return _read_report(value)
    if len(value) > limits.BATCH_REPORTS:
        raise InvalidInput(f"a batch holds at most {limits.BATCH_REPORTS} reports")
    reports: list[Report] = []
    try:
        for fields in value:
            reports.append(_read_report(fields))
    except InvalidInput as error:
        raise InvalidInput(f"report {len(reports) + 1} of the batch: {error}") from None
    return reports


def fitted(request: Request) -> Request:
    """`request` within the caps: its body cut between characters, too many choices left out."""
    if not _choices_fit(request):
        request = msgspec.structs.replace(request, always="", questions=(), cut=True)
    body = request.body.encode()
    if len(body) <= limits.REQUEST_BODY_BYTES:
        return request
    kept = body[: limits.REQUEST_BODY_BYTES].decode(errors="ignore")
    return msgspec.structs.replace(request, body=kept, cut=True)


def _choices_fit(request: Request) -> bool:
    choices = msgspec.json.encode((request.always, request.questions))
    return len(choices) <= limits.REQUEST_BODY_BYTES


def _read_report(fields: Any) -> Report:
    if not isinstance(fields, dict):
        raise InvalidInput("a report must be a JSON object")
    fields = _tidy(fields)
    status = fields["status"] = _STATUSES.get(str(fields.get("status")).strip().lower())
    if status is None:
        raise InvalidInput(f"status must be one of {', '.join(Status)}")
    who = fields.get("agent")
    who = fields["agent"] = _tidy(who) if isinstance(who, dict) else {}
    if "id" not in who:
        raise InvalidInput("agent.id is required")
    if "occurredAt" in fields:
        fields["occurredAt"] = unix_seconds(fields["occurredAt"])
    try:
        report = msgspec.convert(fields, Report)
    except msgspec.ValidationError as error:
        raise InvalidInput(str(error)) from None
    if report.parent == report.agent.id:
        raise InvalidInput("an agent cannot be its own parent")
    if report.result and report.result.status not in (Status.DONE, Status.FAILED):
        raise InvalidInput("result.status must be done or failed")
    if report.request:
        if len(report.request.id) > limits.ID_CHARS:
            raise InvalidInput(f"request.id holds at most {limits.ID_CHARS} characters")
        if not _choices_fit(report.request):
            raise InvalidInput(
                f"a request's choices hold at most {limits.REQUEST_BODY_BYTES} bytes"
            )
        return msgspec.structs.replace(report, request=fitted(report.request))
    return report


def _tidy(fields: dict[str, Any]) -> dict[str, Any]:
    """Text is coerced, trimmed and cut, never refused. Empty text counts as left out."""
    tidied = {}
    for name, value in fields.items():
        if chars := _CHARS.get(name):
            if type(value) is not str:
                value = "" if value is None else msgspec.json.encode(value).decode()
            if not (value := value.strip()[:chars]):
                continue
        tidied[name] = value
    return tidied


def unix_seconds(value: object) -> float | None:
    """ISO 8601, or Unix seconds. Anything else gives way to the hub's clock."""
    if isinstance(value, str):
        try:
            moment = datetime.fromisoformat(value)
            value = (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()
        except (ValueError, OverflowError):
            return None
    if isinstance(value, int | float) and 0 <= value <= _LAST_TIME:
        return float(value)
    return None
