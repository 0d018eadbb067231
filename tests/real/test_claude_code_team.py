"""A teammate, and the real Claude Code on a machine that is connected to the team's hub."""

from tests.rig.claude import bash
from tests.rig.waiting import eventually


def test_a_teammate_answers_and_messages_only_once_its_owner_allows(claude, product, machine):
    server, bo = machine("server").serve("--no-relay"), machine("bo")
    bo.connect(server.url, server.token("bo"))
    product.run("connect", server.url, input=server.token("ana"))
    rig = claude({"go": [bash("touch made"), {"text": "All finished."}]})
    terminal = rig.launch("--", "[[go]]")
    name = bo.agent_that(lambda one: (one["request"] or {}).get("kind") == "permission")["name"]

    bo.run("answer", name, "allow", code=1)
    assert "does not let" in bo.run("say", f"@{name}", "Bo was here", code=1).stderr
    eventually(lambda: product.json("status")["agents"][0]["request"]["answerable"])
    product.run("answer", name, "deny", "Not yet")
    bo.agent_that(lambda one: one["status"] == "done")
    assert not (rig.project / "made").exists()

    product.run("connect", server.url, "--allow", "answers,messages", input="")
    terminal.type("[[go]]")
    bo.agent_that(lambda one: one["request"] and one["request"]["answerable"])
    bo.run("answer", name, "allow")
    eventually((rig.project / "made").exists)
    bo.agent_that(lambda one: one["status"] == "done")
    bo.run("say", f"@{name}", "Now it arrives")
    assert eventually(lambda: rig.model_was_told("Now it arrives"))
    assert not rig.model_was_told("Bo was here")
