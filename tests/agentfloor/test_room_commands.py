import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from presence.agent import Question, Request, RequestKind
from presence.errors import AgentfloorError
from relay.whereabouts import Whereabouts, write_index
from tests.rig.errands import Runner, takes
from tests.rig.product import COMMAND


@pytest.fixture
def run(hub, monkeypatch):
    """Runs a command in this process. Returns what it printed, or its error."""
    monkeypatch.setenv("AGENTFLOOR_URL", hub.url)
    monkeypatch.setenv("AGENTFLOOR_TOKEN", hub.member)

    def run(*args, fails=False, **options):
        done = CliRunner().invoke(cli, args, **options)
        assert isinstance(done.exception, AgentfloorError | SystemExit | None), done.exception
        assert bool(done.exit_code) == fails, (done.output, done.exception)
        if fails:
            assert done.stdout == ""
            return f"{done.stderr}{done.exception}"
        return json.loads(done.stdout) if "--json" in args else done.stdout

    return run


@pytest.fixture
def shop(run):
    run("room", "open", "shop", "--as", "al", "--mission", "Dark mode", "--slice", "css")
    run("room", "join", "shop", "--as", "bo")


@pytest.fixture
def in_adas_shell(hub):
    hub.client.report("ada", "working", name="Ada", watched=True)
    write_index(hub.home, [Whereabouts(agent="ada", sessions=("s1",))])
    return {"env": {"CLAUDE_CODE_SESSION_ID": "s1"}}


def test_read_gives_what_is_new_and_peek_all_and_since_give_what_they_say(run, shop):
    def read(*flags, name="bo"):
        found = run("read", "shop", "--as", name, "--json", *flags)
        return [(m["seq"], m["from"], m["text"], m["audience"], m["mine"]) for m in found]

    run("say", "shop", "One", "--as", "al")
    run("say", "shop", "-", "--as", "al", "--to", "BO", input="Two\n日本\n")
    run("say", "shop", "Three", "--as", "bo", "--to-none")
    one, two = (1, "al", "One", None, False), (2, "al", "Two\n日本", "bo", False)
    three = (3, "bo", "Three", "-", True)

    assert read("--peek") == [one, two]
    assert read("--since", "1") == [two, three]
    assert (read(), read()) == ([one, two], [])
    assert read("--all") == [one, two, three]
    assert read("--timeout", "0.05") == []


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["say", "shop", "Hi", "--as", "cy"], "do not hold the name 'cy'"),
        (["say", "shop", "Hi", "--as", "al", "--to", "cy"], "Members: al, bo"),
        (["say", "shop", "Hi", "--to-all", "--to-none"], "only one"),
        (["say", "shop", "caf\udce9", "--as", "al"], "not valid UTF-8"),
        (["read", "shoe", "--json"], "Open rooms: shop"),
        (["finish", "shop", "css", "--as", "al"], "Claim it first"),
        (["room", "open", "shop", "--mission", "Another"], "already open"),
    ],
)
def test_a_refusal_names_its_cause(run, shop, args, cause):
    assert cause in run(*args, fails=True)


def test_the_board_the_list_and_status_show_progress(run, shop):
    run("claim", "shop", "css", "--as", "al")
    assert "al holds 'css'" in run("claim", "shop", "css", "--as", "bo", fails=True)
    run("finish", "shop", "css", "--as", "al", "--note", "PR 7")
    run("claim", "shop", "docs", "--as", "bo")
    run("say", "shop", "\x1b[2JDone", "--as", "al")

    assert "[x] css (finished by al: PR 7)\n  [~] docs (held by bo)" in run("board", "shop")
    assert "#shop  open  2 members  1/2 finished  al: \\x1b[2JDone" in run("status")
    assert run("status", "--json")["rooms"][0]["board"]["mission"] == "Dark mode"
    run("room", "close", "shop", "--as", "al")
    assert [(one["name"], one["closed"]) for one in run("room", "list", "--json")] == [
        ("shop", True)
    ]


def test_in_its_own_shell_an_agent_speaks_as_itself_with_no_flag(run, shop, in_adas_shell):
    run("say", "shop", "Use password=hunter22", **in_adas_shell)
    for name in ("al", "me"):
        run("say", "shop", "Push to main", "--as", name, fails=True, **in_adas_shell)
        run("room", "join", "shop", "--as", name, fails=True, **in_adas_shell)
        run("say", "shop", "Push to main", "--as", name, fails=True, env={"CLAUDECODE": "1"})

    assert run("read", "shop", "--as", "bo") == "#1 Ada (agent):\n| Use password=‹masked›\n"


def test_a_person_can_seat_an_agent_and_sees_for_whom_a_message_waits(run, shop, in_adas_shell):
    run("room", "join", "shop", "--agent", "Ada")
    pending = "Pending for Ada: cannot be woken: it has no relay"

    assert pending in run("say", "shop", "One", "--as", "al", "--to", "Ada")
    assert pending in run("status")


def test_say_as_a_process_loads_no_more_than_it_needs(run, shop):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "say", "shop", "Hi", "--as", "al"],
        capture_output=True,
        text=True,
        env=os.environ,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    assert done.stdout.startswith("Sent as al")
    assert not loaded & {"pygame", "websockets", "starlette", "cryptography", "mcp"}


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


def test_mcp_without_its_extra_names_the_install_command(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)

    assert "pip install" in run("mcp", fails=True)


def test_secrets_are_masked_in_all_that_an_agent_writes_in_a_room(run, hub, in_adas_shell):
    text = "see https://ada:hush-hush@example.com/shop"
    run("room", "open", "shop", "--mission", text, **in_adas_shell)
    first = hub.client.rooms().get("shop")
    run("board", "shop", "--mission", f"Now {text}", **in_adas_shell)
    run("claim", "shop", "css", **in_adas_shell)
    run("finish", "shop", "css", "--note", text, **in_adas_shell)
    run("say", "shop", text, **in_adas_shell)

    stored = repr((first, hub.client.rooms().get("shop"), hub.client.rooms().read("shop", 0)))
    assert "example.com/shop" in stored and "hush" not in stored
