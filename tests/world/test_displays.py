"""X displays that are not of the usual 24 bits, as over VNC or on a 10-bit monitor."""

import os
import subprocess
from contextlib import ExitStack, suppress

import pygame
import pytest

from presence.agent import Status
from presence.stream import Lost
from tests.rig.box import needs
from world.window import NoDisplay


@pytest.fixture
def use_display(monkeypatch):
    needs("Xvfb")

    def start(bits):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"1280x800x{bits}", "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        servers.enter_context(server)
        servers.callback(server.terminate)
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        monkeypatch.delenv("SDL_FRAMEBUFFER_ACCELERATION", raising=False)
        pygame.display.quit()

    with ExitStack() as servers:
        yield start


def test_every_view_is_drawn_in_16_bits(use_display, open_desk):
    use_display(16)
    desk = open_desk()
    desk.seat(*(f"N{number}" for number in range(60)))
    desk.report("Bo", Status.BLOCKED)
    desk.feed.waiting.append(Lost(desk.feed.time, "Gone."))
    desk.press("-", "-", "-", "TAB", "r", "r", "c")

    assert desk.window.surface.get_bitsize() == 16
    assert "1 blocked" in desk.words()


def test_a_10_bit_display_is_left_to_opengl(use_display, open_desk):
    use_display(30)
    with suppress(NoDisplay):  # This machine may have no OpenGL.
        open_desk()

    assert "SDL_FRAMEBUFFER_ACCELERATION" not in os.environ


def test_a_display_that_cannot_be_drawn_on_is_named_with_the_other_views(
    use_display, open_desk, monkeypatch
):
    use_display(30)
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")

    with pytest.raises(NoDisplay, match=r"(?s)cannot show a window.*wall --serve"):
        open_desk()
