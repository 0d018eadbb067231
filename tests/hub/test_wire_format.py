import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator, ValidationError

from hub.wire_format import wire_schema
from tests.rig.errands import takes
from tests.rig.traffic import BLOCKED, REQUESTS, call, socket_to

PUBLISHED = json.loads((Path(__file__).parents[2] / "docs/schema.json").read_text("utf-8"))


def closed(schema):
    """The published one lets a later version add fields. Today's traffic must have none."""
    return {**schema, "additionalProperties": False} if "properties" in schema else schema


def check(value, schema):
    definitions = {name: closed(one) for name, one in PUBLISHED["$defs"].items()}
    Draft202012Validator({**schema, "$defs": definitions}).validate(value)


def test_the_published_schema_is_that_of_the_types():
    made = json.loads(json.dumps(wire_schema()))
    assert made == PUBLISHED, "Run: python -m hub.wire_format > docs/schema.json"


def test_every_route_takes_and_gives_what_the_schema_says(hub, relay):
    relay(takes)
    for name, sent in REQUESTS.items():
        schema, (status, reply) = PUBLISHED["routes"][name], call(hub, name, hub.member)
        assert status == 200, (name, reply)
        check(reply, schema["gives"])
        if "takes" in schema and not name.startswith("WS"):
            check(sent, schema["takes"])
    check(hub.ingest([BLOCKED]).json(), PUBLISHED["routes"]["POST /api/agents/ingest"]["gives"])
    check(hub.http.get("/health").json(), PUBLISHED["routes"]["GET /health"]["gives"])
    check(hub.ingest({}).json(), PUBLISHED["refusal"])


def test_every_kind_of_frame_is_as_the_schema_says(hub, relay):
    relay(takes)
    state, kinds = hub.state(), set()
    resume = f"/api/stream?store={state['store']}&seq={state['seq']}"
    with (
        socket_to(hub, "/api/stream", hub.token("view", owner="kim")) as stream,
        socket_to(hub, "/api/errands?machine=desk", hub.member) as errands,
    ):
        for name in REQUESTS:
            call(hub, name, hub.member)
        with socket_to(hub, resume, hub.member) as resumed:
            for path, socket in [("stream", stream), ("stream", resumed), ("errands", errands)]:
                for frame in map(json.loads, all_that_has_come(socket)):
                    check(frame, PUBLISHED["routes"][f"WS /api/{path}"]["gives"])
                    kinds.add(frame["type"])

    assert kinds == {"snapshot", "change", "resumed", "outstanding", "answer", "delivery"}


def all_that_has_come(socket):
    frames = [socket.recv(20)]
    with pytest.raises(TimeoutError):
        while True:
            frames.append(socket.recv(0.5))
    return frames


def test_the_schema_refuses_what_is_not_our_format(hub):
    hub.ingest(BLOCKED)
    state, schema = hub.state(), PUBLISHED["routes"]["GET /api/state"]["gives"]
    for wrong in ({"status": "napping"}, {"since": "noon"}, {"undeclared": 1}):
        with pytest.raises(ValidationError):
            check({**state, "agents": [state["agents"][0] | wrong]}, schema)
