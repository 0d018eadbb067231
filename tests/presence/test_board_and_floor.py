import pytest

from presence import limits
from presence.courtesy import is_acknowledgement
from presence.errors import Conflict
from presence.room import NOBODY, Slice
from tests.presence.huddle import ME, Huddle, agent


@pytest.fixture
def shop():
    return Huddle("Ada", "Bo", "Cy", mission="Dark mode", slices=["css", "docs"])


@pytest.fixture
def round_():
    return Huddle("Ada", "Bo", "Cy", turns=True)


def test_a_claim_has_one_winner_whom_the_loser_is_told(shop):
    shop.move("Ada", "claim", "css")
    won = shop.room.board
    shop.move("Ada", "claim", "css")
    for verb in ("claim", "finish", "release"):
        with pytest.raises(Conflict, match="Ada holds 'css'"):
            shop.move("Bo", verb, " CSS ")

    assert shop.room.board == won


def test_talk_changes_nothing_on_the_board(shop):
    before = shop.room.board
    for text in ("I claim css", "Agreed, css is finished", "Thanks!"):
        shop.say("Ada", text)

    assert shop.room.board == before


def test_a_gone_agents_claims_are_freed_and_what_it_finished_stays(shop):
    for verb, name in [("claim", "css"), ("finish", "css"), ("claim", "docs")]:
        shop.move("Ada", verb, name)
    shop.report("Ada", "gone")

    assert shop.room.board.slices == (Slice("css", "Ada", True), Slice("docs"))
    assert shop.room.board.progress == (1, 2)


def test_a_new_mission_voids_what_was_begun_under_the_old_one(shop):
    shop.move("Ada", "claim", "css")
    shop.do(shop.rooms.plan("shop", ME, "Light mode", ["css"], shop.now))
    for verb in ("finish", "claim"):
        with pytest.raises(Conflict, match="mission has changed"):
            shop.move("Ada", verb, "css")

    assert "New mission: Light mode" in shop.told("Ada")
    with pytest.raises(Conflict, match="Claim it first"):
        shop.move("Ada", "finish", "css")
    shop.read("Bo")
    shop.move("Bo", "claim", "css")


def test_two_agents_that_thank_each_other_stop_being_woken_until_a_person_posts(shop):
    speaker, other, wakings = "Ada", "Bo", 0
    shop.say(speaker, "Thanks, Bo!", other)
    while shop.offered(other)[0].wake:
        shop.deliveries(other)
        speaker, other, wakings = other, speaker, wakings + 1
        said = shop.say(speaker, f"You're welcome, {other}. Thank you too!", other)
        assert wakings < limits.ACKNOWLEDGEMENTS

    assert "only acknowledging" in said.paused and said.pending == {other: "wake-ups are paused"}
    shop.wait(limits.HOUR)
    assert shop.room.floor.paused
    shop.say(ME, "Carry on", NOBODY)
    assert shop.offered(other)[0].wake and not shop.room.floor.paused


def test_saying_the_same_again_and_again_is_a_loop_in_any_language(shop):
    for speaker, other in [("Ada", "Bo"), ("Bo", "Ada")] * 3:
        shop.say(speaker, "Vielen Dank!", other)

    assert shop.room.floor.paused


def test_work_between_thanks_keeps_the_floor_open(shop):
    for number in range(10):
        shop.say("Ada", f"Please review commit {number}", "Bo")
        assert not shop.say("Bo", "Will do, thanks", "Ada").paused


def test_past_the_rate_cap_wake_ups_stop_until_the_window_ends(shop):
    paused = [bool(shop.say("Ada", f"Step {n}", "Bo").paused) for n in range(limits.WAKINGS + 2)]
    assert paused.index(True) == limits.WAKINGS and "over 120 messages" in shop.room.floor.paused

    shop.wait(limits.WAKING_WINDOW)
    assert shop.offered("Bo")[0].wake


@pytest.mark.parametrize(
    "text",
    [
        "Thanks!",
        "👍",
        "+1",
        "Sounds good, Ada.",
        "You're welcome! Let me know if you need anything.",
    ],
)
def test_courtesy_is_an_acknowledgement(text):
    assert is_acknowledgement(text)


@pytest.mark.parametrize(
    "text",
    ["Thanks, but it fails", "OK?", "7", "Yes, use theme.css", "Good catch, pushed the login fix"],
)
def test_work_is_not(text):
    assert not is_acknowledgement(text)


def test_in_turn_taking_only_the_next_speaker_is_woken_and_may_speak(round_):
    assert round_.say("Ada", "1").message.next == "Bo"
    with pytest.raises(Conflict, match="Bo's turn"):
        round_.say("Cy", "2")
    round_.say(ME, "People may always speak", "Ada")

    assert "It is your turn." in round_.told("Bo") and not round_.told("Cy")
    assert round_.say("Bo", "2").message.next == "Cy"


def test_the_absent_are_skipped_and_the_next_is_told(round_):
    round_.say("Ada", "1")
    round_.report("Bo", "gone")
    assert "Bo has left. Cy is next." in round_.told("Cy")

    round_.say("Cy", "2")
    assert round_.say("Ada", "3").message.next == "Cy"
    round_.do(round_.rooms.leave("shop", agent("Cy"), round_.now))
    assert round_.room.floor.speaker == "Ada"


def test_the_silent_are_skipped_for_one_round_and_then_the_floor_lies_open(round_):
    round_.say("Ada", "1")
    speakers = []
    for _ in range(5):
        round_.wait(limits.TURN_SECONDS + 1)
        speakers.append(round_.room.floor.speaker)

    assert speakers == ["Cy", "Ada", None, None, None]


def test_a_turn_begun_under_the_old_mission_is_void(round_):
    round_.do(round_.rooms.plan("shop", ME, "Count down from 10", [], round_.now))

    with pytest.raises(Conflict, match="mission has changed"):
        round_.say("Ada", "1")
