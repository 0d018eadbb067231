"""One server and two laptops, through the real commands."""

import json
import os
import pty
import select
import signal
import subprocess
import time

import pytest

from agentfloor import background_control
from ingest_client import Hub, HubRefused
from presence.access import REVOKED
from tests.rig.product import COMMAND
from tests.rig.team import Authority
from tests.rig.waiting import eventually


def test_two_laptops_share_an_office_over_tls_and_text_only_by_choice(machine, tmp_path):
    authority = Authority(tmp_path, "localhost")
    server, ana, bo = machine("server").serve(*authority.options), machine("ana"), machine("bo")
    tokens = server.token("ana"), server.token("bo")
    assert server.url.startswith("https://localhost:") and not server.home.relay_database.exists()
    ana.asks("deploy --to secret-site")
    ana.agent_that(lambda agent: agent["status"] == "blocked")

    assert "--ca FILE" in ana.connect(server.url, tokens[0], code=1).stderr
    assert "cannot see" in ana.connect(server.url, tokens[0], "--ca", authority.file).stdout
    bo.run("connect", server.url, "--ca", authority.file, input=tokens[1])
    authority.file.unlink()

    seen = bo.agent_that(lambda agent: agent["status"] == "blocked")
    assert (seen["owner"], seen["project"]) == ("ana", "shop") and "secret" not in str(seen)
    assert "Needs permission" in bo.run("status", "--owner", "ANA").stdout
    assert bo.json("status", "--owner", "bo")["agents"] == []
    assert bo.json("status", "--machine", "another")["agents"] == []
    assert f"Connected to {server.url} as ana" in ana.run("doctor").stdout

    ana.run("connect", server.url, "--allow", "text")
    bo.agent_that(lambda agent: "secret-site" in agent["reason"])
    ana.run("connect", server.url, "--allow", "none")
    bo.agent_that(lambda agent: agent["withheld"] and agent["since"] == seen["since"])

    ana.run("disconnect")
    assert bo.agents() == [] and "secret-site" in ana.agents()[0]["reason"]
    server.process.terminate()
    assert server.process.wait(20) == 0
    kept = [path.read_bytes() for path in server.home.root.parent.rglob("*") if path.is_file()]
    assert not [word for word in ("secret-site", *tokens) if word.encode() in b"".join(kept)]


def test_an_open_view_follows_its_machine_and_no_ghost_is_left_behind(hub, machine):
    laptop = machine("laptop")
    hub.client.report("theirs", "working", name="Theirs")
    laptop.asks("make")
    laptop.begin("watch")
    eventually(lambda: "blocked" in laptop.said())

    laptop.connect(hub.url, hub.member)
    eventually(lambda: "Theirs" in laptop.said())
    laptop.tells("s1", hook_event_name="SessionEnd", reason="logout")
    eventually(lambda: len(hub.state()["agents"]) == 1)
    laptop.run("disconnect")

    eventually(lambda: "Theirs\tgone" in laptop.said(), what=laptop.said)
    assert laptop.agents() == []


def test_watch_shows_one_owners_agents_on_one_machine(hub, machine):
    kim, viewer = Hub(hub.url, hub.token("report", owner="kim")), machine("viewer")
    hub.client.report("mine", "working", name="Mine", machine="desk")
    kim.report("a", "working", name="Elsewhere", machine="laptop")
    kim.report("b", "working", name="Wanted", machine="desk")
    named = {"AGENTFLOOR_URL": hub.url, "AGENTFLOOR_TOKEN": hub.member}
    viewer.begin("watch", "--owner", "kim", "--machine", "desk", **named)
    eventually(lambda: "Wanted\tworking" in viewer.said())
    kim.report("b", "done", name="Wanted", machine="desk")

    eventually(lambda: "Wanted\tdone" in viewer.said())
    assert len(viewer.said().splitlines()) == 2


def test_a_laptop_that_was_away_shows_since_when_and_catches_up_in_order(hub, machine):
    laptop = machine("laptop")
    laptop.connect(hub.url, hub.member)
    laptop.asks("make")
    (before,) = eventually(lambda: hub.client.state().agents)
    laptop.run("stop")
    went = time.time()

    lost = eventually(lambda: [a for a in hub.client.state().agents if a.lost_since])[0]
    assert (lost.status, lost.since) == ("blocked", before.since) and lost.lost_since <= went
    shown = machine("wall").run("status", AGENTFLOOR_URL=hub.url, AGENTFLOOR_TOKEN=hub.member)
    assert "out of contact for" in shown.stdout

    for event in ("Stop", "UserPromptSubmit", "Stop"):
        laptop.tells("s1", hook_event_name=event, prompt="Go on")
    assert laptop.agent_that(lambda agent: agent["status"] == "done")["lostSince"] is None
    rows = [row.agent.status for row in reversed(hub.client.trail(lost).rows)]
    assert [row for row in rows if row != "blocked"][-3:] == ["done", "working", "done"]


def test_connect_asks_in_a_terminal_hides_the_token_and_defaults_to_no(hub, machine):
    laptop, (ours, theirs), shown = machine("laptop"), pty.openpty(), b""
    process = subprocess.Popen(
        [*COMMAND, "connect", hub.url],
        env=os.environ | laptop.variables,
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        start_new_session=True,
    )
    script = {b"Token: ": hub.member, b"replies?": "y", b"here)?": "", b"context?": ""}
    for question, reply in script.items():
        while question not in shown:
            assert select.select([ours], [], [], 30)[0], shown
            shown += os.read(ours, 4096)
        os.write(ours, reply.encode() + b"\n")

    assert process.wait(60) == 0 and hub.member.encode() not in shown
    saved = laptop.home.root / "team.json"
    assert json.loads(saved.read_text())["address"]["allows"] == ["text"]
    assert saved.stat().st_mode & 0o077 == 0


def test_a_failed_connect_says_why_and_changes_nothing(hub, machine):
    laptop = machine("laptop")
    for url, token, options, cause in [
        ("http://hub.invalid", hub.member, (), "clear text"),
        ("hub.invalid", hub.member, (), "looks like https://"),
        (hub.url, "af_guess", (), "unknown token"),
        (hub.url, "", (), "No token"),
        (hub.url, hub.member, ("--allow", "everything"), "Choose from"),
    ]:
        assert cause in laptop.connect(url, token, *options, code=1).stderr

    assert not (laptop.home.root / "team.json").exists()


def test_a_report_token_is_enough_for_ci_and_a_view_token_for_a_wall(hub, machine):
    job, wall = machine("job"), machine("wall")
    job.connect(hub.url, hub.token("report", owner="ci"), "--allow", "text")
    wall.connect(hub.url, hub.token("view", owner="wall"))
    job.run("report", "--id", "build", "--status", "failed", "--reason", "3 tests failed")
    job.asks("make")

    eventually(lambda: len(wall.agents()) == 2)
    assert "3 tests failed" in wall.run("status").stdout
    assert not background_control.is_locked(wall.home)
    assert "takes this machine's reports" in job.run("doctor").stdout
    assert "scope view or member" in job.run("status", code=1).stderr
    assert "that hub's machine" in job.run("token", "list", code=1).stderr


def test_revoking_ends_streams_and_clears_away_an_owner_who_has_no_token_left(hub, product):
    kim = Hub(hub.url, hub.token("member", owner="kim"))
    hub.token("report", owner="kim")
    kim.report("a", "blocked")
    office = kim.follow()
    assert next(office).agents
    first, second = (one for one in product.json("token", "list") if one["name"] == "kim")

    assert "nothing was revoked" in product.run("token", "revoke", first["id"], "x", code=1).stderr
    product.run("token", "revoke", first["id"])
    assert next(office).lost.why == REVOKED
    with pytest.raises(HubRefused, match="revoked"):
        kim.state()
    assert len(hub.state()["agents"]) == 1

    assert second["id"] in product.run("token", "revoke", "--name", "kim").stdout
    eventually(lambda: hub.state()["agents"] == [])


def test_a_machine_whose_own_token_is_revoked_makes_itself_another(product):
    before = product.start()
    product.run("token", "revoke", *(one["id"] for one in product.json("token", "list")))

    assert product.json("status")["agents"] == [] and product.start().token != before.token


def test_spaces_are_made_listed_and_closed(hub, product):
    product.run("space", "create", "lab")
    assert "already" in product.run("space", "create", "lab", code=1).stderr
    lab = hub.token("member", space="lab")
    Hub(hub.url, lab).report("a", "working")

    assert {"name": "lab", "agents": 1, "rooms": 0, "tokens": 1} in product.json("space", "list")
    assert "no such space" in product.run("token", "list", "--space", "labs", code=1).stderr
    product.run("space", "close", "lab", "--yes")
    eventually(lambda: hub.request("GET", "/api/state", lab).status_code == 401)
    assert hub.state()["agents"] == []


def test_a_hub_refuses_to_start_unsafely_or_with_a_wrong_certificate(product, tmp_path):
    authority = Authority(tmp_path, "localhost")
    for options, cause in [
        (("--host", "0.0.0.0"), "clear text"),
        (("--tls-key", authority.key), "needs --tls-cert"),
        (("--tls-cert", authority.file, "--tls-key", authority.key), "its own PEM key"),
        (("--public-host", "https://hub.invalid/"), "a name like"),
    ]:
        assert cause in product.run("hub", *options, code=1).stderr


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGINT])
def test_a_hub_with_open_streams_ends_cleanly(machine, ending):
    server = machine("server").serve("--no-relay")
    office = Hub(server.url, server.token("ana")).follow()
    assert next(office).synced

    server.process.send_signal(ending)
    assert server.process.wait(20) == 0 and next(office).lost
    assert len(server.said().splitlines()) == 1
    assert not server.home.alive.exists() and not list(server.home.root.glob("*-wal"))
