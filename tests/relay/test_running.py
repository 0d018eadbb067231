"""`agentfloor run` seats any command, and is otherwise not there."""

import os
import signal
import subprocess

import pytest

from presence.agent import Status
from tests.rig.product import COMMAND, is_
from tests.rig.waiting import eventually


def start(script):
    command = [*COMMAND, "run", "--", "sh", "-c", f"{script}; echo ready; read line"]
    running = subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
    )
    assert running.stdout.readline() == b"ready\n"
    return running


def test_it_works_and_then_is_done(product):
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


def test_a_signal_reaches_the_command(product):
    with start("trap 'exit 7' TERM") as running:
        running.terminate()
        assert running.wait(20) == 7


def test_it_leaves_no_ghost_when_it_is_killed_outright(product):
    with start(":") as running:
        product.agent_that(is_(Status.WORKING))
        os.killpg(running.pid, signal.SIGKILL)

    eventually(lambda: product.agents()[0].reason == "Killed")


def test_the_command_runs_even_if_the_hub_cannot_be_told(product, monkeypatch):
    monkeypatch.setenv("AGENTFLOOR_URL", "not a hub")
    done = product.run("run", "--", "echo", "--name")

    assert done.stdout == "--name\n" and "the office was not told" in done.stderr
