"""A lock between processes."""

import sqlite3
from pathlib import Path


def lock_file(path: Path, patience: float) -> sqlite3.Connection | None:
    """SQLite's file lock works on every platform, and the system frees it when its holder dies."""
    lock = sqlite3.connect(path, timeout=patience, isolation_level=None)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError:
        lock.close()
        return None
    return lock
