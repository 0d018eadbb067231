from concurrent.futures import ThreadPoolExecutor

import pytest

from ingest_client import Hub, HubError, HubRefused
from ingest_client.address import Address
from ingest_client.live_feed import LiveFeed
from presence import limits
from presence.agent import Answered, Question, Request, RequestKind
from presence.answering import Choice
from presence.errands import Receipt, Verdict
from presence.feed import AnswerOutcome
from tests.rig.errands import takes
from tests.rig.waiting import eventually

ALLOW = Choice("r1", Verdict.ALLOW)
QUESTION = {"kind": RequestKind.QUESTION, "questions": (Question("Which?", ("A", "B")),)}


def blocked(hub, **fields):
    request = Request(**{"id": "r1", "kind": "permission", "answerable": True, **fields})
    hub.client.report("ada", "blocked", name="Ada", machine="desk", request=request)
    return hub.client.state().agents[0]


def test_an_answer_reaches_the_relay_and_the_trail_says_who_gave_it(hub, relay):
    ada, runner = blocked(hub), relay(takes)
    hub.client.answer(ada, Choice("r1", Verdict.DENY, "Not on Friday"))

    answer = runner.next()
    assert (answer.agent, answer.request, answer.text) == ("ada", "r1", "Not on Friday")
    assert hub.client.state().agents[0].status == "blocked"
    hub.client.report("ada", "working")
    rows = hub.client.trail(ada).rows
    assert [row.answered for row in rows] == [None, Answered("r1", Verdict.DENY, "me"), None]


@pytest.mark.parametrize(
    ("fields", "choice", "cause"),
    [
        ({"id": "r2"}, ALLOW, "waits for something else"),
        ({"answerable": False}, Choice("r1", Verdict.DENY), "only in its terminal"),
        ({"cut": True}, ALLOW, "too long to show"),
        ({}, Choice("r1", Verdict.ALWAYS), "takes only: allow, deny"),
        (QUESTION, ALLOW, "takes only: reply, deny"),
        (QUESTION, Choice("r1", Verdict.REPLY), "one answer to each"),
        (QUESTION, Choice("r1", Verdict.REPLY, replies=[["A", "B"]]), "takes one answer"),
    ],
)
def test_an_answer_that_does_not_fit_the_open_request_goes_nowhere(
    hub, relay, fields, choice, cause
):
    ada, runner = blocked(hub, **fields), relay(takes)

    with pytest.raises(HubRefused, match=cause):
        hub.client.answer(ada, choice)
    assert runner.errands.empty()


def test_a_settled_request_takes_no_answer_and_a_cut_one_can_be_denied(hub, relay):
    ada, _ = blocked(hub, cut=True), relay(takes)
    hub.client.answer(ada, Choice("r1", Verdict.DENY))
    hub.client.report("ada", "working")

    with pytest.raises(HubRefused, match="no open request"):
        hub.client.answer(ada, Choice("r1", Verdict.DENY))


@pytest.mark.parametrize("scope", ["view", "report"])
def test_only_a_member_token_answers(hub, relay, scope):
    ada, _ = blocked(hub), relay(takes)

    with Hub(hub.url, hub.token(scope)) as other, pytest.raises(HubRefused, match="403"):
        other.answer(ada, ALLOW)


def test_the_relay_decides_whether_a_teammate_may_answer(hub, relay):
    relay(lambda answer: Receipt(answer.id, False, f"its owner takes no answers from {answer.by}"))
    with Hub(hub.url, hub.member, allow="answers") as me:
        me.report("ada", "blocked", machine="desk", request=Request("r1", "permission", "", True))
        (ada,) = me.state().agents

    kim = Hub(hub.url, hub.token("member", owner="kim"))
    with kim, pytest.raises(HubRefused, match="not answered: its owner takes no answers from kim"):
        kim.answer(ada, ALLOW)
    assert hub.client.state().agents[0].answered is None


def test_with_no_relay_nothing_is_answered_now_or_later(hub, relay):
    ada = blocked(hub)
    with pytest.raises(HubRefused, match="not connected"):
        hub.client.answer(ada, ALLOW)

    runner = relay(takes)
    hub.client.answer(ada, Choice("r1", Verdict.DENY))
    assert runner.next().verdict is Verdict.DENY


def test_silence_is_told_as_not_known_and_a_late_receipt_reaches_the_trail(hub, relay, monkeypatch):
    monkeypatch.setattr(limits, "ANSWER_WAIT", 0.1)
    ada, runner = blocked(hub), relay()
    with pytest.raises(HubRefused, match="may or may not"):
        hub.client.answer(ada, ALLOW)

    runner.stream.acknowledge(takes(runner.next()))
    eventually(lambda: hub.client.state().agents[0].answered)


def test_an_answer_is_never_sent_again_after_a_restart(hub, relay):
    ada, runner = blocked(hub), relay()
    with ThreadPoolExecutor() as pool:
        answering = pool.submit(hub.client.answer, ada, ALLOW)
        runner.next()
        hub.stop()
        with pytest.raises(HubError, match="may or may not"):
            answering.result()
    hub.start()
    hub.client.rooms().say("@Ada", "Still there?")

    assert "Still there?" in runner.next().text and runner.errands.empty()


def test_a_view_hears_what_came_of_its_answer(hub, relay):
    ada, _ = blocked(hub), relay(takes)
    feed, outcomes = LiveFeed(lambda: Address(hub.url, hub.member)), {}
    feed.answer(ada, ALLOW)
    feed.answer(ada, Choice("r0", Verdict.ALLOW))
    while len(outcomes) < 2:
        news = eventually(lambda: feed.take(1))
        outcomes |= {n.choice.request: n.done for n in news if isinstance(n, AnswerOutcome)}
    feed.close()

    assert outcomes == {"r1": True, "r0": False}
