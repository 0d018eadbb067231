import subprocess
import sys

import pytest

from relay.whereabouts import Whereabouts, write_index
from tests.rig.product import COMMAND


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
        timeout=60,
    )
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}

    assert done.stdout.startswith("Sent as al")
    assert not loaded & {"pygame", "websockets", "starlette", "cryptography", "mcp"}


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
