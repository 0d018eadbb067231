"""The wall of a team: rooms, owners and machines."""

import pytest
from msgspec.structs import replace

from presence.agent import Status
from presence.room import State
from presence.selection import Selection
from presence.stream import Change
from tests.world.floor.scenes import NOW, agent, crowd, message, rgb, room
from tests.world.wall.walls import Wall
from world.wall.paging import PAGE_SECONDS

ADA = agent(room="team")
TEAM = room("team", [ADA], finished=3, slices=7, recent=(message(ADA, "Header is done"),))


def test_rooms_show_their_progress_and_last_line_and_take_nothing_from_the_queue():
    wall, roomless = Wall(crowd(48)), Wall(crowd(48))
    wall.tell(Change(1, [], rooms=[TEAM]))
    floor = wall.screen.floor

    assert wall.screen.strip.cards == [("#team", 3, 7, "Ada: Header is done", False)]
    assert wall.names == roomless.names
    assert floor.camera.lens.zoom == 2
    assert all(floor.rect.contains(drawn["rect"]) for drawn in wall.screen.layout()["agents"])

    wall.tell(Change(2, [], rooms=[replace(TEAM, state=State.CLOSED)]))
    assert rgb(wall.surface) == rgb(roomless.surface)


def test_a_private_wall_is_the_same_whatever_is_said():
    def wall(secret, private):
        shown, said = Wall([ADA], private=private), message(ADA, secret)
        shown.tell(Change(1, [], rooms=[replace(TEAM, recent=(said,))], messages=[said]))
        return rgb(shown.surface)

    assert wall("one thing", True) == wall("quite another", True)
    assert wall("one thing", False) != wall("quite another", False)


@pytest.mark.parametrize("size", [(1920, 1080), (1080, 1920), (240, 240)])
def test_many_rooms_take_turns_and_it_says_how_many_more(size):
    wall, seen = Wall([ADA], size=size), set()
    wall.tell(Change(1, [], rooms=[room(f"r{number}", []) for number in range(8)]))
    for _ in range(8):
        strip = wall.screen.strip
        assert len(strip.cards) + strip.more == 8
        seen.update(card.name for card in strip.cards)
        wall.wait(PAGE_SECONDS)

    assert len(seen) == 8


def test_a_narrowed_wall_leaves_out_others_agents_and_their_rooms():
    ours, theirs = agent(0, Status.BLOCKED, machine="a"), agent(1, Status.BLOCKED, machine="b")
    wall = Wall([ours, theirs], only=Selection(machine="a"))
    wall.tell(Change(1, [], rooms=[room("ours", [ours]), room("theirs", [theirs])]))

    assert wall.names == ["Ada"]
    assert [card.name for card in wall.screen.strip.cards] == ["#ours"]
    assert wall.screen.reading.caption == "machine: a"


@pytest.mark.parametrize(
    ("owner", "machine", "home"),
    [
        ("ana", "laptop", ""),
        ("ana", "ci", "laptop"),
        ("bo", "laptop", "ana"),
        ("bo", "ci", "ana @ laptop"),
    ],
)
def test_a_card_names_owner_and_machine_while_there_is_more_than_one(owner, machine, home):
    other = agent(1, owner=owner, machine=machine)
    wall = Wall([agent(0, Status.BLOCKED, owner="ana", machine="laptop"), other])
    assert wall.screen.reading.cards[0].home == home

    wall.change(replace(other, status=Status.GONE))
    assert wall.screen.reading.cards[0].home == ""


def test_a_card_says_when_its_agent_is_out_of_contact():
    wall = Wall([agent(n, Status.BLOCKED, watched=n > 0, since=NOW - 9 + n) for n in range(6)])
    wall.wait(400)

    assert [card.doubt for card in wall.screen.reading.cards[:2]] == [
        "no word for 6m 40s",
        "",
    ]
    assert len(wall.names) == 6
