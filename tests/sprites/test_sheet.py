import pygame
import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from sprites.people import FRAMES
from sprites.place import catalog
from sprites.sheet import WIDTH, sections


def test_the_sheet_shows_every_frame_of_every_pose_and_all_of_the_place():
    shown = sections()
    poses = shown["At the desk"] + shown["About the office"]

    assert {exhibit.label: len(exhibit.pictures) for exhibit in poses} == FRAMES
    assert {exhibit.label for exhibit in shown["The place"]} == set(catalog.everything())


def test_the_command_saves_the_sheet(tmp_path):
    out = tmp_path / "the art 日本.png"

    result = CliRunner().invoke(cli, ["sprites", str(out)])

    assert result.exit_code == 0
    assert str(out) in result.output
    assert pygame.image.load(out).width == WIDTH


@pytest.mark.parametrize(
    ("name", "cause"), [("art.jpg", "ends in .png"), ("absent/art.png", "no folder")]
)
def test_a_name_that_cannot_be_saved_is_refused_with_the_cause(tmp_path, name, cause):
    result = CliRunner().invoke(cli, ["sprites", str(tmp_path / name)])

    assert result.exit_code == 1
    assert cause in result.output
    assert not any(tmp_path.iterdir())
