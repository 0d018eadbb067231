"""The gateway, with OpenAI's own client in front of it and a scripted upstream behind."""

import json
import subprocess
import threading
from contextlib import closing, contextmanager

import pytest

from swarm.settings import SwarmSettings
from swarm.tools import SpawnRoom
from tests.real.others import voice_rig
from tests.rig.box import needs
from tests.rig.product import COMMAND
from tests.swarm.realtime.rig import TOKEN, WAIT, Model, gateway

openai = pytest.importorskip("openai", reason="needs the openai package")


def connected(base, key=TOKEN):
    return openai.OpenAI(api_key=key, websocket_base_url=base).realtime.connect(
        model="any", websocket_connection_options={"proxy": None}
    )


def types(connection, text):
    content = [{"type": "input_text", "text": text}]
    connection.conversation.item.create(
        item={"type": "message", "role": "user", "content": content}
    )
    connection.response.create()


def until(connection, kind):
    with closing_late(connection):
        return next(event for event in connection if event.type == kind)


@contextmanager
def closing_late(connection):
    """The client has no time-out of its own."""
    timer = threading.Timer(6 * WAIT, connection.close)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


@pytest.fixture
def listening(product, tmp_path, monkeypatch):
    """The real command and room engine. Gives the upstream and the gateway's address."""
    needs("tmux", "git")
    voice_rig.staffed_by_stand_ins(product.home, tmp_path)
    product.start()
    monkeypatch.setenv("AGENTFLOOR_REALTIME_TOKEN", TOKEN)
    with closing(Model()) as model:
        command = [*COMMAND, "listen", "--realtime", model.url, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield model, process.stdout.readline().split()[1].removesuffix("/realtime")
            finally:
                process.terminate()
    voice_rig.end_stand_ins(product.home)


def test_the_official_client_asks_confirms_and_gets_its_team():
    team = {"mission": "the login bug", "room": "login bug", "count": 3}
    with gateway() as rig:
        model = rig.model
        model.may_start.clear()
        with connected(rig.base) as connection:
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


def test_no_agent_starts_over_the_cap_or_without_the_users_yes(product, listening):
    model, base = listening
    team = {"mission": "the login bug", "room": "login bug"}
    with connected(base) as connection:

        def outcome_of(call_id, count):
            model.uses("spawn_room", call_id, count=count, **team)
            return until(connection, "agentfloor.tool").status

        until(connection, "session.created")
        assert outcome_of("c1", SwarmSettings().max_agents + 1) == "error"
        assert outcome_of("c2", 2) == outcome_of("c3", 2) == "needs_confirmation"
        assert not product.agents()

        model.hears("turn", "Yes, go ahead.")
        assert until(connection, "agentfloor.tool").status == "done"

    assert voice_rig.rooms(product) == {"login-bug": 2}


def test_the_official_client_is_refused_without_the_token():
    with gateway() as rig, pytest.raises(Exception, match="401"), connected(rig.base, "wrong"):
        pass
