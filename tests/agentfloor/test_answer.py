"""Answering an agent's request from the command line."""

import pytest

from presence.agent import Question, Request, RequestKind
from tests.rig.errands import Runner, takes


@pytest.fixture
def asks(hub):
    runner = Runner(hub.url, hub.member, reply=takes)
    assert runner.stream.connected.wait(20)

    def ask(kind=RequestKind.PERMISSION, **fields):
        request = Request("r1", kind, "rm -r \u202ebuild", answerable=True, **fields)
        hub.client.report("ada", "blocked", name="Ada", machine="desk", request=request)
        return runner

    yield ask
    runner.close()


def test_answer_shows_what_it_answered(run, asks):
    runner = asks(always="Bash(rm:*)")

    assert run("answer", "ada", "allow") == "Allowed for Ada:\n| rm -r \\u202ebuild\n"
    assert "Rule: Bash(rm:*)" in run("answer", "Ada", "always", "--request", "r1")
    run("answer", "Ada", "deny", "not", "today")
    answers = [runner.next() for _ in range(3)]
    assert [(a.verdict, a.text) for a in answers] == [
        ("allow", ""),
        ("always", ""),
        ("deny", "not today"),
    ]


def test_answer_matches_labels_and_passes_on_other_words(run, asks):
    questions = Question("Store?", ("SQLite", "Postgres")), Question("Test?", ("A", "B"), True)
    runner = asks(RequestKind.QUESTION, questions=questions)
    assert "(2) Test?" in run("answer", "Ada", "sqlite", fails=True)

    run("answer", "Ada", "sqlite", "b, a")
    run("answer", "Ada", "Neither, please", "A, and more")
    assert runner.next().replies == [["SQLite"], ["B", "A"]]
    assert runner.next().replies == [["Neither, please"], ["A, and more"]]


def test_answer_refuses_another_request_loose_words_and_an_agents_shell(run, asks):
    runner = asks()

    assert "something else" in run("answer", "Ada", "allow", "--request", "r0", fails=True)
    assert "give allow" in run("answer", "Ada", "allow", "nothing", fails=True)
    assert "own shell" in run("answer", "Ada", "allow", fails=True, env={"CLAUDECODE": "1"})
    assert runner.errands.empty()
