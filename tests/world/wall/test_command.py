"""`agentfloor wall`, as a user runs it."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager

import pygame
import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from tests.rig.waiting import eventually
from tests.world.wall.browser import chromium
from world.ui import colours

AGENTFLOOR = (sys.executable, "-m", "agentfloor")


def run(*args):
    done = subprocess.run(
        [*AGENTFLOOR, *args], capture_output=True, text=True, check=True, timeout=60
    )
    return done.stdout.strip()


@contextmanager
def serving(*args):
    command = [*AGENTFLOOR, "wall", "--serve", "--port", "0", "--size", "960x540", *args]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as wall:
        try:
            yield wall, wall.stdout.readline().strip()
        finally:
            wall.kill()


@pytest.fixture
def tab(tmp_path):
    with chromium(tmp_path / "profile") as tab:
        yield tab


@pytest.fixture
def local_hub():
    yield
    run("stop")


def amber_in_queue(tab):
    queue = tab.picture().subsurface((720, 0, 240, 440))
    return pygame.mask.from_threshold(queue, colours.BLOCKED, (2, 2, 2, 255)).count() > 2000


def test_chromium_shows_the_live_wall_to_those_who_may_view_it(tab, local_hub):
    with serving() as (wall, link):
        page, _, token = link.partition("#token=")
        assert page.startswith("http://127.0.0.1:")
        tab.open(link)
        eventually(lambda: tab.notice() == "")
        assert tab.picture().size == (960, 540)
        assert not amber_in_queue(tab)

        run("report", "--id", "job", "--status", "blocked", "--task", "Ship it?")
        eventually(lambda: amber_in_queue(tab))

        refused = [
            "guess",
            run("token", "create", "--scope", "report"),
            run("token", "create", "--scope", "view", "--space", "another"),
        ]
        for each in refused:
            tab.open(f"{page}#token={each}")
            eventually(lambda: "may not view" in (tab.notice() or ""))
        tab.open(page)
        eventually(lambda: "no token" in (tab.notice() or ""))
        tab.open(f"{page}#token={run('token', 'create', '--scope', 'view')}")
        eventually(lambda: tab.notice() == "")

        wall.send_signal(signal.SIGINT)
        printed = "".join(wall.communicate(timeout=30))
        eventually(lambda: "No picture since" in tab.notice())

    sent = [event["params"] for event in tab.events if "WillBeSentExtra" in event["method"]]
    sent += [event["params"] for event in tab.events if "SendHandshake" in event["method"]]
    assert sent
    assert token not in json.dumps(sent) + printed
    assert wall.returncode == 0
    assert "Traceback" not in printed


def test_a_served_wall_shows_a_room_and_only_the_chosen_agents(tab, local_hub):
    def strip_is_there():
        strip = tab.picture().subsurface((0, 490, 720, 50))
        return pygame.mask.from_threshold(strip, colours.WELL, (2, 2, 2, 255)).count() > 20_000

    run("report", "--id", "job", "--status", "blocked")
    with serving() as (_, link):
        tab.open(link)
        eventually(lambda: tab.notice() == "" and amber_in_queue(tab))
        assert not strip_is_there()
        run("room", "open", "team")
        eventually(strip_is_there)
    with serving("--owner", "someone-else") as (_, link):
        tab.open(link)
        eventually(lambda: tab.notice() == "")
        assert not (amber_in_queue(tab) or strip_is_there())


def test_a_served_demo_has_a_token_of_its_own_and_starts_no_hub(tab, home):
    with serving("--demo", "12") as (_, link):
        tab.open(link)
        eventually(lambda: tab.notice() == "")
        tab.open(link + "x")
        eventually(lambda: "may not view" in (tab.notice() or ""))

    assert not (home / "agentfloor" / "hub.db").exists()


@pytest.mark.parametrize(
    ("args", "private"),
    [([], False), (["--private"], True), (["--serve"], True), (["--serve", "--no-private"], False)],
)
def test_private_is_the_default_only_when_served(args, private, monkeypatch):
    screens = []
    monkeypatch.setattr("world.loop.Loop.run", lambda loop: screens.append(loop._stage.screen))
    monkeypatch.setattr(
        "world.wall.broadcast.Broadcast.run", lambda cast: screens.append(cast.stage.screen)
    )
    port = ["--port", "0"] if "--serve" in args else []
    CliRunner().invoke(cli, ["wall", "--demo", "3", *args, *port], catch_exceptions=False)

    assert screens[0].floor.options.private is private


@pytest.mark.parametrize("args", [[], ["--size", "800x600"]])
def test_it_is_full_screen_unless_given_a_size_and_holds_off_the_screensaver(args, monkeypatch):
    seen = {}

    def look(loop):
        seen["full"] = pygame.display.is_fullscreen()
        seen["screensaver"] = pygame.display.get_allow_screensaver()

    monkeypatch.setattr("world.loop.Loop.run", look)
    CliRunner().invoke(cli, ["wall", "--demo", "3", *args], catch_exceptions=False)

    assert seen == {"full": not args, "screensaver": False}


@pytest.mark.parametrize(
    ("args", "says"),
    [
        (["--port", "80"], "--port works only with --serve"),
        (["--serve", "--monitor", "2"], "--monitor works only without --serve"),
        (["--size", "big"], "such as 1920x1080"),
        (["--demo", "0"], "--demo"),
        (["--project", ""], "--project"),
    ],
)
def test_a_mistake_is_named(args, says):
    result = CliRunner().invoke(cli, ["wall", *args])

    assert result.exit_code == 2
    assert says in result.output
