from itertools import combinations

import pygame
import pytest

from presence.agent import Activity, RequestKind, Status
from sprites.icons import (
    BADGE_SIZE,
    BADGES,
    BEACON_SIZE,
    BEACONS,
    ICON_SIZE,
    ICONS,
    badge,
    beacon,
    icon,
)


def alphas(sprite):
    return pygame.image.tobytes(sprite, "RGBA")[3::4]


def greys(sprite):
    return pygame.image.tobytes(pygame.transform.grayscale(sprite), "RGBA")[0::4]


def differing(one, other, by=0):
    return sum(abs(a - b) > by for a, b in zip(one, other, strict=True))


def test_there_is_an_icon_for_every_request_status_and_activity():
    needed = {*RequestKind, *Status, *Activity, "silent", "unhooked"} - {Status.BLOCKED}

    assert set(ICONS) == needed


def test_there_is_a_beacon_for_everything_that_needs_you():
    assert set(BEACONS) == {*RequestKind, Status.FAILED, Status.DONE}


def test_all_are_one_size_and_can_be_colour_keyed():
    for drawing, names, size in (
        (icon, ICONS, ICON_SIZE),
        (beacon, BEACONS, BEACON_SIZE),
        (badge, BADGES, BADGE_SIZE),
    ):
        for name in names:
            assert drawing(name).size == size, name
            assert set(alphas(drawing(name))) == {0, 255}, name


def test_every_icon_has_its_own_silhouette():
    for one, other in combinations(ICONS, 2):
        assert differing(alphas(icon(one)), alphas(icon(other))) >= 8, (one, other)


def test_blocked_failed_and_done_beacons_are_three_shapes():
    for one, other in combinations(("question", "failed", "done"), 2):
        assert differing(alphas(beacon(one)), alphas(beacon(other))) >= 20, (one, other)


def test_the_kinds_of_request_can_be_told_apart_in_greyscale():
    for one, other in combinations(RequestKind, 2):
        assert differing(greys(beacon(one)), greys(beacon(other)), by=80) >= 12, (one, other)


@pytest.mark.parametrize("name", BEACONS)
def test_a_beacon_points_down_with_a_light_rim_round_a_dark_line(name):
    sprite = beacon(name)
    middle, bottom = sprite.width // 2, sprite.height - 1

    assert [x for x in range(sprite.width) if sprite.get_at((x, bottom)).a] == [middle]
    assert sprite.get_at((middle, bottom)).grayscale().r > 230
    assert sprite.get_at((middle, bottom - 1)).grayscale().r < 70


def test_each_cli_has_a_badge_that_tells_in_greyscale_and_any_other_shares_one():
    assert set(BADGES) == {"claude-code", "codex", "gemini", "opencode", "copilot", "other"}
    for one, other in combinations(BADGES, 2):
        assert differing(greys(badge(one)), greys(badge(other)), by=80) >= 4, (one, other)
    assert greys(badge("my-script")) == greys(badge("other"))
