import json
import os
import subprocess
import time
from contextlib import closing
from pathlib import Path

import click
import pytest

from agentfloor.cli import cli
from tests.rig.box import Box
from tests.rig.product import COMMAND

TRACE = Path(__file__).parents[1] / "traces" / "claude-code" / "permission_approved.jsonl"
HOSTILE = "rm\x1b[2J\u202e [bold]x"


def report(product, name, status, *more):
    product.run("report", "--id", f"id-{name}", "--name", name, "--status", status, *more)


def test_status_puts_who_needs_you_first_and_keeps_their_text_as_text(product):
    report(product, "Busy", "working")
    report(product, "Asks", "blocked", "--reason", HOSTILE)

    headline, first, second = product.run("status").stdout.splitlines()
    assert headline == "1 needs you. In all: 1 blocked, 1 working"
    assert first.startswith("!  Asks  blocked") and first.endswith("rm\\x1b[2J\\u202e [bold]x")
    assert "Busy" in second
    assert product.json("status")["agents"][0]["reason"] == HOSTILE


def test_text_that_the_output_cannot_encode_is_spelled_out(product, monkeypatch):
    report(product, "日本", "working")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")

    assert "\\u65e5\\u672c" in product.run("status").stdout


def test_invisible_text_is_spelled_out(product):
    report(product, "Asks", "blocked", "--reason", "l\u00ads\U000e0041")

    assert "l\\xads\\U000e0041" in product.run("status").stdout


def test_dismiss_clears_results_but_never_a_blocked_agent(product):
    for name, status in [("Done", "done"), ("Broke", "failed"), ("Asks", "blocked")]:
        report(product, name, status)

    assert product.run("dismiss", "--done").stdout == "Seen: Done\n"
    assert product.run("dismiss", "id-Broke").stdout == "Seen: Broke\n"
    assert "until it is answered" in product.run("dismiss", "asks", code=1).stderr
    assert "Asks, Broke, Done" in product.run("dismiss", "Nobody", code=1).stderr
    assert not any(agent.unseen for agent in product.agents())


def test_rename_and_stats(product):
    assert product.json("stats") == []
    report(product, "Old", "working", "--project", "shop")
    product.run("rename", "Old", "New")

    assert product.agents()[0].name == "New"
    assert product.json("stats")[-1]["worked"] > 0 and "shop" in product.run("stats").stdout


def test_replay_prints_a_line_for_each_payload_and_names_a_bad_line(product, tmp_path):
    printed = product.run("replay", TRACE, "--source", "claude-code", "--json").stdout.splitlines()
    assert json.loads(printed[3]) == {"line": 4, "status": "blocked", "blocked": 1}
    assert json.loads(printed[5])["line"] == 7

    (tmp_path / "bad").write_text(TRACE.read_text() + "{oops")
    refused = product.run("replay", tmp_path / "bad", "--source", "claude-code", code=1)
    assert "line 11" in refused.stderr and refused.stdout == ""


def test_watch_in_a_pipe_prints_each_change_and_says_when_the_hub_is_lost(product):
    report(product, "Ada", "working")
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*COMMAND, "watch"], **options) as watch:
        try:
            assert "-\tAda\tworking" in watch.stdout.readline()
            report(product, "Ada", "blocked", "--reason", "Deploy?")
            assert "!\tAda\tblocked" in watch.stdout.readline()
            product.run("stop")
            assert "Out of date: no stream since" in watch.stdout.readline()
        finally:
            watch.kill()


def test_watch_on_a_terminal_redraws_in_place(product, home):
    report(product, "Ada", "working")
    with closing(Box(home, {"AGENTFLOOR_HOME": str(product.home.root)}, offline=False)) as box:
        terminal = box.open("watch", home, *COMMAND, "watch")
        terminal.shows("Nobody needs you")
        report(product, "Ada", "blocked", "--reason", HOSTILE)
        terminal.shows("1 needs you")
        terminal.shows("[bold]x")
        assert terminal.screen().count("Ada") == 1


def test_watch_stops_its_timers_when_the_hub_is_lost(product, home):
    report(product, "Ada", "blocked")
    with closing(Box(home, {"AGENTFLOOR_HOME": str(product.home.root)}, offline=False)) as box:
        terminal = box.open("watch", home, *COMMAND, "watch")
        terminal.shows("Ada")
        product.run("stop")
        terminal.shows("Out of date")
        time.sleep(0.5)
        (row,) = [line for line in terminal.screen().splitlines() if "Ada" in line]
        time.sleep(1.5)
        assert row in terminal.screen()


@pytest.mark.parametrize("args", [["--help"], ["status"], ["hub", "--help"], ["doctor"]])
def test_terminal_commands_load_neither_pygame_nor_rich(product, monkeypatch, args):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = {line.rpartition("|")[2].strip() for line in product.run(*args).stderr.splitlines()}

    assert "click" in loaded and not loaded & {"pygame", "rich"}


def test_a_path_that_is_not_utf8_is_spelled_out_in_json(product, home):
    elsewhere = os.environ | {"AGENTFLOOR_HOME": str(home / "caf\udce9")}

    assert product.json("doctor", env=elsewhere)[0]["text"].endswith("caf\\udce9")


@pytest.mark.parametrize("line", ["report --id job --status done", "run true"])
def test_a_folder_whose_name_is_not_utf8_is_still_a_project(product, home, line):
    (folder := home / "caf\udce9").mkdir()

    product.run(*line.split(), cwd=folder)

    assert [agent.project for agent in product.agents()] == ["caf\\udce9"]


def test_every_listed_command_exists_and_has_help():
    context = click.Context(cli)

    assert all(cli.get_command(context, name).help for name in cli.list_commands(context))


def test_run_in_a_folder_that_was_deleted_ends_with_one_line(product, home, monkeypatch):
    (folder := home / "gone").mkdir()
    monkeypatch.chdir(folder)
    folder.rmdir()

    assert len(product.run("run", "true", code=1).stderr.splitlines()) == 1
