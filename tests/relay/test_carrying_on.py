"""One odd event, file or clock costs the relay that at most, and never an agent's news."""

import os
import shutil
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from presence.agent import Status
from presence.report import Report, Who
from relay.files import write_privately
from relay.wakeups import Gap, Wakeups
from tests.rig.product import is_
from tests.rig.waiting import eventually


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


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a start time is stored as it was")
def test_an_agent_stays_through_a_restart_after_the_clock_was_set(bench, monkeypatch):
    bench.agent.asks()
    before = bench.shows(is_(Status.BLOCKED))
    an_hour_later = psutil.boot_time() + 3600
    monkeypatch.setattr("psutil._pslinux.boot_time", lambda: an_hour_later)
    bench.start()
    bench.relay.step()

    assert [(one.status, one.since) for one in bench.hub.client.state().agents] == [
        (Status.BLOCKED, before.since)
    ]


def test_a_file_with_a_name_that_is_not_text_does_not_end_the_watch(home):
    with closing(Wakeups()) as wakeups:
        wakeups.watch(lambda: {home}, threading.Event())
        assert isinstance(wakeups.wait(10)[0], Gap)
        (home / os.fsdecode(b"\xff")).touch()
        assert isinstance(wakeups.wait(5)[0], Gap)

        status = home / "7.json"
        eventually(lambda: status.touch() or status in wakeups.wait(0.5), 10)


def test_on_windows_a_file_is_replaced_once_its_reader_lets_go(home, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def replace_unless_read(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", replace_unless_read)
    monkeypatch.setattr("relay.files.sys", SimpleNamespace(platform="win32"), raising=False)
    write_privately(home / "agents.json", b"{}")

    assert (home / "agents.json").read_bytes() == b"{}"
