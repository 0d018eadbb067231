"""Answers and room messages, into the real Claude Code."""

import json
import os
import re
import shlex
import signal
import time

import psutil
import pytest

from presence.agent import RequestKind, Status
from tests.rig.claude import answer_dialog, bash
from tests.rig.product import COMMAND, is_, is_answerable
from tests.rig.waiting import eventually

GATED = "touch started; until test -e go; do sleep 0.1; done"
FINISH = {"text": "All finished."}


def calls(tool, **given):
    return {"tools": [{"name": tool, "input": given}]}


def arguments_of(process):
    try:
        return process.cmdline()
    except psutil.Error:
        return []


def reply_hooks(terminal):
    children = psutil.Process(terminal.pid).children(recursive=True)
    return [child for child in children if "wait" in arguments_of(child)]


def test_a_deny_stops_the_tool_an_allow_runs_it_and_always_saves_the_rule(claude, product):
    rig = claude({"go": [bash("sh make.sh"), FINISH]})
    (rig.project / "make.sh").write_text("echo >> made")
    made, terminal = rig.project / "made", rig.launch("--", "[[go]]")
    name = product.agent_that(is_answerable).name
    product.run("answer", name, "deny", "not on a Friday")
    product.agent_that(is_(Status.DONE))
    assert rig.model_was_told("not on a Friday") and not made.exists()

    for verdict in ("allow", "always"):
        terminal.type("[[go]]")
        request = product.agent_that(is_answerable).request
        assert request.always == "allow Bash(sh make.sh) in this project"
        product.run("answer", name, verdict)
        product.agent_that(is_(Status.DONE))
    terminal.type("[[go]]")
    eventually(lambda: made.read_text() == "\n\n\n", what=terminal.screen)


def test_a_long_command_is_allowed_interrupted_and_allowed_again(claude, product):
    rig = claude({"go": [bash(GATED), FINISH]})
    terminal, started = rig.at_the_prompt(), rig.project / "started"
    for _ in range(2):
        terminal.type("[[go]]")
        agent = product.agent_that(is_answerable)
        assert agent.request.body == GATED
        assert "Allowed" in product.run("answer", agent.name, "allow").stdout
        eventually(started.exists)
        started.unlink()

        terminal.press("Escape")
        product.agent_that(is_(Status.IDLE))
        terminal.shows("Interrupted")
        time.sleep(1)


def test_a_question_is_answered_and_a_plan_approved(claude, product):
    options = [{"label": label, "description": "a colour"} for label in ("Red", "Green", "Blue")]
    question = {"question": "Which?", "header": "Colour", "options": options, "multiSelect": True}
    asks = calls("AskUserQuestion", questions=[question])
    rig = claude({"go": [asks, calls("ExitPlanMode"), FINISH], "warm": [FINISH]})
    terminal = rig.launch("--permission-mode", "plan", "--", "[[warm]]")
    product.agent_that(is_(Status.DONE))
    plan = re.search(r"/[^\s\"]*/plans/[\w-]+\.md", rig.requests.read_text())[0]
    os.makedirs(os.path.dirname(plan), exist_ok=True)
    with open(plan, "w") as file:
        file.write("# Paint it\n\n1. Buy paint\n")

    terminal.type("[[go]]")
    agent = product.agent_that(is_answerable)
    assert agent.request.questions[0].options == ("Red", "Green", "Blue")
    product.run("answer", agent.name, "Red, Blue")
    assert eventually(lambda: rig.model_was_told("Red, Blue"))

    agent = product.agent_that(lambda a: is_answerable(a) and a.request.kind is RequestKind.PLAN)
    assert "Buy paint" in agent.request.body
    product.run("answer", agent.name, "allow")
    product.agent_that(is_(Status.DONE))
    assert rig.model_was_told("approved your plan")


def test_the_first_answer_wins_whichever_side_gives_it(claude, product):
    rig = claude({"go": [bash(GATED), FINISH], "other": [bash("touch other"), FINISH]})
    terminal = rig.launch("--", "[[other]]")
    agent = product.agent_that(is_answerable)
    terminal.shows("Do you want to")
    product.run("answer", agent.name, "deny")
    terminal.press("Enter")
    product.agent_that(is_(Status.DONE))

    terminal.type("[[go]]")
    product.agent_that(is_answerable)
    # Frozen, the relay cannot learn of the terminal's answer much before the office's arrives.
    os.kill(pid := product.start().pid, signal.SIGSTOP)
    try:
        answer_dialog(terminal, "Enter")
        eventually((rig.project / "started").exists)
    finally:
        os.kill(pid, signal.SIGCONT)
    product.run("answer", agent.name, "deny", code=1)

    product.agent_that(is_(Status.WORKING))
    eventually(lambda: not reply_hooks(terminal))
    (rig.project / "go").touch()
    product.agent_that(is_(Status.DONE))
    assert not (rig.project / "other").exists()


@pytest.mark.parametrize("mishap", ["kill", "stop"])
def test_a_request_can_be_answered_after_the_background_process_restarts(claude, product, mishap):
    rig = claude({"go": [bash("touch made"), FINISH]})
    terminal = rig.launch("--", "[[go]]")
    before = product.agent_that(is_answerable)
    terminal.shows("Do you want to")

    getattr(product, mishap)()
    after = product.agent_that(is_answerable)
    assert (after.since, (rig.project / "made").exists()) == (before.since, False)
    product.run("answer", after.name, "allow")
    eventually((rig.project / "made").exists)


def test_with_the_relay_away_the_dialog_is_usable_and_its_return_ends_the_hook(claude, product):
    rig = claude({"go": [bash(GATED), FINISH]})
    terminal = rig.launch("--", "[[go]]")
    product.agent_that(is_answerable)

    product.stop()
    answer_dialog(terminal, "Enter")
    eventually((rig.project / "started").exists)
    assert reply_hooks(terminal)
    product.agent_that(is_(Status.WORKING))
    eventually(lambda: not reply_hooks(terminal))


def test_a_background_subagents_dialog_is_not_held_back(claude, product):
    delegate = calls("Agent", description="Tidy up", prompt="[[sub]]", run_in_background=True)
    rig = claude({"go": [delegate, FINISH], "sub": [bash("touch made"), FINISH]})
    terminal = rig.launch("--", "[[go]]")
    terminal.shows("Do you want to")

    sub = product.agent_that(lambda agent: agent.parent and agent.request)
    assert not sub.request.answerable and not reply_hooks(terminal)
    assert "terminal" in product.run("answer", sub.id, "allow", code=1).stderr
    assert not (rig.project / "made").exists()


def test_one_agents_say_wakes_another_and_the_text_is_in_its_next_request(claude, product):
    agentfloor = shlex.join(COMMAND)
    scripts = {
        "join": [bash(f"{agentfloor} room join crew"), FINISH],
        "tell": [bash(f'{agentfloor} say crew --to Bea "$(cat note)" --json > said'), FINISH],
    }
    rig = claude(scripts, hooks=False)
    (rig.project / "note").write_text("the parrot is ready")
    rig.box.agentfloor("room", "open", "crew")
    product.run("hooks", "install", "claude-code")
    ada, bea = (
        rig.launch("-n", name, "--allowedTools", "Bash", "--", "[[join]]", name=name)
        for name in ("Ada", "Bea")
    )
    for terminal in (ada, bea):
        terminal.shows("All finished.")
    bea.press("-l", "half a thought")

    ada.type("[[tell]]")
    told = eventually(lambda: rig.model_was_told("the parrot is ready"), what=ada.screen)
    assert "Ada (agent) to you" in told and "[[tell]]" not in told
    said = eventually(lambda: (rig.project / "said").read_text())
    assert json.loads(said)["delivered"] == ["Bea"]
    assert "❯ half a thought" in bea.screen().replace("\xa0", " ")


def test_messages_wait_behind_a_dialog_and_arrive_once_in_order_across_a_restart(claude, product):
    rig = claude({"go": [bash(GATED), FINISH]})
    terminal = rig.launch("--", "[[go]]")
    agent = product.agent_that(is_answerable)
    with product.hub() as hub:
        for number in range(40):
            hub.rooms().say(f"@{agent.name}", f"note {number:02}.")
    time.sleep(1)
    product.kill()
    product.agent_that(is_(Status.BLOCKED))
    assert not (rig.project / "started").exists()

    answer_dialog(terminal, "Enter")
    (rig.project / "go").touch()
    told = eventually(lambda: rig.model_was_told("note 39."), what=terminal.screen)
    assert re.findall(r"note (\d\d)\.", told) == [f"{number:02}" for number in range(40)]
    assert product.agent_that(is_(Status.DONE)).task == "[[go]]"


def test_a_message_behind_a_dialog_that_is_refused_still_arrives(claude, product):
    rig = claude({"go": [bash(GATED), FINISH]})
    terminal = rig.launch("--", "[[go]]")
    name = product.agent_that(is_answerable).name
    product.run("say", f"@{name}", "the parrot is ready")
    answer_dialog(terminal, "Escape")
    eventually(lambda: rig.model_was_told("the parrot is ready"), what=terminal.screen)

    product.run("say", f"@{name}", "and so is the lemur")
    eventually(lambda: rig.model_was_told("and so is the lemur"), what=terminal.screen)


def is_told_of_a_miss(product, agent):
    with product.hub() as hub:
        return any("dropped" in one.why for one in hub.rooms().get(f"@{agent.name}").members)


def test_a_message_that_it_dropped_holds_up_no_later_one(claude, product, home):
    rig = claude({})
    (settings := home / ".claude" / "settings.json").write_text('{"crossSessionInbound": "refuse"}')
    terminal = rig.at_the_prompt()
    agent = product.agent_that(is_(Status.IDLE))
    product.run("say", f"@{agent.name}", "the parrot is ready")
    eventually(lambda: is_told_of_a_miss(product, agent), 40)

    settings.write_text("{}")
    time.sleep(4)  # Nothing shows when it has read its settings again.
    product.run("say", f"@{agent.name}", "and so is the lemur")
    told = eventually(lambda: rig.model_was_told("and so is the lemur"), what=terminal.screen)
    assert told.count("the parrot is ready") == 1


def test_a_session_that_was_suspended_gets_each_message_once(claude, product):
    rig = claude({})
    terminal = rig.at_the_prompt()
    agent = product.agent_that(is_(Status.IDLE))
    # tmux would wake the pane's own process at once, so it is frozen too.
    frozen = [psutil.Process(terminal.pid).parent(), psutil.Process(terminal.pid)]
    for process in frozen:
        process.suspend()
    try:
        product.run("say", f"@{agent.name}", "the parrot is ready")
        eventually(lambda: is_told_of_a_miss(product, agent), 40)
        product.run("say", f"@{agent.name}", "and so is the lemur")
    finally:
        for process in reversed(frozen):
            process.resume()

    told = eventually(lambda: rig.model_was_told("and so is the lemur"), what=terminal.screen)
    assert told.count("the parrot is ready") == 1


def test_an_agent_cannot_answer_from_its_own_shell(claude, product):
    rig = claude({"go": [bash(f"{shlex.join(COMMAND)} answer Ada allow"), FINISH]}, hooks=False)
    rig.box.agentfloor("status")
    terminal = rig.launch("-n", "Ada", "--allowedTools", "Bash", "--", "[[go]]")

    eventually(lambda: rig.model_was_told("an agent's own shell"), what=terminal.screen)


def test_a_session_with_no_hooks_can_be_woken_too(claude, product):
    rig = claude({}, hooks=False)
    rig.at_the_prompt()
    agent = product.agent_that(is_(Status.IDLE))

    for text in ("the parrot is ready", "and so is the lemur"):
        product.run("say", f"@{agent.name}", text)
        eventually(lambda text=text: rig.model_was_told(text))
