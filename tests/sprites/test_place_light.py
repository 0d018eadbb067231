"""Light by time of day."""

from itertools import pairwise

import pygame
import pytest

from sprites.place import light

DAY = [tenth / 10 for tenth in range(241)]


def is_clear(surface):
    return not surface.get_bounding_rect()


def test_the_office_is_untinted_by_day_and_warm_but_never_dark_at_night():
    night = light.tint(2)

    assert light.tint(12) == pygame.Color("white")
    assert night.r > night.b
    assert min(min(light.tint(hour)[:3]) for hour in DAY) >= 0.75 * 255


def test_the_sky_never_jumps_even_at_midnight():
    for before, after in pairwise(light.sky(hour) for hour in [*DAY, 0.1]):
        for one, other in zip(before, after, strict=True):
            assert max(abs(a - b) for a, b in zip(one, other, strict=True)) < 16


@pytest.mark.parametrize("size", [(1, 1), (42, 22), (200, 7)])
def test_a_window_of_any_size_is_filled_and_is_darker_at_night(size):
    noon, night = (light.window_view(size, hour) for hour in (12, 0))

    assert pygame.mask.from_surface(noon, 254).count() == size[0] * size[1]
    assert sum(pygame.transform.average_color(night)) < sum(pygame.transform.average_color(noon))


def test_sunlight_falls_by_day_and_lamps_glow_by_night():
    assert not is_clear(light.sunlight((56, 26), 12))
    assert is_clear(light.sunlight((56, 26), 23))
    assert is_clear(light.lamp_glow(12))
    assert not is_clear(light.lamp_glow(23))


@pytest.mark.parametrize(
    ("hour", "minute", "covered"),
    [(12, 0, (6, 1, 1, 6)), (3, 0, (6, 1, 4, 6)), (21, 0, (3, 1, 4, 6)), (18, 30, (5, 6, 2, 6))],
)
def test_the_clocks_hands_tell_the_time(hour, minute, covered):
    assert light.clock_hands((13, 13), hour, minute).get_bounding_rect() == covered
