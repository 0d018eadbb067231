import json
import random

import pytest

from presence.errors import InvalidInput
from presence.office import Office
from presence.report import Report, read_reports
from presence.wording import duration, visible

ODD_VALUES = [
    None,
    True,
    -1,
    1.5,
    1e300,
    10**30,
    "",
    " x ",
    "\ud83d",
    "done",
    [],
    [1],
    {},
    {"id": 1},
]


def test_text_is_coerced_trimmed_and_cut():
    body = {"agent": {"id": 42, "role": "  "}, "status": " Blocked", "task": " " + "é" * 999}
    report = read_reports(json.dumps(body).encode())

    assert (report.agent.id, report.agent.role, report.status) == ("42", "General", "blocked")
    assert report.task == "é" * 300


@pytest.mark.parametrize(
    ("written", "seconds"),
    [("1970-01-02T00:00:00.500Z", 86400.5), ("1970-01-02T01:00+01:00", 86400), ("soon", None)],
)
def test_a_time_is_iso_8601_and_an_unreadable_one_is_left_out(written, seconds):
    body = {"agent": {"id": "a"}, "status": "idle", "occurredAt": written}

    assert read_reports(json.dumps(body).encode()).occurred_at == seconds


def test_any_json_is_either_refused_by_name_or_taken_in():
    rng, office, taken = random.Random(7), Office(), 0
    for _ in range(3000):
        body = {"agent": {"id": rng.choice("abc")}, "status": rng.choice(["done", "gone"])}
        for name in rng.sample(Report.__struct_encode_fields__, 2):
            body[name] = rng.choice(ODD_VALUES)
        try:
            office.report("me", [read_reports(json.dumps(body).encode())], 1e9)
            taken += 1
        except InvalidInput as error:
            assert str(error)
    assert 300 < taken < 2700


def test_characters_that_act_or_hide_are_spelled_out():
    assert visible("a\x1b[2J\u202e\x00é\n") == "a\\x1b[2J\\u202e\\x00é\n"


def test_durations():
    assert [*map(duration, (-5, 59, 425, 12000, 190000))] == [
        "0s",
        "59s",
        "7m 05s",
        "3h 20m",
        "2d 4h",
    ]
