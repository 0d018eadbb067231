import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from agentfloor.cli import cli
from agentfloor.local_store import open_database
from hub import backup, ledger
from ingest_client import Hub, HubRefused
from presence.agent import Request, RequestKind
from presence.errors import AgentfloorError
from relay.home import Home
from tests.rig.hub import LocalHub
from tests.rig.waiting import eventually


def run(*args):
    return CliRunner().invoke(cli, list(map(str, args)), catch_exceptions=False).output


def everything(client):
    state, rooms = client.state(), client.rooms()
    agents = sorted(state.agents, key=lambda agent: agent.key)
    trail = client.trail(limit=200).rows
    return {
        "seq": state.seq,
        "agents": agents,
        "trail": trail,
        "own trails": [client.trail(agent).rows for agent in agents],
        "past": sorted(client.past(trail[1].at).agents, key=lambda agent: agent.key),
        "worked": [(total.day, total.project, total.worked) for total in client.totals(2)],
        "rooms": state.rooms,
        "said": rooms.earlier("shop").messages,
    }


@pytest.fixture
def busy(hub, monkeypatch):
    """A hub whose space has some of everything, and more than fits one part of the file."""
    monkeypatch.setattr(backup, "_ROWS", 2)
    monkeypatch.setattr(ledger, "_BLOCK", 9)
    monkeypatch.setattr(backup, "_INDEXED_ROWS", 7)
    for id_ in ("ada", "bo", "cy", "di"):
        hub.client.report(id_, "working", project="hush-shop", task="hush-task")
        hub.client.report(id_, "idle", project="hush-shop", revision=5)
    hub.client.report("bo", "blocked", request=Request("r", RequestKind.PERMISSION, "rm -r 日本"))
    hub.client.report("cy", "gone", revision=9)
    hub.client.rooms().open("shop", "Sell", ["cart"])
    for text in ("one", "two", "three"):
        hub.client.rooms().say("shop", text)
    return hub


@pytest.fixture
def file(busy, tmp_path):
    assert "4 agents, 10 trail rows, 1 room" in run("export", tmp_path / "office.backup")
    return tmp_path / "office.backup"


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """Call it to move to another machine, with a store and key of its own."""
    hubs = []

    def move(url=""):
        monkeypatch.setenv("AGENTFLOOR_HOME", str(tmp_path / f"elsewhere{len(hubs)}"))
        monkeypatch.setenv("AGENTFLOOR_DATABASE", url)
        hubs.append(LocalHub())
        return hubs[-1]

    yield move
    for hub in hubs:
        hub.close()


def slugs():
    with closing(open_database(Home.find())) as database:
        return database.slugs()


def test_a_space_moves_whole_to_a_running_hub_with_another_key(busy, file, elsewhere):
    other = elsewhere()
    other.client.state()
    run("import", file, "--key", busy.home.key)

    with Hub(other.url, busy.member) as moved:
        eventually(lambda: moved.state().agents)
        assert everything(moved) == everything(busy.client)
        assert moved.state().store != busy.client.state().store
        moved.report("cy", "working", revision=8)
        moved.rooms().say("shop", "four")
        assert "cy" not in [agent.id for agent in moved.state().agents]
        assert moved.rooms().earlier("shop").messages[-1].text == "four"


def test_a_copy_under_another_name_is_apart_and_takes_no_token_from_the_first(busy, file):
    assert "0 tokens" in run("import", file, "--space", "copy")

    with Hub(busy.url, busy.token("member", space="copy")) as copy:
        assert everything(copy) == (before := everything(busy.client))
        copy.report("ada", "gone")
        copy.rooms().say("shop", "only here")
    assert everything(busy.client) == before


def test_tokens_can_be_left_behind(busy, file, elsewhere):
    other = elsewhere()
    run("import", file, "--key", busy.home.key, "--no-tokens")

    eventually(lambda: other.client.state().agents)
    with Hub(other.url, busy.member) as old, pytest.raises(HubRefused, match="401"):
        old.state()


def test_it_never_goes_over_data(busy, file):
    busy.client.report("later", "idle")
    before = everything(busy.client)
    with pytest.raises(AgentfloorError, match="already holds data"):
        run("import", file)

    assert everything(busy.client) == before


def test_the_file_is_private_and_sealed_and_is_replaced_only_on_request(file):
    first = file.read_bytes()
    assert b"hush" not in first and file.stat().st_mode & 0o077 == 0
    with pytest.raises(AgentfloorError, match="exists"):
        run("export", file)
    with pytest.raises(AgentfloorError, match=r"no space typo .* has: default"):
        run("export", file, "--force", "--space", "typo")
    assert file.read_bytes() == first and list(file.parent.iterdir()) == [file]

    run("export", file, "--force")
    assert file.read_bytes() != first


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole[:-1], "damaged"),
        (lambda whole: whole[: len(whole) // 2], "damaged"),
        (lambda whole: whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:], "damaged"),
        (lambda whole: whole + whole, "damaged"),
        (lambda whole: whole.replace(b"\n", b"\r\n"), "as binary"),
        (lambda whole: whole.replace(b"export 1", b"export 2"), "Upgrade"),
        (lambda whole: b"", "not a file from"),
    ],
)
def test_a_spoilt_file_leaves_nothing_behind(busy, file, spoil, cause):
    whole = file.read_bytes()
    file.write_bytes(spoil(whole))
    with pytest.raises(AgentfloorError, match=cause):
        run("import", file, "--space", "copy")

    assert slugs() == ["default"]
    file.write_bytes(whole)
    assert "10 trail rows" in run("import", file, "--space", "copy")


def test_without_its_key_nothing_is_made_and_with_it_a_lost_machine_is_restored(
    busy, file, tmp_path, monkeypatch
):
    monkeypatch.setenv("AGENTFLOOR_HOME", str(new := tmp_path / "new"))
    monkeypatch.delenv("AGENTFLOOR_DATABASE", raising=False)
    with pytest.raises(AgentfloorError, match="--key"):
        run("import", file)
    (wrong := tmp_path / "wrong").write_text("ab" * 32)
    with pytest.raises(AgentfloorError, match="another key"):
        run("import", file, "--key", wrong)
    assert not new.exists()

    new.mkdir()
    shutil.copy(busy.home.key, new)
    assert "Imported the space default" in run("import", file)


def test_an_export_is_of_one_moment_while_the_hub_carries_on(busy):
    with closing(open_database(busy.home)) as database:
        parts = backup.parts_of(database, "default")
        taken = [next(parts)]
        before = everything(busy.client)
        busy.client.report("ada", "done")
        busy.client.rooms().say("shop", "too late")
        backup.restore(database, "copy", [*taken, *parts])

    with Hub(busy.url, busy.token("member", space="copy")) as copy:
        assert everything(copy) == before


def test_exporting_from_a_store_that_was_never_used_makes_none(tmp_path):
    with pytest.raises(AgentfloorError, match=r"no store at|No hub has used"):
        run("export", tmp_path / "office.backup")

    assert not Home.find().key.exists()
