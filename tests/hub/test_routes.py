import json

import pytest

from presence import limits
from tests.rig.hub import LocalHub

A = {"agent": {"id": "a"}, "status": "working"}


def test_a_mumbl_reporter_works_unchanged(hub):
    reply = hub.ingest(
        {
            "agent": {"id": "claude-code:1", "name": "shop", "role": "Engineering", "source": "x"},
            "status": "BLOCKED",
            "task": "Bash · deploy",
            "kind": "Notification",
            "detail": "Claude needs your permission",
            "category": "coding",
        },
        headers={"Authorization": f"bEaReR {hub.token('report')}"},
    )

    told = {"id": "claude-code:1", "name": "shop", "status": "blocked"}
    assert reply.json() == {"ok": True, "space": "default", "agent": told}
    (agent,) = hub.state()["agents"]
    assert (agent["reason"], agent["parent"]) == ("Claude needs your permission", None)


def test_a_batch_is_stored_whole_with_a_trail_row_for_each_change(hub):
    assert hub.ingest([A, {**A, "status": "blocked"}, {**A, "status": "done"}]).json()["count"] == 3

    trail = hub.client.trail(hub.client.state().agents[0])
    assert [(row.seq, row.agent.status) for row in trail.rows] == [
        (3, "done"),
        (2, "blocked"),
        (1, "working"),
    ]


def in_chunks():
    yield from [b" " * 2**20] * 3


@pytest.mark.parametrize(
    ("options", "code", "cause"),
    [
        ({"json": A, "headers": {"Authorization": ""}}, 401, "no token"),
        ({"json": A, "token": "af_guess"}, 401, "unknown token"),
        ({"content": b"{oops"}, 400, "not JSON"),
        ({"content": b'"\xff"'}, 400, "not JSON"),
        ({"content": b"[" * 200_000}, 400, "nested"),
        ({"json": {**A, "status": "napping"}}, 400, "status must be one of"),
        ({"json": {"status": "idle"}}, 400, "agent.id"),
        ({"json": {**A, "revision": "x"}}, 400, "revision"),
        ({"json": [A, {"agent": {"id": "b"}}]}, 400, "report 2"),
        ({"json": [A] * (limits.BATCH_REPORTS + 1)}, 400, "at most"),
        ({"json": A, "headers": {"Agentfloor-Sent-At": "nan"}}, 400, "Sent-At"),
        ({"json": {**A, "task": "x" * limits.HTTP_BODY_BYTES}}, 413, "too large"),
        ({"content": in_chunks()}, 413, "too large"),
        ({"json": A, "headers": {"Host": "rebound.example"}}, 403, "Host"),
        ({"json": A, "headers": {"Origin": "http://page.example"}}, 403, "Origin"),
    ],
)
def test_a_bad_request_is_refused_by_name_and_changes_nothing(hub, options, code, cause):
    reply = hub.request("POST", "/api/agents/ingest", **options)

    assert reply.status_code == code and cause in reply.json()["error"]
    assert (hub.state()["seq"], hub.state()["agents"]) == (0, [])


def test_the_state_in_brief_has_only_those_in_a_room_or_in_need(hub):
    for name, status in [("member", "working"), ("loner", "working"), ("asks", "blocked")]:
        hub.client.report(name, status)
    hub.client.rooms("member").open("shop")

    assert {agent.id for agent in hub.client.state(brief=True).agents} == {"member", "asks"}


def test_health_needs_no_token_and_an_unknown_path_is_json(hub):
    assert hub.http.get("/health").json()["ok"]
    assert hub.http.get("/nothing").json() == {"error": "Not Found"}


def test_owners_and_spaces_are_kept_apart(hub):
    other, elsewhere = hub.token("member", owner="ci"), hub.token("member", space="elsewhere")
    hub.ingest({**A, "status": "done"})
    hub.ingest(A, token=other)
    hub.request("POST", "/api/agents/seen", other, json={"ids": ["a"]})

    assert [bool(agent["unseen"]) for agent in hub.state()["agents"]] == [True, False]
    assert hub.state(elsewhere)["agents"] == []
    assert hub.request("GET", "/api/trail", elsewhere).json()["rows"] == []


def test_a_token_over_its_rate_is_told_when_to_come_back():
    hub = LocalHub(rate_limit=1)
    try:
        replies = [hub.ingest(json.dumps(A).encode()) for _ in range(30)]
    finally:
        hub.close()

    assert replies[0].status_code == 200
    assert (replies[-1].status_code, replies[-1].headers["Retry-After"]) == (429, "1")
