from random import Random

import pygame
import pytest

from presence.agent import Request, RequestKind, Status
from presence.feed import Refused
from presence.stream import Lost
from world.floor.options import FloorOptions

KEYS = [
    *"eenctrrmo/=-wagbp1134",
    "ESCAPE",
    "ESCAPE",
    "RETURN",
    "TAB",
    "TAB",
    "SPACE",
    "F1",
    "BACKSPACE",
]
KEYS += ["UP", "DOWN", "LEFT", "RIGHT", "HOME", "END", "PAGEDOWN"]


def do_something(desk, random):
    point = [random.randrange(side) for side in desk.window.surface.size]
    match random.randrange(17):
        case 0 | 1 | 2 | 3:
            name, status = random.choice("ABCDEFGH"), random.choice(list(Status))
            kind, body = random.choice(list(RequestKind)), "a step\n" * random.randrange(90)
            request = Request(str(random.random()), kind, body, answerable=True)
            parent = "A" if name == "H" else None
            desk.report(name, status, request=request, parent=parent, task=name * 40)
        case 4 | 5:
            desk.click(point)
        case 6:
            desk.wheel(point, random.choice([-2, 1]))
        case 7:
            desk.type(random.choice(["a", "日本", " "]))
        case 8:
            desk.feed.waiting.append(random.choice([Lost(desk.feed.time, "Gone."), Refused("No.")]))
            desk.wait(20, step=10)
        case 9:
            desk.connect(random.choice(["me", None]))
        case 10:
            desk.feed.open_room(room := random.choice("xy"), slices=["one", "two"])
            desk.feed.post(room, "a word " * random.randrange(1, 90))
            desk.settle()
        case _:
            desk.press(random.choice(KEYS))


@pytest.mark.parametrize("size", [(1, 1), (900, 45), (100, 700)])
def test_a_window_that_is_dragged_too_small_shows_what_fits(open_desk, size):
    desk, random = open_desk(size=size), Random(0)
    desk.seat("A", "B")
    desk.window.surface.fill("magenta")
    desk.press("TAB", "r", "r", "e")
    for _ in range(40):
        do_something(desk, random)
    desk.post(pygame.WINDOWSIZECHANGED)
    desk.settle()

    assert desk.window.surface.get_at((0, 0)) != pygame.Color("magenta")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_the_window_holds_what_a_fresh_drawing_would(open_desk, seed):
    random = Random(seed)
    size = random.choice([(640, 480), (900, 620)])
    desk = open_desk(size=size, floor=FloorOptions(hour=12, reduced_motion=True))

    for step in range(150):
        do_something(desk, random)
        if desk.stage.view != "drill":
            screen = desk.screen
            screen.draw(desk.window.surface, desk.feed.time)
            fresh = desk.window.surface.copy()
            fresh.fill("magenta", screen.floor.rect)
            screen.floor.invalidate()
            screen.draw(fresh, desk.feed.time)
            assert pygame.image.tobytes(fresh, "RGB") == desk.pixels(), f"step {step}"
