"""Past a limit the hub refuses quickly, and a peer that stalls holds nothing for long."""

import json
import logging
import socket
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.exceptions import InvalidStatus

from hub.logs import log_to
from ingest_client import HubRefused
from presence import limits
from tests.rig.traffic import socket_to
from tests.rig.waiting import eventually

BIG = "x" * limits.REQUEST_BODY_BYTES


def dial(hub, sending=""):
    peer = socket.create_connection(("127.0.0.1", hub.port), 20)
    peer.sendall(sending.encode())
    return peer


def head(hub, line, *more):
    usual = "Host: localhost", f"Authorization: Bearer {hub.member}"
    return "\r\n".join([f"{line} HTTP/1.1", *usual, *more, "", ""])


def until_closed(peer):
    got = b""
    with peer, suppress(ConnectionError):
        while more := peer.recv(2**16):
            got += more
    return got


def connections(hub):
    return len(hub._server.server_state.connections)


def nested(depth):
    return b'{"agent":{"id":"a"},"status":"idle","x":%s%s}' % (b"[" * depth, b"]" * depth)


def test_nesting_is_limited_but_brackets_in_text_are_not(hub):
    assert hub.ingest(nested(limits.JSON_DEPTH - 1)).status_code == 200
    assert "nested more than" in hub.ingest(nested(limits.JSON_DEPTH)).json()["error"]
    hub.client.report("a", "idle", task='\\"' + "[" * 100 + "]" * 100)


def test_a_full_office_refuses_newcomers_and_still_hears_those_in_it(hub, monkeypatch):
    monkeypatch.setattr(limits, "AGENTS", 1)
    hub.client.report("a", "working")
    with pytest.raises(HubRefused, match="at most 1 agents"):
        hub.client.report("b", "working")

    hub.client.report("a", "gone")
    hub.client.report("b", "working")


def test_rooms_are_limited(hub, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS", 1)
    hub.client.rooms().open("one")
    with pytest.raises(HubRefused, match="At most 1 rooms"):
        hub.client.rooms().open("two")


def test_connections_are_limited_and_their_places_come_back(hub, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 3)
    with ExitStack() as held:
        held.enter_context(socket_to(hub, "/api/stream", hub.member))
        for _ in range(2):
            held.enter_context(dial(hub))
        eventually(lambda: connections(hub) == 3)
        assert b"at most 3 connections" in until_closed(dial(hub))

    eventually(lambda: connections(hub) == 0)
    assert hub.state()["agents"] == []


def test_one_token_cannot_take_all_the_streams(hub, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 1)
    with socket_to(hub, "/api/stream", hub.member):
        with pytest.raises(InvalidStatus, match="429"):
            socket_to(hub, "/api/stream", hub.member)
        with socket_to(hub, "/api/stream", hub.token("view")) as other:
            assert other.recv(20)


@pytest.mark.parametrize("sent", ["", "GET /hea", "GET /health HTTP/1.1\r\nHost: localhost\r\n"])
def test_a_head_that_never_ends_is_cut_off(hub, monkeypatch, sent):
    monkeypatch.setattr(limits, "HEADER_SECONDS", 0.5)
    assert until_closed(dial(hub, sent)) == b""

    kept_alive = dial(hub, head(hub, "GET /health"))
    assert b"200 OK" in kept_alive.recv(4096)
    kept_alive.sendall(b"GET /hea")
    until_closed(kept_alive)


def test_huge_headers_are_refused(hub):
    endless = "GET /health HTTP/1.1\r\nX: " + "x" * limits.HEADER_BYTES
    assert b"431" in until_closed(dial(hub, endless))


def test_a_stalled_upload_is_cut_off_and_holds_up_nobody(hub, monkeypatch):
    monkeypatch.setattr(limits, "UPLOAD_SECONDS", 1.0)
    stalled = dial(hub, head(hub, "POST /api/agents/ingest", "Content-Length: 100") + "{")
    hub.client.report("a", "working")

    assert b"408" in until_closed(stalled)


def test_one_tokens_unfinished_uploads_are_bounded(hub, monkeypatch):
    monkeypatch.setattr(limits, "UPLOADING_BYTES", 1000)
    begun = head(hub, "POST /api/agents/ingest", "Content-Length: 5000") + " " * 1001
    with dial(hub, begun) as peer:
        assert b"429" in peer.recv(4096)
    hub.client.report("a", "working")


def test_a_reader_that_never_reads_is_dropped_while_others_keep_up(hub, monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", 0.5)
    upgrade = "Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"
    asking = head(hub, "GET /api/stream", *upgrade, f"Sec-WebSocket-Key: {'A' * 22}==")
    report = {"agent": {"id": "a"}, "status": "blocked"}
    with dial(hub, asking) as stalled, socket_to(hub, "/api/stream", hub.member) as keen:
        assert b"101" in stalled.recv(12)
        keen.recv(20)
        for number in range(80):
            hub.ingest({**report, "request": {"id": str(number), "kind": "plan", "body": BIG}})
            assert json.loads(keen.recv(20))["seq"] == number + 1
        eventually(lambda: connections(hub) == 2)


def test_the_log_is_rationed_and_never_quotes_an_error(tmp_path):
    with closing(logging.FileHandler(tmp_path / "log")) as handler:
        log_to(handler)
        private = "a task"
        for _ in range(500):
            try:
                raise ValueError(private)
            except ValueError:
                logging.getLogger("hub").exception("It failed.")
        logging.getLogger().removeHandler(handler)

    written = (tmp_path / "log").read_text()
    assert 10 <= written.count("It failed.") <= 20 and "a task" not in written
