"""Whether the hub can do its job just now, which is to store what it is sent."""

import math
import time

from hub.database import Database, StoreError

# Anyone may ask, so the store is tried at most this often.
_TRY_SECONDS = 1.0
# A full disk may still take the small write that tries it.
_SHAKEN_SECONDS = 10.0


class StoreHealth:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tried = self._refused = -math.inf
        self._writable = False

    def note_refusal(self) -> None:
        self._refused = time.monotonic()

    def is_good(self) -> bool:
        if time.monotonic() - self._tried >= _TRY_SECONDS:
            self._writable = self._try_a_write()
            self._tried = time.monotonic()
        return self._writable and time.monotonic() - self._refused >= _SHAKEN_SECONDS

    def _try_a_write(self) -> bool:
        try:
            with self._database.transaction():
                self._database.keep_note("health", b"")
        except StoreError:
            return False
        return True
