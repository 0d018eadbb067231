import pygame
import pytest

from tests.world.desk import Desk


@pytest.fixture
def open_desk(tmp_path):
    """Opens a window. It has heard nothing from its feed until `connect`."""
    yield lambda *args, **options: Desk(tmp_path / "drills", *args, **options)
    pygame.display.quit()


@pytest.fixture
def desk(open_desk):
    """In the office, connected, with three agents at work."""
    desk = open_desk()
    desk.seat("Ada", "Bo", "Cy")
    return desk
