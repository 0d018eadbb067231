import threading
from random import Random

import pygame
import pytest

from presence.agent import Agent, Question, Request, RequestKind, Status
from presence.answering import Choice, check_choice
from presence.errands import Verdict
from presence.errors import InvalidInput
from tests.world.asking import RULE, ask, sent
from world.answering.form import ALLOW, Form
from world.answering.newcomers import PAUSE
from world.inputs import Action, Choose, Typed
from world.panels.inspector import Inspector
from world.panels.notices import Toast
from world.panels.queue import Queue

DATABASE = Question("Which database?", ("SQLite", "PostgreSQL"))
EXTRAS = Question("Which extras?", ("Search", "Audit", "Backups"), several=True)


def ask_questions(desk, *questions, body=""):
    ask(desk, body=body, kind=RequestKind.QUESTION, questions=questions)
    desk.press("TAB")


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


def test_success_is_claimed_only_once_confirmed_and_the_trail_says_who(desk):
    ask(desk)

    desk.press("TAB", "e", "1")
    assert "Sending your answer" in desk.words()
    assert "You allowed" not in desk.words()
    desk.feed.confirm()
    desk.report("Bo", Status.WORKING)

    assert "You allowed: Bash · npm publish" in desk.words()
    assert "allowed by me" in desk.words()


def test_your_answer_is_not_shown_over_the_agents_next_task(desk):
    ask(desk)
    desk.press("TAB", "1")
    desk.feed.confirm()
    desk.report("Bo", Status.DONE)
    assert "You allowed" in desk.words()

    desk.report("Bo", Status.WORKING, task="Something else")
    assert "Something else" in desk.words() and "You allowed" not in desk.words()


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
