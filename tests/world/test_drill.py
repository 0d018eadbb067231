import csv
from collections import Counter
from random import Random

import pygame
import pytest

from presence import rows
from presence.agent import Status
from presence.limits import PODS_PER_WING
from world.drill import pages, scenes, trials
from world.drill.trials import CROWDS, REPEATS, VIEWS, Round, Score, Trial
from world.ui.sheet import Pick


@pytest.fixture
def drill(desk):
    desk.press("c", "t", "RETURN")
    return desk


def start_round(desk):
    desk.click(desk.screen.sheets[0].rect.center)


def place_of(desk, status):
    screen = desk.screen
    agent = next(agent for agent in screen.scene.values() if agent.status is status)
    for sheet in screen.sheets:
        for rect, meaning in sheet.spots:
            if meaning == Pick(agent.key):
                return rect.move(sheet.rect.topleft).center
    return desk.figure(agent.id, screen.floor).center


@pytest.mark.parametrize("seed", range(5))
def test_a_scene_has_one_agent_that_needs_you_and_fits_one_floor(seed):
    agents, blocked = scenes.scene(CROWDS[-1], Random(seed), 1e9)

    assert len(agents) == CROWDS[-1]
    assert [row.key for a in agents.values() if (row := rows.row(a, 1e9)).needs_you] == [blocked]
    assert max(agent.seat.pod for agent in agents.values()) < PODS_PER_WING


def test_the_blocked_agent_may_be_anywhere_in_the_list_and_in_the_room():
    random, places, seats = Random(0), Counter(), Counter()
    for _ in range(240):
        agents, blocked = scenes.scene(8, random, 1e9)
        places[rows.by_latest_activity(agents.values()).index(agents[blocked])] += 1
        seats[sorted(agent.seat for agent in agents.values()).index(agents[blocked].seat)] += 1

    assert len(places) == len(seats) == 8
    assert max(*places.values(), *seats.values()) < 50


def test_both_views_get_the_same_rounds_in_random_order():
    one, other = (trials.schedule(Random(seed)) for seed in (1, 2))

    counted = Counter(played for played in one if not played.practice)
    assert counted == {Round(view, crowd): REPEATS for view in VIEWS for crowd in CROWDS}
    assert one != other


def test_a_score_is_the_median_of_right_picks_and_counts_the_wrong():
    picks = [(1.0, True), (0.1, False), (9.0, True), (2.0, True)]
    played = [Trial("room", 8, *pick) for pick in picks]

    assert trials.score(played, "room", 8) == Score(2.0, 1, 4)
    assert trials.score(played, "list", 8) == Score(None, 0, 0)


def test_a_whole_drill_ends_with_its_chart_and_a_csv(drill, tmp_path):
    while drill.screen.rounds:
        played = drill.screen.rounds[0]
        start_round(drill)
        drill.feed.time += 1 if played.view == "room" else 2
        wrong = (played.view, played.crowd) == ("list", 24)
        drill.click(place_of(drill, Status.WORKING if wrong else Status.BLOCKED))

    (path,) = (tmp_path / "drills").iterdir()
    saved = list(csv.DictReader(path.read_text().splitlines()))
    found = Counter(
        (r["view"], r["agents"], round(float(r["seconds"])), r["correct"]) for r in saved
    )
    assert found == {
        **{("room", crowd, 1, "1"): REPEATS for crowd in ("8", "24", "48")},
        **{("list", crowd, 2, "1"): REPEATS for crowd in ("8", "48")},
        ("list", "24", 2, "0"): REPEATS,
    }
    assert bar_area(drill, "list") == pytest.approx(bar_area(drill, "room") * 4 / 3, rel=0.08)


def bar_area(desk, view):
    chart = desk.screen.sheets[0].image
    return pygame.mask.from_threshold(chart, pages.INKS[view], (1, 1, 1, 255)).count()


@pytest.mark.parametrize("size", [(640, 440), (1280, 800), (700, 1200)])
def test_the_list_shows_everyone_without_scrolling(open_desk, size):
    desk = open_desk("compare", size)
    desk.press("t", "RETURN")
    desk.screen.rounds = [Round("list", CROWDS[-1])]

    start_round(desk)

    spots = [rect.move(s.rect.topleft) for s in desk.screen.sheets for rect, _ in s.spots]
    assert len(spots) == CROWDS[-1]
    assert all(map(desk.window.surface.get_rect().contains, spots))


def test_escape_leaves_with_nothing_saved_before_a_counted_round(drill, tmp_path):
    start_round(drill)

    drill.press("ESCAPE")

    assert drill.stage.view == "compare"
    assert not (tmp_path / "drills").exists()
