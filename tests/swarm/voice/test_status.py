import os
import time
from contextlib import closing

import pytest

from swarm.max import Kind, Reply
from swarm.voice.status import DEAD_AFTER, Status, StatusBoard, read_status


@pytest.fixture
def path(tmp_path):
    return tmp_path / "listening.json"


def test_others_can_read_it_until_it_is_closed(path):
    with closing(StatusBoard(path)) as board:
        board.show(microphone=True)
        assert read_status(path) == Status(microphone=True)
        assert os.name == "nt" or path.stat().st_mode & 0o077 == 0

    assert not path.exists()


def test_a_killed_listener_is_not_shown_as_listening(path):
    path.write_text('{"microphone": true, "heard": "Max, hello"}')
    os.utime(path, (time.time() - DEAD_AFTER,) * 2)

    assert read_status(path) == Status()
    assert not path.exists()


def test_words_fade_and_a_question_stays_longer(path):
    with closing(StatusBoard(path)) as board:
        board.show_exchange("close it", Reply(Kind.CONFIRM, "Close it?"), microphone=True)
        board.fade(time.monotonic() + 15)
        assert read_status(path).reply == "Close it?"

        board.show_exchange("yes", Reply(Kind.DONE, "Closed."))
        board.fade(time.monotonic() + 15)
        assert read_status(path) == Status(microphone=True)
