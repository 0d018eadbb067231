"""An answer reaches the one request that it is for, and nothing else ever decides one."""

import json
import os
import shutil
import subprocess
from contextlib import closing

import pytest

from presence.agent import Status
from presence.errands import Answer, Verdict
from relay import reply_hook
from relay.home import Home
from relay.installers import place_hook
from relay.installers.hook_line import hook_command
from tests.rig.product import is_, is_answerable
from tests.rig.stand_in import StandIn
from tests.rig.waiting import eventually

RULE = {
    "type": "addRules",
    "rules": [{"toolName": "Bash", "ruleContent": "npm run *"}],
    "behavior": "allow",
    "destination": "localSettings",
}
SECRET = "sk-made-up-0123456789abcdef"
QUESTION = {"question": "Which key?", "options": [{"label": SECRET}, {"label": "None"}]}
ASKS = {"tool_name": "AskUserQuestion", "tool_input": {"questions": [QUESTION]}}


def answer_to(agent, verdict=Verdict.ALLOW, by="me", **more):
    return Answer(id="a", agent=agent.id, request=agent.request.id, verdict=verdict, by=by, **more)


def decision_of(hook):
    assert hook.wait(20) == 0
    printed = hook.stdout.read()
    return json.loads(printed)["hookSpecificOutput"]["decision"] if printed else None


def test_the_receipt_waits_until_the_agent_is_seen_to_take_it(bench):
    hook = bench.agent.asks()
    bench.gets(answer := answer_to(bench.shows(is_answerable)))
    assert decision_of(hook) == {"behavior": "allow"}
    bench.shows(lambda agent: not is_answerable(agent))
    assert not bench.receipts

    bench.agent.obeys_the_hook()
    assert bench.receipt(answer).done
    bench.shows(is_(Status.WORKING))


def test_an_answer_that_the_terminal_beat_is_not_called_done(bench, monkeypatch):
    monkeypatch.setattr("relay.answering._CONFIRMED_WITHIN", 0.2)
    bench.agent.asks()
    bench.gets(answer := answer_to(bench.shows(is_answerable), Verdict.DENY))
    bench.agent.fires("PostToolUse", tool_use_id=bench.agent.call)

    receipt = bench.receipt(answer)
    assert not receipt.done and "answered first" in receipt.why


def test_an_answer_to_a_request_that_was_replaced_by_its_twin_does_nothing(bench):
    first = bench.agent.asks()
    stale = answer_to(bench.shows(is_answerable))
    bench.agent.fires("PostToolUse", tool_use_id=bench.agent.call)
    second = bench.agent.asks()
    bench.shows(lambda agent: is_answerable(agent) and agent.request.id != stale.request)
    bench.gets(stale)

    assert "has been settled" in bench.receipt(stale).why
    assert decision_of(first) is None and second.poll() is None


def test_an_interrupted_command_can_be_asked_for_again(bench):
    bench.agent.asks()
    bench.shows(is_answerable)
    bench.agent.writes_transcript(type="call-started", toolUseId=bench.agent.call)
    bench.shows(is_(Status.WORKING))
    interrupt = {"content": "[Request interrupted by user for tool use]"}
    bench.agent.writes_transcript(type="user", promptId=bench.agent.turn, message=interrupt)
    bench.shows(is_(Status.IDLE))

    bench.agent.is_prompted()
    bench.agent.asks()
    assert bench.shows(is_answerable).request.body == "npm run deploy"


def test_always_saves_just_what_it_said(bench):
    hook = bench.agent.asks(permission_suggestions=[RULE])
    agent = bench.shows(is_answerable)
    bench.gets(answer_to(agent, Verdict.ALWAYS))

    assert agent.request.always == "allow Bash(npm run *) in this project"
    assert decision_of(hook)["updatedPermissions"] == [RULE]


def test_a_rule_that_cannot_be_put_in_words_is_not_offered(bench):
    bypass = {"type": "setMode", "mode": "bypassPermissions", "destination": "session"}
    hook = bench.agent.asks(permission_suggestions=[RULE, bypass])
    bench.gets(answer := answer_to(bench.shows(is_answerable), Verdict.ALWAYS))

    assert "takes only: allow, deny" in bench.receipt(answer).why and hook.poll() is None


def test_a_masked_option_goes_back_as_the_agent_wrote_it(bench):
    hook = bench.agent.asks(**ASKS)
    agent = bench.shows(is_answerable)
    masked = agent.request.questions[0].options[0]
    bench.gets(answer_to(agent, Verdict.REPLY, replies=[[masked]]))

    assert SECRET not in repr(agent)
    assert decision_of(hook)["updatedInput"]["answers"] == {"Which key?": SECRET}


def test_a_long_plan_goes_back_whole(bench):
    plan = {"plan": "漢" * 80_000}
    hook = bench.agent.asks(tool_name="ExitPlanMode", tool_input=plan)
    bench.gets(answer_to(bench.shows(is_answerable)))

    assert json.loads(hook.stdout.read())["hookSpecificOutput"]["decision"]["updatedInput"] == plan


def test_a_body_that_was_cut_can_only_be_denied(bench):
    hook = bench.agent.asks(tool_input={"command": "漢" * 100_000})
    agent = bench.shows(is_answerable)
    bench.gets(answer := answer_to(agent))
    assert "takes only: deny" in bench.receipt(answer).why

    bench.gets(answer_to(agent, Verdict.DENY, text="too long"))
    assert decision_of(hook) == {"behavior": "deny", "message": "too long"}


def test_another_person_may_answer_only_with_consent_and_add_words_only_with_more(bench):
    hook = bench.agent.asks()
    bench.gets(answer := answer_to(bench.shows(is_answerable), by="bea"))
    assert "does not let other people answer" in bench.receipt(answer).why

    bench.start(others_may_answer=True)
    agent = bench.shows(is_answerable)
    bench.gets(answer := answer_to(agent, Verdict.DENY, by="bea", text="run my script"))
    assert "other people's words" in bench.receipt(answer).why
    bench.gets(answer_to(agent, by="bea"))
    assert decision_of(hook) == {"behavior": "allow"}


def test_once_its_hook_is_gone_it_is_still_blocked_but_not_answerable(bench):
    hook = bench.agent.asks()
    bench.shows(is_answerable)
    hook.terminate()

    agent = bench.shows(lambda agent: not is_answerable(agent))
    bench.gets(answer := answer_to(agent))
    assert agent.status is Status.BLOCKED and "only in its terminal" in bench.receipt(answer).why


@pytest.mark.parametrize("case", ["subagent", "print mode", "copilot", "stopped"])
def test_the_hook_is_never_held_where_that_would_do_harm(bench, case):
    fields = {"subagent": {"agent_id": "a1"}, "copilot": {"timestamp": "now"}}.get(case, {})
    if case == "print mode":
        bench.agent.variables["CLAUDE_CODE_ENTRYPOINT"] = "sdk-cli"
    if case == "stopped":
        bench.home.stopped.touch()
    hook = bench.agent.asks(**fields)

    assert (hook.wait(5), hook.stdout.read()) == (0, b"")
    assert {path.suffix for path in bench.home.spool.iterdir()} == {".event"}


@pytest.mark.parametrize("mishap", ["kill", "stop"])
def test_a_restart_decides_nothing_and_the_request_stays_answerable(product, home, mishap):
    product.start()
    with closing(StandIn(product.home, home)) as agent:
        agent.is_prompted()
        hook = agent.asks()
        before = product.agent_that(is_answerable)
        getattr(product, mishap)()

        after = product.agent_that(is_answerable)
        assert (after.request, after.since, hook.poll()) == (before.request, before.since, None)


def test_a_relay_that_picks_up_an_old_line_still_knows_what_was_asked(bench):
    hook = bench.agent.asks(permission_suggestions=[RULE])
    agent = bench.shows(is_answerable)
    bench.start()
    bench.gets(answer_to(agent, Verdict.ALWAYS))

    assert decision_of(hook)["updatedPermissions"] == [RULE]


def test_a_request_that_was_settled_while_the_relay_was_away_lets_its_hook_go(bench):
    hook = bench.agent.asks()
    bench.shows(is_answerable)
    bench.agent.fires("PostToolUse", tool_use_id=bench.agent.call)
    bench.start()

    assert decision_of(hook) is None
    assert not list(bench.home.spool.iterdir()) and not bench.relay._store.waiting_calls()


def test_a_hook_that_ended_while_the_relay_was_away_is_not_offered(bench):
    hook = bench.agent.asks()
    bench.shows(is_answerable)
    hook.kill()
    hook.wait()
    bench.start()

    assert bench.shows(lambda agent: not is_answerable(agent)).status is Status.BLOCKED


def test_uninstalling_leaves_no_hook_waiting_for_a_relay(product, home):
    product.start()
    with closing(StandIn(product.home, home)) as agent:
        agent.is_prompted()
        hook = agent.asks()
        product.agent_that(is_answerable)
        product.run("hooks", "uninstall")
        product.stop()

        assert decision_of(hook) is None


def test_a_restart_of_the_hub_alone_decides_nothing_and_the_request_can_still_be_answered(bench):
    hook = bench.agent.asks()
    bench.shows(is_answerable)
    bench.hub.stop()
    bench.relay.step()
    bench.hub.start()
    agent = bench.shows(is_answerable)
    assert hook.poll() is None

    bench.gets(answer_to(agent))
    assert decision_of(hook) == {"behavior": "allow"}


def test_an_answer_that_was_cut_off_is_never_printed(bench):
    hook = bench.agent.asks()
    line = eventually(lambda: next(bench.home.spool.glob("*-line"), None))
    line.write_text('{"hookSpecificOutput": {"decision": {"behavior": "allow"}}}')
    line.unlink()

    assert decision_of(hook) is None


@pytest.mark.parametrize("patience", ["PICK_UP_SECONDS", "RETURN_SECONDS"])
def test_with_no_relay_to_hold_its_line_the_hook_gives_up(home, monkeypatch, patience):
    monkeypatch.setattr(reply_hook, patience, 0.01)
    ear = reply_hook.open_line(str(line := home / "1-line"))
    if patience == "RETURN_SECONDS":
        line.write_text(" ")

    assert reply_hook.wait(str(line), ear) == b""
    os.close(ear)


@pytest.mark.parametrize("job", ["wait", "collect"])
@pytest.mark.parametrize("trouble", ["junk", "no spool", "no files", "full disk"])
def test_the_reply_hook_is_silent_and_exits_0_whatever_is_wrong(job, trouble):
    place_hook(folder := Home.find(), ["false"])
    command = hook_command(folder, "claude-code", "event=any", reply=job, with_pid=True)
    if trouble.startswith("no "):
        shutil.rmtree(folder.spool if trouble == "no spool" else folder.root)
    done = subprocess.run(
        f"ulimit -f 0; {command}" if trouble == "full disk" else command,
        shell=True,
        input=b"\xff{half" if trouble == "junk" else b"{}",
        capture_output=True,
        timeout=20,
    )

    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    assert not list(folder.spool.glob("*-line"))


def test_a_command_that_would_leave_the_sandbox_says_so(bench):
    bench.agent.asks(tool_input={"command": "make", "dangerouslyDisableSandbox": True})

    assert bench.shows(is_answerable).request.body == "# To run outside the sandbox\nmake"
