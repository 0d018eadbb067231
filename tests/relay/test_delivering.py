"""A room message reaches its agent once, and the receipt says what really happened."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import Future

import pytest

from presence.agent import Status
from presence.errands import Delivery
from relay.installers.hook_line import hook_arguments
from tests.rig.product import is_


def message(agent, text="hello", id="d1", wake=True, senders=("me",)):
    return Delivery(id=id, agent=agent.id, text=text, wake=wake, senders=list(senders))


@pytest.fixture
def resting(bench):
    bench.agent.fires("Stop")
    return bench.shows(is_(Status.DONE))


def test_it_is_delivered_only_once_the_agent_echoes_it(bench, resting):
    bench.gets(delivery := message(resting))
    greeting, line = bench.agent.receives()
    bench.relay.step()
    assert greeting["token"] == "the-inbox-token" and not bench.receipts

    bench.agent.is_prompted(line["message"]["content"])
    assert bench.receipt(delivery).done
    agent = bench.shows(is_(Status.WORKING))
    assert agent.task == "fix the app" and "the-inbox-token" not in repr(agent)
    assert not any(b"the-inbox-token" in file.read_bytes() for file in bench.home.root.glob("*.*"))


def test_its_echo_is_seen_even_if_a_screenshot_follows_at_once(bench, resting):
    bench.agent.writes_transcript(type="summary")
    bench.agent.is_prompted()
    bench.gets(delivery := message(resting))
    text = bench.agent.receives()[1]["message"]["content"]
    bench.agent.writes_transcript(attachment={"type": "queued_command", "prompt": text})
    bench.agent.writes_transcript(type="user", image="A" * 3_000_000)

    assert bench.receipt(delivery).done


def test_it_goes_once_however_often_it_is_offered_and_the_relay_restarted(bench, resting):
    bench.gets(delivery := message(resting))
    text = bench.agent.receives()[1]["message"]["content"]
    bench.gets(delivery)
    bench.start()
    bench.gets(delivery)
    bench.agent.is_prompted(text)
    assert bench.receipt(delivery).done

    bench.start()
    bench.gets(delivery)
    assert bench.receipt(delivery).done and bench.agent.receives(0.2) is None


def test_one_that_a_crash_caught_before_it_went_is_sent_after_all(bench, resting, monkeypatch):
    monkeypatch.setattr("relay.delivering._ECHO_SECONDS", 0.1)
    with monkeypatch.context() as crash:
        crash.setattr("relay.delivering.ThreadPoolExecutor.submit", lambda *_: Future())
        bench.gets(delivery := message(resting))
    bench.start()
    bench.gets(delivery)

    assert bench.until(lambda: bench.agent.receives(0.02))


@pytest.fixture
def missed(bench, resting, monkeypatch):
    """A delivery that went and was never echoed, and its text."""
    monkeypatch.setattr("relay.delivering._MISSED_SECONDS", 0.1)
    bench.gets(delivery := message(resting))
    text = bench.agent.receives()[1]["message"]["content"]
    assert "held or dropped it" in bench.receipt(delivery).why
    return delivery, text


def test_one_that_the_cli_dropped_gets_one_more_try(bench, missed):
    delivery, text = missed
    bench.gets(delivery)
    assert bench.agent.receives()[1]["message"]["content"] == text
    assert not bench.receipt(delivery).done

    bench.gets(delivery)
    assert not bench.receipt(delivery).done and bench.agent.receives(0.2) is None


def test_one_that_the_cli_is_set_to_hold_is_not_repeated_and_may_still_arrive(bench, missed, home):
    delivery, text = missed
    (home / ".claude").mkdir()
    (home / ".claude" / "settings.json").write_text('{"crossSessionInbound": "hold"}')
    bench.gets(delivery)
    assert bench.agent.receives(0.2) is None

    bench.agent.is_prompted(text)
    bench.until(lambda: bench.receipts[delivery.id].done)


def test_one_that_waits_behind_a_turn_is_not_taken_for_dropped(bench, monkeypatch):
    monkeypatch.setattr("relay.delivering._MISSED_SECONDS", 0.0)
    bench.gets(message(bench.shows(is_(Status.WORKING))))
    assert bench.agent.receives()
    for _ in range(3):
        bench.relay.step()

    assert not bench.receipts


def test_one_that_must_not_wake_goes_only_while_a_tool_runs(bench, resting):
    bench.gets(delivery := message(resting, wake=False))
    assert "not to be woken" in bench.receipt(delivery).why

    bench.agent.is_prompted()
    bench.agent.fires("PreToolUse", tool_name="Read", tool_use_id="t1")
    bench.gets(delivery)
    assert bench.agent.receives()


def test_other_peoples_words_need_the_owners_consent(bench, resting):
    bench.gets(delivery := message(resting, senders=["bea", "me"]))
    assert "other people's words" in bench.receipt(delivery).why
    assert bench.agent.receives(0.1) is None

    bench.start(others_may_message=True)
    bench.gets(delivery)
    assert bench.agent.receives()


@pytest.mark.skipif(sys.platform != "linux", reason="needs a socket's peer")
def test_an_inbox_that_a_nested_agent_only_inherited_is_left_alone(bench):
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=-1, stderr=-3) as nested:
        bench.agent.variables["CLAUDE_PID"] = str(nested.pid)
        bench.agent.fires("SessionStart", source="startup", session_id="nested")
        bench.gets(delivery := message(bench.shows(is_(Status.IDLE))))

        assert "belongs to another process" in bench.receipt(delivery).why
    assert bench.agent.receives(0.1) == []


def test_an_inbox_that_is_gone_says_so_and_is_tried_again(bench, resting):
    os.unlink(path := bench.agent.inbox.getsockname())
    bench.gets(delivery := message(resting))
    assert "could not be reached" in bench.receipt(delivery).why

    bench.agent.inbox.close()
    bench.agent.inbox = socket.socket(socket.AF_UNIX)
    bench.agent.inbox.bind(path)
    bench.agent.inbox.listen()
    bench.gets(delivery)
    assert bench.agent.receives()


def copilot_fires(bench, event, **fields):
    """What its hook prints."""
    command = [*hook_arguments(bench.home, "copilot", "collect"), f"pid={os.getpid()}"]
    payload = json.dumps({"sessionId": "c", **fields}).encode()
    done = subprocess.run([*command, f"event={event}"], input=payload, capture_output=True, env={})
    return json.loads(done.stdout or "null")


@pytest.fixture
def copilot(bench):
    copilot_fires(bench, "userPromptSubmitted")
    return bench.shows(lambda agent: agent.source == "copilot")


def post(bench, delivery):
    waiting = len(list(bench.home.mail.iterdir()))
    bench.gets(delivery)
    bench.until(lambda: len(list(bench.home.mail.glob("[0-9]*"))) > waiting)


def test_two_messages_as_a_turn_ends_go_in_together_in_order_and_once(bench, copilot):
    deliveries = [message(copilot, 'one "TEXT"'), message(copilot, "two", id="d2")]
    for delivery in deliveries:
        post(bench, delivery)
    assert copilot_fires(bench, "postToolUse", parentAgentId="c", agentId="sub") is None

    reason = copilot_fires(bench, "agentStop")["reason"]
    assert reason.index('one "TEXT"') < reason.index("two")
    assert all(bench.receipt(delivery).done for delivery in deliveries)
    assert copilot_fires(bench, "agentStop") is None


def test_mail_that_the_cli_would_cut_off_waits_for_the_next_hook(bench, copilot):
    for letter in "ab":
        post(bench, message(copilot, letter * 7000, id=letter))

    for letter in "ab":
        told = copilot_fires(bench, "postToolUse")["additionalContext"]
        assert told.startswith(letter * 7000) and len(told) < 10_000


def test_mail_waits_once_the_cli_would_refuse_to_go_on_with_the_turn(bench, copilot):
    taken = []
    for number in range(9):
        post(bench, message(copilot, id=f"d{number}"))
        taken.append(bool(copilot_fires(bench, "agentStop", stop_hook_active=number > 0)))

    assert taken == [True] * 8 + [False]
    assert copilot_fires(bench, "agentStop", stop_hook_active=False)["reason"].startswith("hello")


def test_mail_that_must_not_wake_never_makes_a_turn_go_on(bench, copilot):
    post(bench, message(copilot, wake=False))

    assert copilot_fires(bench, "agentStop") is None
    assert copilot_fires(bench, "postToolUse")["additionalContext"].startswith("hello")


def test_mail_that_was_read_meanwhile_never_enters_the_context(bench, copilot):
    post(bench, delivery := message(copilot))
    bench.unwanted.add(delivery.id)
    bench.until(lambda: not list(bench.home.mail.iterdir()))

    assert not any(copilot_fires(bench, "postToolUse") for _ in range(20))
