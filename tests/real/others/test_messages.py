"""Room messages into the real Codex, Gemini CLI, OpenCode and Copilot CLI."""

import json
import time

import pytest

from tests.rig.waiting import eventually


def agent_with(rig, status):
    def find():
        agents = json.loads(rig.box.agentfloor("status", "--json"))["agents"]
        return next((agent for agent in agents if agent["status"] == status), None)

    return eventually(find, 60)


def tell(rig, agent, text):
    return json.loads(rig.box.agentfloor("say", f"@{agent['name']}", text, "--json"))


@pytest.mark.parametrize("source", ["codex", "opencode"])
def test_a_message_wakes_an_idle_agent(other_cli, source):
    rig = other_cli(source, hub=False)
    rig.at_the_prompt().type("hello")
    agent = agent_with(rig, "done")
    assert agent["unreachable"] == ""

    for text in ("the parrot is ready", "and so is the lemur"):
        tell(rig, agent, text)  # The second is offered only once the first was seen to be taken.
        eventually(lambda text=text: rig.model_was_told(text), 40)
    assert agent_with(rig, "done")["task"] == "hello"


@pytest.mark.parametrize("source", ["codex", "opencode"])
def test_a_message_behind_a_dialog_answers_nothing_and_arrives_later(other_cli, source):
    rig = other_cli(source, hub=False)
    terminal = rig.at_the_prompt()
    terminal.type("do:gated")
    tell(rig, agent_with(rig, "blocked"), "the parrot is ready")
    time.sleep(2)
    assert agent_with(rig, "blocked") and not (rig.project / "started").exists()

    rig.answer_dialog(terminal, "Enter")
    rig.let_it_end()
    eventually(lambda: rig.model_was_told("the parrot is ready"), 40, terminal.screen)
    assert agent_with(rig, "done")["task"] == "do:gated"


@pytest.mark.parametrize("source", ["gemini", "copilot"])
def test_a_message_is_pending_until_the_next_turn(other_cli, source):
    rig = other_cli(source, hub=False)
    terminal = rig.at_the_prompt()
    terminal.type("hello")
    agent = agent_with(rig, "done")

    said = tell(rig, agent, "the parrot is ready")
    assert said["pending"] and not said["delivered"] and not rig.model_was_told("parrot")
    assert "takes messages only" in rig.box.agentfloor("doctor")

    terminal.type("do:gated")
    rig.answer_dialog(terminal, "Enter")
    tell(rig, agent, "and so is the lemur")
    rig.let_it_end()
    eventually(lambda: rig.model_was_told("the parrot is ready") and rig.model_was_told("lemur"))
    assert agent_with(rig, "done")["task"] == "do:gated"
