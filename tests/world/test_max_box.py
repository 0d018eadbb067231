import threading

import pygame
import pytest

from presence.errors import InvalidInput
from world.conversation import Conversation, Remark, Tone
from world.floor.things import Thing, things_in
from world.inputs import Select
from world.panels.max_box import MaxBox
from world.panels.notices import Toast


class SlowMax:
    """Asks before he starts anything, and replies only when let."""

    def __init__(self):
        self.heard, self.forgot, self.may_reply = [], False, threading.Event()
        self.may_reply.set()

    def hear(self, words):
        assert self.may_reply.wait(10)
        self.heard.append(words)
        if words == "Yes":
            return Remark(Tone.DONE, "Started.", ("Room: login",))
        return Remark(Tone.CONFIRM, "Start 3 agents?")

    def forget(self):
        self.forgot = True


@pytest.fixture
def max_():
    return SlowMax()


@pytest.fixture
def desk(open_desk, max_):
    desk = open_desk(conversation=Conversation(lambda: max_))
    desk.seat("Ada")
    return desk


def tell(desk, words):
    desk.type(words)
    desk.press("RETURN")
    desk.finish_jobs("max")


def test_enter_opens_the_box_and_a_confirmation_needs_its_own_yes(desk, max_):
    desk.press("RETURN")

    tell(desk, "three on login")
    assert "Start 3 agents?" in desk.words()
    desk.press("RETURN")
    assert max_.heard == ["three on login"]
    desk.press("TAB", "RETURN")
    desk.finish_jobs("max")

    assert "Started. Room: login" in desk.words()


def test_the_window_goes_on_while_he_thinks_and_a_yes_typed_ahead_is_not_sent(desk, max_):
    max_.may_reply.clear()
    desk.press("RETURN")

    for words in ("three on login", "Yes"):
        desk.type(words)
        desk.press("RETURN")
    assert "One moment" in desk.words()
    max_.may_reply.set()
    desk.finish_jobs("max")

    assert max_.heard == ["three on login"]
    assert desk.panel(MaxBox).box.value == "Yes"


@pytest.mark.parametrize("asked_yet", [True, False])
def test_closing_the_box_drops_his_question(desk, max_, asked_yet):
    max_.may_reply.clear()
    desk.press("RETURN")
    desk.type("three on login")
    desk.press("RETURN")
    if asked_yet:
        max_.may_reply.set()
        desk.finish_jobs("max")

    desk.press("ESCAPE")
    max_.may_reply.set()
    desk.finish_jobs("max")
    desk.press("RETURN")

    assert max_.forgot
    assert desk.panel(MaxBox).offers == ()


def test_an_outcome_that_comes_after_the_box_is_closed_is_still_told(desk, max_):
    desk.press("RETURN")
    tell(desk, "three on login")
    max_.may_reply.clear()

    desk.click(desk.spot(MaxBox, Select("offers", "Yes")))
    desk.press("ESCAPE")
    max_.may_reply.set()
    desk.finish_jobs("max")

    assert desk.panel(Toast).words == "Max: Started."


def test_bad_settings_are_told_in_the_box(open_desk):
    def make_max():
        raise InvalidInput("settings.toml: no such project folder.")

    desk = open_desk(conversation=Conversation(make_max))
    desk.press("RETURN")

    tell(desk, "hello")

    assert "no such project folder" in desk.words()


def test_e_at_reception_opens_the_box(desk):
    floor = desk.screen.floor
    body = next(it.rect for it in things_in(floor.office) if it.thing is Thing.MAX)
    floor.player.jump_to((body.centerx, body.bottom + 24))
    desk.move_mouse((0, 0))

    desk.press("e")

    assert desk.panel(MaxBox)


def test_a_sentence_can_be_edited_in_its_middle(desk):
    desk.press("RETURN")

    desk.type("put to on it")
    desk.press("HOME", "DELETE", *["RIGHT"] * 4)
    desk.type("w")
    desk.press("END", "BACKSPACE", "LEFT")
    pygame.scrap.put_text("the\nb")
    desk.press("v", mod=pygame.KMOD_LCTRL)

    assert desk.panel(MaxBox).box.value == "ut two on the bi"
