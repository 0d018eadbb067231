from functools import partial

import pygame
import pytest

from presence import board, mirrors
from presence.agent import Status
from presence.room import EVERYONE, NOBODY
from presence.room_calls import Channels, Line
from presence.selection import Selection
from tests.world.desk import ME, voice_of
from tests.world.test_text import HOSTILE
from world.floor.things import Thing, things_in
from world.inputs import Select
from world.panels.inspector import Inspector
from world.panels.queue import Queue
from world.rooms.board import BoardPanel
from world.rooms.chat import AUDIENCES, Chat
from world.rooms.frame import ROOMS


@pytest.fixture
def team(desk):
    desk.feed.open_room("theme", "Ada", "Bo", mission="Add a dark mode", slices=["css", "docs"])
    desk.settle()
    return desk


def post(desk, words):
    desk.type(words)
    desk.press("RETURN")
    return desk.feed.messages[-1] if desk.feed.messages else None


def test_with_no_rooms_it_says_how_to_open_one_and_then_shows_the_first(desk):
    desk.press("g")
    assert "agentfloor room open" in desk.words()

    desk.feed.open_room("theme")
    desk.settle()

    assert desk.panel(Chat).room.name == "theme"


def test_the_chat_shows_whole_messages_who_they_were_for_and_what_is_pending(team):
    team.report("Bo", Status.WORKING, unreachable="")
    team.feed.post("theme", "word " * 60 + "the-end", "Bo", by="Ada")
    team.press("g")

    for words in ("Add a dark mode", "the-end", "to Bo", "Pending for Bo: is working"):
        assert words in team.words()
    team.feed.deliver("theme", "Bo")
    team.settle()

    assert "Pending" not in team.words()


@pytest.mark.parametrize(
    ("tabs", "typed", "audience"),
    [
        (0, "hello", None),
        (1, "hello", EVERYONE),
        (2, "hello", NOBODY),
        (3, "hello", "Ada"),
        (1, "@bo, @Ada hello", "Bo,Ada"),
    ],
)
def test_a_post_is_addressed_by_tab_or_by_names_at_its_start(team, tabs, typed, audience):
    team.press("g", *["TAB"] * tabs)

    message = post(team, typed)

    assert (message.text, message.audience, message.sender) == ("hello", audience, ME)
    assert team.panel(Chat).draft.box.value == ""


def test_clicks_address_several_and_delivery_is_shown_only_once_seen(team):
    team.press("g")
    for name in ("Ada", "Bo"):
        team.click(team.spot(Chat, Select(AUDIENCES, name)))

    assert post(team, "hello").audience == "Ada,Bo"
    assert "Delivered" not in team.words()
    team.feed.deliver("theme", "Ada")
    team.settle()

    assert "Pending for Bo ✓ Delivered to Ada" in team.words()


def test_a_late_joiner_is_not_said_to_have_got_an_earlier_message(team):
    team.press("g", "TAB")
    post(team, "hello")

    team.feed.tell(team.feed.office.rooms.join("theme", voice_of("Cy")))
    team.settle()

    assert "Delivered" not in team.words()


def test_a_refused_post_says_why_and_keeps_its_words(team):
    team.press("g")

    assert post(team, "@Zed hello") is None

    assert "'Zed' is not in theme" in team.words()
    assert team.panel(Chat).draft.box.value == "@Zed hello"


def test_a_post_that_is_refused_after_the_panel_is_closed_keeps_its_words_too(team):
    team.press("g")
    team.type("@Zed hello")
    team.key_down("RETURN")
    team.press("ESCAPE", "g")

    assert team.panel(Chat).draft.box.value == "@Zed hello"


def test_each_room_keeps_its_own_draft_even_when_closed(team):
    team.feed.open_room("zoo")
    team.press("g")
    team.type("for theme")

    team.press("DOWN")
    assert team.panel(Chat).draft.box.value == ""
    team.click(team.spot(Chat, Select(ROOMS, "theme")))
    team.press("ESCAPE", "g")

    assert team.panel(Chat).draft.box.value == "for theme"


def test_it_says_why_wake_ups_stopped_and_a_post_resumes_them(team):
    team.press("g")
    for name in ("Ada", "Bo") * 2:
        team.feed.post("theme", "Thanks!", by=name)
    team.settle()

    assert "only acknowledging each other" in team.words()
    post(team, "Back to work")

    assert "only acknowledging" not in team.words()


def test_closed_and_read_only_rooms_are_marked_and_take_no_post(team):
    rooms = team.feed.office.rooms
    team.feed.tell(rooms.close("theme", voice_of(None), team.feed.time))
    channels = Channels("Kanban Code", "studio", {"ops": [Line("ana", True)]})
    team.feed.tell(mirrors.keep_channels(rooms, ME, channels, team.feed.time))
    team.settle()

    team.press("g")
    marks = [(entry.title, entry.mark) for entry in team.panel(Chat).frame.entries]
    assert marks == [("#ops", "read-only"), ("#theme", "closed")]
    assert post(team, "hello") is None
    team.press("DOWN")

    assert post(team, "hello") is None
    assert "This room is closed." in team.words()


def test_a_room_that_closes_in_mid_sentence_turns_no_letter_into_a_command(team):
    team.press("g")
    team.type("pl")

    team.feed.tell(team.feed.office.rooms.close("theme", voice_of(None), team.feed.time))
    team.press("e", "c")

    assert team.panel(Chat)


def test_a_view_token_reads_but_cannot_post_or_message(team):
    team.connect(acts_as=None)

    team.press("g")
    assert post(team, "hello") is None
    team.press("ESCAPE")
    team.stand_by("Cy")
    team.press("p")

    assert team.panel(Chat) is None
    assert "view token" in team.words()


def test_scrolling_back_reaches_the_first_message_and_news_does_not_move_the_page(team):
    for number in range(70):
        team.feed.post("theme", f"line-{number}.")
    team.press("g")
    assert "line-69." in team.words()

    team.press(*["PAGEUP"] * 18)
    assert "line-0." in team.words()
    team.feed.post("theme", "fresh")
    team.settle()
    assert "line-0." in team.words()
    team.press(*["PAGEDOWN"] * 18)

    assert "fresh" in team.words()


def test_what_was_said_while_the_hub_was_lost_appears_on_reconnecting(team):
    team.press("g")

    for number in range(12):
        team.feed.post("theme", f"line-{number}.")
    team.connect()

    assert len(team.panel(Chat).messages) == 12


def test_the_board_shows_who_holds_what_as_it_changes(team):
    rooms = team.feed.office.rooms
    team.press("b")
    assert "FREE · 2" in team.words()

    for name, move in (("Ada", board.claim), ("Ada", board.finish)):
        team.feed.tell(rooms.on_board("theme", voice_of(name), partial(move, name="css")))
    team.feed.tell(rooms.on_board("theme", voice_of("Bo"), partial(board.claim, name="docs")))
    team.settle()

    assert "1 of 2 finished" in team.words()
    assert "CLAIMED · 1 docs Bo FINISHED · 1 css Ada" in team.words()
    team.press("g")
    team.press("b", mod=pygame.KMOD_LCTRL)
    assert team.panel(BoardPanel)


@pytest.mark.parametrize(("thing", "kind"), [(Thing.SCREEN, Chat), (Thing.WHITEBOARD, BoardPanel)])
def test_e_or_a_click_at_the_meeting_rooms_screen_and_whiteboard_opens_them(team, thing, kind):
    floor = team.screen.floor
    face = next(it.rect for it in things_in(floor.office) if it.thing is thing)
    floor.player.jump_to((face.centerx, face.bottom + 20))
    team.move_mouse((0, 0))

    team.press("e")
    assert team.panel(kind).room.name == "theme"
    team.press("ESCAPE")
    team.click(floor.camera.rect_to_screen(face).center)

    assert team.panel(kind)


def test_one_agent_is_messaged_from_the_inspector_which_shows_how_far_it_got(desk):
    desk.report("Cy", Status.IDLE, unreachable="its CLI has no way in")
    desk.stand_by("Cy")

    desk.press("e", "p")
    assert post(desk, "@Bo is waiting").text == "@Bo is waiting"
    desk.press("ESCAPE")
    assert "Pending: cannot be woken: its CLI has no way in" in desk.words()
    desk.feed.deliver("@cy", "Cy")
    desk.settle()

    assert desk.panel(Inspector).exchange.state == "Delivered"


def test_a_member_outside_the_filter_is_not_said_to_have_left(open_desk):
    desk = open_desk(selection=Selection(project="shop"))
    desk.feed.report("Di", Status.IDLE, project="docs")
    desk.feed.open_room("theme", "Di")
    desk.feed.post("theme", "hello", "Di")
    desk.seat("Ada")

    desk.press("g")

    assert "Pending for Di: has not taken it yet" in desk.words()


def test_the_demos_rooms_are_labelled_as_scripted(open_desk):
    desk = open_desk(demo=True)
    desk.feed.open_room("theme")
    desk.seat("Ada")

    desk.press("g")

    assert desk.panel(Chat).frame.scripted


def test_it_leaves_the_queue_in_view(team):
    team.report("Cy", Status.BLOCKED)

    team.press("g")

    assert not team.sheet(Chat).rect.colliderect(team.sheet(Queue).rect)


@pytest.mark.parametrize("size", [(320, 240), (640, 480), (800, 1280)])
def test_hostile_text_and_a_full_room_fit_any_window(open_desk, size):
    desk = open_desk(size=size)
    names = [f"A-rather-long-name-{number}" for number in range(30)]
    for name in names:
        desk.feed.report(name, Status.IDLE)
    desk.feed.open_room("x" * 64, *names, mission="\u202e" + "m" * 3000, slices=["s" * 120, "日本"])
    for words in HOSTILE:
        desk.feed.post("x" * 64, words[:16_000] + ".", EVERYONE)
    desk.connect()
    window = desk.window.surface.get_rect()

    desk.press("g", "PAGEUP")
    desk.press("TAB", mod=pygame.KMOD_LSHIFT)
    assert window.contains(desk.sheet(Chat).rect)
    desk.press("b", mod=pygame.KMOD_LCTRL)

    assert window.contains(desk.sheet(BoardPanel).rect)
