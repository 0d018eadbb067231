"""Recordings of Codex, Gemini CLI, OpenCode and Copilot CLI."""

import json
import random
from pathlib import Path

import pytest

from presence.errors import InvalidInput
from presence.office import Office
from relay.adapters import ADAPTERS
from relay.replay import replay
from tests.relay.replaying import end_state, play

TRACES = sorted(
    path
    for path in (Path(__file__).parents[1] / "traces").glob("*/*.jsonl")
    if path.parent.name != "claude-code"
)
# By trace, the lines at which payloads alone give another status than the label.
ONLY_WATCHERS_CAN_TELL = {
    # Another hook answers it or holds the dialog back: the pane's title.
    "codex/hook-answers": [4],
    "gemini/hook-answers": [8],
    # Another hook makes the turn go on: the transcript, or the prompt that follows at once.
    "codex/stop-continued": [3],
    "gemini/stop-continued": [7],
    "copilot/stop-continued": [4],
    # An error that ends the turn looks like one that is retried: the transcript.
    "copilot/api-error": [4],
    "copilot/api-error-retried": [9],
    "copilot/non-interactive-error": [4],
    # A quit fires nothing for a minute: the process.
    "codex/exit": [9],
}
# The tool has already ended, and the filmed screen is a moment behind.
LABEL_LAGS = {
    "codex/plan-question": [4],
    "gemini/question": [9],
    "copilot/plain": [10],
    "copilot/plain-with-claude-settings": [15, 16],
}


def name_of(path):
    return f"{path.parent.name}/{path.stem}"


each_trace = pytest.mark.parametrize("path", TRACES, ids=name_of)


def lines_of(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def telling_lines(path):
    """Those that the adapter makes something of, up to where it leaves: gone hides mistakes."""
    noise = (
        "Model",
        "Selection",
        "Compress",
        "delta",
        "catalog.",
        "session.updated",
        "session.diff",
    )
    return [
        line
        for line in lines_of(path)
        if "payload" in line and line["expect"] != "gone"
        if not any(
            word in str(line["payload"].get("hook_event_name") or line["payload"].get("type"))
            for word in noise
        )
    ]


@each_trace
def test_each_line_replays_to_its_label(path):
    lines = lines_of(path)
    steps, _ = play(path, lines)

    # These labels call the terminal blocked when it is a subagent that asks.
    told = {step.line: "blocked" if step.blocked else step.status for step in steps}
    wrong = [number for number, status in told.items() if status != lines[number - 1]["expect"]]
    assert wrong == (ONLY_WATCHERS_CAN_TELL | LABEL_LAGS).get(name_of(path), [])


@pytest.mark.parametrize("source", ["codex", "opencode", "copilot"])
def test_a_subagents_dialog_blocks_the_subagent_alone(source):
    path = TRACES[0].parents[1] / source / "subagent.jsonl"
    lines = lines_of(path)
    asked = next(n for n, line in enumerate(lines, 1) if line["expect"] == "blocked")
    parent, sub = play(path, lines[:asked])[1].agents.values()

    assert (parent.status, sub.status, sub.parent) == ("working", "blocked", parent.id)
    assert sub.request.body == "touch deployed.txt && sleep 3"


@pytest.mark.parametrize(
    "name", ["codex/plan-question", "gemini/question", "opencode/question", "copilot/question"]
)
def test_a_question_is_shown_as_one(name):
    path = TRACES[0].parents[1] / f"{name}.jsonl"
    lines = lines_of(path)
    asked = next(n for n, line in enumerate(lines, 1) if line["expect"] == "blocked")
    (agent,) = play(path, lines[:asked])[1].agents.values()

    assert agent.request.kind == "question" and "Which colour?" in agent.reason
    assert "Blue" in agent.request.body


def test_copilots_copies_of_claude_codes_hooks_seat_nobody():
    lines = lines_of(TRACES[0].parents[1] / "copilot" / "plain-with-claude-settings.jsonl")
    copies = [{**line, "env": {"COPILOT_CLI": "1"}} for line in lines if "claude" in str(line)]
    office = Office()
    replay("\n".join(map(json.dumps, copies)).encode(), ADAPTERS["claude-code"], office)

    assert len(copies) > 5 and not office.agents and not office.roster.departed


@each_trace
def test_swapped_neighbours_come_to_the_same_state_at_once(path):
    lines = telling_lines(path)
    for n in range(len(lines) - 1):
        swapped = [*lines[:n], lines[n + 1], lines[n]]
        assert end_state(path, swapped) == end_state(path, lines[: n + 2]), n
        assert end_state(path, swapped + lines[n + 2 :]) == end_state(path, lines), n


@each_trace
def test_a_duplicate_changes_no_status_however_late(path):
    lines = telling_lines(path)
    expected = [(step.status, step.blocked) for step in play(path, lines)[0]]
    for n, line in enumerate(lines):
        for after in {n, min(n + 3, len(lines) - 1), len(lines) - 1}:
            steps, _ = play(path, [*lines[: after + 1], line, *lines[after + 1 :]])
            told = [(step.status, step.blocked) for step in steps]
            assert told == [*expected[: after + 1], *expected[after:]], (n, after)


def damaged(value, rng):
    if rng.random() < 0.03:
        return rng.choice([None, -1, 1e308, "", "\0", [], [[]], {}, True])
    if isinstance(value, dict):
        return {key: damaged(inner, rng) for key, inner in value.items() if rng.random() > 0.02}
    return [damaged(inner, rng) for inner in value] if isinstance(value, list) else value


@each_trace
def test_a_payload_of_an_unknown_shape_is_refused_by_line_or_read(path):
    lines, rng = telling_lines(path), random.Random(name_of(path))
    for _ in range(10):
        n = rng.randrange(len(lines))
        changed = {**lines[n], "payload": damaged(lines[n]["payload"], rng) or {}}
        try:
            assert len(play(path, [*lines[:n], changed, *lines[n + 1 :]])[0]) == len(lines)
        except InvalidInput as error:
            assert str(error).startswith(f"line {n + 1}: ")
