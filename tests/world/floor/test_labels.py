"""What is written over the floor."""

import pygame
import pytest
from pygame import Rect

from agentfloor.demo import FROZEN_AT, DemoFeed
from presence.agent import Status
from tests.world.floor.scenes import NOW, Floor, agent, crowd, overlaps, result


@pytest.mark.parametrize("count", [12, 50, 200, 1000])
def test_everyone_has_one_desk_and_no_label_lies_over_a_label_or_marker(count):
    everyone = crowd(count)
    layout = Floor(everyone).view.layout()

    assert len({drawn["desk"] for drawn in layout["agents"]} - {None}) == count
    assert layout["labels"]
    assert overlaps(layout) == []
    needy = {record.id for record in everyone if record.status is Status.BLOCKED or record.unseen}
    assert {drawn["id"] for drawn in layout["agents"] if drawn["marker"]} == needy


def test_labels_stay_apart_and_on_screen_at_every_zoom():
    floor = Floor([*crowd(200), *map(result, range(300, 310))], player=True)
    for _ in range(5):
        layout = floor.view.layout()
        assert overlaps(layout) == []
        assert all(floor.view.rect.contains(label["rect"]) for label in layout["labels"])
        floor.view.zoom(-1)
        floor.draw()


def test_a_working_agent_says_nothing_but_its_name():
    quiet = set(Floor().texts())

    assert set(Floor([agent(detail="Edit: secret.py")]).texts()) - quiet == {"Ada", "api"}


def test_a_blocked_agent_has_its_reason_and_a_running_timer():
    floor = Floor([agent(status=Status.BLOCKED, reason="Bash: make", since=NOW - 65)])
    assert "Ada 1m 05s Bash: make" in floor.texts()

    floor.wait(1)
    assert "Ada 1m 06s Bash: make" in floor.texts()


def test_private_gives_only_the_kind_of_reason():
    floor = Floor([agent(status=Status.BLOCKED), agent(9, Status.FAILED)], private=True)

    assert {"Ada 0s Needs permission", "Juniper 0s Failed"} <= set(floor.texts())
    assert not any("deploy" in text or "Rate" in text for text in floor.texts())


def test_the_beacon_grows_with_the_wait():
    floor = Floor([ada := agent(status=Status.BLOCKED)])
    widths = []
    for seconds in (0, 40, 120, 600):
        floor.wait(seconds, step=600)
        widths.append(floor.drawn(ada)["marker"][2])

    assert widths == sorted(set(widths))


@pytest.mark.parametrize("behind", [Status.WORKING, Status.FAILED, Status.BLOCKED])
@pytest.mark.parametrize("waited", [0, 200])
def test_a_beacon_hides_neither_the_raised_hand_nor_the_face_behind(behind, waited):
    others = [agent(0, behind), agent(1), agent(3)]
    floor = Floor([*others, blocked := agent(2, Status.BLOCKED, since=NOW - waited)])
    marker, body = Rect(floor.drawn(blocked)["marker"]), floor.rect(blocked)

    assert not marker.colliderect(Rect(body.x - 10, body.y + 2, 10, 16))
    assert marker.collidelist([floor.rect(each).inflate(-8, -16) for each in others]) < 0
    assert marker.inflate(4, 4).colliderect(body)


def test_in_a_full_office_a_callout_touches_its_own_and_hides_no_face():
    for number in range(0, 48, 5):
        everyone = [agent(n, Status.BLOCKED if n == number else Status.WORKING) for n in range(48)]
        layout = Floor(everyone).view.layout()
        own = next(drawn for drawn in layout["agents"] if drawn["marker"])
        callout = next(Rect(label["rect"]) for label in layout["labels"] if " 0s " in label["text"])
        eyes = [Rect(drawn["rect"]).inflate(-8, -32) for drawn in layout["agents"]]

        assert callout.inflate(14, 14).collidelist([own["marker"], own["rect"]]) >= 0
        assert callout.collidelist(eyes) < 0, number


def test_a_result_has_only_a_timer():
    quiet = set(Floor([agent()]).texts())

    assert set(Floor([agent(status=Status.DONE)]).texts()) - quiet == {"0s"}


def test_in_the_overview_a_beacon_stands_on_its_agent_and_the_neighbours_show_through():
    def scene(look):
        everyone = [agent(n, Status.BLOCKED if n == 602 else Status.WORKING) for n in range(1000)]
        everyone[603] = agent(603, look=look)
        return Floor(everyone), everyone[602], everyone[603]

    (floor, blocked, neighbour), (other, *_) = scene(1), scene(2)
    marker = Rect(floor.drawn(blocked)["marker"])
    under = marker.clip(floor.rect(neighbour))

    assert marker.center == floor.rect(blocked).center
    assert floor.pixels(under) != other.pixels(under)


def test_one_who_is_out_of_contact_turns_grey_and_if_blocked_keeps_its_beacon_and_says_so():
    floor = Floor([ada := agent(watched=False), cleo := agent(9, Status.BLOCKED, watched=False)])

    def colourfulness():
        face = floor.surface.get_at(floor.rect(ada).center)[:3]
        return max(face) - min(face)

    assert colourfulness() > 30
    floor.wait(301, step=50)

    assert colourfulness() < 30
    assert floor.drawn(cleo)["marker"]
    assert any(text.startswith("Juniper") and text.count("5m 01s") == 2 for text in floor.texts())


def test_the_agents_of_a_sleeping_machine_say_so_at_once():
    floor = Floor([agent(), agent(9, Status.BLOCKED)])
    floor.show(agent(lost_since=NOW - 20), agent(9, Status.BLOCKED, lost_since=NOW - 20))

    assert "silent <1m" in floor.texts()
    assert any(text.endswith("out of contact for 20s") for text in floor.texts())


def test_a_tool_that_has_run_long_shows_its_time():
    floor = Floor([agent(detail="Bash: make", detail_since=NOW - 30)])
    assert "1m" not in floor.texts()

    floor.wait(400, step=20)
    assert "7m" in floor.texts()

    floor.now = NOW + 100
    floor.draw()
    assert "2m" in floor.texts()


def test_silence_and_missing_hooks_are_marked_quietly():
    floor = Floor([silent := agent(watched=False), agent(9, unhooked=True)])
    assert "no hooks" in floor.texts()
    assert not any("silent" in text for text in floor.texts())

    floor.wait(301, step=50)
    assert "silent 5m" in floor.texts()
    assert floor.drawn(silent)["marker"] is None


def test_a_shared_pod_names_both_projects():
    floor = Floor([agent(0, project="api"), basil := agent(1, project="my_app/日本 x")])
    assert "api · my_app/日本 x" in floor.texts()

    floor.remove(basil)
    assert "api" in floor.texts()


def test_zones_have_their_signs():
    assert {"bullpen", "lounge", "reception"} <= {text.lower() for text in Floor().texts()}


def test_a_room_that_is_cropped_away_loses_its_sign():
    floor = Floor(DemoFeed(200, 4, lambda: FROZEN_AT).take(0)[0].agents, size=(1160, 1038))

    assert floor.view.camera.lens.cutouts
    assert not {"cafe", "lounge"} & {text.lower() for text in floor.texts()}


def test_a_results_timer_keeps_off_the_desk_of_the_one_behind():
    behind = agent(1, Status.BLOCKED, name="Bartholomew")
    done = agent(3, Status.DONE, since=NOW - 65)
    floor = Floor([agent(0), behind, agent(2), done], player=True)
    floor.view.go_to(behind.key)
    floor.draw()
    timer = next(it["rect"] for it in floor.view.layout()["labels"] if it["text"] == "1m 05s")

    assert Rect(timer).bottom > floor.drawn(done)["marker"][1]


def test_labels_keep_out_from_under_a_panel():
    floor = Floor(crowd(48))
    panel = Rect(0, 0, 500, 1080)
    floor.view.keep_clear([panel])
    floor.draw()

    assert panel.collidelist([label["rect"] for label in floor.view.layout()["labels"]]) < 0


@pytest.mark.parametrize(
    "text",
    ["a\0b", "\ud800", "\u200b", "\x1b[31mred", "x" * 200_000, "", "🙂 Привет"],
    ids=["nul", "surrogate", "zero-width", "escape", "long", "empty", "emoji"],
)
def test_any_text_is_drawn_safely(text):
    record = agent(status=Status.BLOCKED, name=text, reason=text, project=text)
    floor = Floor([record, agent(1, name=text, project=text + "2")], player=True)
    floor.view.go_to(record.key)
    floor.draw()

    assert floor.drawn(record)["marker"]
    assert all(len(label) < 400 and label.isprintable() for label in floor.texts())


def test_the_selected_agent_is_marked():
    floor = Floor([ada := agent()])
    floor.view.selected = ada.key

    assert floor.rect(ada).collidelist(floor.draw()) >= 0


def test_a_lost_hub_greys_the_floor_and_stops_its_timers():
    floor = Floor([agent(status=Status.BLOCKED)])
    floor.view.greyed = True
    floor.draw()
    texts = floor.texts()
    floor.wait(90, step=30)

    grey = pygame.transform.grayscale(floor.surface)
    assert pygame.transform.threshold(None, floor.surface, None, (2, 2, 2), None, 0, grey) == (
        floor.surface.width * floor.surface.height
    )
    assert floor.texts() == texts


def test_seen_from_afar_labels_keep_to_a_moving_floor_and_settle_once_it_stops():
    floor = Floor(crowd(300), size=(960, 640), player=True)
    floor.view.zoom(-2)
    floor.view.go_to(agent(150).key)
    for step in range(1, 40):
        floor.view.player.at = floor.view.player.at[0] + 2, floor.view.player.at[1] + step % 2
        floor.wait(1 / 60)
        layout = floor.view.layout()
        marked = [drawn for drawn in layout["agents"] if drawn["marker"]]
        assert marked and overlaps(layout) == []
        assert all(Rect(it["marker"]).inflate(90, 90).colliderect(it["rect"]) for it in marked)

    while floor.view.next_change() < floor.now + 0.02:
        floor.wait(1 / 60)
    settled = floor.view.layout()
    floor.view.resize(floor.view.rect)
    floor.draw()
    assert floor.view.layout() == settled
