import pygame
import pytest

from presence.agent import Request, RequestKind, Status
from presence.privacy import for_teammates
from tests.world.test_text import HOSTILE
from world.inputs import Action
from world.panels.inspector import Inspector
from world.panels.queue import Queue
from world.ui.sheet import Pick


def block(desk, name, body="npm publish", **fields):
    request = Request("1", RequestKind.PERMISSION, body)
    return desk.report(
        name, Status.BLOCKED, **{"detail": "Bash: deploy", "request": request} | fields
    )


def test_it_shows_everything_that_is_known(desk):
    block(
        desk,
        "Bo",
        task="Release it",
        reply="Tests pass.",
        branch="fix/retry",
        machine="studio",
        model="opus",
        context_used=84_000,
        context_size=200_000,
        unhooked=True,
    )
    desk.wait(65, step=5)

    desk.press("TAB", "e")

    expected = [
        *("Bo", "claude-code", "for 1m 0", "NEEDS PERMISSION", "Bash: deploy"),
        *("npm publish", "Release it", "Tests pass.", "Project shop", "Branch fix/retry"),
        *("Machine studio", "Owner me", "Model opus", "84k of 200k", "No hooks"),
        *("RECENT TRAIL", "working The task of Bo"),
    ]
    assert [words for words in expected if words not in desk.words()] == []


def test_e_escape_and_a_click_drive_one_state(desk):
    block(desk, "Bo")
    desk.stand_by("Bo")
    closed = desk.screen.overlay.panels

    for opener in (lambda: desk.press("e"), lambda: desk.click(desk.figure("Bo").center)):
        for closer in (
            opener,
            lambda: desk.press("e"),
            lambda: desk.press("ESCAPE"),
            lambda: desk.click(desk.spot(Inspector, Action.BACK)),
        ):
            opener()
            assert desk.inspected == "Bo"
            closer()
            assert desk.inspected is None
            assert len(desk.screen.overlay.panels) == len(closed)


def test_e_opens_the_nearest_and_nobody_from_afar(desk):
    desk.press("e")
    assert desk.inspected is None
    assert "Nobody is within reach" in desk.words()

    desk.stand_by("Cy")
    desk.press("e")

    assert desk.inspected == "Cy"


def test_holding_e_opens_it_once(desk):
    desk.stand_by("Cy")

    desk.key_down("e")
    desk.key_down("e")
    desk.settle()

    assert desk.inspected == "Cy"


def test_inspecting_never_clears_blocked(desk):
    key = block(desk, "Bo")

    desk.click(desk.spot(Queue, Pick(key)))
    desk.press("ESCAPE")

    assert desk.stage.replica.agents[key].status is Status.BLOCKED
    assert desk.panel(Queue).total == 1


@pytest.mark.parametrize("status", [Status.DONE, Status.FAILED])
@pytest.mark.parametrize(("acts_as", "left_waiting"), [("me", 0), ("colleague", 1), (None, 1)])
def test_only_its_owners_look_marks_a_result_seen(desk, status, acts_as, left_waiting):
    desk.report("Bo", status)
    desk.connect(acts_as)

    desk.press("TAB")
    assert desk.panel(Queue).total == 1
    desk.press("e")

    assert desk.panel(Queue).total == left_waiting


def test_a_result_that_comes_while_it_is_open_is_seen_only_on_closing(desk):
    block(desk, "Bo")
    desk.press("TAB", "e")

    desk.report("Bo", Status.DONE, reply="Published.")
    assert "Published." in desk.words()
    assert desk.panel(Queue).total == 1
    desk.press("ESCAPE")

    assert desk.panel(Queue).total == 0


def test_a_gone_agents_result_stays_readable_while_it_is_open(desk):
    desk.report("Bo", Status.DONE, reply="The answer is 42.")
    key = desk.report("Bo", Status.GONE)

    desk.click(desk.spot(Queue, Pick(key)))
    desk.connect()

    assert key not in desk.stage.replica.agents
    assert "The answer is 42." in desk.words()
    assert desk.panel(Inspector).agent.unseen.status is Status.DONE


def test_an_agent_that_leaves_is_shown_as_gone(desk):
    block(desk, "Bo")
    desk.press("TAB", "e")

    desk.report("Bo", Status.GONE)

    assert desk.panel(Inspector).agent.status is Status.GONE
    assert "npm publish" not in desk.words()


def test_the_whole_of_a_long_request_can_be_scrolled_to(desk):
    block(desk, "Bo", "\n".join(f"line-{number}." for number in range(8000)))
    desk.press("TAB", "e")
    assert "line-0." in desk.words()
    assert "line-7999." not in desk.words()

    desk.wheel(desk.sheet(Inspector).rect.center, -3)
    assert "line-0." not in desk.words()
    desk.press("END")

    assert "line-7999." in desk.words()
    assert desk.window.surface.get_rect().contains(desk.sheet(Inspector).rect)


def test_a_new_request_is_shown_from_its_top(desk):
    block(desk, "Bo", "old\n" * 500)
    desk.press("TAB", "e", "END")

    block(desk, "Bo", "rm -rf build\n" + "new\n" * 500)

    assert "rm -rf build" in desk.words()


@pytest.mark.parametrize("words", HOSTILE, ids=lambda words: ascii(words[:8]))
def test_hostile_text_in_every_field_is_drawn_safely(desk, words):
    fields = ("task", "detail", "reply", "project", "branch", "machine", "model")
    block(desk, "Bo", words, **dict.fromkeys(fields, words))

    desk.press("TAB", "e", "END", "/", "ESCAPE", "c", "TAB", "e")

    window = pygame.Rect((0, 0), desk.window.surface.size)
    assert desk.inspected == "Bo"
    assert window.contains(desk.sheet(Inspector).rect)


@pytest.mark.parametrize(
    ("size", "written"),
    [(200_000, "200k"), (999_800, "1M"), (1_000_000, "1M"), (1_500_000, "1.5M")],
)
def test_a_context_of_a_million_tokens_is_written_in_millions(desk, size, written):
    desk.report("Bo", Status.WORKING, context_used=84_000, context_size=size)
    desk.stand_by("Bo")

    desk.press("SPACE")

    assert f"84k of {written} " in desk.words()


def test_a_teammates_text_is_said_to_be_unshared_and_no_message_is_offered(desk):
    key = block(desk, "Di", owner="ana")
    desk.feed.tell([for_teammates(desk.feed.office.agents[key])])
    desk.settle()

    desk.press("TAB")

    assert "not shared by ana" in desk.words()
    assert "No reason" not in desk.words() and "Message" not in desk.words()


def test_a_wide_panel_never_hides_the_agent_that_it_is_about(desk):
    block(desk, "Bo", body="echo " + "long " * 40)

    desk.press("TAB")

    (bo,) = (one for one in desk.screen.floor.layout()["agents"] if one["id"] == "Bo")
    assert pygame.Rect(bo["marker"]).right < desk.sheet(Inspector).rect.left
