import pytest

from presence.agent import Status
from presence.feed import Refused
from presence.limits import HOUR
from tests.world.desk import START
from world.panels.queue import Queue
from world.panels.timeline import Timeline, track_in
from world.panels.top_bar import TopBar
from world.ui import colours


@pytest.fixture
def after_lunch(desk):
    """Bo was blocked for the middle third of the last hour, and Cy has left."""
    for name, status in (("Bo", Status.BLOCKED), ("Bo", Status.WORKING), ("Cy", Status.GONE)):
        desk.feed.time += HOUR / 3
        desk.report(name, status)
    desk.press("r")
    return desk


def on_the_floor(desk):
    return {agent["id"]: agent["status"] for agent in desk.screen.floor.layout()["agents"]}


def along_the_track(desk, share):
    track = track_in(desk.screen.kit, desk.sheet(Timeline).rect)
    return track.x + round(track.width * share), track.centery


def test_the_mouse_scrubs_back_to_what_happened(after_lunch):
    desk = after_lunch

    desk.click(along_the_track(desk, 0.5))
    assert on_the_floor(desk) == {"Ada": "working", "Bo": "blocked", "Cy": "working"}
    desk.move_mouse(along_the_track(desk, 0.1), held=True)
    assert on_the_floor(desk)["Bo"] == "working"
    desk.move_mouse(along_the_track(desk, 0.5))

    assert on_the_floor(desk)["Bo"] == "working"


def test_keys_step_and_stop_at_both_ends(after_lunch):
    desk = after_lunch

    desk.press("LEFT")
    assert desk.feed.time - desk.panel(Timeline).shown == pytest.approx(30, abs=1)
    desk.press("HOME", "LEFT")
    assert desk.panel(Timeline).shown == START
    desk.press("END", "RIGHT")

    assert desk.panel(Timeline).shown == pytest.approx(desk.feed.time, abs=1)


def test_playing_runs_on_to_now_and_stops(after_lunch):
    desk = after_lunch
    desk.press("LEFT", "LEFT", "LEFT", "SPACE")
    assert desk.panel(Timeline).playing

    desk.wait(2)

    assert not desk.panel(Timeline).playing
    assert "Cy" not in on_the_floor(desk)


def test_the_past_is_framed_and_live_needs_are_still_counted(after_lunch):
    desk = after_lunch
    desk.click(along_the_track(desk, 0.1))

    desk.report("Ada", Status.BLOCKED)
    desk.wait(2)

    assert desk.window.surface.get_at((2, 400))[:3] == colours.UNREAL
    assert on_the_floor(desk)["Ada"] == "working"
    assert desk.panel(TopBar).counts[Status.BLOCKED] == 1
    assert "Live now:" in desk.words()
    assert desk.alerts[-1].title == "Ada needs you"


def test_inspecting_the_past_marks_nothing_seen(desk):
    key = desk.report("Bo", Status.DONE)

    desk.press("r", "TAB", "e")
    assert desk.inspected == "Bo"
    desk.press("ESCAPE", "ESCAPE")

    assert desk.stage.view == "walk"
    assert desk.stage.replica.agents[key].unseen


def test_a_slow_hub_is_asked_one_thing_at_a_time(after_lunch):
    desk = after_lunch
    desk.feed.answers_past, desk.feed.asked_past = False, []
    shown = desk.panel(Timeline).shown

    desk.press("LEFT", "LEFT", "LEFT")
    assert len(desk.feed.asked_past) == 1
    assert desk.panel(Timeline).shown == shown
    desk.feed.waiting.append(Refused("The hub did not answer."))
    desk.settle()
    assert "The hub did not answer." in desk.words()
    desk.press("LEFT")

    assert len(desk.feed.asked_past) == 2


def test_a_step_in_the_same_instant_as_opening_is_kept(after_lunch):
    desk = after_lunch
    desk.press("r")

    desk.key_down("r")
    desk.press("LEFT")

    assert desk.feed.time - desk.panel(Timeline).shown > 20


def test_a_past_that_is_not_known_is_grey_rather_than_empty(desk):
    desk.feed.answers_past = False

    desk.press("r")

    assert len(set(desk.window.surface.get_at((600, 300))[:3])) == 1


def test_the_queue_of_the_past_hides_none_of_the_floor(after_lunch):
    desk = after_lunch

    desk.click(along_the_track(desk, 0.5))

    assert desk.screen.overlay.panel(Queue).total == 1
    assert not desk.sheet(Queue).rect.colliderect(desk.screen.floor.rect)
