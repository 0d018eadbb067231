"""`agentfloor run` seats any command, and is otherwise not there."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from presence.agent import Status
from tests.rig.box import Box
from tests.rig.product import COMMAND, is_
from tests.rig.waiting import eventually


def start(script):
    command = [*COMMAND, "run", "--", "sh", "-c", f"{script}; echo ready; read line"]
    running = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
    )
    assert running.stdout.readline() == b"ready\n"
    return running


def test_in_a_ci_job_only_a_failure_is_flagged(product, monkeypatch):
    monkeypatch.setenv("CI", "true")
    product.run("run", "--", "true")
    product.run("run", "--", "false", code=1)

    flagged = {agent.status: agent.unseen is not None for agent in product.agents()}
    assert flagged == {Status.DONE: False, Status.FAILED: True}


def test_it_works_and_then_is_done(product, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    with start("TOKEN=hush-hush") as running:
        working = product.agent_that(is_(Status.WORKING))
        running.communicate(b"go\n")

    (done,) = product.agents()
    assert (running.returncode, done.id, done.unseen.status) == (0, working.id, Status.DONE)
    assert done.name == "sh" and "hush" not in done.task


@pytest.mark.parametrize(
    ("command", "code", "reason"),
    [
        (["sh", "-c", "cat; exit 3"], 3, "Exit code 3"),
        (["sh", "-c", "cat; kill -KILL $$"], -signal.SIGKILL, signal.strsignal(signal.SIGKILL)),
        (["no-such-program"], 127, "Cannot run 'no-such-program': No such file or directory"),
    ],
)
def test_its_failure_and_its_exit_code_pass_through(product, command, code, reason):
    done = product.run("run", *command, code=code, input="words")

    assert done.stdout == ("" if code == 127 else "words")
    assert [(agent.status, agent.reason) for agent in product.agents()] == [("failed", reason)]


@pytest.mark.parametrize("name", ["TERM", "HUP", "INT", "USR1"])
def test_a_signal_reaches_the_command(product, name):
    with start(f"trap 'exit 7' {name}") as running:
        running.send_signal(signal.Signals[f"SIG{name}"])
        assert running.wait(20) == 7


@pytest.mark.skipif(sys.platform != "linux", reason="needs a signal's sender")
def test_in_a_terminal_ctrl_c_arrives_once_and_a_sent_interrupt_arrives_too(product, home):
    counts = """
import signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print("ready")
while True:
    print("sent" if signal.sigwaitinfo([signal.SIGINT]).si_pid else "typed")
"""
    with closing(Box(home, {"AGENTFLOOR_HOME": str(product.home.root)}, offline=False)) as box:
        product.start()
        terminal = box.open("job", home, *COMMAND, "run", "--", sys.executable, "-c", counts)
        terminal.shows("ready")
        product.agent_that(is_(Status.WORKING))
        terminal.press("C-c")
        terminal.shows("typed")
        time.sleep(0.2)
        assert "sent" not in terminal.screen()

        os.kill(terminal.pid, signal.SIGINT)
        terminal.shows("sent")


def test_it_leaves_no_ghost_when_it_is_killed_outright(product):
    with start(":") as running:
        product.agent_that(is_(Status.WORKING))
        os.killpg(running.pid, signal.SIGKILL)

    eventually(lambda: product.agents()[0].reason == "Killed")


def test_the_command_runs_even_if_the_hub_cannot_be_told(product, monkeypatch):
    monkeypatch.setenv("AGENTFLOOR_URL", "not a hub")
    done = product.run("run", "--", "echo", "--name")

    assert done.stdout == "--name\n" and "the office was not told" in done.stderr
