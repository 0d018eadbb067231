"""The office's furniture and monitors."""

import pygame
import pytest

from sprites.place import catalog, desk, tray
from sprites.place.monitors import FRAMES, Screen, monitor


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def colours(surface):
    data = pixels(surface)
    return set(zip(data[::4], data[1::4], data[2::4], data[3::4], strict=True))


def is_alarming(rgba):
    hue, saturation, value, alpha = pygame.Color(rgba).hsva
    return alpha > 0 and (hue < 55 or hue > 345) and saturation > 60 and value > 60


def frames(screen):
    return [monitor(screen, frame) for frame in range(FRAMES[screen])]


def test_saturated_red_and_amber_belong_to_the_blocked_and_failed_screens_alone():
    art = catalog.everything()

    alarming = {name for name in art if any(map(is_alarming, colours(art[name])))}

    assert alarming == {
        name for name in art if name.startswith(("monitor-blocked", "monitor-failed"))
    }


@pytest.mark.parametrize("screen", Screen)
def test_a_screen_covers_the_switched_off_monitor_and_can_be_colour_keyed(screen):
    off = pygame.mask.from_surface(monitor(Screen.OFF))

    for frame in frames(screen):
        assert frame.size == (16, 18)
        assert {alpha for *_, alpha in colours(frame)} == {0, 255}
        assert pygame.mask.from_surface(frame).overlap_area(off, (0, 0)) == off.count()


def test_every_frame_of_every_screen_differs_in_greyscale():
    grey = {pixels(pygame.transform.grayscale(it)) for screen in Screen for it in frames(screen)}

    assert len(grey) == sum(FRAMES.values())


def test_only_a_failed_monitor_smokes():
    def smokes(screen):
        return all(frame.get_bounding_rect().top < 3 for frame in frames(screen))

    assert [screen for screen in Screen if smokes(screen)] == [Screen.FAILED]


def test_the_desks_own_monitor_is_where_the_live_one_is_drawn():
    bare, covered = desk.desk(), desk.desk()
    off = monitor(Screen.OFF)

    covered.blit(off, off.get_rect(bottomleft=(desk.MONITOR[0], desk.SIZE[1] + desk.MONITOR[1])))

    assert bare.size == desk.SIZE
    assert pixels(covered) == pixels(bare)


def test_the_stack_of_results_grows_from_nothing_up_to_a_limit():
    heights = [tray.results(count).get_bounding_rect().h for count in range(tray.TALLEST + 1)]

    assert heights[0] == 0
    assert heights == sorted(set(heights))
    assert pixels(tray.results(500)) == pixels(tray.results(tray.TALLEST))


def test_animated_furniture_is_small_and_really_moves():
    animated = [piece for piece in catalog.pieces().values() if piece.later_frames]

    assert animated
    for piece in animated:
        assert max(piece.picture.size) <= 32
        assert {frame.size for frame in piece.frames} == {piece.picture.size}
        assert len(set(map(pixels, piece.frames))) > 1
