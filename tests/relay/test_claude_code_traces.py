import json
import random
from pathlib import Path

import pytest

from tests.relay.replaying import end_state, play

TRACES = sorted((Path(__file__).parents[1] / "traces" / "claude-code").glob("*.jsonl"))
PRINT_MODE = {"CLAUDE_CODE_ENTRYPOINT": "sdk-cli"}
each_trace = pytest.mark.parametrize("path", TRACES, ids=lambda path: path.stem)


def lines_of(path, with_variables=True):
    lines = [line for line in map(json.loads, path.read_text().splitlines()) if "payload" in line]
    if with_variables and path.stem == "print_mode":
        return [{**line, "env": PRINT_MODE} for line in lines]
    return lines


@each_trace
def test_each_line_replays_to_its_label(path):
    lines = lines_of(path)
    steps, _ = play(path, lines)

    assert [step.status for step in steps] == [line["expect"] for line in lines]
    assert [step.blocked > 0 for step in steps] == [line.get("dialog", False) for line in lines]


@each_trace
def test_each_subagent_replays_to_its_label(path):
    lines = lines_of(path)
    for number, line in enumerate(lines, 1):
        if line["payload"].get("agent_type"):
            agents = play(path, lines[:number])[1].agents.values()
            (sub,) = [agent for agent in agents if agent.id.endswith(line["payload"]["agent_id"])]
            assert sub.status == line["expect_sub"], number
    assert len([state for state in end_state(path, lines) if state.count(":") == 1]) == 1


def test_only_print_modes_request_needs_more_than_its_payload():
    path = TRACES[0].with_name("print_mode.jsonl")
    lines = lines_of(path, with_variables=False)
    steps, _ = play(path, lines)

    wrong = [s.line for s, line in zip(steps, lines, strict=True) if s.status != line["expect"]]
    assert wrong == [7]
    assert lines[6]["payload"]["hook_event_name"] == "PermissionRequest"


@each_trace
@pytest.mark.parametrize("restamped", [False, True], ids=["late", "started late"])
def test_swapped_neighbours_end_in_the_same_state(path, restamped):
    lines = lines_of(path)
    expected = end_state(path, lines)
    for n in range(len(lines) - 1):
        one, other = lines[n : n + 2]
        pair = [{**other, "t": one["t"]}, {**one, "t": other["t"]}] if restamped else [other, one]
        assert end_state(path, [*lines[:n], *pair, *lines[n + 2 :]]) == expected, n


@each_trace
@pytest.mark.parametrize("restamped", [False, True], ids=["same stamp", "fresh stamp"])
def test_a_duplicate_changes_no_status_however_late(path, restamped):
    lines = lines_of(path)
    expected = [(step.status, step.blocked) for step in play(path, lines)[0]]
    for n, line in enumerate(lines):
        for after in {n, min(n + 3, len(lines) - 1), len(lines) - 1}:
            copy = {**line, "t": lines[after]["t"] + 0.0001} if restamped else line
            steps, _ = play(path, [*lines[: after + 1], copy, *lines[after + 1 :]])
            told = [(step.status, step.blocked) for step in steps]
            assert told == [*expected[: after + 1], *expected[after:]], (n, after)


@each_trace
def test_any_order_of_arrival_ends_in_the_same_status(path):
    lines = lines_of(path)
    expected, rng = end_state(path, lines), random.Random(path.stem)
    for _ in range(10):
        nearby = sorted(lines, key=lambda line: line["t"] + rng.uniform(0, 1))
        assert end_state(path, nearby) == expected
