"""The hub's store, opened with its key: this machine's file, or a PostgreSQL database."""

import logging
import os

from agentfloor.background_control import last_address
from hub.database import Database, StoreError
from hub.sealing import Sealer, WrongKey, has_key, load_sealer
from hub.sqlite_store import SqliteDatabase
from hub.tokens import DEFAULT_SPACE, Tokens
from presence.access import Grant, Scope
from relay.home import Home
from relay.machine import local_user

log = logging.getLogger(__name__)


def open_database(
    home: Home, url: str | None = None, *, create: bool = True, for_a_command: bool = False
) -> Database:
    """`url` is `--database`; without it, `AGENTFLOOR_DATABASE` counts. Never log either."""
    home.create()
    if url := url or os.environ.get("AGENTFLOOR_DATABASE"):
        return _open_postgres(home, url, create)
    if not (create or home.database.exists()):
        raise StoreError(f"There is no store at {home.database}. For PostgreSQL, give --database.")
    sealer = load_sealer(home.key, home.database)
    return SqliteDatabase(home.database, lambda _: sealer, for_a_command=for_a_command)


def own_grant(home: Home, database: Database) -> Grant:
    """Of this machine's own token, whose name stays when the user's login name changes."""
    last = last_address(home)
    kept = last and Tokens(database).grant_of(last.token.encode())
    return kept or Grant(DEFAULT_SPACE, Scope.MEMBER, local_user())


def _open_postgres(home: Home, url: str, create: bool) -> Database:
    if not url.startswith(("postgresql://", "postgres://")):
        raise StoreError(
            "--database (or AGENTFLOOR_DATABASE) takes a URL that starts with postgresql://. "
            "Leave it out to use this machine's own store."
        )
    from agentfloor.extras import require

    require("postgres", "psycopg")
    from hub.postgres_store import PostgresDatabase

    def keys(store_is_new: bool) -> Sealer:
        if store_is_new and not create:
            raise StoreError("No hub has used that PostgreSQL database. Check its name in the URL.")
        had_key = has_key(home.key)
        if not had_key and not store_is_new:
            raise WrongKey(
                "The PostgreSQL database is encrypted, and this machine does not have its key. "
                f"Copy the first hub's key file to {home.key}, or set AGENTFLOOR_KEY to its text."
            )
        sealer = load_sealer(home.key, home.database)
        if not had_key:
            log.warning("Made the key %s. Keep a copy: every hub and backup needs it.", home.key)
        return sealer

    return PostgresDatabase(url, keys)
