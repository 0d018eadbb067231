"""Machines that go away, and machines whose clocks are wrong."""

import time

import pytest

from presence import limits
from presence.agent import Status
from presence.allowing import Terms
from presence.office import Office
from presence.report import Report, Who
from presence.rows import row
from tests.rig.traffic import socket_to
from tests.rig.waiting import eventually

NOW, DESK, RELAYED = 1_800_000_000.0, ("me", "desk"), Terms(relayed=True)


def told(id_, status, **fields):
    return Report(agent=Who(id_), status=Status(status), machine="desk", watched=True, **fields)


def lost(hub):
    return {agent.id for agent in hub.client.state().agents if agent.lost_since}


def test_only_the_agents_of_a_relay_that_went_are_out_of_contact(hub, relay, monkeypatch, product):
    monkeypatch.setattr(limits, "CONTACT_GRACE", 0.1)
    away = relay()
    hub.client.send([told("a", "blocked")], relayed=True)
    hub.client.report("script", "working", machine="desk")
    monkeypatch.setenv("AGENTFLOOR_URL", hub.url)
    monkeypatch.setenv("AGENTFLOOR_TOKEN", hub.member)
    assert "No machine" in product.run("disconnect", "--machine", "desk", code=1).stderr

    away.close()
    eventually(lambda: lost(hub) == {"a"})
    back = relay()
    assert lost(hub) == set()

    back.close()
    eventually(lambda: lost(hub) == {"a"})
    product.run("disconnect", "--machine", "desk")
    assert [agent.id for agent in hub.client.state().agents] == ["script"]


def test_a_laptop_that_falls_asleep_is_out_of_contact_since_it_last_answered(hub, monkeypatch):
    hub.stop()
    monkeypatch.setattr(limits, "CONTACT_GRACE", 0.1)
    monkeypatch.setattr(limits, "PING_SECONDS", 1.0)
    hub.start()
    # It reads nothing once its queue is full, so pings go unanswered.
    with socket_to(hub, "/api/errands?machine=desk", hub.member, max_queue=0, close_timeout=0):
        hub.client.send([told("a", "blocked")], relayed=True)
        eventually(lambda: lost(hub) == {"a"})

    state = hub.client.state()
    assert state.agents[0].lost_since <= state.now - limits.PING_SECONDS
    assert row(state.agents[0], state.now).text.startswith("(out of contact for")


def test_a_machine_that_went_while_the_hub_was_down_is_missed(hub, monkeypatch):
    hub.client.send([told("a", "working")], relayed=True)
    hub.stop()
    monkeypatch.setattr(limits, "CONTACT_GRACE", 0.1)
    hub.start()

    eventually(lambda: lost(hub) == {"a"})


def test_a_blocked_agent_outlasts_any_absence_and_the_rest_leave_after_a_day():
    office = Office()
    office.report("me", [told("a", "blocked"), told("b", "working")], NOW, terms=RELAYED)
    office.lose_contact(DESK, NOW + 5)

    assert office.tick(NOW + 12 * limits.HOUR) == []
    office.tick(NOW + 365 * limits.DAY)
    (agent,) = office.agents.values()
    assert (agent.status, agent.since, agent.lost_since) == ("blocked", NOW, NOW + 5)


@pytest.mark.parametrize("skew", [3 * limits.HOUR, -3 * limits.HOUR, 4e8, -1.7e9])
def test_a_wait_is_as_long_as_it_really_is_whatever_the_senders_clock_says(hub, skew):
    theirs = time.time() + skew
    report = {"agent": {"id": "a"}, "status": "blocked", "since": theirs - 600}
    hub.ingest({**report, "occurredAt": theirs}, headers={"Agentfloor-Sent-At": str(theirs)})

    state = hub.client.state()
    assert state.now - state.agents[0].since == pytest.approx(600, abs=60)


@pytest.mark.parametrize("stamp", [0.0, NOW - 400 * limits.DAY, NOW + 400 * limits.DAY])
@pytest.mark.parametrize("sent_at", [None, NOW])
def test_a_time_from_a_clock_that_was_wrong_gives_no_absurd_wait(stamp, sent_at):
    report = told("a", "blocked", since=stamp, occurred_at=stamp)

    assert Office().report("me", [report], NOW, sent_at)[0].since == NOW


def test_a_wait_does_not_move_when_the_senders_clock_is_set():
    office, slow = Office(), NOW - limits.HOUR
    office.report("me", [told("a", "blocked", since=slow, revision=1)], NOW, slow)
    office.report("me", [told("a", "blocked", since=slow, revision=2)], NOW + 9, NOW + 9)

    assert office.agents["me/a"].since == NOW
