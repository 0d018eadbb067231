from contextlib import ExitStack

import pytest

from tests.world.desk import Desk


@pytest.fixture
def open_desk(tmp_path):
    """Opens a window. It has heard nothing from its feed until `connect`."""
    with ExitStack() as windows:

        def open_one(*args, **options):
            desk = Desk(tmp_path / "drills", *args, **options)
            windows.callback(desk.window.close)
            return desk

        yield open_one


@pytest.fixture
def desk(open_desk):
    """Just inside the door of an office in which three agents are at work."""
    desk = open_desk()
    desk.press("ESCAPE")  # Any key keeps the player from being shown to the desks.
    desk.seat("Ada", "Bo", "Cy")
    return desk
