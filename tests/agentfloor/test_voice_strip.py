from contextlib import closing

import pygame
import pytest

from agentfloor.voice_strip import WindowVoice, caption_of
from relay.home import Home
from swarm.max import Kind, Reply
from swarm.tools import CloseRoom
from swarm.voice.status import Phase, Status, StatusBoard
from tests.rig.waiting import eventually
from tests.world.desk import Desk
from world.ui import colours
from world.voice_strip import VoiceStrip


class Key(WindowVoice):
    def __init__(self, home):
        super().__init__(home)
        self.events = []

    def press(self):
        self.events.append("press")

    def release(self):
        self.events.append("release")


@pytest.fixture
def board():
    Home.find().create()
    with closing(StatusBoard(Home.find().listening)) as shown:
        yield shown


@pytest.fixture
def voice():
    return Key(Home.find())


@pytest.fixture
def desk(tmp_path, voice):
    made = Desk(tmp_path)
    made.stage.voice = VoiceStrip(voice)
    made.seat("Ada")
    yield made
    made.window.close()


def lit(desk):
    surface = desk.window.surface
    return surface.get_at((180, surface.height - 12))[:3] == colours.ACCENT


def test_the_strip_comes_with_a_listener_covers_nobody_and_goes_with_it(desk, board):
    whole = desk.screen.floor.rect.copy()
    assert not lit(desk)

    board.show(microphone=True, hands_free=True)
    desk.settle()
    assert lit(desk)
    assert desk.screen.floor.rect.bottom == whole.bottom - 50

    board.close()
    desk.settle()
    assert not lit(desk)
    assert desk.screen.floor.rect == whole


def test_new_words_repaint_the_strip_and_not_the_floor(desk, board):
    board.show(microphone=True, hands_free=True)
    desk.settle()
    band = desk.window.surface.subsurface(0, 750, 1280, 50)
    before = pygame.image.tobytes(band, "RGB")
    desk.presented.clear()

    board.show_exchange("\0\x1b[2J" + "w" * 200_000, Reply(Kind.DONE, "\u200b日本語"))
    desk.settle()

    assert pygame.image.tobytes(band, "RGB") != before
    assert sum(rect.width * rect.height for rect in desk.presented) < 1280 * 100


def test_the_key_is_one_press_however_it_repeats(desk, voice):
    for _ in range(3):
        desk.key_down("v")
    desk.settle()
    assert voice.events == ["press"]

    desk.key_up("v")
    desk.settle()
    assert voice.events == ["press", "release"]


def test_leaving_the_window_lets_go_of_the_key(desk, voice):
    desk.key_down("v")
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.settle()

    assert voice.events == ["press", "release"]


def test_typing_or_pasting_does_not_turn_the_microphone_on(desk, voice):
    desk.press("v", mod=pygame.KMOD_LCTRL)
    desk.press("/", "v")

    assert voice.events == []


def test_without_the_extra_the_key_names_the_command(monkeypatch):
    monkeypatch.setattr("agentfloor.extras.find_spec", lambda _: None)
    voice = WindowVoice(Home.find())

    voice.press()

    caption = eventually(voice.caption)
    assert "[voice]" in caption.heard
    assert not caption.live


def test_the_key_leaves_the_microphone_to_a_hands_free_listener(board):
    board.show(microphone=True, hands_free=True)
    voice = WindowVoice(Home.find())

    voice.press()

    assert eventually(lambda: "No key is needed" in voice.caption().heard)
    assert voice.caption().live


@pytest.mark.parametrize(
    ("status", "state", "live"),
    [
        (Status(microphone=True, hands_free=True), "Listening for “Max”", True),
        (Status(Phase.LOADING, microphone=True), "Listening", True),
        (Status(Phase.LOADING, hands_free=True), "Getting ready", False),
        (Status(hands_free=True, note="No microphone"), "Microphone off", False),
    ],
)
def test_it_is_lit_exactly_while_the_microphone_is_on(status, state, live):
    caption = caption_of(status, private=False)

    assert (caption.state, caption.live) == (state, live)


@pytest.mark.parametrize("kind", list(Kind))
def test_a_private_wall_shows_nobodys_words(board, kind):
    board.show_exchange("close secret", Reply(kind, "secret", CloseRoom("secret")), note="secret")

    assert "secret" in repr(caption_of(board.status, private=False))
    assert "secret" not in repr(caption_of(board.status, private=True))
