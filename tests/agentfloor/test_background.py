"""The background process: it starts by itself, and loses nothing when it is killed."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from agentfloor import background_control
from ingest_client import HubError
from presence.agent import Status
from presence.answering import Choice
from presence.errands import Verdict
from presence.errors import AgentfloorError
from tests.rig.product import COMMAND, is_answerable
from tests.rig.stand_in import StandIn
from tests.rig.waiting import eventually


def asks(session):
    return {"session_id": session, "hook_event_name": "PermissionRequest", "tool_name": "Bash"}


def test_kill_9_in_mid_burst_loses_nothing_that_was_written_or_acknowledged(product):
    hooked, acknowledged, over = [], [], threading.Event()

    def fire_hooks():
        while not over.is_set():
            product.hook(asks(f"s{len(hooked)}"))
            hooked.append(1)

    def post_reports():
        for number in range(3000):
            try:
                with product.hub() as hub:
                    hub.report(f"script-{number}", "working")
                acknowledged.append(f"script-{number}")
            except AgentfloorError:  # Killed in mid-request, or the moment that it had started.
                pass
            if over.is_set():
                return

    product.start()
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(fire_hooks), pool.submit(post_reports)]
        try:
            for kills in (1, 2, 3):
                eventually(lambda: min(len(hooked), len(acknowledged)) > 25 * kills)  # noqa: B023
                os.kill(product.start().pid, signal.SIGKILL)
        finally:
            over.set()
        for job in jobs:
            job.result()

    def is_whole():
        with suppress(HubError):
            agents = product.agents()
            blocked = sum(agent.status is Status.BLOCKED for agent in agents)
            return blocked == len(hooked) and {agent.id for agent in agents} >= set(acknowledged)

    eventually(is_whole)


def test_a_wait_keeps_its_start_through_a_restart_and_through_a_stop(product):
    product.hook(asks("before"))
    before = product.agent_that(lambda agent: agent.status is Status.BLOCKED)
    product.kill()
    product.start()
    product.run("stop")
    product.hook(asks("while stopped"))
    stopped_until = time.time()
    assert not background_control.is_locked(product.home)

    first, second = product.json("status")["agents"]
    assert (first["since"], first["name"], first["status"]) == (
        before.since,
        before.name,
        "blocked",
    )
    assert second["since"] < stopped_until


def test_its_owner_can_still_answer_after_their_login_name_has_changed(product, home, monkeypatch):
    monkeypatch.setenv("LOGNAME", "before")
    product.start()
    product.stop()
    monkeypatch.setenv("LOGNAME", "after")
    product.start()
    with closing(StandIn(product.home, home)) as agent, product.hub() as hub:
        agent.is_prompted()
        agent.asks()
        blocked = product.agent_that(is_answerable)
        with ThreadPoolExecutor(1) as pool:
            answered = pool.submit(hub.answer, blocked, Choice(blocked.request.id, Verdict.ALLOW))
            eventually(lambda: answered.done() or agent.hooks[-1].poll() is not None)
            agent.obeys_the_hook()
            answered.result()

        assert b'"allow"' in agent.hooks[-1].stdout.read()


def test_a_command_is_not_sent_to_a_killed_process_while_its_successor_starts(product, monkeypatch):
    slow_start = """
import time
from agentfloor import background
delete = background.delete
background.delete = lambda path: (time.sleep(0.3), delete(path))
background.main()
"""
    killed = product.start()
    product.kill()
    monkeypatch.setattr(
        background_control, "launch_command", lambda: [sys.executable, "-c", slow_start]
    )

    assert product.start().pid != killed.pid


def test_a_process_that_waits_for_the_lock_does_not_outlive_stop(product):
    product.start()
    patient = """
from agentfloor import background
lock_file = background.lock_file
background.lock_file = lambda path, patience: (print(flush=True), lock_file(path, patience=20))[1]
background.main()
"""
    with subprocess.Popen([sys.executable, "-c", patient], stdout=subprocess.PIPE) as second:
        try:
            second.stdout.readline()
            product.stop()

            assert second.wait(20) == 0
        finally:
            second.kill()


def test_many_commands_at_once_share_one_process(product):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: product.run("report", "--id", n, "--status", "idle"), range(4)))

    assert len(product.agents()) == 4


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_a_taken_port_gives_way_in_the_background_and_is_named_in_the_foreground(
    product, taken_port
):
    assert "Try another --port" in product.run("hub", "--port", taken_port, code=1).stderr

    product.home.settings.write_text(f"[hub]\nport = {taken_port}\n")
    assert product.json("status")["agents"] == []


def test_a_foreground_hub_takes_over_and_serves_a_new_token(product):
    product.run("report", "--id", "a", "--status", "working")
    with subprocess.Popen([*COMMAND, "hub"], stdout=subprocess.PIPE, text=True) as hub:
        url = hub.stdout.readline().split()[4].rstrip(".")
        (token,) = product.run("token", "create", "--scope", "view").stdout.splitlines()
        elsewhere = {**os.environ, "AGENTFLOOR_URL": url, "AGENTFLOOR_TOKEN": token}

        assert len(product.json("status", env=elsewhere)["agents"]) == 1
        assert "already running" in product.run("hub", code=1).stderr
        hub.send_signal(signal.SIGINT)
    assert hub.returncode == 0
    assert product.run("status", "--json", env=elsewhere, code=1).stdout == ""


def test_a_mistake_in_the_settings_is_named(product):
    product.home.settings.write_text("[hub]\ntrail_dayz = 3\n")

    assert "trail_dayz" in product.run("status", code=1).stderr
    assert "trail_dayz" in product.run("doctor", code=1).stdout


def test_a_relay_that_cannot_start_says_why(product):
    product.home.relay_database.write_text("not a database, whatever its name says" * 9)

    assert "relay.db: file is not a database" in product.run("status", code=1).stderr


@pytest.mark.parametrize("logs", ["", "ERROR It failed.\n  File background.py\nKeyError\n"])
def test_a_start_that_crashes_names_a_way_on_and_not_an_earlier_fault(product, monkeypatch, logs):
    product.home.log.write_text("ERROR Last week's fault.\n")
    crash = f"open({str(product.home.log)!r}, 'a').write({logs!r}); exit(1)"
    monkeypatch.setattr(background_control, "launch_command", lambda: [sys.executable, "-c", crash])

    with pytest.raises(AgentfloorError, match=r"could not start\. Run `agentfloor hub`"):
        product.start()
