"""Every test here finds an empty PostgreSQL database in AGENTFLOOR_DATABASE.

The modules named `test_postgres_same_*` collect the very tests that tests/hub runs on SQLite.
"""

from contextlib import closing

import pytest

from tests.hub.conftest import *  # noqa: F403
from tests.rig.hub import HubProcess
from tests.rig.postgres import Cluster


@pytest.fixture(scope="package")
def cluster():
    with closing(Cluster()) as cluster:
        yield cluster


@pytest.fixture(autouse=True)
def database_url(home, cluster, monkeypatch):
    if cluster.process.poll() is not None:
        cluster.start()
    monkeypatch.setenv("AGENTFLOOR_DATABASE", url := cluster.new_database())
    yield url
    if cluster.process.poll() is None:
        cluster.ask(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


@pytest.fixture
def store_files(cluster, database_url):
    return lambda: cluster.files_of(database_url)


@pytest.fixture
def hub_process(tmp_path, monkeypatch):
    """Starts another hub on the database. Name it before any fixture that opens the store."""
    monkeypatch.setenv("AGENTFLOOR_KEY", "5a" * 32)
    started = []

    def start(**options):
        started.append(HubProcess(tmp_path / f"hub{len(started)}", **options))
        return started[-1]

    yield start
    for one in started:
        one.kill()
