import time
from itertools import combinations

import pygame
import pytest

from agentfloor.hook_setup import INSTALLERS
from agentfloor.views import _install_hooks
from presence.agent import Status
from presence.errors import InvalidInput
from presence.stream import Lost
from relay.home import Home
from world.floor.options import FloorOptions
from world.inputs import Action
from world.panels.dialogs import Help, Prompt
from world.panels.inspector import Inspector
from world.panels.notices import LostHub, Toast, Unhooked, Welcome
from world.panels.queue import Queue
from world.panels.top_bar import TopBar
from world.screens.options import Hooks


def position(desk):
    return desk.screen.floor.player.at


def finish_hook_jobs(desk):
    desk.finish_jobs("hooks")
    desk.wait(1.1)


@pytest.mark.parametrize(
    ("label", "place", "axis", "sign"),
    [
        ("a", "a", 0, -1),
        ("RIGHT", "RIGHT", 0, 1),
        pytest.param("z", "w", 1, -1, id="azerty-z"),
        pytest.param("q", "a", 0, -1, id="azerty-q"),
        pytest.param("ы", "s", 1, 1, id="russian"),
    ],
)
def test_walking_goes_by_a_keys_place_and_stops_on_release(desk, label, place, axis, sign):
    before = position(desk)

    desk.hold(label, 0.15, place)
    after = position(desk)
    desk.wait(0.3)

    assert (after[axis] - before[axis]) * sign > 0
    assert position(desk) == after


def test_it_opens_beside_whoever_has_waited_longest(open_desk):
    desk = open_desk()
    desk.connect()

    for name, status in (("Ada", Status.WORKING), ("Bo", Status.BLOCKED), ("Cy", Status.BLOCKED)):
        desk.feed.report(name, status)
    desk.connect()
    assert desk.screen.floor.nearest() == "me/Bo"
    desk.report("Bo", Status.WORKING)

    assert desk.screen.floor.nearest() == "me/Bo"


def test_the_key_labelled_w_on_azerty_does_not_walk(desk):
    before = position(desk)

    desk.hold("w", 0.15, place="z")

    assert position(desk) == before


def test_letter_keys_work_on_a_cyrillic_layout(desk):
    desk.press("с", place="c")

    assert desk.stage.view == "compare"


def test_a_click_on_the_floor_walks_there(desk):
    camera, (x, y) = desk.screen.floor.camera, position(desk)

    desk.click(camera.rect_to_screen(pygame.Rect(x, y + 32, 1, 1)).topleft)
    desk.wait(1)

    assert position(desk) == pytest.approx((x, y + 32), abs=8)


def test_keys_and_the_wheel_zoom(desk):
    usual = desk.figure("Ada").height

    desk.press("=")
    assert desk.figure("Ada").height > usual
    desk.wheel((640, 300), -1)

    assert desk.figure("Ada").height == usual


def test_o_hides_the_minimap_and_brings_it_back(open_desk):
    desk = open_desk(floor=FloorOptions(hour=12, reduced_motion=True))
    desk.seat("Ada")
    corner = pygame.Rect(1180, 700, 80, 80)
    with_minimap = desk.pixels(corner)

    desk.press("o")
    assert desk.pixels(corner) != with_minimap
    desk.press("o")

    assert desk.pixels(corner) == with_minimap


def test_tab_goes_round_the_queue_in_order_and_e_follows(desk):
    desk.report("Ada", Status.DONE)
    desk.report("Cy", Status.FAILED)
    desk.report("Bo", Status.BLOCKED)
    desk.report("Di", Status.DONE)

    desk.press("TAB", "e")
    visited = [desk.inspected]
    for _ in range(4):
        desk.press("TAB")
        visited.append(desk.inspected)

    assert visited == ["Bo", "Cy", "Ada", "Di", "Bo"]
    assert desk.screen.floor.nearest() == "me/Bo"


@pytest.mark.parametrize("asker", ["Bo", "Cy"])
def test_tab_goes_to_a_new_request_before_any_further_result(desk, asker):
    desk.report("Bo", Status.BLOCKED)
    desk.report("Ada", Status.DONE)
    desk.press("TAB", "ESCAPE")
    desk.report("Bo", Status.DONE)
    desk.report("Di", Status.DONE)
    desk.report(asker, Status.BLOCKED)

    desk.press("TAB")
    assert desk.inspected == asker
    desk.press("TAB")
    assert desk.screen.floor.selected == "me/Ada"


def test_shift_tab_goes_the_other_way(desk):
    desk.report("Bo", Status.BLOCKED)
    desk.report("Cy", Status.BLOCKED)

    desk.press("TAB", mod=pygame.KMOD_LSHIFT)

    assert desk.screen.floor.selected == "me/Cy"


def test_a_long_queue_says_how_many_more(desk):
    for number in range(20):
        desk.feed.report(f"N{number}", Status.BLOCKED)
    desk.settle()

    assert "NEEDS YOU · 20" in desk.words()
    assert "20 blocked" in desk.words()
    assert f"and {20 - len(desk.sheet(Queue).spots) + 1} more" in desk.words()


@pytest.mark.parametrize("query", ["cy", "PAYMENTS", "refund flow"])
def test_find_goes_to_an_agent_by_name_project_or_task(desk, query):
    desk.report("Cy", Status.WORKING, project="payments", task="Fix the flow of a refund")

    desk.press("/")
    desk.type(query)
    desk.press("RETURN", "e")

    assert desk.inspected == "Cy"


def test_text_input_is_on_only_in_a_text_box(desk, monkeypatch):
    calls, before = [], position(desk)
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))

    desk.press("F1", "ESCAPE", "/")
    desk.hold("w", 0.15)
    desk.press("c", "m", "ESCAPE")

    assert calls == ["on", "off"]
    assert (position(desk), desk.stage.view, desk.stage.muted) == (before, "walk", False)


def test_an_input_method_keeps_enter_while_it_composes(desk):
    desk.stand_by("Bo")
    desk.press("n")

    desk.post(pygame.TEXTEDITING, text="さくら", start=0, length=3)
    desk.press("RETURN")
    assert "さくら" in desk.words()
    desk.type("桜")
    desk.press("RETURN")

    assert desk.stage.replica.agents["me/Bo"].name == "桜"
    assert desk.panel(Prompt) is None


def test_pasted_text_arrives_on_one_line(desk):
    pygame.scrap.put_text("two\nlines")

    desk.press("/")
    desk.press("v", mod=pygame.KMOD_LCTRL)
    desk.press("BACKSPACE")

    assert desk.panel(Prompt).box.value == "two line"


def test_a_clipboard_that_holds_no_text_pastes_nothing(desk, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"\x89PNG".decode)
    desk.press("/")
    desk.press("v", mod=pygame.KMOD_LCTRL)

    assert desk.panel(Prompt).box.value == ""


def test_the_wheel_works_where_sdl_gives_it_no_position(desk):
    usual = desk.figure("Ada").height
    desk.move_mouse((640, 300))
    desk.post(pygame.MOUSEWHEEL, y=1, precise_y=1.0, pos=None)
    desk.settle()

    assert desk.figure("Ada").height > usual


def test_a_refusal_shows_as_a_toast_and_passes(desk):
    desk.stand_by("Bo")

    desk.press("n")
    desk.type("Ada")
    desk.press("RETURN")
    assert "Another agent is called Ada." in desk.words()
    desk.wait(8, step=1)

    assert desk.panel(Toast) is None


def test_only_an_owner_is_offered_renaming(desk):
    desk.connect(acts_as=None)
    desk.stand_by("Bo")

    desk.press("n")

    assert desk.panel(Prompt) is None
    assert "Only its owner" in desk.words()


@pytest.mark.parametrize("key", ["/", ","], ids=["us", "french"])
def test_a_question_mark_shows_the_keys(desk, key):
    desk.press(key, mod=pygame.KMOD_LSHIFT)

    assert all(words in desk.words() for key, words in desk.screen.HELP if key != "V")
    desk.press("ESCAPE")
    assert desk.panel(Help) is None


def test_an_empty_office_says_what_to_do_but_not_before_it_is_known(open_desk):
    desk = open_desk()
    desk.settle()
    assert desk.panel(Welcome) is None
    assert "Connecting" in desk.words()

    desk.connect()
    assert "agentfloor demo" in desk.words()
    desk.report("Ada", Status.WORKING)

    assert desk.panel(Welcome) is None


def test_hooks_are_installed_only_on_request(open_desk):
    installs = []
    desk = open_desk(hooks=Hooks(lambda: False, lambda: installs.append(1) or "Installed."))
    desk.seat("Ada")
    desk.press("h")
    desk.report("Bo", Status.WORKING, unhooked=True)
    finish_hook_jobs(desk)
    assert desk.panel(Unhooked)
    assert installs == []

    desk.press("h", "h")
    finish_hook_jobs(desk)

    assert installs == [1]
    assert "Installed." in desk.words()
    assert desk.panel(Unhooked) is None


def test_what_is_left_to_do_for_each_cli_is_shown_whole(open_desk):
    for installer in INSTALLERS.values():
        installer.folder().mkdir(parents=True)
    desk = open_desk(hooks=Hooks(lambda: False, lambda: _install_hooks(Home.find())))
    desk.seat("Ada")
    desk.report("Bo", Status.WORKING, unhooked=True)
    finish_hook_jobs(desk)

    desk.press("h")
    finish_hook_jobs(desk)

    for told in ("/reload-plugins", "Trust all", "Copilot CLI", "hooks uninstall"):
        assert told in desk.words()


@pytest.mark.parametrize("installed", [True, False])
def test_an_empty_office_offers_hooks_only_if_they_are_missing(open_desk, installed):
    desk = open_desk(hooks=Hooks(lambda: installed, lambda: ""))

    desk.connect()
    finish_hook_jobs(desk)

    assert desk.panel(Welcome).offers_hooks is not installed


def test_a_failed_install_says_why_and_is_offered_again(open_desk):
    def install():
        raise InvalidInput("The folder is read-only.")

    desk = open_desk(hooks=Hooks(lambda: False, install))
    desk.connect()
    finish_hook_jobs(desk)

    desk.click(desk.spot(Welcome, Action.INSTALL_HOOKS))
    finish_hook_jobs(desk)

    assert "The folder is read-only." in desk.words()
    assert desk.panel(Welcome).offers_hooks


def test_a_lost_hub_greys_the_floor_says_since_when_and_keys_still_answer(desk):
    def is_grey():
        red, green, blue, _ = desk.window.surface.get_at((700, 400))
        return red == green == blue

    desk.report("Bo", Status.BLOCKED)
    lost = Lost(desk.feed.time, "It does not answer.")

    desk.feed.waiting.append(lost)
    desk.wait(90, step=10)
    assert is_grey()
    assert f"since {time.strftime('%H:%M:%S', time.localtime(lost.since))} (1m 30s)" in desk.words()
    desk.press("TAB", "e")
    assert desk.inspected == "Bo"
    desk.connect()

    assert not is_grey()
    assert desk.panel(LostHub) is None


def test_the_demo_is_labelled(open_desk):
    desk = open_desk(demo=True)
    desk.seat("Ada")

    for key in "wcr":
        desk.press(key)
        assert "DEMO" in desk.panel(TopBar).badges


def test_closed_panels_leave_nothing_behind(open_desk):
    desk = open_desk(floor=FloorOptions(hour=12, reduced_motion=True))
    desk.seat("Ada", "Bo")
    desk.stand_by("Bo")
    desk.wait(10, step=1)
    before = desk.pixels()

    desk.move_mouse(desk.spot(TopBar, Action.FIND))
    desk.press("e", "F1", "ESCAPE", "/", "ESCAPE", "ESCAPE", "ESCAPE", "c", "c", "r", "r")
    desk.move_mouse((600, 400))

    assert desk.pixels() == before


@pytest.mark.parametrize(
    ("size", "ui_scale"),
    [((320, 240), 1), ((640, 480), 1), ((800, 1280), 1), ((1280, 720), 4), ((2560, 1080), 1.5)],
)
def test_panels_fit_the_window_and_keep_apart(open_desk, size, ui_scale):
    desk = open_desk(size=size, floor=FloorOptions(hour=12, ui_scale=ui_scale))
    for number in range(8):
        desk.feed.report(f"N{number}", Status.BLOCKED, detail="why " * 100)
    desk.connect()
    window = desk.window.surface.get_rect()

    desk.press("TAB", "e", "/")
    assert window.contains(desk.sheet(Prompt).rect)
    desk.press("ESCAPE", "F1")

    rects = [desk.sheet(kind).rect for kind in (TopBar, Queue, Inspector)]
    assert all(map(window.contains, [*rects, desk.sheet(Help).rect]))
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_the_ui_scale_enlarges_panels(open_desk):
    heights = []
    for ui_scale in (1, 1.5):
        desk = open_desk(floor=FloorOptions(ui_scale=ui_scale))
        desk.settle()
        heights.append(desk.sheet(TopBar).rect.height)

    assert heights[1] == 1.5 * heights[0]
