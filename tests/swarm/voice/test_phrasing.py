import pytest

from swarm.voice.phrasing import echoes, request_in, trails_off


@pytest.mark.parametrize(
    ("heard", "request_"),
    [
        ("Max, close the room.", "close the room."),
        ("max close the room", "close the room"),
        ("Okay, hey Max! How is it going?", "How is it going?"),
        ("That is settled. Max, add one more.", "add one more."),
        ("Mac's, add one more.", "add one more."),
        ("Max can you add one more?", "can you add one more?"),
        ("Max, is search done?", "is search done?"),
        ("Max.", ""),
    ],
)
def test_the_wake_word_opens_a_sentence(heard, request_):
    assert request_in(heard) == request_


@pytest.mark.parametrize(
    "heard",
    [
        "Put three agents on the login bug.",
        "I asked Max to close the room.",
        "Max said we should close the room.",
        "Max is going to put three agents on it.",
        "Max's team should close the room.",
        "Maxine, close the room.",
        "Maximum of three agents on it.",
        "Max-age is set too low.",
        "Set the max, then close the room.",
        "",
    ],
)
def test_talk_about_max_is_not_talk_to_him(heard):
    assert request_in(heard) is None


def test_a_sentence_trails_off_after_a_word_that_needs_another():
    assert trails_off("Put three agents on the.")
    assert trails_off("Put three agents...")
    assert not trails_off("Put three agents on the login bug.")
    assert not trails_off("What are they working on?")


def test_an_echo_may_be_misheard_a_little():
    said = "Start 3 agents on the login bug?"

    assert echoes("Start three agents on the login bug.", said)
    assert not echoes("Yes, go ahead.", said)
    assert not echoes("", said)
