from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from swarm.max import Kind
from swarm.tools import CheckProgress, CloseRoom
from swarm.voice.errors import NoMicrophone, NoModel, NoSpeaker
from swarm.voice.listening import HandsFree, HeldKey, take_recording
from tests.rig.waiting import eventually
from tests.swarm.voice.rig import Room, sound

PROGRESS = "Max, how is the dark mode room doing?"
CLOSE = "Max, close the dark mode room."


@contextmanager
def hands_free(room, **options):
    listener, began = HandsFree(room.attendant, **options), []
    with ThreadPoolExecutor() as pool:
        running = pool.submit(listener.run, lambda: began.append(True))
        try:
            eventually(lambda: began)
            yield listener
        finally:
            listener.stop()
        assert running.result()


def test_the_microphone_is_on_only_while_he_listens():
    room = Room("dark-mode")
    assert not room.senses.hear

    with hands_free(room):
        assert room.board.status.microphone
        room.senses.play(PROGRESS, 2)
        eventually(lambda: room.senses.spoken)

    assert not room.senses.hear
    assert not room.board.status.microphone


def test_he_is_deaf_while_he_speaks():
    room = Room("dark-mode")
    room.senses.while_speaking = lambda _: room.ran or room.senses.play(1, "Yes.", 2)

    with hands_free(room) as listener:
        room.senses.play(CLOSE, 3)
        eventually(lambda: room.senses.spoken)
        listener.type("no")
        eventually(lambda: len(room.kinds) == 2)

    assert (room.kinds, room.ran) == ([Kind.CONFIRM, Kind.CANCELLED], [])


def test_a_spoken_request_can_be_confirmed_by_typing():
    room = Room("dark-mode")

    with hands_free(room) as listener:
        room.senses.play(CLOSE, 1.5)
        listener.type("yes")
        assert eventually(lambda: room.ran) == [CloseRoom("dark-mode")]


@pytest.mark.parametrize(
    ("part", "fault"), [("microphone", NoMicrophone("No mic.")), ("model", NoModel("No model."))]
)
def test_typing_works_when_he_cannot_hear(part, fault):
    room = Room("dark-mode")
    room.senses.faults[part] = fault
    listener = HandsFree(room.attendant)
    for line in ("close the dark mode room", "yes", None):
        listener.type(line)

    assert listener.run(lambda: pytest.fail("he is not listening")) is False

    assert f"{fault} Typing still works." in room.notes
    assert room.ran == [CloseRoom("dark-mode")]
    assert room.senses.asked_for_model == (part == "model")
    assert not room.senses.hear


def test_with_no_speaker_he_still_hears_and_writes():
    room = Room("dark-mode")
    room.senses.faults["speaker"] = NoSpeaker("No speaker.")

    room.hears(PROGRESS, 2)

    assert "Replies are written, not spoken. No speaker." in room.notes
    assert room.board.status.reply == "That was check progress."


def test_an_unplugged_microphone_is_noted_and_taken_up_again():
    room = Room("dark-mode")

    with hands_free(room, stalled_after=0.2):
        room.senses.faults["microphone"] = NoMicrophone("Gone.")
        eventually(lambda: "has stopped" in room.board.status.note)
        assert not room.board.status.microphone
        room.senses.faults.clear()
        hear = eventually(lambda: room.senses.hear)
        for frame in sound(PROGRESS, 2):
            hear(frame)
        eventually(lambda: room.ran)


def test_a_muted_microphone_is_pointed_out():
    room = Room()

    with hands_free(room):
        room.senses.play(9)
        eventually(lambda: "muted" in room.board.status.note)
        room.senses.play("Hello.")
        eventually(lambda: not room.board.status.note)


def test_a_held_key_needs_no_wake_word_and_outlasts_any_pause():
    room = Room("dark-mode", wake_word=False)

    with closing(HeldKey(room.attendant)) as key:
        assert not room.senses.hear
        key.press()
        room.senses.play("How is the", 6, "dark mode room doing?", 6)
        assert room.ran == []
        key.release()
        assert not room.senses.hear
        eventually(lambda: room.senses.spoken)

    assert room.ran == [CheckProgress("dark-mode")]


def test_letting_go_ends_the_recording_even_during_a_download():
    room = Room("dark-mode", wake_word=False)
    room.senses.downloaded.clear()

    with closing(HeldKey(room.attendant)) as key:
        key.press()
        room.senses.play(PROGRESS)
        key.release()
        assert not room.board.status.microphone
        room.senses.downloaded.set()
        eventually(lambda: room.ran)


def test_the_key_tries_a_failed_download_again():
    room = Room("dark-mode", wake_word=False)
    room.senses.faults["model"] = NoModel("No model.")

    with closing(HeldKey(room.attendant)) as key:
        for _ in range(2):
            key.press()
            room.senses.play(PROGRESS)
            key.release()
            eventually(lambda: "No model. Typing still works." in room.notes)
            room.senses.faults.clear()
        eventually(lambda: room.ran)

    assert len(room.ran) == 1


def recorded(answer, *parts):
    room = Room("dark-mode", "search-index")
    room.attendant.load()
    take_recording(room.attendant, sound(*parts), answer)
    return room


def test_a_recording_may_hold_its_own_answer():
    assert recorded(lambda: pytest.fail("asked"), CLOSE, 2, "Yes.").ran == [CloseRoom("dark-mode")]
    assert recorded(lambda: "yes", CLOSE, 2, "No.").ran == []


def test_each_question_that_a_recording_leaves_open_is_asked():
    parts = CLOSE, 3, "Max, close the search index room."

    assert recorded(lambda: "yes", *parts).ran == [
        CloseRoom("dark-mode"),
        CloseRoom("search-index"),
    ]
    assert recorded(lambda: None, *parts).ran == []
