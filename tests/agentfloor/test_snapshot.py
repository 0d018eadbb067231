import json
import os
import socket
import subprocess
from itertools import combinations

import pygame
import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from agentfloor.view_flags import VIEWS
from relay.home import Home
from tests.rig.product import COMMAND


def run(*arguments, **variables):
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, env=env | variables, capture_output=True, text=True, timeout=60)


def invoke(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)))


@pytest.mark.parametrize("view", VIEWS)
def test_a_demo_gives_the_same_bytes_whatever_the_zone_or_settings(view, tmp_path):
    one, other = tmp_path / "one.png", tmp_path / "other.png"
    options = "--view", view, "--size", "1280x720", "--demo", 30, "--seed", 3
    run("snapshot", one, *options, TZ="UTC0", PYTHONHASHSEED="1")
    home = Home.find()
    assert not home.root.exists()
    home.create()
    home.settings.write_text("[view]\nui_scale = 2\nreduced_motion = true\nmap = 'absent.tmx'")

    run("snapshot", other, *options, TZ="XYZ-11:30", PYTHONHASHSEED="2")

    assert one.read_bytes() == other.read_bytes()
    assert pygame.image.load(one).size == (1280, 720)


def test_another_seed_is_another_day(tmp_path):
    for seed in "12":
        invoke("snapshot", tmp_path / seed, "--demo", 12, "--seed", seed, "--size", "800x600")

    assert (tmp_path / "1").read_bytes() != (tmp_path / "2").read_bytes()


@pytest.mark.parametrize("view", VIEWS)
def test_the_layout_says_where_everyone_was_drawn(view, tmp_path):
    path = tmp_path / "layout.json"

    invoke("snapshot", tmp_path / "out.png", "--view", view, "--demo", 40, "--layout", path)

    layout = json.loads(path.read_text())
    desks = [agent["desk"] for agent in layout["agents"]]
    labels = [pygame.Rect(label["rect"]) for label in layout["labels"]]
    assert {tuple(a) for a in layout["agents"]} == {("id", "status", "desk", "rect", "marker")}
    assert len(desks) == len(set(desks))
    assert sum(desk[0].isdigit() for desk in desks) == 40
    assert any(agent["marker"] for agent in layout["agents"] if agent["status"] == "blocked")
    assert labels
    assert not any(one.colliderect(other) for one, other in combinations(labels, 2))


def test_without_demo_it_shows_the_real_agents(product, tmp_path):
    path = tmp_path / "layout.json"
    product.run("report", "--id", "ci-7", "--status", "blocked")
    run("snapshot", tmp_path / "out.png", "--view", "compare", "--layout", path)

    (agent,) = json.loads(path.read_text())["agents"]
    assert (agent["id"], agent["status"]) == ("ci-7", "blocked")
    assert agent["marker"]


def test_a_hub_that_cannot_be_asked_is_an_error_not_an_empty_office(tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}"

        done = run("snapshot", tmp_path / "out.png", AGENTFLOOR_URL=url, AGENTFLOOR_TOKEN="t")

    assert done.returncode == 1
    assert done.stderr.startswith("Error: ")
    assert not (tmp_path / "out.png").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "big"], "1920x1080"),
        (["--size", "10x10"], "each side"),
        (["--size", "99999x600"], "each side"),
        (["--seed", "1"], "--demo"),
        (["--ui-scale", "nan"], "not a number"),
        (["--map", "absent.tmx"], "does not exist"),
    ],
)
def test_a_bad_option_is_named(arguments, cause, tmp_path):
    result = invoke("snapshot", tmp_path / "out.png", *arguments)

    assert result.exit_code == 2
    assert cause in result.output


def test_a_broken_map_is_one_line_not_a_traceback(tmp_path):
    (plan := tmp_path / "mine.tmx").write_text("not a map")

    done = run("snapshot", tmp_path / "out.png", "--demo", 1, "--map", plan)

    assert done.stderr.startswith("Error: ")
    assert "mine.tmx" in done.stderr
