"""An answer reaches the one request that it is for, and nothing else ever decides one."""

import json

import pytest

from presence.agent import Status
from presence.errands import Answer, Verdict
from tests.rig.product import is_, is_answerable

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
    assert decision_of(hook) is None
    bench.agent.is_prompted()
    hook = bench.agent.asks()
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
