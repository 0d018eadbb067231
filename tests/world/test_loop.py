import os
import sys
from contextlib import closing

import pygame
import pytest

from presence.agent import Status
from presence.errors import InvalidInput
from world import window
from world.floor.options import FloorOptions
from world.panels.top_bar import TopBar
from world.window import NoDisplay, Window, WindowOptions


def title():
    return pygame.display.get_caption()[0]


def test_a_still_office_presents_nothing_and_sleeps_on_the_feed(open_desk):
    desk = open_desk(floor=FloorOptions(hour=12, reduced_motion=True))
    desk.seat("Ada")
    desk.wait(10, step=1)
    desk.presented.clear()
    sleeps = []
    desk.feed.take = lambda timeout: sleeps.append(timeout) or []

    while sum(sleeps) < 3:
        desk.loop.turn()
        desk.feed.time += sleeps[-1]

    assert desk.presented == []
    assert len(sleeps) < 3 * 30


def test_a_ticking_timer_presents_only_a_little(desk):
    desk.report("Bo", Status.BLOCKED)
    desk.wait(2)
    desk.presented.clear()

    desk.wait(1, step=1)

    assert 0 < sum(rect.w * rect.h for rect in desk.presented) < 1280 * 800 / 5


def test_minimised_it_draws_nothing_but_still_alerts(desk):
    desk.post(pygame.WINDOWMINIMIZED)
    desk.presented.clear()

    desk.report("Bo", Status.BLOCKED)
    desk.wait(2)
    assert desk.presented == []
    assert (title(), len(desk.alerts)) == ("(1) agentfloor", 1)
    desk.post(pygame.WINDOWRESTORED)
    desk.settle()

    assert desk.window.surface.get_rect() in desk.presented
    assert "1 blocked" in desk.words()


@pytest.mark.parametrize("keys", ["", "c", "ct"], ids=["walk", "compare", "drill"])
def test_m_mutes_in_any_screen_and_what_was_muted_is_not_replayed(desk, keys):
    desk.press(*keys, "m")
    desk.report("Bo", Status.BLOCKED)
    desk.wait(5, step=1)
    assert title() == "(1) agentfloor · muted"

    desk.press("m")
    desk.report("Cy", Status.FAILED)
    desk.wait(5, step=1)

    assert [alert.title for alert in desk.alerts] == ["Cy failed"]


def test_a_resized_window_is_laid_out_again(desk):
    pygame.display.set_mode((900, 600), pygame.RESIZABLE)

    desk.post(pygame.WINDOWSIZECHANGED, x=900, y=600)
    desk.settle()

    assert desk.sheet(TopBar).rect.width == 900
    assert desk.screen.floor.rect.bottomright == (900, 600)


def test_closing_the_window_ends_the_loop(desk):
    desk.post(pygame.QUIT)

    desk.loop.run()

    assert not desk.loop.running


def test_where_windows_are_measured_in_points_clicks_land_on_pixels(open_desk, monkeypatch):
    monkeypatch.setattr(window, "_DRIVERS_WITH_POINTS", ("dummy",))
    monkeypatch.setattr(Window, "pixels_per_point", 2.0)
    desk = open_desk(size=(1600, 1000))
    desk.seat("Ada")
    desk.stand_by("Ada")

    desk.click([pixels / 2 for pixels in desk.figure("Ada").center])

    assert desk.screen.kit.scale == 2
    assert desk.inspected == "Ada"


@pytest.mark.parametrize("keep_awake", [False, True])
def test_the_screensaver_is_held_off_only_on_request(keep_awake):
    with closing(Window(WindowOptions(size=(320, 240), keep_awake=keep_awake))):
        assert pygame.display.get_allow_screensaver() is not keep_awake
        assert pygame.mixer.get_init() is None


def test_a_monitor_that_is_not_there_is_named():
    with pytest.raises(InvalidInput, match="no monitor 7"):
        Window(WindowOptions(monitor=7))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_names_the_other_views(monkeypatch):
    pygame.display.quit()
    monkeypatch.delenv("SDL_VIDEODRIVER")

    with pytest.raises(NoDisplay, match=r"(?s)watch.*status.*wall --serve.*snapshot"):
        Window(WindowOptions())


def test_full_screen_stays_up_and_live_without_the_focus(desk):
    desk.press("F11")
    desk.post(pygame.WINDOWFOCUSLOST)

    desk.report("Bo", Status.BLOCKED)

    assert pygame.display.is_fullscreen()
    assert os.environ["SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS"] == "0"
    assert "1 blocked" in desk.words()
