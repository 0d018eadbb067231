"""The layout of the shipped floor plans."""

from itertools import pairwise
from math import dist

import pytest
from pygame import Rect

from maps.plan import SIDES
from maps.tilesets import PLANS
from tests.maps.drafts import load_plan

NAMES = ("office", "wing-a", "wing-b", "wing-c")


@pytest.fixture(scope="module")
def plans():
    return {name: load_plan(PLANS / f"{name}.tmx", SIDES) for name in NAMES}


def wide_aisles(plan):
    """Everywhere that a 16 px square can be slid to from the main corridor."""
    squares = [Rect(plan.links["right"].topleft, (16, 16))]
    seen = {squares[0].topleft}
    for square in squares:
        for step in ((8, 0), (-8, 0), (0, 8), (0, -8)):
            to = square.move(step)
            if to.topleft not in seen and plan.rect.contains(to) and not plan.solid.blocked(to):
                seen.add(to.topleft)
                squares.append(to)
    return squares


def test_the_base_plate_has_six_signed_zones(plans):
    office = plans["office"]
    zones = sorted(zone.name for zone in office.zones)

    assert zones == ["bullpen", "cafe", "lounge", "meeting", "rec", "reception"]
    assert len(office.signs) == 6


@pytest.mark.parametrize("name", NAMES)
def test_a_plate_has_twelve_pods_of_four(plans, name):
    desks = plans[name].desks

    assert [(desk.pod, desk.slot) for desk in desks] == [divmod(n, 4) for n in range(48)]


def test_the_base_plate_fills_from_the_door_with_each_pod_beside_the_last(plans):
    office = plans["office"]
    corners = [desk.rect.topleft for desk in office.desks if desk.slot == 0]

    assert corners[0] == min(corners, key=lambda corner: dist(corner, office.door))
    assert max(dist(*pair) for pair in pairwise(corners)) <= 112


@pytest.mark.parametrize("name", NAMES)
def test_aisles_16_px_wide_lead_to_every_seat_spot_and_way_out(plans, name):
    plan = plans[name]
    aisles = wide_aisles(plan)
    places = [desk.seat for desk in plan.desks] + [spot.at for spot in plan.spots]

    assert len(plan.spots) >= 15
    assert [at for at in places if Rect(at, (0, 0)).inflate(24, 24).collidelist(aisles) < 0] == []
    assert all(link.collidelist(aisles) >= 0 for link in plan.links.values())


@pytest.mark.parametrize("name", NAMES[1:])
def test_a_wings_ways_in_line_up_with_the_base_plates(plans, name):
    office, wing = plans["office"], plans[name]

    assert wing.size == office.size
    for side in ("left", "right"):
        assert wing.links[side][1::2] == office.links["right"][1::2]
    for side in ("top", "bottom"):
        assert wing.links[side][::2] == office.links["bottom"][::2]
