"""A database that is away, stalled or full, and a hub that must not start."""

from contextlib import closing

import pytest

from agentfloor.local_store import open_database
from hub.database import StoreUnavailable
from presence.access import STORE_AWAY
from relay.home import Home
from tests.hub.clocked_store import Store
from tests.hub.test_sqlite import fill_up_and_recover
from tests.rig.hub import LocalHub, free_port
from tests.rig.postgres import PASSWORD, Cluster
from tests.rig.small_disk import filled
from tests.rig.viewer import Viewer
from tests.rig.waiting import eventually

pytest.importorskip("psycopg", reason="needs the postgres extra")
from hub import postgres_link


def status_of_a_report(hub, id_):
    return hub.ingest({"agent": {"id": id_}, "status": "working"}, timeout=60).status_code


def ids(hub):
    return {agent.id for agent in hub.client.state().agents}


@pytest.mark.parametrize("crash", [False, True])
def test_while_the_database_restarts_all_are_told_and_then_nothing_is_missed(
    hub, cluster, crash, caplog
):
    hub.client.report("before", "working")
    with closing(Viewer(hub.url, hub.member)) as viewer:
        eventually(lambda: viewer.replica.agents)
        cluster.stop(crash)
        assert status_of_a_report(hub, "meanwhile") == 503
        assert hub.request("GET", "/api/state").status_code == 503
        assert hub.http.get("/health").status_code == 503
        eventually(lambda: viewer.replica.lost)
        assert viewer.losses[0] == STORE_AWAY

        cluster.start()
        Store().tell("by another hub", "working")
        eventually(lambda: "me/by another hub" in viewer.replica.agents)
        eventually(lambda: hub.http.get("/health").status_code == 200)
        assert status_of_a_report(hub, "after") == 200
        assert ids(hub) == {"before", "by another hub", "after"}
        eventually(lambda: viewer.shows(hub.client.state()))
    assert "The database is back" in caplog.text and PASSWORD not in caplog.text


def test_a_change_made_while_the_hub_could_not_listen_is_not_missed(hub, cluster, database_url):
    other = Store()
    with closing(Viewer(hub.url, hub.member)) as viewer:
        (listener,) = eventually(lambda: viewer.replica.synced and cluster.leaders(database_url))
        cluster.ask(f"SELECT pg_terminate_backend({listener}, 20000)")
        other.tell("unheard", "blocked")

        eventually(lambda: "me/unheard" in viewer.replica.agents)


def test_a_frozen_database_is_given_up_on_and_taken_back(hub, cluster):
    hub.client.report("before", "working")
    with cluster.frozen():
        assert status_of_a_report(hub, "meanwhile") == 503
        assert hub.http.get("/health", timeout=60).status_code == 503

    eventually(lambda: status_of_a_report(hub, "after") == 200, 60)
    assert ids(hub) == {"before", "after"}


def test_a_hub_that_stalls_in_a_write_is_thrown_out_and_holds_up_no_other(hub):
    stalled = Store()
    with (
        pytest.raises(StoreUnavailable),
        stalled.database.transaction(stalled.space.ledger.id),
    ):
        stalled.database.sql.execute("UPDATE spaces SET seq = 99")
        eventually(lambda: status_of_a_report(hub, "ada") == 200)

    assert hub.client.state().seq == 1


def test_a_commit_whose_reply_was_lost_is_shown_to_viewers(hub, monkeypatch):
    execute = postgres_link.Link.execute

    def lose_the_reply(link, query, values=()):
        rows = execute(link, query, values)
        if query == "COMMIT" and execute(link, "SELECT 1 FROM agents").fetchall():
            monkeypatch.setattr(postgres_link.Link, "execute", execute)
            raise StoreUnavailable("cut off")
        return rows

    with closing(Viewer(hub.url, hub.member)) as viewer:
        eventually(lambda: viewer.replica.synced)
        monkeypatch.setattr(postgres_link.Link, "execute", lose_the_reply)
        assert status_of_a_report(hub, "ada") == 503

        eventually(lambda: "me/ada" in viewer.replica.agents)


def test_commits_wait_for_the_log_even_where_the_server_would_not(database_url):
    url = f"{database_url}?options=-csynchronous_commit%3Doff"
    with closing(open_database(Home.find(), url)) as database:
        assert database.sql.execute("SHOW synchronous_commit").fetchall() == [("on",)]


def test_a_full_disk_is_an_error_to_the_sender_and_spoils_nothing(monkeypatch):
    with closing(Cluster(small_disk_megabytes=24)) as small:
        monkeypatch.setenv("AGENTFLOOR_DATABASE", url := small.new_database())
        with closing(LocalHub()) as hub:
            fill_up_and_recover(hub.client, filled(small.process.pid, small.small_disk))
        small.ask("CREATE EXTENSION amcheck", url)
        assert small.ask("SELECT * FROM verify_heapam('trail')", url) == []
        small.ask("SELECT bt_index_check('trail_pkey', true)", url)


@pytest.mark.parametrize(
    ("variables", "cause"),
    [({}, "does not have its key"), ({"AGENTFLOOR_KEY": "ab" * 32}, "another key")],
)
def test_a_second_hub_without_the_key_does_not_start(
    hub, product, tmp_path, monkeypatch, variables, cause
):
    for name, value in {"AGENTFLOOR_HOME": str(tmp_path), **variables}.items():
        monkeypatch.setenv(name, value)

    assert cause in product.run("hub", "--port", 0, code=1).stderr
    assert not (tmp_path / "key").exists()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://office:hush-wrong@127.0.0.1:{port}/postgres", "authentication failed"),
        ("postgresql://office:{password}@127.0.0.1:{port}/nowhere", "does not exist"),
        ("postgresql://office:{password}@127.0.0.1:{closed}/postgres", "Connection refused"),
        ("postgresql://office:hush-%zz@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://localhost:1/hush-a@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("mysql://office:{password}@127.0.0.1:{port}/postgres", "starts with postgresql://"),
    ],
)
def test_a_bad_url_is_refused_by_its_cause_and_its_password_is_never_shown(
    product, cluster, url, cause
):
    url = url.format(port=cluster.port, password=PASSWORD, closed=free_port())
    done = product.run("hub", "--port", 0, "--database", url, code=1)

    assert cause in done.stderr and "hush-" not in done.stdout + done.stderr
