import threading
from random import Random

import pygame
import pytest

from presence.agent import Agent, Question, Request, RequestKind, Status
from presence.answering import Choice, check_choice
from presence.errands import Verdict
from presence.errors import InvalidInput
from presence.stream import Lost
from tests.world.desk import ME
from world.answering.form import ALLOW, Form
from world.answering.newcomers import PAUSE
from world.inputs import Action, Choose, Typed
from world.panels.inspector import Inspector
from world.panels.notices import Toast
from world.panels.queue import Queue

RULE = "Bash(npm publish:*) in this project"
LONG = "\n".join(f"step-{number}." for number in range(120))
DATABASE = Question("Which database?", ("SQLite", "PostgreSQL"))
EXTRAS = Question("Which extras?", ("Search", "Audit", "Backups"), several=True)


def ask(desk, name="Bo", id="r1", body="npm publish", kind=RequestKind.PERMISSION, **fields):
    owner = fields.pop("owner", ME)
    request = Request(id, kind, body, **{"answerable": True} | fields)
    return desk.report(name, Status.BLOCKED, owner, detail=f"Bash · {body[:20]}", request=request)


def ask_questions(desk, *questions, body=""):
    ask(desk, body=body, kind=RequestKind.QUESTION, questions=questions)
    desk.press("TAB")


def sent(desk):
    return [choice for _, choice in desk.feed.answers]


@pytest.mark.parametrize(
    ("key", "verdict"), [("1", Verdict.ALLOW), ("2", Verdict.ALWAYS), ("3", Verdict.DENY)]
)
@pytest.mark.parametrize("view", ["walk", "compare"])
def test_tab_and_one_key_answer_the_request_on_screen(open_desk, view, key, verdict):
    desk = open_desk(view)
    desk.seat("Ada")
    ask(desk, always=RULE)

    desk.press("TAB")
    assert "npm publish" in desk.words()
    assert RULE in desk.words()
    desk.press(key)

    assert sent(desk) == [Choice("r1", verdict)]


def test_with_no_rule_on_offer_the_other_keys_keep_their_meaning(desk):
    ask(desk)

    desk.press("TAB", "2", "3")

    assert sent(desk) == [Choice("r1", Verdict.DENY)]


def test_a_click_answers_too_and_a_double_click_only_once(desk):
    ask(desk)
    desk.press("TAB")

    desk.click(desk.spot(Inspector, ALLOW))
    desk.click(desk.spot(Inspector, ALLOW))

    assert sent(desk) == [Choice("r1", Verdict.ALLOW)]


def test_a_denial_takes_a_reason_whose_letters_and_digits_are_not_commands(desk):
    ask(desk)

    desk.press("TAB", "4", "1", "c")
    desk.type("Use port 1")
    desk.press("RETURN")

    assert sent(desk) == [Choice("r1", Verdict.DENY, "Use port 1")]
    assert desk.stage.view == "walk"


def test_escape_leaves_the_reason_and_sends_nothing(desk):
    ask(desk)

    desk.press("TAB", "4")
    desk.type("No")
    desk.press("ESCAPE")

    assert sent(desk) == []
    assert "Allow once" in desk.words()


def test_the_key_that_opened_the_reason_does_not_type_into_it(desk):
    ask(desk)
    desk.press("TAB")

    desk.key_down("4")
    desk.settle()
    desk.type("4")
    desk.key_up("4")
    desk.type("No")
    desk.press("RETURN")

    assert sent(desk)[0].text == "No"


def test_a_plan_is_approved(desk):
    ask(desk, body="1. Write the test", kind=RequestKind.PLAN)

    desk.press("TAB", "1")
    desk.feed.confirm()
    desk.settle()

    assert sent(desk) == [Choice("r1", Verdict.ALLOW)]
    assert "You approved" in desk.words()


def test_one_key_answers_a_single_question(desk):
    ask_questions(desk, DATABASE, body="Which database?\n  - SQLite: One file\n  - PostgreSQL")

    assert desk.words().count("One file") == 1
    desk.press("2")

    assert sent(desk) == [Choice("r1", Verdict.REPLY, replies=[["PostgreSQL"]])]


def test_a_questions_body_is_shown_when_it_says_more_than_the_options(desk):
    ask_questions(desk, DATABASE, body="Which database?\nIt will be dropped first.")

    assert "It will be dropped first." in desk.words()


def test_several_questions_with_ticks_and_own_words_are_looked_over_and_then_sent(desk):
    ask_questions(desk, DATABASE, EXTRAS)

    desk.press("1", "BACKSPACE", "2", "RETURN", "1", "2", "3", "2", "4")
    desk.type("Metrics")
    desk.press("RETURN", "RETURN")
    assert sent(desk) == []
    assert "Search, Backups, Metrics" in desk.words()
    desk.press("RETURN")

    assert sent(desk)[0].replies == [["PostgreSQL"], ["Search", "Backups", "Metrics"]]


def test_a_second_press_in_the_same_frame_does_not_answer_the_next_question(desk):
    ask_questions(desk, DATABASE, Question("Drop it?", ("Yes", "No")))

    for _ in range(2):
        desk.key_down("1")
        desk.key_up("1")
    desk.settle()

    assert "Question 2 of 2" in desk.words()


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_pressed_a_form_gives_only_answers_that_the_hub_accepts(seed):
    random = Random(seed)
    inputs = [*map(Choose, range(6)), Action.CONFIRM, Action.CONFIRM, Action.ERASE, Action.BACK]
    inputs += [Typed("words"), Typed(" ")]
    questions = tuple(random.choices([DATABASE, EXTRAS], k=random.randrange(3)))
    kind = RequestKind.QUESTION if seed % 2 else random.choice(list(RequestKind))
    always = random.choice(["", RULE])
    request = Request("r1", kind, "", True, seed % 5 == 0, always, questions)
    agent = Agent(id="a", name="Bo", status=Status.BLOCKED, since=0, request=request)
    form, answers = Form(agent.request), 0

    for given in random.choices(inputs, k=400):
        if isinstance(form := form.after(given), Choice):
            check_choice(agent, form)
            form, answers = Form(agent.request), answers + 1

    assert answers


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


def test_success_is_claimed_only_once_confirmed_and_the_trail_says_who(desk):
    ask(desk)

    desk.press("TAB", "e", "1")
    assert "Sending your answer" in desk.words()
    assert "You allowed" not in desk.words()
    desk.feed.confirm()
    desk.report("Bo", Status.WORKING)

    assert "You allowed: Bash · npm publish" in desk.words()
    assert "allowed by me" in desk.words()


def test_a_refused_answer_says_why_and_can_be_tried_again(desk):
    ask(desk)
    desk.press("TAB", "1")

    desk.feed.confirm("Its machine is not connected.")
    desk.wait(PAUSE + 0.2)
    assert "Its machine is not connected." in desk.words()
    desk.press("1")

    assert len(sent(desk)) == 2


def test_a_refusal_is_still_told_after_moving_on(desk):
    ask(desk, "Bo")
    ask(desk, "Cy")
    desk.press("TAB", "1", "TAB")

    desk.feed.confirm("Bo was not answered.")
    desk.settle()

    assert desk.panel(Toast).words == "Bo was not answered."


def test_tabbing_on_from_a_request_marks_no_result_as_seen(desk):
    ask(desk)
    desk.report("Cy", Status.DONE)

    desk.press("TAB", "TAB")

    assert (desk.inspected, desk.panel(Queue).total) == (None, 2)


def test_the_jump_runs_off_the_frame_path_and_marks_a_result_as_seen(open_desk):
    may_return = threading.Event()

    def jump(agent):
        assert may_return.wait(10)
        return f"Raised the terminal of {agent.name}."

    desk = open_desk(jump=jump)
    desk.seat("Bo")
    desk.report("Bo", Status.DONE)

    desk.press("TAB", "j")
    assert (desk.panel(Queue).total, desk.panel(Toast)) == (0, None)
    may_return.set()
    desk.finish_jobs("jump")

    assert desk.panel(Toast).words == "Raised the terminal of Bo."


def test_a_jump_that_fails_says_why(open_desk):
    def jump(agent):
        raise InvalidInput("The index cannot be read.")

    desk = open_desk(jump=jump)
    desk.seat("Bo")

    desk.press("j", mod=pygame.KMOD_NUM)
    desk.finish_jobs("jump")

    assert desk.panel(Toast).words == "The index cannot be read."
