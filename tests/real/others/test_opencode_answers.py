"""Answering the real OpenCode from the office."""

from presence.agent import RequestKind, Status
from tests.rig.product import is_, is_answerable
from tests.rig.waiting import eventually


def test_a_deny_stops_the_tool_and_an_allow_runs_it(other_cli, product):
    rig = other_cli("opencode")
    terminal = rig.at_the_prompt()
    terminal.type("do:one")
    name = product.agent_that(is_answerable, 60).name
    product.run("answer", name, "deny", "not on a Friday")
    product.agent_that(is_(Status.DONE))
    assert rig.model_was_told("not on a Friday") and not (rig.project / "one").exists()

    terminal.type("do:one")
    assert "touch *" in product.agent_that(is_answerable).request.always
    product.run("answer", name, "always")
    product.agent_that(is_(Status.DONE))
    assert (rig.project / "one").exists()
    terminal.type("do:two")
    eventually((rig.project / "two").exists)

    product.agent_that(lambda agent: agent.status is Status.DONE and agent.task == "do:two")
    terminal.type("do:ask")
    assert product.agent_that(is_answerable).request.kind is RequestKind.QUESTION
    product.run("answer", name, "Blue")
    eventually(lambda: rig.model_was_told('=\\"Blue\\"'))


def test_the_first_answer_wins_whichever_side_gives_it(other_cli, product):
    rig = other_cli("opencode")
    terminal = rig.at_the_prompt()
    terminal.type("do:one")
    agent = product.agent_that(is_answerable, 60)
    terminal.shows(rig.asks)
    product.run("answer", agent.name, "allow")
    terminal.press("Escape")
    eventually((rig.project / "one").exists)

    product.agent_that(is_(Status.DONE))
    terminal.type("do:two")
    product.agent_that(is_answerable)
    rig.answer_dialog(terminal, "Escape")
    product.run("answer", agent.name, "allow", code=1)
    product.agent_that(is_(Status.IDLE))
    assert not (rig.project / "two").exists()


def test_a_subagents_request_is_its_own_and_can_be_answered(other_cli, product):
    rig = other_cli("opencode")
    rig.at_the_prompt().type("do:spawn")
    sub = product.agent_that(is_answerable, 60)
    assert (sub.task, sub.parent) == ("Tidy up", product.agent_that(is_(Status.WORKING)).id)

    product.run("answer", sub.id, "allow")
    rig.let_it_end()
    product.agent_that(is_(Status.DONE))
    assert (rig.project / "started").exists()
