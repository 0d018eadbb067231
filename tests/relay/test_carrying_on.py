"""One odd event costs the relay that event at most, and never another agent's news."""

import shutil

import pytest

from presence.agent import Status
from presence.report import Report, Who
from tests.rig.product import is_


def test_a_report_that_the_hub_refuses_takes_no_other_with_it(bench):
    for id_ in ("before", "", "after"):
        bench.relay._lookout.reports.append(Report(agent=Who(id_), status=Status.IDLE))

    assert bench.shows(lambda agent: agent.id == "before")
    assert bench.shows(lambda agent: agent.id == "after")


def test_a_question_with_too_many_choices_still_shows_as_blocked(bench):
    questions = [{"question": "Which?", "options": [{"label": "語" * 500}] * 20}] * 20
    bench.agent.fires(
        "PermissionRequest", tool_name="AskUserQuestion", tool_input={"questions": questions}
    )

    assert bench.shows(is_(Status.BLOCKED)).request.cut


@pytest.mark.parametrize("folder", ["~.claude-work", "/" + "x" * 300])
def test_a_config_folder_that_cannot_be_looked_at_is_passed_over(bench, folder):
    bench.agent.variables["CLAUDE_CONFIG_DIR"] = folder
    bench.agent.fires("Stop")

    assert bench.shows(is_(Status.DONE))


def test_a_config_folder_that_is_gone_is_forgotten(bench, home):
    (home / "scratch" / "sessions").mkdir(parents=True)
    bench.agent.variables["CLAUDE_CONFIG_DIR"] = str(home / "scratch")
    bench.agent.fires("Stop")
    bench.relay.step()
    assert "scratch" in repr(bench.relay._store.notes())

    shutil.rmtree(home / "scratch")
    bench.start()
    assert "scratch" not in repr(bench.relay._store.notes())
