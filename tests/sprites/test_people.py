import colorsys
from itertools import combinations

import pygame
import pytest

from sprites import people
from sprites.grid import draw, ringed
from sprites.keepsakes import KEEPSAKES, keepsake
from sprites.people import CELL, FEET, FRAME_SECONDS, FRAMES, OUTLINES, Pose, person, subagent
from sprites.people.accessories import ACCESSORIES
from sprites.people.faces import FACES, FEATURES, SKULL
from sprites.people.figures import FIGURES, MIRRORED
from sprites.people.hair import HAIR
from sprites.people.looks import traits
from sprites.people.outfits import OUTFITS
from sprites.people.poses import AT_DESK

# Every outline, each in another variant.
CAST = [outline * (OUTLINES + 1) for outline in range(OUTLINES)]
STATUSES = (Pose.THINK, Pose.BLOCKED, Pose.FAILED, Pose.DONE, Pose.IDLE)
ON_FOOT = [pose for pose in Pose if pose.startswith(("walk", "stand"))]


def pixels(sprite):
    return pygame.image.tobytes(sprite, "RGBA")


def colours(sprite):
    data = pixels(sprite)
    return {tuple(data[at : at + 3]) for at in range(0, len(data), 4) if data[at + 3]}


def difference_in_shape(one, other):
    a, b = pygame.mask.from_surface(one), pygame.mask.from_surface(other)
    return a.count() + b.count() - 2 * a.overlap_area(b, (0, 0))


def luma(colour):
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def test_a_grid_is_drawn_a_pixel_a_character_and_can_be_ringed():
    sprite = draw(ringed("a.\naa", "o"), {"a": "#102030", "o": (1, 2, 3)})

    assert sprite.size == (4, 4)
    assert sprite.get_at((1, 1)) == (16, 32, 48, 255)
    assert sprite.get_at((2, 1)) == (1, 2, 3, 255)
    assert sprite.get_at((0, 0)).a == 0


def test_grids_with_three_views_have_three_on_every_row():
    parts = [SKULL, *HAIR.values(), *ACCESSORIES.values(), *FACES.values(), *FEATURES.values()]
    for grid in [part.grid for part in parts] + [outfit.grid for outfit in OUTFITS.values()]:
        assert {len(line.split()) for line in grid.splitlines()} <= {0, 3}, grid


@pytest.mark.parametrize("drawing", [person, subagent])
@pytest.mark.parametrize("pose", Pose)
def test_every_frame_fills_the_cell_with_only_opaque_or_clear_pixels(drawing, pose):
    for look in CAST:
        for frame in range(FRAMES[pose]):
            sprite = drawing(look, pose, frame)

            assert sprite.size == CELL
            assert set(pixels(sprite)[3::4]) == {0, 255}


@pytest.mark.parametrize("pose", Pose)
def test_nothing_spills_over_one_side_of_the_cell_and_in_at_the_other(pose):
    for look in CAST:
        for frame in range(FRAMES[pose]):
            islands = pygame.mask.from_surface(person(look, pose, frame)).connected_components()

            # A snore or a drop of sweat floats free, and is larger than a spilt edge.
            assert all(island.count() >= 10 for island in islands), look
            assert len(islands) <= (2 if pose in (Pose.IDLE, Pose.FAILED) else 1), look


@pytest.mark.parametrize("pose", [pose for pose in Pose if pose not in AT_DESK])
def test_feet_are_on_the_ground(pose):
    for frame in range(FRAMES[pose]):
        for look in CAST[:16]:
            assert person(look, pose, frame).get_bounding_rect().bottom == FEET[1]
            assert subagent(look, pose, frame).get_bounding_rect().bottom == FEET[1]


@pytest.mark.parametrize("pose", [Pose.BLOCKED, Pose.DONE, Pose.IDLE])
def test_what_the_desk_would_hide_is_left_out(pose):
    for look in CAST:
        for frame in range(FRAMES[pose]):
            assert person(look, pose, frame).get_bounding_rect().bottom == 26, look


def test_typing_hands_reach_the_keyboard():
    for look in CAST:
        assert person(look, Pose.THINK).subsurface((6, 29, 12, 3)).get_bounding_rect(), look


@pytest.mark.parametrize("pose", Pose)
def test_every_pose_but_standing_moves(pose):
    assert len(FIGURES[MIRRORED.get(pose, pose)]) == FRAMES[pose]
    assert FRAME_SECONDS[pose] > 0
    for look in CAST[:16]:
        frames = {pixels(person(look, pose, frame)) for frame in range(FRAMES[pose])}

        assert (len(frames) > 1) != pose.startswith("stand")


def test_frame_numbers_wrap_round():
    assert pixels(person(7, Pose.WALK_LEFT, 6)) == pixels(person(7, Pose.WALK_LEFT, 2))


def test_no_two_poses_are_drawn_alike():
    assert len({pixels(person(3, pose)) for pose in Pose}) == len(Pose)


@pytest.mark.parametrize(("drawing", "least"), [(person, 40), (subagent, 12)])
def test_every_status_has_its_own_silhouette(drawing, least):
    for look in CAST:
        for one, other in combinations(STATUSES, 2):
            difference = difference_in_shape(drawing(look, one), drawing(look, other))

            assert difference >= least, (look, one, other)


def test_nobody_wears_the_red_or_amber_of_a_marker():
    worn = set()
    for look in range(1000):
        worn |= colours(person(look, AT_DESK[look % len(AT_DESK)])) | colours(keepsake(look))
    for colour in worn | colours(people.player(Pose.STAND_DOWN)):
        hue, saturation, value = colorsys.rgb_to_hsv(*(channel / 255 for channel in colour))
        warm = hue < 55 / 360 or hue > 345 / 360

        assert not (warm and saturation > 0.65 and value > 0.65), colour


def test_eyes_stand_out_on_every_skin_in_greyscale():
    for look in CAST:
        sprite = person(look, Pose.STAND_DOWN)
        white, pupil, cheek = (luma(sprite.get_at(at)) for at in ((8, 16), (9, 16), (11, 16)))

        assert white - pupil > 180, look
        assert cheek - pupil > 50, look


def test_a_subagent_is_a_small_likeness_of_its_parent():
    for look in CAST:
        parent, child = person(look, Pose.STAND_DOWN), subagent(look, Pose.STAND_DOWN)
        shared = colours(child) & colours(parent)

        assert child.get_bounding_rect().height <= 0.75 * parent.get_bounding_rect().height
        assert len(shared) >= 0.7 * len(colours(child)), look


def test_a_subagent_fits_beside_a_desk_in_any_pose():
    for look in CAST[:16]:
        assert max(subagent(look, pose).get_bounding_rect().width for pose in Pose) <= 13


@pytest.mark.parametrize("pose", ON_FOOT)
def test_the_players_outline_is_far_from_every_agents(pose):
    you = people.player(pose)

    assert min(difference_in_shape(you, person(look, pose)) for look in CAST) >= 20


def test_a_portrait_holds_the_whole_head():
    for look in CAST:
        portrait = people.portrait(look)

        assert portrait.size == people.PORTRAIT
        assert portrait.get_bounding_rect().top > 0


def test_the_shadow_is_translucent_and_under_the_feet():
    assert 0 < people.shadow().get_at((FEET[0], FEET[1] - 1)).a < 128


def test_a_sprite_can_be_drawn_on_without_changing_the_next():
    before = pixels(person(1, Pose.SIT))

    person(1, Pose.SIT).fill("black")

    assert pixels(person(1, Pose.SIT)) == before


def test_neighbouring_looks_keep_different_things_on_their_desks():
    things = [keepsake(look) for look in range(len(KEEPSAKES))]

    assert len({pixels(thing)[3::4] for thing in things}) >= 16
    for thing in things:
        assert thing.size == (8, 10)
        assert thing.get_bounding_rect().bottom == 10
        assert set(pixels(thing)[3::4]) == {0, 255}


def test_a_look_keeps_its_person_from_one_release_to_the_next():
    assert traits(4242) == ("slim", "spiky", "bow", "plain", "scarf", 5, 4, 0)


def test_max_looks_like_no_agent_and_waves_in_greeting():
    waiting = people.receptionist(greeting=False)

    assert min(difference_in_shape(waiting, person(look, Pose.STAND_DOWN)) for look in CAST) >= 20
    assert difference_in_shape(people.receptionist(True, 0), people.receptionist(True, 1)) > 0
