"""A command knows which agent it runs in. The test's own process plays the agent."""

import os
import subprocess
import sys

import psutil
import pytest

from relay.home import Home
from relay.whereabouts import Whereabouts, write_index

ASK = """
import sys
from relay.home import Home
from relay.whoami import calling_agent, inside_an_agent
print(calling_agent(Home.find()), inside_an_agent(Home.find()))
assert sys.platform != "linux" or not {"psutil", "cryptography"} & sys.modules.keys()
"""
ME = {"pid": os.getpid(), "started": psutil.Process().create_time()}
OUTER = Whereabouts(agent="outer", sessions=("s1",), **ME)


@pytest.fixture
def ask():
    def ask(agents, script=":", inner=None, **variables):
        """From a shell below this process. `inner` describes the agent that the shell is."""
        Home.find().create()
        command = ["sh", "-c", f'read go; {script}; "$0" -c "$1"; :', sys.executable, ASK]
        shell = subprocess.Popen(
            command, stdin=-1, stdout=-1, stderr=-1, env=os.environ | variables
        )
        write_index(Home.find(), agents + (inner(psutil.Process(shell.pid)) if inner else []))
        printed, complaint = shell.communicate(b"\n")
        assert not complaint
        return printed.decode().strip()

    return ask


def test_a_persons_shell_is_nobodys(ask):
    assert ask([]) == "None False"


def test_an_agent_is_known_by_its_process_even_just_after_a_clear(ask):
    assert ask([OUTER], CLAUDE_CODE_SESSION_ID="not heard of yet") == "outer True"


def test_a_reused_pid_is_not_the_agent(ask):
    assert ask([Whereabouts(agent="old", pid=ME["pid"], started=1e9)]) == "None False"


def test_a_nested_agent_is_itself_whatever_it_inherited(ask):
    def inner(shell):
        return [Whereabouts(agent="inner", pid=shell.pid, started=shell.create_time())]

    assert ask([OUTER], inner=inner, CLAUDE_CODE_SESSION_ID="s1") == "inner True"


def test_a_nested_agent_with_no_desk_does_not_pass_for_its_parent(ask):
    assert ask([OUTER], "export CLAUDE_PID=$$", CLAUDE_CODE_SESSION_ID="s2") == "None True"


def test_under_a_shared_daemon_the_session_decides_not_the_terminal_that_started_it(ask):
    def inner(daemon):
        return [Whereabouts(agent="second", sessions=("s2",), daemon=daemon.pid)]

    assert ask([OUTER], inner=inner, CODEX_THREAD_ID="s2") == "second True"


def test_the_relay_keeps_the_index(bench):
    agent = bench.shows(bool)
    done = subprocess.run([sys.executable, "-c", ASK], capture_output=True, text=True, check=True)

    assert done.stdout.split() == [agent.id, "True"]
    assert "fix the app" not in bench.home.index.read_text()
    assert bench.home.index.stat().st_mode & 0o777 == 0o600
