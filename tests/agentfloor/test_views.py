"""How a window is put together from flags, settings and a feed."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from agentfloor.settings import ViewSettings
from agentfloor.view_flags import Flags
from agentfloor.views import show, view_options
from presence.errors import AgentfloorError
from relay.home import Home
from tests.rig.product import COMMAND
from tests.world.desk import ScriptedFeed
from world.window import Window


def test_flags_win_over_settings():
    home = Home.find()
    settings = ViewSettings(map="mine.tmx", reduced_motion=True, ui_scale=2)
    flags = Flags(map=Path("other.tmx"), reduced_motion=False, ui_scale=1.5)

    kept, won = (view_options(f, settings, home, demo=False).floor for f in (Flags(), flags))

    assert (kept.map, kept.reduced_motion, kept.ui_scale) == (home.root / "mine.tmx", True, 2)
    assert (won.map, won.reduced_motion, won.ui_scale) == (Path("other.tmx"), False, 1.5)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("arguments", [[], ["compare"], ["demo"]])
def test_with_no_display_a_window_names_the_other_views_and_starts_nothing(arguments, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=60)

    assert done.returncode == 1
    assert "  agentfloor watch" in done.stderr
    assert not Home.find().root.exists()


def test_the_install_key_is_wired_to_the_installers(home, monkeypatch):
    monkeypatch.setenv("PATH", "")
    hooks = view_options(Flags(), ViewSettings(), Home.find(), demo=False).hooks
    with pytest.raises(AgentfloorError, match="No agent CLI"):
        hooks.install()
    (home / ".claude").mkdir()
    assert not hooks.installed()

    assert "hooks uninstall" in hooks.install()

    assert hooks.installed()
    assert Home.find().hook.exists()


def test_the_first_frame_is_presented_before_the_feed_is_opened(monkeypatch):
    order = []
    monkeypatch.setattr(Window, "present", lambda window, rects: order.append("frame"))

    def open_feed(home):
        order.append("feed")
        pygame.event.post(pygame.event.Event(pygame.QUIT))
        return ScriptedFeed()

    show(open_feed, "walk", Flags(size=(800, 600)))

    assert order[:2] == ["frame", "feed"]
