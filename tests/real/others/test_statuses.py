"""The real Codex, Gemini CLI, OpenCode and Copilot CLI, installed by our own installer."""

import json
import time

import pytest

from agentfloor.hook_setup import INSTALLERS
from presence.agent import Activity, Status
from tests.rig.others import GATED, RIGS
from tests.rig.product import is_
from tests.rig.waiting import eventually

each_cli = pytest.mark.parametrize("source", RIGS)


@each_cli
def test_working_blocked_approved_done_and_gone(other_cli, product, source):
    rig = other_cli(source)
    terminal = rig.at_the_prompt()
    terminal.type("do:gated")

    blocked = product.agent_that(is_(Status.BLOCKED), 60)
    assert (blocked.source, blocked.project, blocked.request.body) == (source, "shop", GATED)
    assert blocked.watched and "/dev/pts/" in blocked.terminal
    assert "Selected the pane" in product.run("jump", blocked.name).stdout
    rig.answer_dialog(terminal, "Enter")
    assert product.agent_that(is_(Status.WORKING)).activity is Activity.RUN

    rig.let_it_end()
    done = product.agent_that(lambda agent: agent.reply and agent.context_used)
    assert (done.status, done.task, done.reply) == (Status.DONE, "do:gated", "All finished.")
    assert done.model and done.unseen
    assert "fault" not in product.run("doctor").stdout.split()

    terminal.type(rig.quit)
    eventually(lambda: product.statuses(done)[-1] == "gone", what=product.agents)
    told = [status for status in product.statuses(done) if status != "idle"]
    assert told == ["working", "blocked", "working", "done", "gone"]


@each_cli
def test_a_refusal_an_interrupt_an_api_error_and_a_clear(other_cli, product, source):
    rig = other_cli(source)
    terminal = rig.at_the_prompt()
    terminal.type("do:gated")
    first = product.agent_that(is_(Status.BLOCKED), 60)
    rig.answer_dialog(terminal, "Escape")
    product.agent_that(is_(Status.IDLE))

    time.sleep(2)
    terminal.type("do:hang")
    product.agent_that(is_(Status.WORKING))
    eventually(lambda: rig.model_was_told("do:hang"))
    rig.interrupt(terminal)
    product.agent_that(is_(Status.IDLE))

    time.sleep(1)
    terminal.press("C-u")  # Some put an interrupted prompt back in the box.
    terminal.type("do:bad")
    assert "{" not in product.agent_that(lambda agent: "scripted failure" in agent.reason).reason
    assert "done" not in product.statuses(first)

    terminal.type("/new" if source == "opencode" else "/clear")
    time.sleep(3)
    terminal.type("hello")
    assert product.agent_that(is_(Status.DONE)).id == first.id
    assert len(product.agents()) == 1


@each_cli
def test_a_batch_run_is_flagged_only_if_it_fails(other_cli, product, source):
    rig = other_cli(source)
    if source == "codex":
        rig.at_the_prompt().type(rig.quit)

    rig.launch(*rig.batch, "hello", name="first")
    with product.hub() as hub:
        eventually(lambda: any(row.agent.status is Status.GONE for row in hub.trail().rows), 60)
    assert product.agents() == []

    rig.launch(*rig.batch, "do:bad", name="second")
    gone = product.agent_that(lambda agent: agent.status is Status.GONE and agent.unseen, 60)
    assert gone.unseen.status is Status.FAILED


def test_two_codex_terminals_on_one_daemon_each_keep_their_own(other_cli, product):
    rig = other_cli("codex")
    assert "waiting for your review" in product.run("doctor", code=1).stdout
    first = rig.at_the_prompt()
    first.type("hello")
    one = product.agent_that(is_(Status.DONE))
    second = rig.at_the_prompt(name="second")
    second.type("do:who")
    other = product.agent_that(is_(Status.BLOCKED))
    assert one.terminal != other.terminal

    rig.answer_dialog(second, "Enter")
    product.agent_that(lambda agent: agent.id == other.id and agent.reply)
    assert (rig.project / "who").read_text().split() == [other.id]

    second.type("do:gated")
    product.agent_that(is_(Status.BLOCKED))
    rig.answer_dialog(second, "Enter")
    product.agent_that(is_(Status.WORKING))
    rig.box.tmux("kill-session", "-t", "second")
    product.agent_that(lambda agent: agent.id == other.id and "/dev/" not in agent.terminal)
    rig.let_it_end()
    product.agent_that(lambda agent: agent.id == other.id and agent.status is Status.DONE)
    assert product.statuses(one)[-1] == "done"


@pytest.mark.parametrize("source", ["codex", "gemini"])
def test_with_no_pane_to_ask_an_approval_is_told_by_the_command_that_starts(
    other_cli, product, source
):
    rig = other_cli(source)
    rig.knows_its_pane = False
    terminal = rig.at_the_prompt()
    terminal.type("do:gated")
    blocked = product.agent_that(is_(Status.BLOCKED), 60)
    time.sleep(2)
    assert product.statuses(blocked)[-1] == "blocked"

    rig.answer_dialog(terminal, "Enter")
    assert "tmux" not in product.agent_that(is_(Status.WORKING)).terminal


def test_a_codex_turn_that_another_hook_makes_go_on_is_working(other_cli, product):
    rig = other_cli("codex")
    hooks = json.loads((rig.home / ".codex" / "hooks.json").read_text())
    go_on = """echo '{"decision": "block", "reason": "do:hang"}'"""
    hooks["hooks"]["Stop"].append({"hooks": [{"type": "command", "command": go_on}]})
    rig.write(".codex/hooks.json", hooks)
    rig.at_the_prompt("--no-daemon").type("hello")

    eventually(lambda: rig.model_was_told("do:hang"))
    time.sleep(2)
    assert [agent.status for agent in product.agents()] == [Status.WORKING]


def test_copilot_running_claude_codes_hooks_as_well_is_one_character(other_cli, product):
    rig = other_cli("copilot")
    product.run("hooks", "install", "claude-code")
    hooks = json.loads(INSTALLERS["claude-code"].hooks_file().read_text())
    witness = {"hooks": [{"type": "command", "command": f"touch {rig.project}/ran"}]}
    hooks["hooks"]["PreToolUse"].append(witness)
    rig.write("shop/.claude/settings.json", hooks)
    terminal = rig.at_the_prompt()
    terminal.type("do:gated")
    rig.answer_dialog(terminal, "Enter")
    rig.let_it_end()

    product.agent_that(is_(Status.DONE))
    assert (rig.project / "ran").exists() and (rig.project / "started").exists()
    with product.hub() as hub:
        assert len({(row.agent.id, row.agent.source) for row in hub.trail().rows}) == 1
