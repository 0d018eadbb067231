"""Every test runs with a throw-away HOME and none of the caller's agent variables."""

import os
import signal

import pytest

FOREIGN_PREFIXES = (
    *("CLAUDE", "ANTHROPIC", "TMUX", "AGENTFLOOR_", "XDG_"),
    *("CODEX_", "GEMINI_", "OPENCODE", "COPILOT_"),
)
DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS")

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

# Under nohup or `&` these are ignored, and would be in the programs that tests send them to.
for number in filter(
    None, (getattr(signal, name, None) for name in ("SIGHUP", "SIGINT", "SIGQUIT"))
):
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    for name in list(os.environ):
        if name.startswith(FOREIGN_PREFIXES) or name in DESKTOP_VARIABLES:
            monkeypatch.delenv(name)
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("USERPROFILE", str(folder))
    monkeypatch.setenv("AGENTFLOOR_HOME", str(folder / "agentfloor"))
    return folder


@pytest.fixture
def product(home):
    from tests.rig.product import Product

    product = Product()
    yield product
    product.stop()


@pytest.fixture
def hub(home):
    from tests.rig.hub import LocalHub

    hub = LocalHub()
    yield hub
    hub.close()


@pytest.fixture
def machine(tmp_path):
    """Call it with a name, for a server or a laptop with a home of its own."""
    from tests.rig.team import Machine

    made = []

    def make(name, wrap=()):
        made.append(Machine(tmp_path / name, wrap))
        return made[-1]

    yield make
    for one in reversed(made):
        one.stop()
