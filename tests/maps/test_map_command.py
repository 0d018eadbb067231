import json

import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from tests.maps.drafts import block, desk, objects, pod, point, properties, thing


def run(*arguments):
    return CliRunner().invoke(cli, ["map", *map(str, arguments)])


def problems(path):
    result = run("check", path, "--json")
    found = [it for it in json.loads(result.stdout) if it["severity"] == "problem"]
    assert result.exit_code == (1 if found else 0)
    return [(it["kind"], it["message"]) for it in found]


def test_an_exported_office_has_nothing_to_report(tmp_path):
    assert run("export", tmp_path / "my office").exit_code == 0
    result = run("check", tmp_path / "my office" / "office.tmx", "--json")
    assert (result.exit_code, result.stdout) == (0, "[]\n")
    assert run("check", tmp_path / "my office" / "wing-a.tmx").stdout == "No problems.\n"


def test_export_overwrites_only_when_told_to(tmp_path):
    mine = tmp_path / "office.tmx"
    mine.write_text("mine")
    assert "--force" in str(run("export", tmp_path).exception)
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")
    assert run("export", tmp_path, "--force").exit_code == 0
    assert problems(mine) == []


@pytest.mark.parametrize(
    "walls",
    [
        [block(176, 16, 8, 100), block(176, 108, 128, 8)],
        [block(190, 16, 114, 100)],
        [
            block(224, 48, 56, 4),
            block(224, 48, 4, 36),
            block(276, 48, 4, 36),
            block(224, 80, 56, 4),
        ],
    ],
    ids=["in a room with no door", "buried", "fenced closely"],
)
def test_a_walled_in_desk_is_named(draft, walls):
    path = draft.office(*pod(32, 70), desk(232, 80, name="Corner"), *walls)
    ((kind, message),) = problems(path)
    assert kind == "unreachable-desk"
    assert 'desk "Corner" (id 6, at 232, 60)' in message
    assert run("check", path).stdout.startswith(f"problem: {message}\n")


def test_a_missing_door_is_named(draft):
    path = draft.save(draft.room(), objects(*pod(32, 70)))
    assert [kind for kind, _ in problems(path)] == ["missing-door"]


def test_missing_images_are_named(draft):
    for name in ("sofa.png", "post.png"):
        (draft.folder / name).unlink()
    ((_, message),) = problems(draft.office())
    assert "sofa.png" in message
    assert "post.png" in message


@pytest.mark.parametrize(
    ("things", "words"),
    [
        ([desk(32, 70, pod=0, slot=1), desk(99, 70, pod=0, slot=1)], "duplicates the seat of desk"),
        ([desk(32, 70, pod=0, slot=4)], "Make it 0 to 3"),
        ([desk(32, 70, pod="blue")], "whole number"),
        ([desk(24 + 48 * index, 70, pod=0) for index in range(5)], "one too many"),
        ([point("dsek", 50, 50), point("sink", 60, 60)], "Did you mean desk?"),
        ([thing(50, 50, name="Spot")], "Set its Class (or Type) to spot"),
        ([point("spot", 50, 50, properties(pose="sleep"))], 'the pose "sleep"'),
        ([point("spot", 900, 50)], "spot (id 2, at 900, 50) cannot be reached"),
        ([block(50, 50, 8, 8, properties(closes="east"))], 'closes = "east"'),
        ([block(304, 96, 16, 32, kind="link"), block(200, 0, 8, 240)], "no link can be walked to"),
    ],
)
def test_a_mistake_is_named_with_its_fix(draft, things, words):
    ((_, message),) = problems(draft.office(*things))
    assert words in message


def test_notes_do_not_fail_the_check(draft):
    path = draft.save(objects(point("door", 9, 9), desk(50, 70), parallaxx=0.5))
    result = run("check", path, "--json")
    assert result.exit_code == 0
    assert {it["kind"] for it in json.loads(result.stdout)} == {"parallax", "short-pod", "no-link"}


def test_a_file_that_is_not_there_prints_nothing(tmp_path):
    result = run("check", tmp_path / "none.tmx", "--json")
    assert (result.exit_code, result.stdout) == (2, "")
