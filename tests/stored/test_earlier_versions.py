"""Each folder here holds the stores that one version wrote, and what it read from them."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from hub.archive import read_archive
from hub.backup import restore
from hub.sqlite_store import SqliteDatabase
from relay.store import RelayStore
from tests.stored.contents import SEALER, of_hub, of_relay


@pytest.fixture(params=["0.1.0"])
def stored(request, tmp_path):
    return shutil.copytree(Path(__file__).with_name(request.param), tmp_path / "stored")


def assert_holds(found, written):
    """A later version may add fields."""
    if isinstance(written, dict):
        for name, value in written.items():
            assert_holds(found[name], value)
    elif isinstance(written, list):
        for pair in zip(found, written, strict=True):
            assert_holds(*pair)
    else:
        assert found == written


def test_the_hubs_store_opens_whole(stored):
    with closing(SqliteDatabase(stored / "hub.db", lambda _: SEALER)) as database:
        assert_holds(of_hub(database), json.loads((stored / "hub.json").read_bytes()))


def test_an_export_is_imported_whole(stored):
    with (
        closing(SqliteDatabase(stored / "new.db", lambda _: SEALER)) as database,
        (stored / "export").open("rb") as file,
    ):
        restore(database, "default", read_archive(file, SEALER))

        assert_holds(of_hub(database), json.loads((stored / "hub.json").read_bytes()))


def test_the_relays_store_opens_whole(stored):
    with closing(RelayStore(stored / "relay.db", SEALER)) as store:
        assert_holds(of_relay(store), json.loads((stored / "relay.json").read_bytes()))
