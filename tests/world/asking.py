"""Putting a request before a `Desk`, and reading what it answered."""

from presence.agent import Request, RequestKind, Status
from tests.world.desk import ME

RULE = "Bash(npm publish:*) in this project"


def ask(desk, name="Bo", id="r1", body="npm publish", kind=RequestKind.PERMISSION, **fields):
    owner = fields.pop("owner", ME)
    request = Request(id, kind, body, **{"answerable": True} | fields)
    return desk.report(name, Status.BLOCKED, owner, detail=f"Bash · {body[:20]}", request=request)


def sent(desk):
    return [choice for _, choice in desk.feed.answers]
