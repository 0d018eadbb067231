"""Only what has changed is repainted, and that is always enough."""

import math
import random

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect, Surface

from presence.agent import Activity, Status
from tests.world.floor.scenes import NOW, Floor, agent, crowd, message, result, rgb, room, subagent

SMALL = (960, 640)


def something_happens(floor, dice, count):
    number = dice.randrange(count + 8)
    record = agent(number, dice.choice(list(Status)[:5]), since=floor.now - dice.randrange(200))
    match dice.randrange(10):
        case 0 | 1 | 2:
            return floor.show(replace(record, activity=dice.choice(list(Activity))))
        case 3 if floor.agents:
            return floor.remove(dice.choice(list(floor.agents.values())))
        case 4:
            return floor.show(dice.choice([subagent(number % 9, record), result(number)]))
        case 5:
            floor.view.steer(dice.randint(-1, 1), dice.randint(-1, 1))
        case 6:
            floor.view.selected = record.key
        case 7 if dice.random() < 0.3:
            floor.view.zoom(dice.choice([-2, -1, 1]))
            floor.view.greyed = dice.random() < 0.2
        case 8:
            members = [agent(n) for n in range(4)]
            said = [message(dice.choice(members), f"step {number}", dice.choice(["*", None]))]
            team = room("team", members, number % 5, 4, recent=tuple(said))
            return floor.show_rooms(team, said=said)
    floor.now += dice.choice([0.02, 0.1, 0.25, 1, 45])
    return floor.draw()


@pytest.mark.parametrize(
    ("seed", "count", "player", "size"),
    [
        (1, 44, True, SMALL),
        (2, 100, True, (701, 503)),
        (3, 44, False, (1440, 1080)),
        (4, 90, False, SMALL),
        (5, 300, False, SMALL),
    ],
)
def test_partial_repaints_equal_a_full_repaint(seed, count, player, size):
    dice = random.Random(seed)
    floor = Floor(crowd(count), size=size, player=player, hour=None if seed % 2 else 22)
    # What a display would hold if it were sent only the rects that `draw` returns.
    display = floor.surface.copy()
    for step in range(1, 121):
        display.blits((floor.surface, rect, rect) for rect in something_happens(floor, dice, count))
        if step % 5 == 0:
            floor.surface.fill("magenta")
            floor.view.invalidate()
            floor.view.draw(floor.surface)
            assert floor.pixels() == rgb(display), f"at step {step}"


def test_a_changed_record_repaints_only_its_own_desk():
    floor = Floor(everyone := [agent(number) for number in range(48)])
    rects = floor.show(replace(everyone[20], activity=Activity.RUN))

    assert rects
    assert floor.rect(everyone[20]).inflate(100, 60).contains(rects[0].unionall(rects))


def test_a_record_that_looks_the_same_repaints_nothing():
    floor = Floor([agent()])

    assert floor.show(agent(revision=2, detail="Read: another.py")) == []


def test_nothing_changes_before_the_time_that_the_view_names():
    floor = Floor(crowd(30))
    for _ in range(12):
        due = floor.view.next_change()
        assert due - floor.now == pytest.approx(0.25)
        floor.now = due - 0.01
        assert floor.draw() == []
        floor.now = due
        assert floor.draw()


def test_a_grey_floor_never_wakes_the_loop():
    floor = Floor(crowd(30))
    floor.view.greyed = True
    floor.draw()

    assert floor.view.next_change() == math.inf


def test_it_draws_only_inside_its_rect():
    floor = Floor(crowd(48), player=True)
    floor.surface = Surface((900, 700))
    floor.view.resize(rect := Rect(101, 53, 640, 481))
    floor.draw()

    floor.surface.fill("black", rect)
    assert not any(pygame.image.tobytes(floor.surface, "RGB"))


def test_the_light_follows_the_hour_and_the_clock_the_minute():
    noon, night, later = Floor(hour=12), Floor(hour=23), Floor(hour=12.1)
    clock = noon.view.camera.rect_to_screen(next(noon.view.office.fixtures("clock")).rect)

    brightness = [sum(pygame.transform.average_color(each.surface)[:3]) for each in (noon, night)]
    assert 0.7 * brightness[0] < brightness[1] < brightness[0]
    assert noon.pixels(clock) != later.pixels(clock)


def test_the_same_records_give_the_same_picture_in_any_order():
    everyone = [*crowd(60), *(subagent(100 + n, agent(n % 3)) for n in range(9))]
    everyone += [agent(70 + n, Status.IDLE, since=NOW - 999) for n in range(9)]

    assert Floor(everyone).pixels() == Floor(everyone[::-1]).pixels()


@pytest.mark.parametrize("zoom", [0, -2, -3])
def test_those_far_away_look_as_they_should_once_the_camera_comes(zoom):
    everyone = crowd(600)
    late, early = (Floor(everyone, SMALL, player=True, reduced_motion=True) for _ in range(2))
    early.view.go_to(everyone[590].key)
    for floor in (late, early):
        floor.view.zoom(zoom)
        floor.draw()
        floor.show(agent(591, Status.FAILED, project="moved"), agent(592, unhooked=True))
        floor.remove(everyone[589])
        floor.view.go_to(everyone[590].key)
        floor.wait(1, step=0.5)

    assert late.pixels() == early.pixels()


def test_a_floor_that_began_empty_is_framed_like_one_that_began_full():
    size, everyone = (1160, 1038), crowd(54)
    grown = Floor(size=size)
    grown.show(*everyone, seated=True)

    assert grown.pixels() == Floor(everyone, size=size).pixels()
    assert grown.view.camera.view.left >= 0
