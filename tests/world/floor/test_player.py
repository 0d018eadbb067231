"""Getting about."""

import math

import pytest
from pygame import Rect

from presence.agent import Status
from tests.maps.drafts import POST, SOFA, Draft, block, point, thing
from tests.world.floor.scenes import Floor, agent, crowd, result, subagent
from world.floor.view import Thing

WINDOW = (1360, 860)


@pytest.fixture
def room(tmp_path):
    def build(*things, at=(100, 100)):
        plan = Draft(tmp_path).office(point("player", *at), *things)
        return Floor(size=WINDOW, player=True, map=plan)

    return build


def walk(floor, dx, dy, seconds):
    floor.view.steer(dx, dy)
    floor.wait(seconds, step=1 / 30)
    floor.view.steer(0, 0)
    floor.draw()


def pixels_at(floor, area):
    return floor.pixels(floor.view.camera.rect_to_screen(area))


def test_the_player_is_hidden_behind_a_tall_thing(room):
    post = thing(92, 120, gid=POST, width=16, height=40)
    body = Rect(94, 86, 12, 12)

    assert pixels_at(room(post), body) == pixels_at(room(post, at=(200, 200)), body)
    assert pixels_at(room(), body) != pixels_at(room(at=(200, 200)), body)


def test_the_player_is_drawn_before_a_low_thing(room):
    sofa = thing(84, 96, gid=SOFA, width=32, height=24)
    head = Rect(98, 86, 4, 4)

    assert pixels_at(room(sofa), head) == pixels_at(room(), head)
    assert pixels_at(room(sofa), head) != pixels_at(room(sofa, at=(200, 200)), head)


def test_walls_stop_you(room):
    floor = room()
    walk(floor, -1, 0, seconds=3)

    assert 16 <= floor.view.player.at[0] < 24


def test_walking_into_a_wall_at_an_angle_slides_along_it(room):
    floor = room(at=(24, 100))
    walk(floor, -1, 1, seconds=1)

    assert floor.view.player.at[1] > 150


def test_you_slide_round_a_corner_but_not_round_a_whole_wall(room):
    corner, wall = room(block(120, 40, 16, 56), at=(100, 96)), room(block(120, 40, 16, 120))
    for floor in (corner, wall):
        walk(floor, 1, 0, seconds=1)

    assert corner.view.player.at[0] > 140
    assert wall.view.player.at == (117, 100)


def test_a_click_walks_round_furniture(room):
    floor = room(block(120, 40, 16, 120))
    floor.view.walk_to(floor.view.camera.to_screen((200, 100)))
    for _ in range(70):
        floor.wait(0.05)
        assert not Rect(120, 40, 16, 120).collidepoint(floor.view.player.at)

    assert math.dist(floor.view.player.at, (200, 100)) < 8


def test_the_nearest_agent_in_reach_gets_the_prompt():
    ada, basil = agent(0), agent(1)
    floor = Floor([ada, basil], size=WINDOW, player=True)
    assert floor.view.nearest() is None

    floor.view.go_to(ada.key)
    floor.draw()
    assert floor.view.nearest() == ada.key
    assert "E Ada" in floor.texts()

    walk(floor, 1, 0, seconds=0.7)
    assert floor.view.nearest() == basil.key
    assert "E Ada" not in floor.texts()


def test_going_to_any_agent_brings_it_into_view_and_into_reach():
    everyone = [*crowd(60), result(98), result(99), *(subagent(n, agent(3)) for n in range(4))]
    floor = Floor(everyone, size=(800, 600), player=True, reduced_motion=True)
    for record in everyone:
        floor.view.go_to(record.key)
        floor.draw()

        assert floor.view.rect.contains(floor.rect(record))
        assert floor.view.nearest() == record.key


def test_going_to_an_agent_stands_you_clear_of_everyone_with_a_way_out():
    floor = Floor(everyone := [*map(agent, range(48))], player=True, reduced_motion=True)
    office = floor.view.office
    heads = [Rect(-8, -26, 16, 22).move(desk.seat) for desk in office.plates[0].plan.desks]
    for record in everyone:
        floor.view.go_to(record.key)

        assert Rect(-9, -26, 18, 26).move(floor.view.player.at).collidelist(heads) < 0
        assert office.path(floor.view.player.at, office.door)


@pytest.mark.parametrize(
    ("thing", "prompt"),
    [(Thing.SCREEN, "E Room chat"), (Thing.WHITEBOARD, "E Board"), (Thing.MAX, "E Ask Max")],
)
def test_the_screen_the_whiteboard_and_max_can_be_walked_up_to_or_clicked(thing, prompt):
    floor = Floor(size=WINDOW, player=True)
    rect = next(floor.view.office.fixtures(thing)).rect
    assert floor.view.thing_in_reach() is None

    floor.view.player.jump_to((rect.centerx, rect.bottom + 26))
    floor.draw()
    on_it = floor.view.camera.to_screen((rect.centerx, rect.bottom - 8))

    assert (floor.view.thing_in_reach(), floor.view.nearest()) == (thing, None)
    assert prompt in floor.texts()
    assert floor.view.thing_at(on_it) is thing
    assert floor.view.thing_at((on_it[0], on_it[1] + 90)) is None


def test_the_screen_is_out_of_reach_from_behind_its_wall():
    floor = Floor(size=WINDOW, player=True)
    screen = next(floor.view.office.fixtures("screen")).rect
    floor.view.player.at = screen.centerx, screen.top - 8

    assert floor.view.thing_in_reach() is None


def test_an_arrow_at_the_edge_points_to_someone_off_screen_and_can_be_clicked():
    far = agent(8, Status.BLOCKED)
    floor = Floor([far], size=(800, 600), player=True)
    assert floor.drawn(far)["marker"] is None

    label = next(each for each in floor.view.layout()["labels"] if far.name in each["text"])
    assert label["rect"][0] < 200
    assert floor.view.agent_at(Rect(label["rect"]).center) == far.key


def test_an_arrows_name_is_never_put_on_someone_elses_face():
    everyone = [agent(n, Status.BLOCKED) for n in range(24)]
    floor, named = Floor(everyone, size=WINDOW, player=True), 0
    floor.view.keep_clear([Rect(940, 0, 420, 400)])
    for visited in everyone:
        floor.view.go_to(visited.key)
        floor.draw()
        layout = floor.view.layout()
        away = {f"{one.name} 0s" for one in everyone if not floor.drawn(one)["marker"]}
        names = [Rect(label["rect"]) for label in layout["labels"] if label["text"] in away]
        bodies = (Rect(drawn["rect"]) for drawn in layout["agents"])
        features = [body.scale_by(0.6, 0.2).move(0, -body.height // 6) for body in bodies]
        assert all(name.collidelist(features) < 0 for name in names)
        named += len(names)
    assert named


def test_the_prompt_is_shown_with_beacons_above_and_below_the_agent():
    pod = [agent(number, Status.BLOCKED) for number in range(4)]
    floor = Floor(pod, size=WINDOW, player=True)

    for one in pod:
        floor.view.go_to(one.key)
        floor.draw()
        assert f"E {one.name}" in floor.texts()


def test_someone_under_a_panel_gets_an_arrow_beside_it():
    floor = Floor([ada := agent(0, Status.BLOCKED)], size=WINDOW, player=True)
    floor.view.keep_clear([panel := floor.rect(ada).inflate(300, 200)])
    floor.draw()

    label = next(each for each in floor.view.layout()["labels"] if each["text"] == "Ada 0s")
    assert panel.inflate(200, 200).colliderect(label["rect"])
    assert not panel.colliderect(label["rect"])


def test_a_click_on_the_minimap_walks_there():
    floor = Floor(crowd(60), size=WINDOW, player=True)
    floor.view.walk_to((WINDOW[0] - 60, WINDOW[1] - 44))
    floor.wait(3.5)

    assert floor.view.office.plates[1].rect.collidepoint(floor.view.player.at)


def test_zoom_goes_by_whole_scales_down_to_the_overview_and_markers_keep_their_size():
    floor = Floor(everyone := crowd(200), size=WINDOW, player=True)
    floor.view.go_to(everyone[5].key)
    zooms, sizes = [], set()
    for _ in range(6):
        floor.draw()
        zooms.append(floor.view.camera.lens.zoom)
        sizes.add(tuple(floor.drawn(everyone[5])["marker"][2:]))
        floor.view.zoom(-1)

    assert zooms[:3] == [3, 2, 1]
    assert zooms[-1] < 1
    assert all(floor.view.rect.contains(drawn["rect"]) for drawn in floor.view.layout()["agents"])
    assert len(sizes) == 1


def test_a_player_in_a_wing_that_is_taken_away_is_back_on_the_floor():
    floor = Floor([far := agent(60)], size=WINDOW, player=True, reduced_motion=True)
    floor.view.go_to(far.key)
    floor.remove(far)

    assert floor.view.office.bounds.collidepoint(floor.view.player.at)
