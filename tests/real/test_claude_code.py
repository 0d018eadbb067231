"""The real Claude Code CLI, installed by our own installer, against the scripted model."""

import os
import signal

from presence.agent import Activity, RequestKind, Status
from tests.rig.claude import answer_dialog, bash
from tests.rig.product import is_
from tests.rig.waiting import eventually

# It runs until the test lets it end, so nothing but a watcher can tell that it was approved.
GATED = "touch started; until test -e go; do sleep 0.1; done"
FINISH = {"text": "All finished."}


def test_a_turn_with_an_approval_that_fires_no_hook(claude, product):
    rig = claude({"go": [bash(GATED), FINISH]})
    terminal = rig.at_the_prompt()
    agent = product.agent_that(is_(Status.IDLE))
    assert (agent.project, agent.branch, agent.unhooked) == ("shop", "main", False)

    terminal.type("fix the app [[go]]")
    blocked = product.agent_that(is_(Status.BLOCKED))
    assert (blocked.reason, blocked.request.body) == (f"Bash · {GATED}", GATED)

    answer_dialog(terminal, "Enter")
    assert product.agent_that(is_(Status.WORKING)).activity is Activity.RUN

    (rig.project / "go").touch()
    done = product.agent_that(lambda agent: agent.status is Status.DONE and agent.context_used)
    assert (done.task, done.reply) == ("fix the app [[go]]", "All finished.")
    assert (done.context_used, done.unseen.status) == (21550, Status.DONE)

    os.kill(terminal.pid, signal.SIGKILL)
    assert product.agent_that(is_(Status.GONE)).unseen
    assert product.statuses(agent) == ["idle", "working", "blocked", "working", "done", "gone"]


def test_a_session_with_no_hooks_is_there_at_the_first_launch(claude, product):
    rig = claude({"go": [bash(GATED), FINISH]}, hooks=False)
    terminal = rig.launch("--", "fix the app [[go]]")
    terminal.shows("Do you want to")

    blocked = product.agent_that(is_(Status.BLOCKED))
    assert (blocked.unhooked, blocked.request.kind) == (True, RequestKind.PERMISSION)
    answer_dialog(terminal, "Enter")
    product.agent_that(is_(Status.WORKING))
    (rig.project / "go").touch()
    done = product.agent_that(is_(Status.DONE))
    assert (done.task, done.reply) == ("fix the app [[go]]", "All finished.")

    product.run("hooks", "install", "claude-code")
    terminal.type("/reload-plugins")
    terminal.shows("eloaded")
    terminal.type("again")
    assert product.agent_that(lambda agent: not agent.unhooked).id == blocked.id


def test_it_stays_one_character_through_refusal_clear_compaction_and_resume(claude, product):
    rig = claude({"go": [bash("touch made.txt"), FINISH]})
    terminal = rig.launch("-n", "Ada", "--", "[[go]]")
    first = product.agent_that(is_(Status.BLOCKED))
    answer_dialog(terminal, "Escape")
    product.agent_that(is_(Status.IDLE))

    terminal.type("/clear")
    product.agent_that(lambda agent: not agent.task)
    terminal.type("second")
    product.agent_that(is_(Status.DONE))
    terminal.type("/compact")
    product.agent_that(is_(Status.IDLE))
    terminal.type("/exit")
    eventually(lambda: not product.agents() and not terminal.screen())

    rig.launch("--continue")
    back = product.agent_that(is_(Status.IDLE))
    assert (back.id, back.name, back.look, back.seat) == (first.id, "Ada", first.look, first.seat)
    assert len(product.agents()) == 1


def test_a_subagents_dialog_blocks_the_subagent_and_the_turn_is_done_once(claude, product):
    delegate = {"name": "Agent", "input": {"description": "Tidy up", "prompt": "[[sub]]"}}
    rig = claude({"go": [{"tools": [delegate]}, FINISH], "sub": [bash(GATED), FINISH]})
    terminal = rig.launch("--", "[[go]]")

    sub = product.agent_that(lambda agent: agent.status is Status.BLOCKED and agent.task)
    parent = product.agent_that(is_(Status.WORKING))
    assert (sub.parent, sub.task, sub.seat) == (parent.id, "Tidy up", None)
    answer_dialog(terminal, "Enter")
    product.agent_that(lambda agent: agent.parent and agent.status is Status.WORKING)
    (rig.project / "go").touch()

    product.agent_that(is_(Status.DONE))
    eventually(lambda: len(product.agents()) == 1)
    assert product.statuses(parent)[-2:] == ["working", "done"]
    assert product.statuses(parent).count("done") == 1


def test_an_api_error_is_a_failure_with_its_reason(claude, product):
    claude({"go": [{"status": 400}]}).launch("--", "[[go]]")

    failed = product.agent_that(is_(Status.FAILED))
    assert "scripted failure" in failed.reason
    assert "done" not in product.statuses(failed)


def test_print_mode_never_blocks_and_only_its_failure_is_flagged(claude, product):
    rig = claude({"go": [bash("touch made.txt"), FINISH], "bad": [{"status": 400}]})

    rig.launch("-p", "[[go]]")
    with product.hub() as hub:
        eventually(lambda: any(row.agent.status is Status.GONE for row in hub.trail().rows))
        assert all(r.agent.status is not Status.BLOCKED for r in hub.trail().rows)
    assert product.agents() == []

    rig.launch("-p", "[[bad]]", name="second")
    assert product.agent_that(is_(Status.GONE)).unseen.status is Status.FAILED


def test_a_session_that_outlives_the_hooks_reports_no_failed_hook(claude, product, home):
    terminal = claude({"go": [bash("touch made.txt"), FINISH]}).at_the_prompt()
    product.agent_that(is_(Status.IDLE))

    told = product.run("hooks", "uninstall").stdout
    terminal.type("[[go]]")
    answer_dialog(terminal, "Enter")
    terminal.shows("All finished.")
    eventually(lambda: "esc to interrupt" not in terminal.screen())

    assert "hook" not in terminal.screen().lower()
    plugin = home / ".claude" / "skills" / "agentfloor"
    assert f"empty folder {plugin}" in told and not any(plugin.iterdir())
