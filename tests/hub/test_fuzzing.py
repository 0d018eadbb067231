"""Seeded damage to good requests. The hub may refuse it, but never fails or stores a wreck."""

import json
import logging
import random
import socket
from contextlib import suppress
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed

from presence.report import Report
from presence.rows import row
from tests.rig.errands import takes
from tests.rig.traffic import BLOCKED, REQUESTS, call, socket_to

ODD = [
    *(None, True, False, 0, -1, 1.5, 1e11, 1e308, -1e308, 2**53, 2**63, 2**64, 10**40),
    *("", " ", "\0", "\ud800", "\u200b", "\x1b[2J", "日本" * 300, "x" * 20_000, "nan", "inf", "²"),
    *("a", "me", "Ada", "shop", "@Ada", "@", "#", "*", "-", ",", "../..", "' OR 1=1 --", "%s{0}"),
    *("done", "gone", "idle", "deny", "reply", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59"),
    *([], [[]], [""], ["\0"], {}, {"id": "a"}, {"agent": "a"}, {"deskless": True}),
    *({"status": "done", "at": at} for at in (-1e308, 1e308, 0)),
]
FIELDS = [*Report.__struct_encode_fields__, "name", "owner", "before", "text", "replies", "voice"]


def damaged(value, dice):
    if isinstance(value, list) and value and dice.random() < 0.7:
        return [damaged(value[0], dice), *value[1:]]
    if not isinstance(value, dict) or dice.random() < 0.05:
        return dice.choice(ODD)
    field = dice.choice(list(value) if value and dice.random() < 0.6 else FIELDS)
    if dice.random() < 0.1:
        return {name: one for name, one in value.items() if name != field}
    return {**value, field: damaged(value.get(field), dice)}


def garbled(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        at = dice.randint(0, len(data))
        data[at : at + dice.randint(0, 2)] = dice.randbytes(dice.randint(0, 3))
    return bytes(data)


@pytest.fixture(params=[1, 2])
def dice(request, hub, caplog):
    yield random.Random(request.param)
    # The test's own client logs an error when its socket is closed under it; that is not the hub's.
    logged = [one for one in caplog.get_records("call") if one.name != "websockets.client"]
    assert not [one for one in logged if one.levelno >= logging.ERROR]
    hub.stop()
    hub.start()
    state = hub.client.state()
    assert all(row(agent, state.now) and agent.since <= state.now for agent in state.agents)
    assert all(0 <= agent.unseen.at <= state.now for agent in state.agents if agent.unseen)
    hub.client.trail(limit=1000)


def test_damaged_reports(hub, dice):
    plain, seen = {"agent": {"id": "b"}, "status": "done"}, set()
    for number in range(500):
        report = damaged(dice.choice([plain, {**BLOCKED, "revision": number}]), dice)
        body = json.dumps(dice.choice([report, [report], damaged(report, dice)])).encode()
        stamp = {"Agentfloor-Sent-At": quote(ascii(dice.choice(ODD))[:50])}
        body, headers = dice.choice([(body, {})] * 4 + [(body, stamp), (garbled(body, dice), {})])
        reply = hub.ingest(body, headers=headers)
        assert reply.status_code < 500, body
        seen.add(reply.status_code)
    assert seen == {200, 400}


def test_damaged_calls_to_every_route(hub, relay, dice):
    relay(takes)
    for _ in range(20):
        for name, good in REQUESTS.items():
            fields = damaged(good, dice) if dice.random() < 0.7 else good
            if not name.startswith("POST"):
                pairs = fields.items() if isinstance(fields, dict) else ()
                fields = {k: str(v)[:300].replace("\ud800", "") for k, v in pairs}
            assert call(hub, name, hub.member, fields=fields)[0] < 500, (name, fields)


@pytest.mark.parametrize("path", ["/api/stream", "/api/errands?machine=desk"])
def test_damaged_frames(hub, dice, path):
    receipt = {"id": "1", "done": False, "why": "no"}
    for _ in range(10):
        with suppress(ConnectionClosed), socket_to(hub, path, hub.member) as stream:
            for _ in range(20):
                text = json.dumps(damaged(receipt, dice))
                stream.send(dice.choice([text, garbled(text.encode() * 2, dice), "[" * 4000]))
    assert call(hub, f"WS {path.partition('?')[0]}", hub.member)[0] == 200


def test_damaged_http(hub, dice):
    body = json.dumps(BLOCKED)
    head = f"Host: 127.0.0.1\r\nAuthorization: Bearer {hub.member}\r\n"
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    good = [
        f"POST /api/agents/ingest HTTP/1.1\r\n{head}Content-Length: {len(body)}\r\n\r\n{body}",
        f"GET /api/trail?limit=5&id=a HTTP/1.1\r\n{head}\r\n",
        f"GET /api/stream?seq=1 HTTP/1.1\r\n{head}{upgrade}Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n",
    ]
    for _ in range(300):
        request = garbled(dice.choice(good).encode(), dice)
        with socket.create_connection(("127.0.0.1", hub.port), 0.05) as peer:
            peer.sendall(request)
            with suppress(TimeoutError, ConnectionError):
                assert not peer.recv(100).startswith(b"HTTP/1.1 5"), request
