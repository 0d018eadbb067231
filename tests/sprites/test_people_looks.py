import random
from collections import Counter, defaultdict
from itertools import combinations

import pygame
import pytest

from presence import limits
from sprites.people import OUTLINES, VARIANTS, Pose, person
from sprites.people.accessories import SUITED
from sprites.people.looks import traits

LOOKS = OUTLINES * VARIANTS
COLOURING = ("skin", "hair_colour", "outfit", "wardrobe")
DRAWN_FREELY = ("build", "hair", *COLOURING)


def silhouette(sprite):
    """One bit a pixel."""
    return int.from_bytes(bytes(a & 1 for a in pygame.image.tobytes(sprite, "RGBA")[3::4]))


def test_the_hub_and_the_art_agree_on_what_a_look_is():
    assert (OUTLINES, VARIANTS) == (limits.OUTLINES, limits.VARIANTS)


@pytest.mark.parametrize(
    ("trait", "kinds"), [("build", 3), ("hair", 16), ("outfit", 11), ("accessory", 9), ("skin", 7)]
)
def test_people_come_in_many_kinds(trait, kinds):
    assert len({getattr(traits(look), trait) for look in range(OUTLINES)}) >= kinds


@pytest.mark.parametrize("pose", [Pose.STAND_DOWN, Pose.THINK])
def test_any_two_outlines_differ_by_many_pixels_whatever_their_variants(pose):
    shapes = [
        {silhouette(person(outline + OUTLINES * variant, pose)) for variant in range(VARIANTS)}
        for outline in range(OUTLINES)
    ]

    nearest = min(
        ((one ^ other).bit_count(), a, b)
        for a, b in combinations(range(OUTLINES), 2)
        for one in shapes[a]
        for other in shapes[b]
    )
    assert nearest[0] >= 12, nearest


def test_looks_that_share_an_outline_differ_in_two_other_traits():
    for outline in range(OUTLINES):
        family = [traits(outline + OUTLINES * variant) for variant in range(VARIANTS)]
        for three in combinations(COLOURING, 3):
            assert len({tuple(getattr(who, t) for t in three) for who in family}) == VARIANTS


def test_no_two_looks_are_drawn_alike():
    pictures = {
        hash(pygame.image.tobytes(person(look, Pose.THINK), "RGBA")) for look in range(LOOKS)
    }

    assert len(pictures) == LOOKS


@pytest.mark.parametrize(
    "looks",
    [
        range(240),
        range(5000, 5240),
        range(0, 35 * 240, 35),
        random.Random(1).sample(range(LOOKS), 240),
    ],
    ids=["first", "consecutive", "strided", "random"],
)
@pytest.mark.parametrize("trait", DRAWN_FREELY)
def test_every_kind_gets_about_its_share_of_a_crowd(looks, trait):
    kinds = len({getattr(traits(look), trait) for look in range(1000)})

    counts = Counter(getattr(traits(look), trait) for look in looks)

    assert len(counts) == kinds
    assert max(counts.values()) < 1.8 * len(looks) / kinds


def test_one_trait_tells_nothing_about_another():
    everyone = [traits(look) for look in range(LOOKS)]
    for a, b in combinations(DRAWN_FREELY, 2):
        pairs = Counter((getattr(who, a), getattr(who, b)) for who in everyone)
        possible = len({one for one, _ in pairs}) * len({other for _, other in pairs})
        share = LOOKS / possible

        assert len(pairs) == possible, (a, b)
        assert share / 2.5 < min(pairs.values()) <= max(pairs.values()) < share * 2, (a, b)


@pytest.mark.parametrize("look", [-1, -LOOKS, LOOKS + 5, 2**70])
def test_any_integer_is_a_look(look):
    assert traits(look) == traits(look % LOOKS)


def test_the_accessory_varies_within_an_outline_and_whatever_the_build():
    worn = defaultdict(set)
    for who in map(traits, range(LOOKS)):
        worn[who.hair, who.build].add(who.accessory)

    assert all(its == {"none", *SUITED[hair]} for (hair, _), its in worn.items())
    assert min(map(len, SUITED.values())) >= 2
