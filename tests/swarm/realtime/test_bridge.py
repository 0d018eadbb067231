import json

import pytest

from swarm.tools import CheckProgress, CloseRoom, SpawnRoom

SPAWN = {"mission": "the login bug", "room": "login bug", "count": 3}
BUSY = {"type": "server_error", "code": "server_overloaded", "message": "Try later"}


def kinds(events):
    return [event.get("item", event)["type"] for event in events]


@pytest.mark.parametrize("shapes", [["arguments"], ["item"], ["arguments", "item", "arguments"]])
def test_a_call_runs_once_in_either_shape(rig, model, client, shapes):
    model.sends("response.created")
    for shape in shapes:
        model.calls("check_progress", "c1", shape)

    (output,) = client.settle()
    assert output["item"]["call_id"] == "c1"
    assert json.loads(output["item"]["output"])["status"] == "done"
    assert rig.engine.ran == [CheckProgress()]


def test_the_model_is_asked_to_go_on_once_and_only_after_its_response(model, client):
    model.sends("response.created")
    model.calls("check_progress", "c1")
    model.calls("check_progress", "c2", room="dark-mode")
    assert kinds(client.settle()) == ["function_call_output"] * 2

    model.sends("response.done")
    assert kinds(client.settle()) == ["response.create"]


def test_a_nameless_call_is_dropped_until_its_name_comes(rig, model, client):
    model.sends("response.created")
    model.calls("", "c1")
    model.calls("check_progress", "")
    assert client.settle() == []

    model.calls("check_progress", "c1", "item")
    assert kinds(client.settle()) == ["function_call_output"]


def test_silence_after_a_nameless_call_is_nudged_twice_at_most(rig, model, client):
    for number in range(4):
        model.sends("response.created")
        model.calls(None, f"c{number}")
        model.sends("response.done", response={"output": []})

    assert kinds(client.settle()) == ["message", "response.create"] * 2
    assert rig.engine.ran == []


def test_a_model_that_never_stops_calling_is_not_paid_for_ever(model, client):
    for number in range(20):
        model.sends("response.created")
        model.calls("check_progress", f"c{number}")
        model.sends("response.done")

    assert kinds(client.settle()).count("response.create") == 8


@pytest.mark.parametrize(
    ("name", "arguments", "why"),
    [
        ("run_shell", {}, "no tool"),
        ("spawn_room", {}, "mission"),
        ("spawn_room", SPAWN | {"confirmed": True}, "confirmed"),
        ("spawn_room", SPAWN | {"count": 500}, "cap"),
    ],
)
def test_a_bad_call_is_answered_with_why_and_no_yes_can_run_it(
    rig, model, client, name, arguments, why
):
    output = model.uses(name, "c1", **arguments)
    model.hears("u1", "Yes.")
    client.settle()

    assert output["status"] == "error"
    assert why in output["say"]
    assert rig.engine.ran == []


def test_the_model_cannot_confirm_for_the_user(rig, model, client):
    for call_id in ("c1", "c2"):
        assert model.uses("spawn_room", call_id, **SPAWN)["status"] == "needs_confirmation"
        model.sends("response.output_audio_transcript.done", item_id="a", transcript="Yes.")

    client.settle()
    assert rig.engine.ran == []


def test_a_spoken_yes_runs_it_and_both_sides_are_told(rig, model, client):
    model.uses("spawn_room", "c1", **SPAWN)

    model.hears("u1", "Yes, please.")

    told, _ = client.settle()
    assert rig.engine.ran == [SpawnRoom(**SPAWN)]
    assert '"done"' in told["item"]["content"][0]["text"]
    ours = [event["status"] for event in client.seen if event["type"] == "agentfloor.tool"]
    assert ours == ["needs_confirmation", "done"]


@pytest.mark.parametrize(("answer", "ran"), [("yes", [CloseRoom("dark-mode")]), ("no", [])])
def test_a_typed_answer_counts_too(rig, model, client, answer, ran):
    model.uses("close_room", "c1", room="dark-mode")

    client.types(answer)

    client.settle()
    assert rig.engine.ran == ran


def test_a_yes_that_was_said_before_the_question_does_not_answer_it(rig, model, client):
    model.sends("input_audio_buffer.speech_started", item_id="u1")
    model.uses("spawn_room", "c1", **SPAWN)

    model.hears("u1", "Yes.")

    client.settle()
    assert rig.engine.ran == []


def test_a_yes_cannot_be_moved_to_another_call(rig, model, client):
    model.uses("spawn_room", "c1", **SPAWN)
    model.sends("input_audio_buffer.committed", item_id="u1")

    model.uses("close_room", "c2", room="dark-mode")
    model.transcribes("u1", "Yes.")

    client.settle()
    assert rig.engine.ran == []


def test_other_talk_withdraws_the_question(rig, model, client):
    model.uses("spawn_room", "c1", **SPAWN)

    model.hears("u1", "What a lovely morning.")
    model.hears("u2", "Yes.")

    client.settle()
    assert rig.engine.ran == []


def test_calling_again_on_hearing_the_yes_starts_no_second_team(rig, model, client):
    model.uses("spawn_room", "c1", **SPAWN)
    model.sends("input_audio_buffer.committed", item_id="u1")
    model.uses("spawn_room", "c2", **SPAWN)
    model.transcribes("u1", "Yes.")
    client.settle()

    assert model.uses("spawn_room", "c3", **SPAWN)["status"] == "done"
    assert len(rig.engine.ran) == 1


def test_one_client_cannot_answer_for_another(rig, model, client):
    model.uses("spawn_room", "c1", **SPAWN)

    with rig.client() as other:
        other.next()
        other.types("yes")
        other.settle()

    assert rig.engine.ran == []


def test_a_capacity_error_is_retried_unseen_and_then_given_up(model, client):
    client.sends("response.create", response={"output_modalities": ["text"]})
    asked = model.next()

    for _ in range(2):
        model.sends("error", error=BUSY)
        assert model.next() == asked
    model.sends("error", error=BUSY, event_id="last")

    assert client.next()["event_id"] == "last"
    assert client.settle() == []


def test_a_response_that_failed_for_capacity_is_retried(model, client):
    model.sends("response.done", response={"status": "failed", "status_details": {"error": BUSY}})

    assert model.next() == {"type": "response.create"}


def test_other_errors_are_passed_on_and_not_retried(model, client):
    model.sends("error", error={"code": "invalid_value"})

    assert client.settle() == []
    assert kinds(client.seen) == ["error"]
