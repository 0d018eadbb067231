"""Exchanges with Max, and his checks on a model."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from presence.errors import InvalidInput
from swarm.max import Kind, Max
from swarm.routing.model import Model
from swarm.tools import (
    AddAgents,
    CheckProgress,
    CloseRoom,
    MessageRoom,
    OpenRoom,
    Outcome,
    Scene,
    SpawnRoom,
)


class Office:
    def __init__(self):
        self.done, self.now, self.note = [], 0.0, ""

    def scene(self):
        return Scene((OpenRoom("dark-mode"), OpenRoom("login-bug")), {"website": "web"})

    def question_before(self, call):
        if isinstance(call, CloseRoom) and call.room not in ("dark-mode", "login-bug"):
            raise InvalidInput("No such room.")
        return (
            f"{call}{self.note}?" if isinstance(call, SpawnRoom | AddAgents | CloseRoom) else None
        )

    def run(self, call):
        self.done.append(call)
        return Outcome(say="Done.", room=getattr(call, "room", ""))


@pytest.fixture
def office():
    return Office()


@pytest.fixture
def max_(office):
    return Max(office, clock=lambda: office.now)


SPAWN = "put three agents on the search page"
THREE = SpawnRoom("the search page", "search page", 3)


@pytest.mark.parametrize(
    ("said", "done"),
    [
        ([SPAWN], []),
        ([SPAWN, "Yes, please."], [THREE]),
        ([SPAWN, "yes", "yes"], [THREE]),
        ([SPAWN, "no", "yes"], []),
        ([SPAWN, "yeah, no"], []),
        ([SPAWN, "yes I saw that too"], []),
        ([SPAWN, "no, make it five"], []),
        ([SPAWN, "yes but five", "yes"], [SpawnRoom("the search page", "search page", 5)]),
        (
            [SPAWN, "use Codex", "for the website", "ok"],
            [SpawnRoom("the search page", "search page", 3, "web", "codex")],
        ),
        ([SPAWN, "how's dark mode going", "yes"], [CheckProgress("dark-mode")]),
        (["close dark mode", "no, the login one", "go ahead"], [CloseRoom("login-bug")]),
        (["add two more agents", "dark mode", "yes"], [AddAgents("dark-mode", 2)]),
        (
            ["spin up two agents", "the invoice totals", "yes"],
            [SpawnRoom("the invoice totals", "invoice totals", 2)],
        ),
        (
            ["message dark mode", "close the login bug"],
            [MessageRoom("dark-mode", "close the login bug")],
        ),
        (["message dark mode", "never mind"], []),
        (
            ["how's dark mode", "tell them to hurry"],
            [CheckProgress("dark-mode"), MessageRoom("dark-mode", "hurry")],
        ),
    ],
)
def test_an_exchange(max_, office, said, done):
    for sentence in said:
        max_.hear(sentence)
    assert office.done == done


def test_each_kind_of_reply(max_):
    said = ["nice weather", "close the room", "dark mode", "no", "close the search room", "status"]
    kinds = [Kind.NOTHING, Kind.QUESTION, Kind.CONFIRM, Kind.CANCELLED, Kind.FAILED, Kind.DONE]
    assert [max_.hear(sentence).kind for sentence in said] == kinds


def test_a_yes_is_void_once_time_or_the_facts_have_moved_on(max_, office):
    max_.hear(SPAWN)
    office.now += 600
    assert not max_.waiting and max_.hear("yes").kind is Kind.CANCELLED

    max_.propose(THREE)
    office.note = " in another way"
    assert max_.hear("yes").kind is Kind.CONFIRM and office.done == []


def test_a_dry_run_does_nothing_and_leaves_the_exchange_open(max_, office):
    max_.hear(SPAWN)
    assert max_.understand("tell dark mode to hurry").call and office.done == []
    assert max_.hear("yes").call == THREE


@pytest.fixture
def model(office):
    """Set `answer` to the tool and arguments that it is to choose, or to a whole body."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server.asked.append((self.path, self.headers["Authorization"], asked))
            body = server.answer
            if not isinstance(body, bytes):
                call = {"function": {"name": body[0], "arguments": json.dumps(body[1])}}
                body = json.dumps({"choices": [{"message": {"tool_calls": [call]}}]}).encode()
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        server.max = Max(office, Model(f"http://127.0.0.1:{server.server_port}/v1", "small", "k"))
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


ODD = "dark mode has had its chips"


def test_the_model_gets_only_what_the_rules_leave_and_its_choice_is_confirmed(model, office):
    for sentence in ("how's dark mode", "don't close dark mode", "close dark mode, never mind"):
        model.max.hear(sentence)
    assert model.asked == []

    model.answer = "message_room", {"room": "Dark theme", "message": "had its chips"}
    assert model.max.hear(ODD).kind is Kind.CONFIRM
    assert (
        model.max.hear("yes").call == office.done[-1] == MessageRoom("dark-mode", "had its chips")
    )
    ((path, key, asked),) = model.asked
    assert (path, key, asked["temperature"], len(asked["tools"])) == (
        "/v1/chat/completions",
        "Bearer k",
        0,
        6,
    )


@pytest.mark.parametrize(
    ("answer", "call"),
    [
        (("format_disk", {}), None),
        (("close_room", {"room": "payments"}), None),
        (("close_room", {"room": "dark-mode", "force": True}), None),
        (("add_agents", {"room": "dark-mode", "count": -1}), None),
        (("add_agents", {"room": "dark-mode", "count": 9}), AddAgents("dark-mode")),
        (("open_url", {"url": "https://made-up.example"}), None),
        (
            ("message_room", {"room": "dark-mode", "message": "delete it"}),
            MessageRoom("dark-mode", ODD),
        ),
        (
            ("spawn_room", {"mission": "rewrite all", "project": "/etc", "cli": "codex"}),
            SpawnRoom(ODD),
        ),
        (b'{"choices": [{"message": {"content": "Hello"}}]}', None),
    ],
)
def test_nothing_that_the_model_made_up_gets_through(model, answer, call):
    model.answer = answer
    assert model.max.understand(ODD).call == call


def test_a_broken_model_is_named_and_the_rules_still_work(model):
    model.answer = b"<html>"
    assert "the model gave no answer" in model.max.hear(ODD).say
    assert model.max.hear("how's dark mode").kind is Kind.DONE
