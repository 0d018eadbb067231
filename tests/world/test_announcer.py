import json
import sys
import threading

import psutil
import pygame
import pytest

from presence.agent import Agent, Status
from presence.alerts import Alert
from presence.attention import need_of
from world.alerts import chime, desktop
from world.alerts.announcer import Announcer

TRICKY = '--icon=x <b>&amp; "; $(touch x) \\n'


def announce(announcer):
    agent = Agent(id="a", name="-u", status=Status.BLOCKED, since=0, reason=TRICKY)
    announcer(Alert((need_of(agent),)))
    for thread in threading.enumerate():
        if thread.name in ("chime", "notify"):
            thread.join()


@pytest.fixture
def notified(tmp_path, monkeypatch):
    program, heard = tmp_path / "notify-send", tmp_path / "arguments"
    script = f"import json, sys; json.dump(sys.argv[1:], open({str(heard)!r}, 'w'))"
    program.write_text(f"#!{sys.executable}\n{script}")
    program.chmod(0o700)
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda: json.loads(heard.read_text())


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for notify-send")
def test_linux_gets_agents_text_as_neither_option_nor_markup(notified):
    announce(Announcer(sound=False, desktop=True))

    body = '--icon=x &lt;b&gt;&amp;amp; "; $(touch x) \\\\n'
    assert notified()[-3:] == ["--", "-u needs you", body]


def test_macos_gets_agents_text_as_arguments_not_script():
    arguments, _ = desktop.command("-e", TRICKY, "darwin")

    assert arguments[:-2] == desktop.command("", "", "darwin")[0][:-2]
    assert arguments[-3:] == ["--", "-e", TRICKY]


def test_windows_gets_agents_text_as_variables_not_script():
    arguments, variables = desktop.command("title", TRICKY, "win32")

    assert arguments == desktop.command("", "", "win32")[0]
    assert sorted(variables.values()) == [TRICKY, "title"]
    assert all(f"$env:{name}" in arguments[-1] for name in variables)


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_no_sound_device_and_no_notifier_is_no_error(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    monkeypatch.setenv("PATH", str(tmp_path))

    announce(Announcer(sound=True, desktop=True))

    assert capfd.readouterr() == ("", "")


def test_chimes_that_find_no_sound_card_leave_memory_flat(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("AUDIODEV", "absent")
    chime.play(urgent=True)
    before = psutil.Process().memory_info().rss
    for _ in range(50):
        chime.play(urgent=True)

    assert psutil.Process().memory_info().rss - before < 3 << 20


def test_the_mixer_is_open_only_while_it_rings(monkeypatch):
    ringing = []
    monkeypatch.setattr(chime.time, "sleep", lambda _: ringing.append(pygame.mixer.get_busy()))

    chime.play(urgent=False)

    assert ringing == [True]
    assert pygame.mixer.get_init() is None


def test_the_chime_for_done_is_softer_and_neither_clicks():
    urgent, done = chime.samples(True), chime.samples(False)

    assert 0 < max(done) < max(urgent) / 2
    assert len(urgent) < chime.RATE
    assert max(abs(wave[end]) for wave in (urgent, done) for end in (0, -1)) < 50


def test_a_slow_sound_device_is_not_opened_twice_at_once(monkeypatch):
    rung, may_end = [], threading.Event()
    monkeypatch.setattr(chime, "play", lambda urgent: rung.append(may_end.wait(10)))
    announcer = Announcer(sound=True, desktop=False)

    announcer(Alert(()))
    announcer(Alert(()))
    may_end.set()
    announce(lambda alert: None)

    assert rung == [True]
