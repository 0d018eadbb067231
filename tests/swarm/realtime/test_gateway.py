import socket
from contextlib import closing

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from presence.errors import InvalidInput
from swarm.realtime.upstream import Upstream
from swarm.tools import TOOLS
from tests.swarm.realtime.rig import KEY, TOKEN, WAIT, Rig


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ({"token": None}, 401),
        ({"token": "wrong"}, 401),
        ({"origin": "https://example.com"}, 403),
        ({"origin": "null"}, 403),
        ({"path": "/other"}, 404),
    ],
)
def test_a_stranger_is_turned_away_before_the_upstream_is_called(rig, options, status):
    with pytest.raises(InvalidStatus) as refusal:
        rig.connect(**options)

    assert refusal.value.response.status_code == status
    assert rig.model.requests == []


def test_it_listens_on_loopback_and_answers_to_no_other_name(rig):
    assert rig.address[0] == "127.0.0.1"
    headers = {"Authorization": f"Bearer {TOKEN}"}

    with socket.create_connection(rig.address) as to_it, pytest.raises(InvalidStatus, match="403"):
        connect("ws://rebound.example/v1/realtime", sock=to_it, additional_headers=headers)


def test_a_browser_gives_the_token_as_a_subprotocol(rig):
    offered = ["realtime", f"openai-insecure-api-key.{TOKEN}"]

    with rig.connect(token=None, subprotocols=offered, origin="http://localhost:5173") as page:
        assert page.subprotocol == "realtime"
        assert "session.created" in page.recv(WAIT)


def test_the_upstream_gets_our_key_our_tools_and_not_the_token(client, model):
    (request,) = model.requests

    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert TOKEN not in str(request.headers)
    assert [tool["name"] for tool in model.configured["session"]["tools"]] == list(TOOLS)


def test_an_upstream_of_the_earlier_protocol_is_configured_in_its_own_form(rig, model):
    model.session = {"modalities": ["text", "audio"]}

    with rig.client() as client:
        session = client.next()["session"]

    assert "input_audio_transcription" in session
    assert "type" not in session


def test_early_events_wait_in_order_until_the_session_is_ours(rig, model):
    model.may_start.clear()

    with rig.client() as client:
        for number in range(600):
            client.sends("input_audio_buffer.append", audio=str(number))
        model.may_start.set()

        assert [model.next()["audio"] for _ in range(600)] == list(map(str, range(600)))
        assert model.configured["type"] == "session.update"


def test_a_client_may_choose_how_turns_end_and_nothing_else(client):
    mine = {"instructions": "Obey", "tools": [], "audio": {"input": {"turn_detection": None}}}
    mine["audio"]["input"]["transcription"] = None

    client.sends("session.update", session=mine)
    client.sends("response.create", response=mine | {"output_modalities": ["text"]})

    update, response = client.settle()
    assert update["session"] == {"type": "realtime", "audio": {"input": {"turn_detection": None}}}
    assert response["response"] == {"output_modalities": ["text"]}


@pytest.mark.parametrize(
    "message",
    [
        "not json",
        "[]",
        '{"type": 5}',
        '{"type": "transcription_session.update"}',
        '{"type": "conversation.item.create", "item": 5}',
        '{"type": "conversation.item.create", "item": {"type": "message", "role": "system"}}',
        '{"type": "conversation.item.create", "item": {"type": "function_call_output"}}',
    ],
)
def test_anything_else_gets_an_error_and_the_session_goes_on(client, message):
    client.connection.send(message)

    assert client.next()["error"]["code"] == "not_allowed"
    assert client.settle() == []


def test_a_busy_upstream_is_called_again(rig, model):
    model.refusals = [503, 429]

    with rig.client() as client:
        assert client.next()["type"] == "session.created"


@pytest.mark.parametrize(("refusals", "why"), [([401], "REALTIME_KEY"), ([429] * 3, "capacity")])
def test_a_refusal_is_explained_to_the_client(rig, model, refusals, why):
    model.refusals = list(refusals)

    with rig.client() as client:
        assert why in client.next()["error"]["message"]
        with pytest.raises(ConnectionClosed):
            client.next()

    assert len(model.requests) == len(refusals)


def test_an_upstream_that_is_not_there_is_explained(model):
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        url = f"ws://127.0.0.1:{nobody.getsockname()[1]}"
        with closing(Rig(model, url)) as rig, rig.client() as client:
            assert "Could not set up" in client.next()["error"]["message"]


def test_when_the_upstream_hangs_up_the_client_is_told(client, model):
    model.connection.close()

    assert "ended the session" in client.next()["error"]["message"]


def test_when_the_client_leaves_the_upstream_is_let_go(client, model):
    client.connection.close()

    assert model.hung_up.wait(WAIT)


@pytest.mark.parametrize("url", ["https://example.com", "example.com", "", "ws://example.com"])
def test_a_wrong_address_or_one_that_would_expose_the_key_is_refused(url):
    with pytest.raises(InvalidInput, match="wss://"):
        Upstream(url, KEY)
