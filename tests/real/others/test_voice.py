"""Synthesised speech, through the real recogniser and the real `listen`, to real rooms."""

import http.server
import subprocess
import threading
import time
from contextlib import closing, contextmanager
from itertools import count, cycle
from pathlib import Path

import pytest

from swarm.voice.status import Phase, read_status
from tests.real.others import voice_rig
from tests.real.others.voice_rig import rooms
from tests.rig.box import needs
from tests.rig.product import COMMAND
from tests.rig.waiting import eventually
from tests.rig.window import OfficeWindow

pytest.importorskip("ctranslate2", reason="needs the voice extra")

from agentfloor.settings import VoiceSettings
from swarm.max import Kind
from swarm.voice.devices import recording
from swarm.voice.senses import Senses
from swarm.voice.whisper import Whisper
from tests.real.others.speech import VOICES, noisy, pause, save, seconds_of, spoken
from tests.swarm.voice.rig import Room

REQUEST = "Max, put three agents on the login page."
SLOW = 90


@pytest.fixture(scope="module", autouse=True)
def recogniser():
    needs("espeak-ng", "tmux", "git")
    return Whisper(VoiceSettings().model, lambda _: None)


@pytest.fixture(autouse=True)
def no_sound_devices(monkeypatch, tmp_path_factory):
    """So that no test opens the microphone of whoever runs it."""
    nothing = tmp_path_factory.mktemp("sound") / "nothing"
    nothing.touch()
    monkeypatch.setenv("PULSE_SERVER", f"unix:{nothing}")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(nothing))


@pytest.fixture
def office(product, tmp_path):
    voice_rig.staffed_by_stand_ins(product.home, tmp_path)
    product.start()
    yield product
    voice_rig.end_stand_ins(product.home)


@pytest.fixture
def air(no_sound_devices, monkeypatch):
    needs("pulseaudio", "pacat")
    with voice_rig.sound_server() as server:
        monkeypatch.setenv("PULSE_SERVER", server.variables["PULSE_SERVER"])
        yield server


def said(voice, *parts, noise=15):
    audio = (spoken(part, voice) if isinstance(part, str) else pause(part) for part in parts)
    return noisy(pause(1) + b"".join(audio) + pause(0.5), noise)


def room_with(recogniser):
    """Max with real hearing, before an engine that only takes notes."""

    class Hearing(Senses):
        def recogniser(self, progress):
            return recogniser

    return Room("dark-mode", "search-index", senses=Hearing("", None))


@contextmanager
def listening(office):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "listen"], text=True, **pipes) as process:
        try:
            shows(office, lambda status: status.microphone)
            yield process
        finally:
            process.terminate()
            process.printed = process.communicate(timeout=SLOW)[0]


def shows(office, matches):
    def status():
        return read_status(office.home.listening)

    eventually(lambda: matches(status()), SLOW, status)


@pytest.mark.parametrize("voice", VOICES)
def test_a_noisy_recording_with_its_yes_starts_a_room(office, tmp_path, voice):
    file = save(tmp_path / "asked.wav", said(voice, REQUEST, 3, "Yes, go ahead."))

    asked, done = office.json("listen", "--file", file, input="")

    assert (asked["kind"], done["kind"]) == ("confirm", "done")
    assert rooms(office) == {"login-page": 3}


def test_a_recording_without_a_yes_starts_nobody_until_it_gets_one(office, tmp_path):
    file = save(tmp_path / "asked.wav", said(VOICES[0], REQUEST))

    assert "--yes" in office.run("listen", "--file", file, input="", code=1).stderr
    assert "Would run spawn_room" in office.run("listen", "--file", file, "--dry-run").stdout
    office.run("listen", "--file", file, input="no\n")
    assert rooms(office) == {}

    office.run("listen", "--file", file, "--yes")
    assert rooms(office) == {"login-page": 3}


@pytest.mark.parametrize("voice", VOICES[:2])
@pytest.mark.parametrize(
    "parts",
    [
        ("Max,", 1.8, "put three agents on the login page."),
        ("Max, put three agents", 1.8, "on the login page."),
        ("Max, put three agents on the", 1.8, "login page."),
        ("Max, put three agents on the login", 0.9, "page."),
        ("Max, put three agents on the bug", 1.8, "in the login page."),
    ],
)
def test_a_pause_in_mid_sentence_leaves_one_request(recogniser, tmp_path, voice, parts):
    room = room_with(recogniser)
    file = save(tmp_path / "paused.wav", said(voice, *parts, 4, "Yes, go ahead.", 2, noise=20))

    room.hears_frames(recording(file))

    assert len(room.ran) == 1, room.exchanges
    assert room.ran[0].count == 3
    assert "login page" in room.ran[0].mission.lower()


def test_ten_minutes_of_talk_without_the_wake_word_do_nothing(recogniser, tmp_path):
    lines = Path(__file__).with_name("voice_talk.txt").read_text().splitlines()
    quick = [voice for voice in VOICES if not voice.endswith("-high")]
    turns = zip(cycle(lines), cycle(quick), cycle((0.2, 0.5, 1.4, 0.8, 0.3, 2.5, 0.6)))
    talk = b""
    while seconds_of(talk) < 600:
        line, voice, gap = next(turns)
        talk += spoken(line, voice) + pause(gap)
    calls = count()
    room = room_with(lambda audio, hint: (next(calls), recogniser(audio, hint))[1])

    room.hears_frames(recording(save(tmp_path / "talk.wav", noisy(talk + pause(3), 15))))

    assert next(calls) > 100
    assert room.ran == []
    assert [each for each in room.exchanges if each.reply.kind is not Kind.NOTHING] == []

    room.hears_frames(recording(save(tmp_path / "asked.wav", said(VOICES[0], REQUEST, 2))))
    assert room.kinds[-1] is Kind.CONFIRM


def test_hands_free_he_asks_aloud_ignores_himself_and_stores_no_audio(office, air, home):
    with listening(office) as listener:
        air.play(said(VOICES[1], REQUEST))
        eventually(air.playing, SLOW)
        shows(office, lambda status: status.phase is Phase.READY)
        time.sleep(3)
        assert rooms(office) == {}

        air.play(said(VOICES[1], "Yes, go ahead."))
        shows(office, lambda status: status.phase is Phase.SPEAKING and status.kind == "done")
        shows(office, lambda status: status.phase is Phase.READY)
        time.sleep(3)

    assert listener.printed.count("You: ") == 2
    assert rooms(office) == {"login-page": 3}
    assert not air.recording()
    assert not office.home.listening.exists()
    large = [
        file.name for file in home.rglob("*") if file.is_file() and file.stat().st_size > 32_000
    ]
    assert all(".db" in name for name in large), large


def test_holding_v_in_the_office_opens_the_microphone_and_asks(office, air, tmp_path):
    office.run("room", "open", "dark-mode")
    with closing(OfficeWindow(tmp_path)) as window:
        assert not air.recording()
        window.xdotool("keydown", "v")
        eventually(air.recording, SLOW)
        air.play(said(VOICES[0], "How is the dark mode room doing?"))
        window.xdotool("keyup", "v")

        eventually(lambda: not air.recording())
        shows(office, lambda status: (status.kind, status.tool) == ("done", "check_progress"))


def test_with_no_microphone_it_says_so_and_typing_works(office):
    done = office.run("listen", input=f"{REQUEST}\nyes\n", code=1)

    assert done.stderr.startswith("No microphone could be opened.")
    assert rooms(office) == {"login-page": 3}


def test_with_no_speaker_it_says_so_and_writes_the_reply(office, tmp_path):
    file = save(tmp_path / "asked.wav", said(VOICES[0], "Max, give me a status update."))

    done = office.run("listen", "--file", file)

    assert "No speaker could be opened" in done.stderr
    assert "Max: " in done.stdout


def test_a_model_that_cannot_be_downloaded_is_named_and_typing_works(
    office, air, tmp_path, monkeypatch
):
    class NotFound(http.server.BaseHTTPRequestHandler):
        def do_HEAD(self):
            self.send_error(404)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), NotFound) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{hub.server_port}")
        monkeypatch.setenv("HF_HOME", str(tmp_path / "models"))
        monkeypatch.setenv("HF_HUB_ETAG_TIMEOUT", "1500000000")  # As mirrors' users set it.
        done = office.run("listen", input=f"{REQUEST}\nyes\n", code=1)
        hub.shutdown()

    assert f"Could not download {VoiceSettings().model}" in done.stderr
    assert "404" in done.stderr
    assert rooms(office) == {"login-page": 3}


def test_what_is_not_a_recording_or_not_a_model_is_named(product, tmp_path):
    (tmp_path / "notes.wav").write_text("not sound")
    quiet = save(tmp_path / "quiet.wav", pause(1))

    assert "not a WAV" in product.run("listen", "--file", tmp_path / "notes.wav", code=1).stderr
    no_model = product.run("listen", "--file", quiet, "--model", tmp_path, code=1)
    assert "as a Whisper model" in no_model.stderr
