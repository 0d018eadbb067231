import random
from itertools import combinations, pairwise
from math import dist

import pytest
from pygame import Rect, Vector2

from maps.errors import MapError
from maps.export import export
from maps.grid import moved
from maps.loader import SHIPPED_OFFICE
from maps.office import Office
from tests.maps.drafts import SOFA, WALL, Draft, block, desk, objects, pod, point, properties, thing


def seat(office, count):
    office.fit((count - 1) // 4)
    return [office.desk(*divmod(index, 4)) for index in range(count)]


def assert_walkable(office, start, goal, within=12):
    """There is a path, it ends at the goal, and no pixel of it is solid."""
    path = office.path(start, goal)
    assert path is not None
    assert dist(path[-1], goal) <= within
    on_floor = path if office.blocked(Rect(start, (1, 1))) else [start, *path]
    for a, b in pairwise(on_floor):
        steps = int(dist(a, b)) // 3 + 1
        for step in range(steps + 1):
            assert not office.blocked(Rect(Vector2(a).lerp(b, step / steps) // 1, (1, 1))), (a, b)


def assert_everyone_has_a_desk(office, count):
    desks = seat(office, count)
    assert len({it.id for it in desks}) == len({it.seat for it in desks}) == count
    assert not any(a.rect.colliderect(b.rect) for a, b in combinations(office.plates, 2))
    for it in desks:
        (plate,) = office.plates_in(it.rect)
        assert it.rect in [own.rect.move(plate.origin) for own in plate.plan.desks]
        assert dist(office.path(office.door, it.seat)[-1], it.seat) <= 12
    for it in desks[:: max(count // 25, 1)]:
        assert_walkable(office, office.door, it.seat)


@pytest.mark.parametrize("count", [12, 50, 200, 1000])
def test_everyone_has_a_desk_of_their_own_and_can_reach_it(count):
    assert_everyone_has_a_desk(Office.load(), count)


def test_the_largest_office_is_a_square_block_that_shares_its_pictures():
    office = Office.load()
    office.fit(2499)
    width, height = office.plates[0].plan.size
    assert office.bounds == Rect(0, 0, 15 * width, 14 * height)
    assert len(office.plates) == 14 * 15
    assert len({id(plate.plan.ground) for plate in office.plates}) < 25
    assert_walkable(office, office.desk(2499, 3).seat, office.desk(2351, 0).seat)


def test_desks_and_banners_stay_put_as_the_office_grows_and_shrinks():
    office = Office.load()
    before = [(office.desk(pod, 1), office.banner(pod)) for pod in range(60)]
    for highest in (59, 300, 70, 0):
        office.fit(highest)
        assert [(office.desk(pod, 1), office.banner(pod)) for pod in range(60)] == before


def test_wings_come_and_go_so_that_the_block_has_no_gap():
    office = Office.load()
    steps = [(office.fit(pod), len(office.plates)) for pod in (11, 12, 23, 24, 48, 12, -1)]
    assert steps == [(False, 1), (True, 2), (False, 2), (True, 4), (True, 6), (True, 2), (True, 1)]


def test_a_wall_opens_only_where_a_wing_adjoins():
    office = Office.load()
    link = office.plates[0].plan.links["right"]
    feet = Rect(link.right - 4, link.centery, 8, 4)
    assert office.blocked(feet)
    office.fit(12)
    assert not office.blocked(feet)
    assert [plate.plan.open_sides for plate in office.plates] == [{"right"}, {"left"}]


def test_the_shipped_wings_are_not_read_until_one_is_needed(monkeypatch):
    office = Office.load(SHIPPED_OFFICE)
    monkeypatch.setattr("maps.growth.Blueprint", None)
    assert not office.fit(11)
    assert office.path(office.door, office.desk(11, 3).seat)


def test_wings_can_be_read_ahead_one_at_a_time(monkeypatch):
    office = Office.load(SHIPPED_OFFICE)
    assert [office.read_ahead() for _ in range(4)] == [True, True, True, False]
    monkeypatch.setattr("maps.growth.Blueprint", None)
    assert office.fit(99)


def test_nobody_walks_through_a_colleague():
    office = Office.load()
    desks = seat(office, 192)
    for own in desks:
        others = [Rect(it.seat, (0, 0)).inflate(12, 12) for it in desks if it is not own]
        for line in pairwise([office.door, *office.path(office.door, own.seat)]):
            assert not any(other.clipline(line) for other in others), own.id


def test_a_desk_behind_a_colleagues_chair_is_reached_all_the_same(draft):
    row = [desk(16 + 40 * index, 52) for index in range(6)]
    office = Office.load(draft.office(*row, block(16, 16, 240, 16)))
    assert_walkable(office, office.door, office.desk(0, 0).seat)


def test_every_spot_of_the_shipped_office_can_be_reached():
    office = Office.load()
    office.fit(47)
    spots = [moved(spot.at, plate.origin) for plate in office.plates for spot in plate.plan.spots]

    assert spots
    for spot in spots:
        assert_walkable(office, office.desk(47, 0).seat, spot, within=32)


def test_feet_are_stopped_by_walls_furniture_and_the_edge_of_the_floor(draft):
    office = Office.load(draft.save(draft.tiles({(2, 2): WALL}), objects(desk(80, 96))))
    blocked = [office.blocked(Rect(at, (8, 4))) for at in [(25, 40), (90, 90), (316, 9), (-9, 9)]]
    assert all(blocked)
    assert not any(office.blocked(Rect(at, (8, 4))) for at in [(24, 40), (90, 72), (312, 9)])


def test_a_walk_across_an_open_floor_is_one_straight_line(draft):
    assert Office.load(draft.office()).path((30, 30), (281, 199)) == [(281, 199)]


def test_a_walk_to_a_sofa_ends_before_it_and_not_in_the_gap_behind(draft):
    nook = block(16, 16, 80, 32), block(128, 16, 80, 32), thing(96, 48, gid=SOFA)
    path = Office.load(draft.office(*nook)).path((40, 210), (108, 34))
    assert path[-1] == (108, 52)


def test_there_is_no_path_through_a_wall_or_off_the_floor(draft):
    office = Office.load(draft.office(block(160, 0, 2, 240)))
    assert office.path((40, 40), (280, 40)) is None
    assert office.path((40, 40), (4000, 40)) is None


@pytest.mark.parametrize("seed", range(8))
def test_paths_agree_with_a_plain_search_among_random_obstacles(draft, seed):
    dice = random.Random(seed)
    cells = [(x, y) for x in range(4, 320, 8) for y in range(4, 240, 8)]
    walls = (block(*dice.choice(cells), *dice.sample([3, 60], 2)) for _ in range(35))
    office = Office.load(draft.save(objects(*walls)))
    free = [cell for cell in cells if not office.blocked(Rect(cell, (1, 1)))]
    start = dice.choice(free)
    steps, queue, unseen = {start: 0}, [start], set(free) - {start}
    for x, y in queue:
        for cell in unseen & {(x + 8, y), (x - 8, y), (x, y + 8), (x, y - 8)}:
            unseen.remove(cell)
            steps[cell] = steps[x, y] + 1
            queue.append(cell)
    for goal in dice.sample(free, 30):
        if goal in steps:
            assert_walkable(office, start, goal, within=0)
            path = [start, *office.path(start, goal)]
            assert sum(dist(a, b) for a, b in pairwise(path)) <= 8 * steps[goal]
        else:
            assert office.path(start, goal) is None


TWELVE_DESKS = [*pod(32, 70), *pod(150, 70), *pod(150, 160)]


def test_sixty_agents_fit_a_twelve_desk_map_with_no_link(draft):
    office = Office.load(draft.office(*TWELVE_DESKS))
    assert not office.fit(2)
    assert_everyone_has_a_desk(office, 60)
    assert office.plates[1].rect.left == 320


@pytest.mark.parametrize(
    ("side", "link"),
    [
        ("right", (304, 96, 16, 32)),
        ("left", (0, 144, 16, 32)),
        ("top", (112, 0, 32, 16)),
        ("bottom", (96, 224, 32, 16)),
    ],
)
def test_wings_join_a_users_map_at_its_link(draft, side, link):
    office = Office.load(draft.office(*TWELVE_DESKS, block(*link, kind="link")))
    assert office.blocked(Rect(link))
    assert_everyone_has_a_desk(office, 260)
    assert office.plates[0].plan.open_sides == {side}
    assert not office.blocked(Rect(link))


@pytest.mark.parametrize("count", [0, 1, 6])
def test_seats_missing_from_a_map_are_in_a_wing(draft, count):
    desks = TWELVE_DESKS[:count]
    for seats in (4, 8, 70):
        assert_everyone_has_a_desk(Office.load(draft.office(*desks)), seats)


@pytest.mark.parametrize("size", [(16, 16), (15, 13), (1, 1)])
def test_a_map_with_no_desks_and_no_door_still_seats_everyone(draft, size):
    office = Office.load(draft.save(draft.room(), tilewidth=size[0], tileheight=size[1]))
    assert office.bounds.collidepoint(office.door)
    assert_everyone_has_a_desk(office, 9)


def test_a_map_that_is_solid_all_over_still_seats_everyone(draft):
    assert_everyone_has_a_desk(Office.load(draft.save(objects(block(0, 0, 320, 240)))), 9)


def save_wing(draft, *things, name="wing-own.tmx", **changed_links):
    links = {
        "left": (0, 112, 16, 32),
        "right": (304, 112, 16, 32),
        "top": (128, 0, 32, 16),
        "bottom": (128, 224, 32, 16),
    }
    links = {side: rect for side, rect in (links | changed_links).items() if rect}
    walls = (block(*rect, properties(closes=side)) for side, rect in links.items())
    shapes = objects(*walls, *(block(*rect, kind="link") for rect in links.values()), *things)
    return draft.save(shapes, name=name)


def test_wings_beside_a_map_are_used_instead_of_the_shipped_ones(tmp_path):
    wing = save_wing(Draft(tmp_path), *pod(32, 70), *pod(180, 70), desk(180, 200))
    small = Draft(tmp_path, columns=10, rows=9)
    office = Office.load(small.save(small.room(), objects(point("door", 40, 40))))
    assert_everyone_has_a_desk(office, 40)
    assert [plate.plan.path for plate in office.plates[1:]] == [wing] * 5


@pytest.mark.parametrize(
    ("things", "links", "fix"),
    [
        (pod(32, 70), {"top": None}, "way out on its top side"),
        (pod(32, 70), {"left": (0, 176, 16, 32)}, "right link does not meet the left link"),
        ([desk(32, 70)], {}, "at least one pod"),
    ],
)
def test_a_wing_that_could_not_be_used_is_refused_at_the_start(draft, things, links, fix):
    save_wing(draft, *things, **links)
    with pytest.raises(MapError, match=f"wing-own.tmx.*{fix}"):
        Office.load(draft.office())


def test_an_exported_office_grows_exactly_as_the_shipped_one(tmp_path):
    copy, shipped = Office.load(export(tmp_path)), Office.load()
    assert seat(copy, 300) == seat(shipped, 300)
    assert {plate.plan.path.parent for plate in copy.plates} == {tmp_path}
