"""A report: an agent's whole record as its reporter knows it, and how one is read."""

from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from presence import limits
from presence.agent import Activity, Request, Result, Status
from presence.errors import InvalidInput
from presence.json_text import check_nesting, read_json

_S = TypeVar("_S", bound=Struct)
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


def _text_fields(shape: type[Struct]) -> list[tuple[str, int, Any]]:
    """Each with its cap, and what stands in for empty text."""
    return [
        (field.name, _CHARS[field.name], "" if field.required else field.default)
        for field in msgspec.structs.fields(shape)
        if field.name in _CHARS
    ]


_WHO_TEXT, _REPORT_TEXT = _text_fields(Who), _text_fields(Report)
_decode = msgspec.json.Decoder(Report | list[Report]).decode


def read_reports(body: bytes) -> Report | list[Report]:
    """One report or an array of them. Raises `InvalidInput`, naming the first fault."""
    check_nesting(body)
    try:
        sent: Any = _decode(body)
    except (msgspec.DecodeError, UnicodeDecodeError):
        sent = read_json(body)  # To be coerced, or to have its fault named.
    if not isinstance(sent, list):
        return _read_report(sent)
    if len(sent) > limits.BATCH_REPORTS:
        raise InvalidInput(f"a batch holds at most {limits.BATCH_REPORTS} reports")
    reports: list[Report] = []
    try:
        for one in sent:
            reports.append(_read_report(one))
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


def _read_report(sent: Any) -> Report:
    report = _trimmed(sent if type(sent) is Report else _coerced(sent), _REPORT_TEXT)
    if (who := _trimmed(report.agent, _WHO_TEXT)) is not report.agent:
        report = msgspec.structs.replace(report, agent=who)
    if not who.id:
        raise InvalidInput("agent.id is required")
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


def _trimmed(value: _S, text_fields: list[tuple[str, int, Any]]) -> _S:
    """Text is trimmed and cut, never refused. Empty text counts as left out."""
    for name, chars, default in text_fields:
        text = getattr(value, name)
        if text is not default and (kept := text.strip()[:chars] or default) is not text:
            value = msgspec.structs.replace(value, **{name: kept})
    return value


def _coerced(fields: Any) -> Report:
    """From a reporter that is loose with types, with the case of a status, or with its time."""
    if not isinstance(fields, dict):
        raise InvalidInput("a report must be a JSON object")
    fields, who = _with_text(fields), fields.get("agent")
    fields["agent"] = {"id": ""} | (_with_text(who) if isinstance(who, dict) else {})
    fields["status"] = _STATUSES.get(str(fields.get("status")).strip().lower())
    if fields["status"] is None:
        raise InvalidInput(f"status must be one of {', '.join(Status)}")
    fields["occurredAt"] = unix_seconds(fields.get("occurredAt"))
    try:
        return msgspec.convert(fields, Report)
    except msgspec.ValidationError as error:
        raise InvalidInput(str(error)) from None


def _with_text(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {
        name: "" if value is None else msgspec.json.encode(value).decode()
        for name, value in fields.items()
        if name in _CHARS and type(value) is not str
    }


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
