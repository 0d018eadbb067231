"""This machine's hub database, opened with its key."""

from hub.database import Database
from hub.sealing import load_sealer
from relay.home import Home


def open_database(home: Home) -> Database:
    home.create()
    return Database(home.database, load_sealer(home.key, home.database))
