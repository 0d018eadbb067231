"""Rooms, as the floor shows them."""

import pytest
from msgspec.structs import replace
from pygame import Rect

from presence.agent import Seat, Status
from presence.room import State
from tests.world.floor.scenes import NOW, Floor, agent, message, overlaps, rgb, room
from world.floor.chatter import BUBBLE_SECONDS, FLIGHT_SECONDS, MOST_BUBBLES

MEMBERS = ADA, BASIL, CLEO, DARA = [agent(number, room="team") for number in range(4)]
TEAM = room("team", MEMBERS, finished=3, slices=7)


def after(*said, seconds=FLIGHT_SECONDS / 2, agents=MEMBERS, team=TEAM, **options):
    floor = Floor(agents, **options)
    floor.show_rooms(team, said=said)
    floor.wait(seconds)
    return floor


def planes_show(said, **options):
    return rgb(after(said, **options).view.pixel_layer()) != rgb(
        after(**options).view.pixel_layer()
    )


def test_a_rooms_banner_follows_its_progress():
    floor = after()
    assert "#team 3/7" in floor.texts()

    floor.show_rooms(room("team", MEMBERS, finished=4, slices=7))
    assert "#team 4/7" in floor.texts()


def test_one_who_joins_a_room_walks_to_its_new_desk():
    floor = Floor([*MEMBERS[:3], loner := agent(20)])
    places = {floor.rect(loner).topleft}
    floor.show(replace(loner, room="team", seat=Seat(0, 3)))
    for _ in range(8):
        floor.wait(0.5)
        places.add(floor.rect(loner).topleft)

    assert len(places) > 3
    assert floor.drawn(loner)["desk"] == "0-3"
    assert "api" not in floor.texts()


def test_a_message_is_a_brief_bubble_by_its_sender():
    floor = after(message(ADA, "Taking the header", "Cleo"))
    labels = {label["text"]: Rect(label["rect"]) for label in floor.view.layout()["labels"]}
    assert labels["to Cleo Taking the header"].inflate(14, 14).colliderect(floor.rect(ADA))

    floor.wait(BUBBLE_SECONDS)
    assert floor.texts() == after().texts()


def test_a_persons_message_arrives_at_the_desk_of_whom_it_is_for():
    assert "from ana to Dara Ship it" in after(message("ana", "Ship it", "Dara")).texts()


@pytest.mark.parametrize(
    ("audience", "flies"),
    [("Dara", True), ("*", True), (None, False), ("-", False), ("Zed", False)],
)
def test_a_paper_plane_flies_to_those_addressed(audience, flies):
    assert planes_show(message(ADA, "Hello", audience)) == flies


@pytest.mark.parametrize("shielded", [False, True])
def test_no_plane_flies_to_an_agent_whose_owner_keeps_the_words_out(shielded):
    team = replace(TEAM, members=tuple(replace(one, shielded=shielded) for one in TEAM.members))
    said = replace(message(ana := replace(ADA, owner="ana"), "Hello", "Dara"), owner="ana")

    assert planes_show(said, team=team, agents=[ana, DARA]) != shielded


def test_with_reduced_motion_no_plane_flies_and_the_bubble_says_to_whom():
    said = message(ADA, "Hello", "Cleo,Dara")
    floor = after(said, reduced_motion=True)

    assert not planes_show(said, reduced_motion=True)
    assert "to Cleo, Dara Hello" in floor.texts()
    assert floor.view.next_change() == NOW + BUBBLE_SECONDS


def test_a_flood_is_bounded_and_covers_no_marker_or_label():
    everyone = [
        agent(n, Status.BLOCKED if n % 7 == 3 else Status.WORKING, room="team") for n in range(48)
    ]
    flood = [message(everyone[n % 48], f"word {n}", "*") for n in range(5000)]
    floor = after(*flood, agents=everyone, team=room("team", everyone))

    assert 0 < sum("to all" in text for text in floor.texts()) <= MOST_BUBBLES
    assert overlaps(floor.view.layout()) == []
    floor.wait(BUBBLE_SECONDS)
    assert floor.view.next_change() - floor.now > 0.05


def test_the_meeting_room_shows_the_chat_and_the_board_of_the_room_that_was_active_last():
    team = replace(TEAM, recent=(message(ADA, "On it"),), active=NOW)
    others = room("old", []), room("@ada", [ADA], direct=ADA.key, active=NOW + 1)
    floor, blank = Floor(MEMBERS), Floor(MEMBERS)
    floor.show_rooms(team, *others)
    assert {"#team", "Ada: On it", "3 of 7 finished", "● Ada: part 3"} <= set(floor.texts())

    floor.show_rooms(replace(team, state=State.CLOSED))
    assert floor.pixels() == blank.pixels()


def test_a_private_floor_is_the_same_whatever_is_said():
    def floor(secret, private):
        said = message(ADA, secret, "Cleo")
        slices = tuple(replace(one, name=secret) for one in TEAM.board.slices)
        team = replace(TEAM, recent=(said,), board=replace(TEAM.board, slices=slices))
        return after(said, team=team, private=private).pixels()

    assert floor("one thing", True) == floor("quite another", True)
    assert floor("one thing", False) != floor("quite another", False)


@pytest.mark.parametrize("text", ["a\0b", "\ud800", "\u200b", "x" * 200_000, "", " "], ids=range(6))
def test_any_message_is_drawn_safely(text):
    said = message(ADA, text, text)
    floor = after(said, team=replace(TEAM, recent=(said,)))

    assert all(len(label) < 400 and label.isprintable() for label in floor.texts())
