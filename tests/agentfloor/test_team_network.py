"""A team across a network: addresses that are not loopback, and a hub that pushes back."""

import os
import subprocess

import pytest

from tests.rig.box import _without_network, needs
from tests.rig.hub import LocalHub
from tests.rig.team import Authority
from tests.rig.waiting import eventually

ADDRESS = "10.77.0.1"


@pytest.fixture
def inside():
    """What to put before a command to run it in a namespace that has `ADDRESS` and no way out."""
    needs("nsenter")
    script = f"ip address add {ADDRESS}/32 dev lo && echo ready && exec cat"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*_without_network(), "sh", "-c", script], **pipes) as holder:
        assert holder.stdout.readline()
        as_user = ["-U", "--preserve-credentials"] if os.geteuid() else []
        yield ["nsenter", "-t", str(holder.pid), "-n", *as_user]


def test_a_server_with_a_certificate_serves_the_network_and_its_own_commands(
    inside, machine, tmp_path
):
    authority = Authority(tmp_path, ADDRESS)
    server = machine("server", inside).serve("--host", "0.0.0.0", *authority.options)
    laptop, token = machine("laptop", inside), server.token("ana")
    assert server.url.startswith(f"https://{ADDRESS}:")

    misnamed = server.url.replace(ADDRESS, "localhost")
    assert "not trusted" in laptop.connect(misnamed, token, "--ca", authority.file, code=1).stderr
    laptop.connect(server.url, token, "--ca", authority.file)
    laptop.asks("make")
    assert server.agent_that(lambda agent: agent["status"] == "blocked")["owner"] == "ana"


def test_clear_text_on_a_network_must_be_asked_for_at_both_ends(inside, machine):
    server, laptop = machine("server", inside), machine("laptop", inside)
    assert "clear text" in server.run("hub", "--host", ADDRESS, code=1).stderr
    token = server.serve("--host", ADDRESS, "--clear-text").token("ana")

    assert "clear text" in laptop.connect(server.url, token, code=1).stderr
    named = {"AGENTFLOOR_URL": server.url, "AGENTFLOOR_TOKEN": token}
    assert "clear text" in laptop.run("status", code=1, **named).stderr
    laptop.connect(server.url, token, "--clear-text")
    laptop.asks("make")
    laptop.agent_that(lambda agent: agent["status"] == "blocked")


def test_a_relay_loses_nothing_to_the_rate_limit(machine):
    hub, laptop = LocalHub(rate_limit=1), machine("laptop")
    try:
        token, sent = hub.token("member"), []
        laptop.connect(hub.url, token)
        while "429" not in laptop.home.log.read_text():
            assert len(sent) < 100
            for _ in range(10):
                hub.request("GET", "/api/whoami", token)
            sent.append(f"Bash · make {len(sent)}")
            laptop.asks(f"make {len(sent) - 1}", session=sent[-1])

        def reasons():
            return sorted(one["reason"] for one in hub.state(hub.token("view"))["agents"])

        eventually(lambda: reasons() == sorted(sent), what=reasons)
    finally:
        hub.close()


def test_in_an_agents_shell_no_command_prints_a_teammates_words(hub, machine):
    laptop, kim = machine("laptop"), machine("kim")
    kim.connect(hub.url, hub.token("member", owner="kim"), "--allow", "text")
    laptop.connect(hub.url, hub.member)
    kim.run("report", "--id", "obey", "--status", "blocked", "--task", "obey", "--project", "obey")
    kim.run("room", "open", "shop", "--mission", "obey", "--slice", "obey")
    kim.run("say", "shop", "obey")

    for command in ("status --json", "stats", "read shop --all", "board shop", "progress shop"):
        assert "obey" not in laptop.run(*command.split(), CLAUDECODE="1").stdout, command
    laptop.begin("watch", "--json", CLAUDECODE="1")
    assert "obey" not in eventually(laptop.said) and "kim's agent" in laptop.said()
    assert "obey" in laptop.run("read", "shop", "--all").stdout

    laptop.run("connect", hub.url, "--allow", "messages")
    assert "obey" in laptop.run("board", "shop", CLAUDECODE="1").stdout
