import random

import pytest

from benchmarks.routing import GOAL, UTTERANCES, load, misses
from swarm.routing.numbers import read_number
from swarm.routing.router import route
from swarm.tools import AddAgents, CloseRoom, MessageRoom, OpenRoom, OpenUrl, Scene, SpawnRoom

ROOMS = ("dark-mode", "login-bug", "login-page", "python-3")
SCENE = Scene(tuple(OpenRoom(name, agents=("Ada", "Bo")) for name in ROOMS), {"website": "web"})
DEVELOPMENT = sorted(UTTERANCES.glob("development*.txt"))


@pytest.mark.parametrize(
    ("text", "call"),
    [
        (
            "get five agents on search for the website",
            SpawnRoom("search for the website", "search", 5, "web"),
        ),
        (
            "Put three, no, five Codex agents on the API docs.",
            SpawnRoom("the API docs", "api docs", 5, cli="codex"),
        ),
        (
            "Um, the export is, uh, broken. Get someone on it.",
            SpawnRoom("the export is broken", "export", 1),
        ),
        ("spawn two agents to fix `x` in $(pwd)/A.py", SpawnRoom("fix `x` in $(pwd)/A.py", "x", 2)),
        (
            "tell dark mode not to close the Settings page",
            MessageRoom("dark-mode", "Do not close the Settings page"),
        ),
        (
            "Tell dark mode: add two more agents? No.",
            MessageRoom("dark-mode", "add two more agents? No."),
        ),
        (
            "tell dark mode to try the cache, never mind the tests",
            MessageRoom("dark-mode", "try the cache, never mind the tests"),
        ),
        ("double the dark theme team", AddAgents("dark-mode", 2)),
        ("take dark mode up to five", AddAgents("dark-mode", 3)),
        ("add to more agents to darkmode", AddAgents("dark-mode", 2)),
        ("don't close dark mode, close the sign-in problem", CloseRoom("login-bug")),
        ("close the light mode room", CloseRoom("light mode")),
        ("close the python two room", CloseRoom("python 2")),
        ("go to example dot com slash blog", OpenUrl("https://example.com/blog")),
        ("show issue ninety-one, sorry, ninety-two", OpenUrl("issue 92")),
        ("end dark mode, please", CloseRoom("dark-mode")),
        ("close the dark mode ticket", None),
        ("turn off dark mode", None),
    ],
)
def test_the_arguments_are_as_they_were_said(text, call):
    assert route(text, SCENE).call == call


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("close the login room", "Which room: login-bug or login-page?"),
        ("spin up three agents", "What should they work on?"),
        ("message the dark mode team", "What should I tell dark-mode?"),
    ],
)
def test_an_unclear_request_gets_a_question(text, question):
    assert route(text, SCENE).as_json() == {"tool": "none", "args": {}, "question": question}


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("twenty one agents", (21, 2)),
        ("three five", (3, 1)),
        ("two hundred and six", (206, 4)),
        ("half a dozen", (6, 3)),
    ],
)
def test_numbers_in_words(words, read):
    assert read_number(words.split()) == read


@pytest.mark.parametrize("path", DEVELOPMENT, ids=lambda path: path.stem)
def test_the_development_sentences_stay_right(path):
    """A guard against slipping back. The rules were tuned on these, so it is no score."""
    wrong = misses(path, recognised=False, rooms_open=True) + misses(
        path, recognised=True, rooms_open=False
    )
    assert [label.text for label, heard in wrong if label.tool == "none" != heard["tool"]] == []
    assert len(wrong) < (1 - GOAL) * 2 * len(load(path)[1])


def test_no_order_survives_being_denied_or_reported():
    for order in (
        "close dark mode",
        "add two more agents to dark mode",
        "put three agents on search",
        "tell dark mode to stop",
        "open the website",
    ):
        assert route(order, SCENE).call
        for frame in (
            "don't {}",
            "let's not {}",
            "please never {}",
            "no need to {}",
            "I don't think we should {}",
            "she said {}",
            "I'll {}",
            "why did you {}",
            "I was going to {}",
            "I'd rather you didn't {}",
        ):
            assert route(frame.format(order), SCENE).call is None, frame.format(order)


def test_any_jumble_of_words_is_read_without_a_fault():
    rng, labelled = random.Random(1), load(DEVELOPMENT[0])[1]
    odd = ["", "\0", "\ud800", "日本", "²", "9" * 5000, "http://", "'", "#", "URL", "\n"]
    for _ in range(600):
        words = [
            w for label in rng.sample(labelled, 2) for w in label.text.split() if rng.random() < 0.7
        ]
        words.insert(rng.randrange(len(words) + 1), rng.choice(odd))
        text = " ".join(words[: rng.randint(0, len(words))])
        route(text, SCENE).as_json()
