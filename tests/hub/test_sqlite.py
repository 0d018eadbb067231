"""What is particular to the store in a file, and to having no other."""

import json
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from agentfloor.administering import hubs_store
from agentfloor.local_store import open_database
from hub.database import StoreError
from ingest_client import Hub, HubRefused
from presence.agent import Request, RequestKind, Status
from presence.errors import AgentfloorError
from relay.home import Home
from tests.hub.clocked_store import Store
from tests.rig.hub import HubProcess
from tests.rig.small_disk import as_seen_by, filled, on_small_disk
from tests.rig.waiting import eventually


def fill_up_and_recover(client, full_disk):
    client.report("first", "blocked")
    stored = ["first"]
    with full_disk:
        with pytest.raises(HubRefused, match=r"507.*(full|No space left)"):
            for number in range(2000):
                client.report(f"agent{number}", "working", reply="x" * 1000)
                stored.append(f"agent{number}")
        assert [agent.id for agent in client.state().agents] == stored
    client.report("last", "working")

    assert [agent.id for agent in client.state().agents] == [*stored, "last"]
    assert client.state().seq == len(stored) + 1


def test_a_full_disk_is_an_error_to_the_sender_and_spoils_nothing(tmp_path):
    root = tmp_path / "agentfloor"
    hub = HubProcess(tmp_path, lambda command: on_small_disk(root, 8, command))
    try:
        inside = Home(as_seen_by(hub.ready().process.pid, root))
        eventually(inside.alive.exists)  # The relay has made its own files.
        token = json.loads(inside.address.read_bytes())["token"]
        with Hub(hub.url, token, 30) as client:
            fill_up_and_recover(client, filled(hub.process.pid, root))
        hub.process.send_signal(signal.SIGSTOP)
        for path in inside.root.glob("hub.db*"):
            shutil.copy(path, tmp_path)
    finally:
        hub.kill()

    with closing(sqlite3.connect(tmp_path / "hub.db")) as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert copy.execute("SELECT seq FROM spaces").fetchone() == (
            copy.execute("SELECT count(*) FROM trail").fetchone()
        )


def test_after_a_refused_write_the_state_is_what_is_stored():
    store = Store()
    store.tell("a", "working")
    store.database.sql.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StoreError, match="full"):
        store.tell("a", "blocked", request=Request("r", RequestKind.PERMISSION, "x" * 200_000))

    assert store.space.office.agents["me/a"].status is Status.WORKING


def test_a_command_leaves_checkpoints_to_the_hub_or_to_its_own_end():
    file = Home.find().database
    with hubs_store(None) as store:
        with store.transaction():
            store.keep_note("more than a checkpoint's worth", bytes(6_000_000))
        assert file.stat().st_size < 1_000_000

    assert file.stat().st_size > 6_000_000


def test_a_file_that_is_no_store_is_refused_by_name():
    store = Store()
    store.database.close()
    store.home.database.write_text("not a database, whatever its name says" * 9)

    with pytest.raises(StoreError, match=r"Cannot open .*hub\.db"):
        store.reopen()


def test_without_the_extra_the_command_that_installs_it_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)

    with pytest.raises(AgentfloorError, match=r"install .*\[postgres\]"):
        open_database(Home.find(), "postgresql://127.0.0.1/office")
