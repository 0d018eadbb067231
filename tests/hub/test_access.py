"""Every route against every kind of caller."""

import pytest

from tests.rig.errands import takes
from tests.rig.traffic import REQUESTS, ROUTE_NAMES, call

# Written out here, and not taken from the hub's own table. Any other route is for members.
ALSO_OPEN_TO = {
    "report": {
        "GET /api/whoami",
        "POST /api/agents/ingest",
        "POST /api/agents/withdraw",
        "WS /api/errands",
    },
    "view": {
        "GET /api/whoami",
        "GET /api/state",
        "GET /api/trail",
        "GET /api/past",
        "GET /api/totals",
        "GET /api/rooms",
        "GET /api/rooms/show",
        "POST /api/rooms/read",
        "WS /api/stream",
    },
    "member": set(REQUESTS),
}


def statuses(hub, token, headers=()):
    return {name: call(hub, name, token, headers)[0] for name in REQUESTS}


@pytest.fixture
def office(hub, relay):
    """Returns a check that nothing has changed since it was filled."""
    for name in ("POST /api/agents/ingest", "POST /api/rooms/open", "POST /api/rooms/say"):
        assert call(hub, name, hub.member)[0] == 200
    seq = hub.state()["seq"]
    return lambda: hub.state()["seq"] == seq


def test_no_route_is_left_out_of_these_tests():
    assert sorted(REQUESTS) == sorted(ROUTE_NAMES)


@pytest.mark.parametrize("scope", ALSO_OPEN_TO)
def test_each_scope_gets_its_routes_and_no_others(hub, office, relay, scope):
    relay(takes)
    expected = {name: 200 if name in ALSO_OPEN_TO[scope] else 403 for name in REQUESTS}

    assert statuses(hub, hub.token(scope)) == expected


@pytest.mark.parametrize("token", [None, "af_guess"])
def test_no_route_works_without_a_good_token(hub, office, token):
    assert statuses(hub, token) == dict.fromkeys(REQUESTS, 401) and office()


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://page.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "rebound.example"},
        {"Host": "127.0.0.1.rebound.example"},
        {"X-Forwarded-Proto": "http"},
    ],
    ids=str,
)
def test_no_route_works_from_a_foreign_origin_or_host(hub, office, headers):
    assert statuses(hub, hub.member, headers) == dict.fromkeys(REQUESTS, 403) and office()
    assert hub.http.get("/health", headers=headers).status_code == 403


def test_a_token_of_another_space_finds_nothing_and_changes_nothing(hub, office):
    # The same name as the owner's, so that only the space keeps them apart.
    token = hub.token("member", space="elsewhere")
    making = {"POST /api/agents/ingest", "POST /api/rooms/open"}
    replies = {name: call(hub, name, token) for name in REQUESTS if name not in making}

    assert office()
    assert not [word for word in ("Ada", "Ship", "Hello") if word in str(replies)]
    for name in ("POST /api/agents/answer", "POST /api/agents/rename", "POST /api/rooms/say"):
        assert replies[name][0] == 404
