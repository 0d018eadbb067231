"""The team's commands, with several hubs on one PostgreSQL database."""

from contextlib import closing

from ingest_client import Hub
from presence.access import REVOKED
from tests.rig.postgres import Cluster
from tests.rig.waiting import eventually


def test_token_works_on_the_running_hubs_database_and_reaches_every_hub(machine):
    with closing(Cluster()) as cluster:
        options = "--no-relay", "--database", cluster.new_database()
        first, second = machine("first").serve(*options), machine("second")
        second.variables = first.variables
        second.serve(*options)
        ana, bo = (Hub(second.url, first.token(name)) for name in ("ana", "bo"))
        ana.report("a", "blocked")
        office = ana.follow()
        assert next(office).agents

        first.run("token", "revoke", "--name", "ana")
        assert next(one for one in office if one.lost).lost.why == REVOKED
        eventually(lambda: bo.state().agents == [])
        assert not first.home.database.exists()
