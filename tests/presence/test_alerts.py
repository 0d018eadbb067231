from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from presence.agent import Agent, Result, Status
from presence.alerts import QUIET_GAP, AlertRule
from presence.limits import ALERT_DELAY
from presence.stream import Change, Lost, Replica, Resumed, Snapshot

STEP = 0.125


class Listener:
    def __init__(self):
        self.now, self.replica, self.rule, self.alerts = 1000.0, Replica(), AlertRule(), []
        self.hear(Snapshot("store", 0, self.now, []))

    @property
    def titles(self):
        return [alert.title for _, alert in self.alerts]

    def hear(self, update):
        self.rule.hear(update, self.replica.agents, self.replica.apply(update), self.now)

    def record(self, name, status, since=None, **fields):
        since = self.now if since is None else since
        result = Result(status, since) if status in (Status.DONE, Status.FAILED) else None
        return Agent(id=name, name=name, status=status, since=since, **{"unseen": result} | fields)

    def change(self, name, status, **fields):
        self.hear(Change(0, [self.record(name, status, **fields)]))

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.now += STEP
            if alert := self.rule.take(self.now):
                self.alerts.append((self.now, alert))


@pytest.fixture
def listener():
    return Listener()


def test_a_wait_alerts_once_after_the_delay(listener):
    listener.change("Ada", Status.BLOCKED, project="shop", reason="Bash: deploy")
    listener.wait(1)
    listener.change("Ada", Status.BLOCKED, since=1000, project="shop", reason="Bash: publish")
    listener.wait(10)
    listener.change("Ada", Status.BLOCKED, since=1000, task="Renamed, or told more")
    listener.wait(10)

    ((at, alert),) = listener.alerts
    assert at == 1000 + ALERT_DELAY
    assert (alert.title, alert.body(), alert.urgent) == (
        "Ada needs you",
        "shop: Bash: publish",
        True,
    )


def test_a_wait_that_settles_itself_never_alerts(listener):
    listener.change("Ada", Status.BLOCKED)
    listener.wait(1)
    listener.change("Ada", Status.WORKING)
    listener.wait(10)

    assert listener.alerts == []


def test_the_next_wait_alerts_again(listener):
    for status in (Status.BLOCKED, Status.WORKING, Status.BLOCKED, Status.DONE):
        listener.change("Ada", status)
        listener.wait(5)

    assert listener.titles == ["Ada needs you", "Ada needs you", "Ada is done"]
    assert [alert.urgent for _, alert in listener.alerts] == [True, True, False]


def test_a_result_that_goes_to_reception_does_not_alert_again(listener):
    listener.change("Ada", Status.FAILED)
    listener.wait(5)
    listener.change("Ada", Status.GONE, unseen=Result(Status.FAILED, 1000))
    listener.wait(5)

    assert listener.titles == ["Ada failed"]
    assert listener.rule.waiting == 1


def test_a_burst_is_one_alert_led_by_the_most_urgent(listener):
    for name, status in zip("ABCDE", [Status.DONE] * 4 + [Status.BLOCKED], strict=True):
        listener.change(name, status)
        listener.wait(STEP)
    listener.wait(10)

    ((_, alert),) = listener.alerts
    assert alert.title == "5 agents need you"
    assert alert.body().splitlines() == ["E: Needs you", "A: Done", "B: Done", "and 2 more"]


def test_nothing_is_replayed_on_launch_or_on_reconnect(listener):
    listener.hear(Snapshot("store", 1, listener.now, [listener.record("Ada", Status.BLOCKED)]))
    listener.change("Found by a new relay", Status.BLOCKED, since=400)
    listener.hear(Lost(listener.now, "gone"))
    listener.wait(30)
    listener.hear(Resumed(2, listener.now, [listener.record("Bo", Status.FAILED)]))
    listener.wait(10)

    assert listener.alerts == []
    assert listener.rule.waiting == 3


def test_a_subagent_alerts_only_when_it_is_blocked(listener):
    for status in (Status.DONE, Status.FAILED, Status.BLOCKED):
        listener.change("Helper", status, parent="Ada")
        listener.wait(5)

    assert listener.titles == ["Helper needs you"]


def test_an_alerts_text_holds_no_control_codes(listener):
    listener.change("A\x1b[2J", Status.BLOCKED, reason="a\0\n" * 1000)
    listener.wait(2)

    ((_, alert),) = listener.alerts
    assert (alert.title + alert.body()).isprintable()
    assert len(alert.body()) < 200


@pytest.mark.parametrize("seed", range(20))
def test_every_lasting_wait_alerts_exactly_once_and_alerts_keep_apart(listener, seed):
    random, began, lasted = Random(seed), {}, {}
    for _ in range(150):
        name, status = random.choice("ABCDEF"), random.choice([Status.BLOCKED, Status.WORKING])
        if name in began:
            since = began.pop(name)
            lasted[name, since] = listener.now - since
        if status is Status.BLOCKED:
            began[name] = listener.now
        listener.change(name, status)
        listener.wait(random.choice([STEP, 0.5, 2]))

    told = Counter((n.agent.name, n.since) for _, alert in listener.alerts for n in alert.needs)
    times = [at for at, _ in listener.alerts]
    assert set(told.values()) == {1}
    assert all(
        wait in told for wait, seconds in lasted.items() if seconds > ALERT_DELAY + QUIET_GAP
    )
    assert not any(wait in told for wait, seconds in lasted.items() if seconds < ALERT_DELAY)
    assert all(later - earlier >= QUIET_GAP for earlier, later in pairwise(times))
