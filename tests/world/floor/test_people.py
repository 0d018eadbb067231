"""What an agent looks like, and where it goes."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from pygame import Rect

from presence.agent import Activity, Seat, Status
from sprites.icons import BADGES
from tests.maps.drafts import SOFA, Draft, block, desk, pod, thing
from tests.world.floor.scenes import NOW, Floor, agent, crowd, overlaps, result, subagent
from world.floor.crowd import LONGEST_QUEUE, LONGEST_WALK, WANDERS_AFTER

BOUND = LONGEST_QUEUE + LONGEST_WALK + 1


def seat_of(floor, record):
    """Where its desk's occupant is on the screen."""
    camera = floor.view.camera
    seat = floor.view.office.desk(record.seat.pod, record.seat.slot).seat
    x, y = camera.to_screen(camera.lens.on_canvas(seat))
    return x, y - 6 * camera.lens.scale


def at_desk(floor, record):
    return floor.rect(record).collidepoint(seat_of(floor, record))


def test_every_status_and_kind_of_work_has_its_own_pose_and_monitor():
    records = [agent(activity=activity) for activity in Activity] + [
        agent(status=status, unseen=None)
        for status in (Status.BLOCKED, Status.FAILED, Status.DONE, Status.IDLE)
    ]
    floor = Floor(records[:1], reduced_motion=True)
    x, y = seat_of(floor, records[0])
    figure, monitor = Rect(x - 16, y - 24, 30, 40), Rect(x + 18, y - 4, 26, 18)
    seen = []
    for record in records:
        floor.show(record)
        seen.append((floor.pixels(figure), floor.pixels(monitor)))

    for one, other in combinations(seen, 2):
        assert one[0] != other[0]
        assert one[1] != other[1]


def test_a_working_agent_moves_a_little():
    floor = Floor([ada := agent(activity=Activity.EDIT)])
    before = floor.pixels(floor.rect(ada).inflate(0, 12))
    floor.wait(0.25)

    assert floor.pixels(floor.rect(ada).inflate(0, 12)) != before


def test_an_arrival_walks_from_the_door_to_its_desk():
    floor = Floor()
    floor.show(ada := agent())
    door = floor.view.camera.to_screen(floor.view.office.door)
    assert floor.rect(ada).inflate(8, 8).collidepoint(door)

    places = set()
    for _ in range(int(BOUND * 2)):
        floor.wait(0.5)
        places.add(floor.rect(ada).topleft)

    assert len(places) > 6
    assert at_desk(floor, ada)


def test_events_every_200_ms_do_not_hold_up_an_arrival():
    floor = Floor()
    for tick in range(int(BOUND * 5)):
        floor.show(ada := agent(activity=list(Activity)[tick % 6], revision=tick))
        floor.wait(0.2)

    assert at_desk(floor, ada)


def test_a_far_desk_is_reached_in_the_same_bounded_time():
    floor = Floor(player=True)
    floor.show(ada := agent(seat=Seat(400, 0)))
    floor.wait(BOUND, step=0.5)

    assert at_desk(floor, ada)


def test_a_walled_in_desk_is_still_taken(tmp_path):
    walls = [block(150, 40, 120, 8), block(150, 150, 120, 8)]
    walls += [block(150, 40, 8, 118), block(262, 40, 8, 118)]
    floor = Floor(map=Draft(tmp_path).office(desk(190, 110), *walls))
    floor.show(ada := agent())
    floor.wait(1)

    assert at_desk(floor, ada)


def test_two_hundred_arrivals_are_all_seated_in_bounded_time():
    floor = Floor()
    everyone = [agent(number) for number in range(200)]
    floor.show(*everyone)
    floor.wait(BOUND, step=0.25)

    rects = {drawn["id"]: Rect(drawn["rect"]) for drawn in floor.view.layout()["agents"]}
    assert all(rects[record.id].collidepoint(seat_of(floor, record)) for record in everyone)
    assert floor.view.next_change() - floor.now > 0.05


def test_a_long_idle_agent_wanders_off_and_hurries_back_when_work_comes():
    floor = Floor([ada := agent(status=Status.IDLE)])
    floor.wait(WANDERS_AFTER - 1, step=10)
    assert at_desk(floor, ada)

    floor.wait(31 + BOUND, step=0.5)
    assert not at_desk(floor, ada)
    assert floor.drawn(ada)["desk"] == "0-0"

    floor.show(ada := agent())
    floor.wait(3.2)
    assert at_desk(floor, ada)


def test_a_marker_shows_at_once_wherever_its_agent_is():
    floor = Floor([ada := agent(status=Status.IDLE, since=NOW - 3600)])
    floor.show(ada := agent(status=Status.BLOCKED))

    assert not at_desk(floor, ada)
    assert Rect(floor.drawn(ada)["marker"]).inflate(0, 8).colliderect(floor.rect(ada))


def test_a_leaver_walks_out_and_leaves_no_trace():
    empty = Floor()
    floor = Floor([ada := agent()])
    floor.remove(ada)
    assert floor.drawn(ada) is None

    for each in (floor, empty):
        each.wait(2)
    assert floor.pixels() != empty.pixels()
    for each in (floor, empty):
        each.wait(BOUND)
    assert floor.pixels() == empty.pixels()


def test_results_of_gone_agents_wait_at_reception_with_a_marker_each():
    done, failed = result(1), result(2, Status.FAILED)
    floor = Floor([done, failed])
    tray = floor.view.camera.to_screen(next(floor.view.office.fixtures("tray")).at)

    assert floor.drawn(done)["desk"] not in (None, floor.drawn(failed)["desk"])
    assert floor.rect(done).inflate(4, 4).collidepoint(tray)
    assert floor.view.agent_at(floor.rect(done).center) == failed.key
    assert floor.view.agent_at(Rect(floor.drawn(done)["marker"]).move(6, 0).center) == done.key


def test_twelve_subagents_in_one_tick_each_have_a_place_by_their_parent():
    floor = Floor(everyone := [agent(number) for number in range(48)])
    parent = everyone[21]
    helpers = [subagent(100 + number, parent) for number in range(12)]
    floor.show(*helpers)

    rects = [floor.rect(helper) for helper in helpers]
    seated = [floor.rect(record) for record in everyone]
    assert all(len(rect.collidelistall(rects + seated)) == 1 for rect in rects)
    assert all(floor.rect(parent).inflate(360, 360).contains(rect) for rect in rects)
    assert overlaps(floor.view.layout()) == []
    assert len({drawn["desk"] for drawn in floor.view.layout()["agents"]} - {None}) == 60


def test_a_desk_carries_the_badge_of_its_cli():
    floor, desks = Floor(reduced_motion=True), set()
    for source in BADGES:
        floor.show(ada := agent(source=source))
        desks.add(floor.pixels(floor.rect(ada).inflate(80, 80)))

    assert len(desks) == len(BADGES)


def test_a_first_agent_stays_in_view_from_the_door_to_its_desk():
    floor = Floor(size=(1280, 680), player=True)
    floor.show(ada := agent())
    for _ in range(int(BOUND)):
        floor.wait(1, step=0.5)
        assert floor.view.rect.contains(floor.rect(ada))


def test_an_orphan_has_a_place_and_joins_its_parent_when_that_comes():
    parent = agent(3)
    floor = Floor([helper := subagent(9, parent, Status.BLOCKED)])
    assert floor.view.rect.contains(floor.rect(helper))
    assert floor.drawn(helper)["marker"]

    floor.show(parent, seated=True)
    assert floor.rect(parent).inflate(160, 80).contains(floor.rect(helper))


def test_subagents_that_name_each_other_as_parent_are_both_shown():
    one, other = agent(1, seat=None, parent="a2"), agent(2, seat=None, parent="a1")
    floor = Floor([one, other])

    assert not floor.rect(one).colliderect(floor.rect(other))


def test_the_office_grows_and_shrinks_and_no_desk_moves():
    floor = Floor([ada := agent()], player=True)
    floor.view.go_to(ada.key)
    floor.draw()
    before = floor.rect(ada)
    floor.show(far := agent(150))
    assert len(floor.view.office.plates) == 4
    assert floor.rect(ada) == before

    floor.remove(far)
    floor.wait(BOUND, step=0.5)
    assert len(floor.view.office.plates) == 1


def test_sixty_agents_on_a_twelve_desk_map_each_have_a_desk(tmp_path):
    plan = Draft(tmp_path).office(*pod(24, 70), *pod(120, 70), *pod(216, 70))
    floor = Floor(crowd(60), map=plan)
    layout = floor.view.layout()

    rects = [Rect(drawn["rect"]) for drawn in layout["agents"]]
    assert len({drawn["desk"] for drawn in layout["agents"]}) == 60
    assert all(floor.view.rect.contains(rect) for rect in rects)
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)
    assert overlaps(layout) == []


@pytest.mark.parametrize("status", [Status.WORKING, Status.BLOCKED])
def test_with_reduced_motion_nothing_moves_and_nothing_is_lost(status):
    floor = Floor(reduced_motion=True)
    floor.show(ada := agent(status=status))
    assert at_desk(floor, ada)
    assert bool(floor.drawn(ada)["marker"]) == (status is Status.BLOCKED)

    for _ in range(3):
        floor.now += 0.25
        assert floor.draw() == []


def test_an_agent_that_changes_seat_takes_its_subagents_along():
    floor = Floor([parent := agent(), helper := subagent(9, agent())])
    floor.show(parent := replace(parent, seat=Seat(11, 3)))
    floor.wait(BOUND)

    assert at_desk(floor, parent)
    assert floor.rect(parent).inflate(160, 80).contains(floor.rect(helper))


def test_furniture_that_overhangs_a_maps_edge_hides_nobody_in_the_wing(tmp_path):
    def desk_in_wing(*things):
        floor = Floor([ada := agent()], map=Draft(tmp_path).office(*things))
        return floor.pixels(floor.rect(ada))

    backdrop = thing(200, 900, gid=SOFA, width=2000, height=1500)
    beyond = thing(-500, -500, gid=SOFA, width=32, height=24)

    assert desk_in_wing(backdrop, beyond) == desk_in_wing()
