"""The tables, written once for both stores.

Types are SQLite's, and `hub.postgres_store` translates them. SERIAL is a key that is counted up
and never used twice. A TRANSIENT table need not outlive a crash.
"""

# Each entry takes the schema one version further. Never edit one that has been released.
MIGRATIONS = [
    """
    CREATE TABLE meta (name TEXT PRIMARY KEY, value BLOB NOT NULL);
    CREATE TABLE spaces (
        id SERIAL, slug TEXT NOT NULL UNIQUE, store TEXT NOT NULL,
        seq INTEGER NOT NULL DEFAULT 0, rooms_seq INTEGER NOT NULL DEFAULT 0,
        pruned_seq INTEGER NOT NULL DEFAULT 0, pruned_at REAL NOT NULL DEFAULT 0
    );
    CREATE TABLE tokens (
        hash BLOB PRIMARY KEY, space INTEGER NOT NULL REFERENCES spaces,
        scope TEXT NOT NULL, owner BLOB NOT NULL, created REAL NOT NULL
    );
    CREATE TABLE trail (
        id INTEGER PRIMARY KEY, ref INTEGER NOT NULL, at REAL NOT NULL, record BLOB NOT NULL
    );
    CREATE TABLE trail_index (
        ref INTEGER NOT NULL, at REAL NOT NULL, id INTEGER NOT NULL, PRIMARY KEY (ref, at, id)
    ) WITHOUT ROWID;
    CREATE TABLE agents (
        ref INTEGER PRIMARY KEY, space INTEGER NOT NULL, latest INTEGER NOT NULL,
        came REAL NOT NULL, went REAL, with_body BLOB
    );
    CREATE TABLE totals (
        space INTEGER NOT NULL, day TEXT NOT NULL, ref INTEGER NOT NULL, project BLOB NOT NULL,
        worked REAL NOT NULL, blocked REAL NOT NULL, unseen REAL NOT NULL,
        PRIMARY KEY (space, day, ref)
    ) WITHOUT ROWID;
    CREATE TABLE rooms (
        ref INTEGER PRIMARY KEY, space INTEGER NOT NULL, changed INTEGER NOT NULL,
        record BLOB NOT NULL
    );
    CREATE TABLE messages (
        room INTEGER NOT NULL, seq INTEGER NOT NULL, stored REAL NOT NULL, retry INTEGER,
        record BLOB NOT NULL, PRIMARY KEY (room, seq)
    );
    CREATE INDEX messages_by_retry ON messages (retry) WHERE retry IS NOT NULL;
    CREATE INDEX messages_by_age ON messages (room, stored, seq);
    CREATE TRANSIENT TABLE signals (
        id SERIAL, sender INTEGER NOT NULL, ticket INTEGER, at REAL NOT NULL, record BLOB NOT NULL
    )
    """,
]
