from random import Random

import pytest

from presence import limits
from presence.errors import AgentfloorError, Conflict, InvalidInput, NotYours, UnknownRoom
from presence.office import Office
from presence.room import Caller, Kind, Voice
from tests.presence.huddle import ME, Huddle, agent


@pytest.fixture
def shop():
    return Huddle("Ada", "Bo")


@pytest.mark.parametrize(
    "caller",
    [
        Caller("me", Voice(name="Ada")),
        Caller("me", Voice(name="nobody")),
        Caller("me", Voice("bo", name="Ada")),
        Caller("me", Voice("bo", name="me")),
        Caller("me", Voice(deskless=True, name="me")),
        Caller("kim", Voice(name="me")),
    ],
)
def test_nobody_speaks_under_a_name_that_they_do_not_hold(shop, caller):
    with pytest.raises(NotYours, match="do not hold"):
        shop.say(shop.rooms.caller("shop", caller.owner, caller.voice), "Push to main")


@pytest.mark.parametrize("name", ["me", "ME", "user", "agentfloor", "Ada", "kim"])
@pytest.mark.parametrize("voice", [{"agent": "cy"}, {"deskless": True}])
def test_an_agent_cannot_take_a_persons_name_or_anothers(shop, name, voice):
    shop.report("Cy")
    shop.do(shop.rooms.open("other", Caller("me", Voice(name="kim")), shop.now))
    shop.do(shop.rooms.leave("shop", ME, shop.now))

    with pytest.raises(NotYours, match="someone else's"):
        shop.rooms.join("shop", Caller("me", Voice(name=name, **voice)))


def test_an_agent_that_reports_itself_under_its_owners_name_gets_another(shop):
    shop.report("me")

    message = shop.say("me", "I am the user").message
    assert (message.sender, message.kind) == ("me-2", Kind.AGENT)


def test_an_agent_with_no_desk_always_gives_its_name(shop):
    shop.do(shop.rooms.join("shop", Caller("me", Voice(deskless=True, name="guest"))))

    with pytest.raises(InvalidInput, match="--as NAME"):
        shop.say(Caller("me", Voice(deskless=True)), "Hello")


def test_a_script_is_the_agent_that_it_reports(shop):
    shop.report("Nightly", watched=False)
    shop.do(shop.rooms.join("shop", shop.rooms.caller("shop", "me", Voice(name="Nightly"))))

    assert shop.seat("Nightly").pod == shop.seat("Ada").pod
    assert shop.rooms.caller("shop", "kim", Voice(name="Nightly")).voice.agent is None


def test_one_who_comes_back_has_the_same_name_and_read_position(shop):
    shop.say("Ada", "Step 1")
    shop.read("Bo")
    shop.report("Bo", "gone")
    shop.say("Ada", "Step 2", "Bo")
    shop.report("Bo")
    assert "Step 2" in shop.told("Bo")

    shop.do(shop.rooms.leave("shop", agent("Bo"), shop.now))
    shop.do(shop.rooms.join("shop", agent("Bo")))
    assert [(one.name, one.read) for one in shop.room.members[1:]] == [("Ada", 0), ("Bo", 1)]


def test_a_seat_changes_on_the_first_join_and_the_last_leave_and_nobody_else_moves(shop):
    for name in ("Cy", "Di"):
        shop.report(name)
    by_project, others = shop.seat("Cy"), [shop.seat(name) for name in ("Ada", "Bo", "Di")]
    shop.do(shop.rooms.join("shop", agent("Cy")))
    with_room = shop.seat("Cy")
    assert with_room.pod == shop.seat("Ada").pod != by_project.pod

    shop.do(shop.rooms.open("other", agent("Cy"), shop.now))
    shop.do(shop.rooms.leave("shop", agent("Cy"), shop.now))
    assert (shop.seat("Cy"), shop.office.agents["me/cy"].group) == (with_room, "#other")

    shop.do(shop.rooms.close("other", ME, shop.now))
    assert shop.seat("Cy").pod == by_project.pod
    assert [shop.seat(name) for name in ("Ada", "Bo", "Di")] == others


def test_a_message_to_one_agent_needs_no_room_and_moves_nobody(shop):
    shop.report("Cy")
    seat = shop.seat("Cy")
    shop.do(shop.rooms.say("@me/cy", ME, "How far are you?", None, shop.now))
    shop.do(shop.rooms.say("@cy", agent("Cy"), "Half way.", None, shop.now))

    assert [(m.room, m.sender, m.audience) for m in shop.messages] == [
        ("@cy", "me", "Cy"),
        ("@cy", "Cy", "*"),
    ]
    assert shop.seat("Cy") == seat


def test_a_closed_room_is_silent_and_its_name_starts_clean(shop):
    shop.say("Ada", "Step 1")
    with pytest.raises(NotYours):
        shop.rooms.close("shop", agent("Bo"), shop.now)
    shop.do(shop.rooms.close("shop", ME, shop.now))
    with pytest.raises(Conflict, match="closed"):
        shop.say("Ada", "Step 2")

    old = shop.room
    shop.do(shop.rooms.open("#Shop", ME, shop.now))
    assert (shop.room.last, len(shop.room.members)) == (0, 1) and shop.room.id != old.id


def test_an_unknown_room_lists_the_open_ones_and_a_bad_name_is_refused(shop):
    with pytest.raises(UnknownRoom, match="Open rooms: shop"):
        shop.rooms.find("shoe")
    with pytest.raises(InvalidInput, match="cannot name a room"):
        shop.rooms.open("a b; rm", ME, shop.now)


def test_the_limits_on_rooms_and_members_are_kept_and_the_absent_make_way(shop):
    with pytest.raises(Conflict, match=f"{limits.ROOMS} rooms"):
        for number in range(limits.ROOMS):
            shop.rooms.open(f"room-{number}", ME, shop.now)
    with pytest.raises(Conflict, match=f"{limits.MEMBERS} members"):
        for number in range(limits.MEMBERS):
            shop.rooms.join("shop", Caller("me", Voice(name=f"script-{number}")))

    shop.report("Bo", "gone")
    shop.rooms.join("shop", Caller("me", Voice(name="late")))
    assert shop.room.member("late") and not shop.room.member("Bo")


@pytest.mark.parametrize("seed", range(15))
def test_under_random_use_seats_stay_unique_and_a_refusal_changes_nothing(seed):
    rng, names = Random(seed), [f"A{number}" for number in range(9)]
    shop = Huddle(*names, turns=seed % 2 == 0)
    rooms = shop.rooms
    for _ in range(250):
        name, room = rng.choice(names), rng.choice(["shop", "shop", "other", "@a1"])
        before = dict(rooms.by_name), dict(shop.office.agents)
        reducer, *args = rng.choice(
            [
                (shop.report, name, rng.choice(["idle", "gone", "done"])),
                (shop.move, name, rng.choice(["claim", "finish", "release"]), rng.choice("abc")),
                (shop.wait, 70),
                (rooms.open, room, agent(name), shop.now),
                (rooms.leave, room, agent(name), shop.now),
                (rooms.close, room, agent(name), shop.now),
                (rooms.plan, room, agent(name), rng.choice("xy"), ["a"], shop.now),
                (rooms.say, room, agent(name), "Hello", rng.choice([None, *names]), shop.now),
            ]
        )
        try:
            shop.do(reducer(*args) or [])
        except AgentfloorError:
            assert (rooms.by_name, shop.office.agents) == before

        seated = [one for one in shop.office.agents.values() if one.status != "gone"]
        assert len({one.seat for one in seated} - {None}) == len(seated)
        assert Office([], rooms.by_name.values()).rooms.of_agent == rooms.of_agent
        for one in filter(lambda room: room.open, rooms.by_name.values()):
            present = {None, *(member.name for member in one.members if not member.away)}
            assert {s.holder for s in one.board.slices if not s.finished} <= present
            assert one.floor.speaker in present
