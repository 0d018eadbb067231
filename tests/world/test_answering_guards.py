"""What keeps a key from answering a request that was not read, or not meant."""

import pytest

from presence.agent import Status
from presence.answering import Choice
from presence.errands import Verdict
from presence.stream import Lost
from tests.world.asking import RULE, ask, sent
from world.answering.newcomers import PAUSE
from world.panels.inspector import Inspector
from world.panels.notices import Toast

LONG = "\n".join(f"step-{number}." for number in range(120))


def test_nothing_is_answered_with_no_request_on_screen(desk):
    ask(desk)
    desk.stand_by("Bo")

    desk.press("1")
    assert "Tab shows the next request" in desk.words()
    desk.press("TAB", "F1", "1", "ESCAPE", "g", "1")

    assert sent(desk) == []


def test_a_key_that_comes_before_the_request_is_drawn_is_refused(desk):
    ask(desk)

    desk.key_down("TAB")
    desk.key_down("1")
    desk.settle()

    assert sent(desk) == []
    assert "before the request was on screen" in desk.words()


def test_a_long_request_is_allowed_only_at_its_end_and_paging_skips_no_line(desk):
    ask(desk, body=LONG)
    desk.press("TAB", "1")
    assert "more to read" in desk.words()

    read = desk.words()
    while "more line" in desk.words() or "↓ Options" in desk.words():
        assert sent(desk) == []
        desk.press("PAGEDOWN")
        read += desk.words()
        desk.press("1")

    assert all(line in read for line in LONG.split())
    assert sent(desk) == [Choice("r1", Verdict.ALLOW)]


def test_a_long_request_can_be_denied_from_its_top(desk):
    ask(desk, body=LONG)

    desk.press("TAB", "3")

    assert sent(desk) == [Choice("r1", Verdict.DENY)]


def test_a_request_that_is_scrolled_past_is_not_answered(open_desk):
    desk = open_desk(size=(900, 460))
    desk.seat("Bo")
    ask(desk)

    desk.press("TAB", "e", "END", "1", "3")
    assert sent(desk) == []
    desk.press("HOME", "1")

    assert sent(desk) == [Choice("r1", Verdict.ALLOW)]


def test_no_message_covers_the_request(desk):
    ask(desk, body="a long line of a command " * 900)

    desk.press("TAB", "1")

    assert not desk.sheet(Toast).rect.colliderect(desk.sheet(Inspector).rect)


def test_a_cut_request_offers_only_deny_and_the_jump(open_desk):
    desk = open_desk(jump=str)
    desk.seat("Bo")
    ask(desk, cut=True, always=RULE)

    desk.press("TAB", "1", "2")
    assert "Allow once" not in desk.words()
    assert "Jump to its terminal" in desk.words()
    desk.press("3")

    assert sent(desk) == [Choice("r1", Verdict.DENY)]


@pytest.mark.parametrize("settles_first", [False, True])
@pytest.mark.parametrize("open_meanwhile", [False, True])
def test_a_key_meant_for_the_old_request_does_not_answer_the_new(
    desk, settles_first, open_meanwhile
):
    ask(desk, body="ls")
    desk.press(*["TAB"] * open_meanwhile)

    if settles_first:
        desk.report("Bo", Status.WORKING)
    ask(desk, id="r2", body="rm -rf /")
    desk.press(*["TAB"] * (not open_meanwhile), "1")
    assert sent(desk) == []
    assert "only just come" in desk.words()
    desk.wait(PAUSE + 0.1)
    desk.press("1")

    assert sent(desk) == [Choice("r2", Verdict.ALLOW)]


def test_a_request_is_not_new_because_its_hook_has_come_or_gone(desk):
    ask(desk, answerable=False)
    desk.press("TAB")

    ask(desk)
    desk.press("1")
    desk.feed.confirm()
    ask(desk, answerable=False)
    assert "terminal" not in desk.words()
    desk.report("Bo", Status.WORKING)

    notices = desk.panel(Inspector).asking.notices
    assert [notice.words for notice in notices] == ["You allowed: Bash · npm publish"]


def test_hammering_a_key_never_gets_through_to_the_next_request(desk):
    ask(desk)
    desk.press("TAB", "1")
    desk.feed.confirm()
    ask(desk, id="r2")

    for _ in range(12):
        desk.wait(0.3)
        desk.press("1")

    assert [choice.request for choice in sent(desk)] == ["r1"]


def test_a_held_key_does_not_answer_the_next_request(desk):
    ask(desk, "Bo")
    ask(desk, "Cy", id="r2")
    desk.press("TAB")

    desk.key_down("1")
    desk.press("TAB")
    desk.wait(3, step=0.5)
    desk.key_down("1")
    desk.settle()

    assert desk.inspected == "Cy"
    assert [choice.request for choice in sent(desk)] == ["r1"]


def test_a_request_settled_in_the_terminal_is_not_answered_and_the_user_is_told(desk):
    ask(desk)
    desk.press("TAB")

    desk.report("Bo", Status.WORKING)
    assert "no longer open" in desk.words()
    desk.press("1")

    assert sent(desk) == []
    assert "Nothing was answered" in desk.words()


def test_a_reason_for_a_replaced_request_goes_nowhere(desk):
    ask(desk)
    desk.press("TAB", "4")

    ask(desk, id="r2", body="rm -rf /")
    desk.wait(3, step=0.5)
    assert "will not be sent" in desk.words()
    desk.press("1")
    desk.type("1")
    desk.press("RETURN", "1")

    assert sent(desk) == []
    assert "rm -rf /" in desk.words()


@pytest.mark.parametrize("label", ["1", "&", "+", '"'], ids=["us", "azerty", "czech", "bepo"])
def test_answer_keys_go_by_place_on_any_layout(desk, label):
    ask(desk)
    desk.press("TAB")

    desk.press(label, place="1")

    assert sent(desk) == [Choice("r1", Verdict.ALLOW)]


def test_a_finger_that_slips_while_walking_answers_nothing(desk):
    ask(desk, always=RULE)
    desk.press("TAB", "e")

    desk.key_down("w")
    desk.press("2")

    assert desk.inspected == "Bo"
    assert sent(desk) == []


def test_the_past_and_the_drill_answer_nothing(desk):
    ask(desk)

    desk.press("r", "TAB", "e", "1")
    assert "npm publish" in desk.words()
    assert "Allow once" not in desk.words()
    desk.press("r", "c", "TAB", "t", "1", "RETURN", "1")

    assert desk.stage.view == "drill"
    assert sent(desk) == []


@pytest.mark.parametrize(
    ("hinder", "why"),
    [
        (lambda desk: desk.connect(acts_as=None), "view token"),
        (lambda desk: desk.feed.waiting.append(Lost(desk.feed.time, "Gone.")), "hub is lost"),
        (lambda desk: ask(desk, answerable=False), "only in its terminal"),
        (lambda desk: desk.report("Bo", Status.BLOCKED, unhooked=True), "It has no hooks"),
    ],
)
def test_what_cannot_be_answered_says_why_and_offers_the_jump(open_desk, hinder, why):
    desk = open_desk(jump=str)
    desk.seat("Bo")
    ask(desk)
    hinder(desk)
    desk.wait(2, step=0.5)

    desk.press("TAB")
    assert why in desk.words()
    assert "Jump to its terminal" in desk.words()
    desk.press("1", "3")

    assert sent(desk) == []


def test_a_colleagues_request_whose_text_is_withheld_is_not_offered(desk):
    ask(desk, "Di", body="", owner="ana")

    desk.press("TAB", "1")

    assert "ana's agent" in desk.words()
    assert sent(desk) == []


def test_a_request_that_loses_its_rule_once_answered_is_not_called_new(desk):
    ask(desk, always="Bash(npm:*)")
    desk.press("TAB", "3")

    ask(desk, answerable=False)
    assert "new request" not in desk.words()
    desk.report("Bo", Status.WORKING)
    assert "no longer open" not in desk.words()
