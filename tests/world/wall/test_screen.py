"""The wall, as seen from across a room."""

import gc
import random
import tracemalloc
from functools import cache, lru_cache
from itertools import count
from statistics import fmean as mean

import pygame
import pytest
from msgspec.structs import replace
from pygame import Rect

from presence.agent import Seat, Status
from presence.limits import DAY, HOUR
from presence.selection import Selection
from presence.stream import Change, Lost, Resumed
from tests.world.floor.scenes import (
    NOW,
    PROJECTS,
    agent,
    crowd,
    overlaps,
    result,
    rgb,
    room,
    subagent,
)
from tests.world.wall.walls import Wall
from world.ui import text
from world.wall.paging import PAGE_SECONDS

SHRUNK = (240, 135)
# Viénot, Brettel and Mollon's deuteranope, on linear RGB.
DEUTERANOPE = ((0.29275, 0.70725, 0), (0.29275, 0.70725, 0), (-0.02234, 0.02234, 1))


def in_colour(pixel):
    return pixel


def in_grey(pixel):
    return [0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2]] * 3


def as_a_deuteranope(pixel):
    linear = [(level / 255) ** 2.2 for level in pixel]
    mixed = (sum(w * level for w, level in zip(row, linear, strict=True)) for row in DEUTERANOPE)
    return [255 * max(level, 0) ** (1 / 2.2) for level in mixed]


def extremes(wall, rects, vision):
    """In the 7x7 shrunken pixels round each rect, the level of the lightest and darkest few."""
    small = pygame.transform.smoothscale(wall.surface, SHRUNK)
    level = cache(lambda x, y: sum(vision(small.get_at((x, y))[:3])) / 3)
    light, dark = [], []
    for x, y in (Rect(rect).center for rect in rects):
        left, top = Rect(x // 8 - 3, y // 8 - 3, 7, 7).clamp(small.get_rect()).topleft
        levels = sorted(level(left + dx, top + dy) for dx in range(7) for dy in range(7))
        light.append(mean(levels[-8:]))
        dark.append(mean(levels[:8]))
    return light, dark


@pytest.mark.parametrize("agents", [12, 50, 200, 1000])
def test_at_240x135_every_blocked_agent_is_distinct_from_every_working_one(agents):
    """One threshold on lightness alone must part them: a collar is darker than any working
    agent and its desk, or, in the dim overview, lighter."""
    everyone = crowd(agents)
    wall = Wall(everyone)
    markers = [
        each["marker"] for each in wall.screen.layout()["agents"] if each["status"] == "blocked"
    ]
    # Measured with no marker about, so that those next to one count too.
    calm = Wall([replace(each, status=Status.WORKING, unseen=None) for each in everyone])
    bodies = [each["rect"] for each in calm.screen.layout()["agents"]]
    assert markers

    for vision in (in_colour, in_grey, as_a_deuteranope):
        blocked_light, blocked_dark = extremes(wall, markers, vision)
        working_light, working_dark = extremes(calm, bodies, vision)
        lighter = min(blocked_light) - max(working_light)
        darker = min(working_dark) - max(blocked_dark)
        assert max(lighter, darker) >= 15, vision.__name__


def test_30_agents_in_8_projects_with_10_subagents_stay_at_2x():
    # No project shares a pod, which is the most room that they can take.
    seats = [
        (project, number)
        for project, size in enumerate([5, 5, 5, 5, 5, 2, 2, 1])
        for number in range(size)
    ]
    pods = {key: pod for pod, key in enumerate(dict.fromkeys((p, n // 4) for p, n in seats))}
    everyone = [
        agent(index, project=PROJECTS[project], seat=Seat(pods[project, number // 4], number % 4))
        for index, (project, number) in enumerate(seats)
    ]
    wall = Wall(everyone + [subagent(100 + n, everyone[3 * n]) for n in range(10)])

    assert wall.screen.floor.camera.lens.zoom == 2
    assert_everyone_is_in_view(wall, 40)


def assert_everyone_is_in_view(wall, agents):
    layout, floor = wall.screen.layout(), wall.screen.floor.rect
    rects = [Rect(drawn["rect"]) for drawn in layout["agents"]]
    assert len({rect.topleft for rect in rects}) == agents
    assert all(floor.contains(rect) for rect in rects)
    assert all(floor.contains(drawn["marker"]) for drawn in layout["agents"] if drawn["marker"])
    assert overlaps(layout) == []


@pytest.mark.parametrize(
    ("size", "zoom"),
    [((1280, 720), 2), ((1920, 1080), 2), ((3840, 2160), 4), ((3440, 1440), 3), ((1080, 1920), 2)],
    ids=["720p", "1080p", "4K", "ultrawide", "portrait"],
)
def test_every_shape_of_screen_shows_everyone_and_a_queue(size, zoom):
    wall = Wall(crowd(30), size=size)
    assert wall.screen.floor.camera.lens.zoom == zoom
    assert_everyone_is_in_view(wall, 30)
    assert len(wall.names) >= 4

    wall = Wall(crowd(400), size=size)
    assert_everyone_is_in_view(wall, 400)
    assert len(wall.names) >= 6


@pytest.mark.parametrize("size", [(240, 240), (8192, 240), (240, 2000)])
def test_an_absurd_shape_still_draws(size):
    assert Wall(crowd(60), size=size, ui_scale=4).names


def test_unused_rooms_are_cropped_before_a_scale_step_is_dropped():
    wall = Wall(crowd(60))
    floor = wall.screen.floor

    assert floor.office.bounds.width * 2 > floor.rect.width
    assert floor.camera.lens.zoom == 2
    assert_everyone_is_in_view(wall, 60)


def test_nobody_wanders_into_a_room_that_is_cropped():
    wall = Wall([agent(number, Status.IDLE, since=NOW - 999) for number in range(60)])
    lens = wall.screen.floor.camera.lens

    assert lens.cutouts
    assert_everyone_is_in_view(wall, 60)


def test_five_thousand_are_all_shown_and_markers_keep_their_size():
    few, many = (Wall([*map(agent, range(n)), agent(n, Status.BLOCKED)]) for n in (7, 4998))
    sizes = [
        [each["marker"][2:] for each in wall.screen.layout()["agents"] if each["marker"]]
        for wall in (few, many)
    ]

    assert sizes[0] == sizes[1]
    assert_everyone_is_in_view(many, 4999)


def test_the_queue_gives_name_project_reason_and_wait_most_urgent_first():
    wall = Wall(
        [
            agent(0, Status.DONE, since=NOW - 900),
            agent(1, Status.BLOCKED, since=NOW - 5),
            agent(2, Status.BLOCKED, since=NOW - 65, reason="Bash: make", project="docs"),
            agent(3, Status.FAILED),
            agent(4),
        ]
    )
    first, reading = wall.screen.reading.cards[0], wall.screen.reading

    assert wall.names == ["Cleo", "Basil", "Dara", "Ada"]
    assert (first.project, first.reason, first.wait) == ("docs", "Bash: make", "1m 05s")
    assert (reading.title, reading.clock) == ("4 need you", "12:00")
    assert +reading.counts == {"blocked": 2, "failed": 1, "done": 1, "working": 1}


def test_the_queue_is_in_type_of_at_least_28_px_at_1080p(monkeypatch):
    sizes, render = {}, text.render_line

    def spy(words, style):
        sizes[words] = style.size
        return render(words, style)

    monkeypatch.setattr(text, "render_line", spy)
    Wall([agent(status=Status.BLOCKED, reason="Bash: make")])

    assert min(sizes[words] for words in ("Ada", "api", "Bash: make", "0s")) >= 28


def test_a_long_queue_pages_says_how_many_more_and_keeps_the_blocked_on_show():
    everyone = [agent(n, Status.BLOCKED if n < 2 else Status.DONE) for n in range(14)]
    wall = Wall(everyone)
    assert wall.screen.reading.footer == "8 more · page 1 of 3"

    seen = set()
    for _ in range(3):
        assert wall.names[:2] == ["Ada", "Basil"]
        seen.update(wall.names)
        wall.wait(PAGE_SECONDS)
    assert seen == {record.name for record in everyone}


@pytest.mark.parametrize(("blocked", "reasons"), [(6, 6), (8, 7), (13, 0)])
def test_cards_shrink_so_that_every_blocked_agent_is_on_every_page(blocked, reasons, monkeypatch):
    everyone = [
        agent(n, Status.BLOCKED, since=NOW - 99 + n, reason=f"why {n}", project=f"p{n}")
        for n in range(blocked)
    ]
    drawn, render = set(), text.render_line
    monkeypatch.setattr(text, "render_line", lambda *line: drawn.add(line[0]) or render(*line))
    wall = Wall(everyone + [agent(n, Status.DONE) for n in range(20, 23)])
    wall.screen.floor.draw = lambda surface: []
    drawn.clear()
    wall.stage.resize(wall.surface.size)

    seen = set()
    for _ in range(3):
        wall.wait(PAGE_SECONDS)
        assert wall.names[:blocked] == [record.name for record in everyone]
        seen.update(wall.names)
    assert len(seen) == blocked + 3
    assert [record for record in everyone if record.reason in drawn] == everyone[:reasons]


@pytest.mark.parametrize(("blocked", "cards"), [(5, 6), (20, 14), (45, 6)])
def test_cards_stay_whole_for_a_few_blocked_and_for_a_throng(blocked, cards):
    everyone = [agent(n, Status.BLOCKED if n < blocked else Status.DONE) for n in range(48)]

    assert len(Wall(everyone).names) == cards


def test_a_private_wall_is_the_same_whatever_the_agents_are_doing():
    def wall(secret, private):
        words = {"task": secret, "reason": secret, "detail": secret, "reply": secret}
        everyone = [agent(n, status, **words) for n, status in enumerate(list(Status)[:5])]
        return rgb(Wall(everyone, private=private).surface)

    assert wall("one thing", private=True) == wall("quite another", private=True)
    assert wall("one thing", private=False) != wall("quite another", private=False)


def test_one_project_leaves_the_others_off_the_floor_the_queue_and_the_counts():
    ours, theirs = agent(0, Status.BLOCKED, project="docs"), agent(1, Status.BLOCKED)
    wall = Wall([ours, theirs], only=Selection(project="docs"))
    assert wall.names == ["Ada"]
    assert [drawn["id"] for drawn in wall.screen.layout()["agents"]] == [ours.id]

    wall.change(replace(ours, project="api"))
    assert wall.names == []
    assert not +wall.screen.reading.counts


def test_before_the_first_word_from_the_hub_it_does_not_say_all_clear():
    wall = Wall(None)
    wall.wait(0)

    assert wall.screen.reading.title == "Connecting"


def test_a_lost_hub_greys_the_wall_says_since_when_and_recovers_by_itself():
    everyone = [agent(0, Status.BLOCKED), agent(1)]
    wall, unbroken = Wall(everyone), Wall(everyone)
    wall.wait(20)
    wall.tell(Lost(NOW + 10, "The hub stopped answering."))
    wall.wait(600)

    assert wall.screen.reading.cards[0].wait == "10s"
    assert any("10s" in label["text"] for label in wall.screen.layout()["labels"])
    assert wall.screen.notice.startswith("Hub lost since ")
    small = pygame.transform.smoothscale(wall.surface, SHRUNK)
    pixels = (small.get_at((x, y))[:3] for x in range(240) for y in range(135))
    assert max(max(pixel) - min(pixel) for pixel in pixels) < 30

    wall.tell(Resumed(1, wall.feed.time, []))
    unbroken.wait(620)
    assert rgb(wall.surface) == rgb(unbroken.surface)


def test_what_is_repainted_is_enough():
    wall, dice = Wall(crowd(40)), random.Random(1)
    display = wall.surface.copy()
    for step in range(60):
        record = agent(dice.randrange(40), dice.choice(list(Status)[:5]), since=wall.feed.time)
        rects = wall.tell(Lost(NOW, "")) if step % 20 == 9 else wall.change(record)
        if step % 4 == 1:
            rooms = [room(f"r{dice.randrange(5)}", [record], step % 7, 7, active=step)]
            rects += wall.tell(Change(1, [], rooms=rooms))
        display.blits((wall.surface, rect, rect) for rect in rects + wall.wait(1.3))
    wall.surface.fill("magenta")
    wall.stage.resize(wall.surface.size)
    wall.wait(0)

    assert rgb(display) == rgb(wall.surface)


def come_and_go(wall, days, serial, drawn):
    """Every two hours 18 agents leave, and 18 that were never seen before arrive."""
    for _ in range(int(days * DAY / (2 * HOUR))):
        now, records = wall.feed.time, []
        for number in (next(serial) for _ in range(18)):
            status = list(Status)[number % 5]
            fields = {"seat": Seat(*divmod(number % 52, 4)), "since": now, "heard": now}
            records.append(
                agent(number, status, project=f"p{number // 9}", watched=number % 2, **fields)
            )
            records.append(replace(result(number - 30), name=f"n{number}"))
            records.append(agent(number - 33, Status.GONE))
        wall.feed.send(Change(1, records))
        wall.stage.take(0)
        for seconds in (5, 2 * HOUR - 5):
            wall.feed.time += seconds
            if drawn:
                wall.stage.draw(wall.surface)


def held():
    """Bytes alive, apart from caches of a fixed size and those of the art's finite parts."""
    gc.unfreeze()
    for each in gc.get_objects():
        is_cache = type(each) is type(lru_cache(int))
        if is_cache and (each.cache_info().maxsize or each.__module__.startswith("sprites.")):
            each.cache_clear()
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


@pytest.mark.parametrize("drawn", [True, False], ids=["on show", "minimised"])
def test_a_week_of_agents_coming_and_going_leaves_memory_flat(drawn):
    wall, serial = Wall(size=(960, 540), hour=None), count(100)
    come_and_go(wall, 1, serial, drawn)
    tracemalloc.start()
    try:
        come_and_go(wall, 1, serial, drawn)
        before = held()
        come_and_go(wall, 5, serial, drawn)
        grown = held() - before
    finally:
        tracemalloc.stop()

    # 1,080 agents came and went: a key kept for each would be 60 kB.
    assert grown < 50_000
