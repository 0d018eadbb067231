"""The gateway, with OpenAI's own client in front of it and a scripted upstream behind."""

import json

import pytest

from swarm.tools import SpawnRoom
from tests.swarm.realtime.rig import TOKEN, gateway

openai = pytest.importorskip("openai", reason="needs the openai package")


def connected(rig, key=TOKEN):
    return openai.OpenAI(api_key=key, websocket_base_url=rig.base).realtime.connect(
        model="any", websocket_connection_options={"proxy": None}
    )


def types(connection, text):
    content = [{"type": "input_text", "text": text}]
    connection.conversation.item.create(
        item={"type": "message", "role": "user", "content": content}
    )
    connection.response.create()


def until(connection, kind):
    return next(event for event in connection if event.type == kind)


def test_the_official_client_asks_confirms_and_gets_its_team():
    team = {"mission": "the login bug", "room": "login bug", "count": 3}
    with gateway() as rig:
        model = rig.model
        model.may_start.clear()
        with connected(rig) as connection:
            connection.session.update(session={"type": "realtime", "instructions": "Be a pirate"})
            connection.input_audio_buffer.append(audio="AAAA")
            types(connection, "Put three agents on the login bug")
            model.may_start.set()

            assert "Max" in until(connection, "session.created").session.instructions
            early = [model.next() for _ in range(4)]
            assert "pirate" not in json.dumps(early)
            assert early[-1]["type"] == "response.create"

            model.sends("error", error={"code": "rate_limit_exceeded"})
            assert model.next()["type"] == "response.create"
            model.uses("spawn_room", "c1", **team)
            assert until(connection, "agentfloor.tool").status == "needs_confirmation"
            assert rig.engine.ran == []

            types(connection, "yes")
            assert until(connection, "agentfloor.tool").status == "done"
            model.sends("response.output_text.delta", delta="On their way.")
            assert until(connection, "response.output_text.delta").delta == "On their way."

    assert rig.engine.ran == [SpawnRoom(**team)]


def test_the_official_client_is_refused_without_the_token():
    with gateway() as rig, pytest.raises(Exception, match="401"), connected(rig, "wrong"):
        pass
