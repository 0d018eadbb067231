"""Jump goes to the agent's terminal, or says where it is."""

import os
import shlex
import subprocess
import sys
from contextlib import closing

import pytest

from agentfloor.jumping import jump
from presence.agent import Agent, Status
from presence.terminal import Terminal
from relay.home import Home
from relay.programs import output_of
from relay.whereabouts import Whereabouts, write_index
from tests.rig.box import Box, needs
from tests.rig.waiting import eventually

ADA = Agent(
    id="a",
    name="Ada",
    status=Status.BLOCKED,
    since=0,
    machine="laptop",
    terminal="/shop, /dev/pts/9",
)


def place(terminal, pid=None):
    Home.find().create()
    write_index(Home.find(), [Whereabouts(agent=ADA.id, pid=pid, terminal=terminal)])


@pytest.fixture
def box(home):
    with closing(Box(home, {}, offline=False)) as box:
        box.open("agent", home, "cat")
        tty, pane = box.tmux("display", "-p", "-t", "agent", "#{pane_tty} #{pane_id}").split()
        place(Terminal(tty=tty, tmux_socket=str(box.socket), tmux_pane=pane))
        box.tmux("new-window", "-t", "agent", "cat")
        box.pane = pane
        yield box


def test_elsewhere_it_says_where_the_agent_is():
    assert jump(Home.find(), ADA) == "Ada is on laptop: /shop, /dev/pts/9."


def test_with_nobody_attached_it_selects_the_pane_and_says_how_to_see_it(box):
    assert jump(Home.find(), ADA).endswith(f"attach -t {box.pane}")
    assert box.tmux("display", "-p", "-t", "agent", "#{pane_id}").strip() == box.pane


def test_the_command_that_it_names_can_be_pasted_whatever_the_folder(box, home):
    (socket := home / "Application Support").symlink_to(box.socket)
    tty = box.tmux("display", "-p", "-t", box.pane, "#{pane_tty}").strip()
    place(Terminal(tty=tty, tmux_socket=str(socket), tmux_pane=box.pane))

    command = jump(Home.find(), ADA).partition("To see it: ")[2]
    assert shlex.split(command) == ["tmux", "-S", str(socket), "attach", "-t", box.pane]


def test_it_switches_the_client_that_shows_another_session(box, home):
    box.open("other", home, "cat")
    box.open("viewer", home, "env", "-u", "TMUX", "tmux", "-S", box.socket, "attach", "-t", "other")
    eventually(lambda: box.tmux("list-clients"))

    assert jump(Home.find(), ADA) == "Switched tmux to the pane of Ada."
    assert box.tmux("list-clients", "-F", "#{pane_id}").strip() == box.pane


def test_a_pane_id_that_was_only_inherited_is_not_followed(box):
    place(Terminal(tty="/dev/elsewhere", tmux_socket=str(box.socket), tmux_pane=box.pane))

    assert jump(Home.find(), ADA).startswith("Ada is on laptop")


def test_it_raises_the_agents_window(monkeypatch):
    needs("Xvfb", "openbox", "xdotool")
    window = "import pygame, time; pygame.display.set_mode((99, 99)); time.sleep(60)"
    started = [subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=-1, stderr=-3)]

    def xdotool(*args):
        return output_of("xdotool", *args)

    try:
        monkeypatch.setenv("DISPLAY", f":{int(started[0].stdout.readline())}")
        started.append(subprocess.Popen(["openbox"], stderr=-3))
        eventually(lambda: xdotool("get_num_desktops"))
        for _ in range(2):
            on_x11 = os.environ | {"SDL_VIDEODRIVER": "x11"}
            started.append(subprocess.Popen([sys.executable, "-c", window], env=on_x11))
            eventually(lambda: xdotool("getactivewindow", "getwindowpid") == str(started[-1].pid))
        place(Terminal(), pid=started[2].pid)

        assert jump(Home.find(), ADA).startswith("Raised the terminal of Ada")
        eventually(lambda: xdotool("getactivewindow", "getwindowpid") == str(started[2].pid))
    finally:
        for process in reversed(started):
            # SDL turns SIGTERM into an event. Xvfb needs it, to clear its lock away.
            (process.terminate if process is started[0] else process.kill)()
            process.communicate(timeout=20)
