"""Follows a file of JSON lines as it grows."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from presence.errors import InvalidInput
from presence.json_text import read_json

# Of what was written before we came, and of one line: a longer one is a tool's output.
_MOST_BYTES = 1024 * 1024


class Tail:
    def __init__(self, path: str) -> None:
        self.path = path
        self._file = self._offset = 0

    def read(self) -> Iterator[dict[str, Any]]:
        """The whole lines written since the last call. At first, only the newest."""
        for line in self._new_lines():
            with suppress(InvalidInput):
                if len(line) <= _MOST_BYTES and isinstance(record := read_json(line), dict):
                    yield record

    def _new_lines(self) -> Iterator[bytes]:
        with suppress(OSError, ValueError):
            status = os.stat(self.path)
            if status.st_ino != self._file or status.st_size < self._offset:
                self._file, self._offset = status.st_ino, max(0, status.st_size - _MOST_BYTES)
            if status.st_size == self._offset or not stat.S_ISREG(status.st_mode):
                return
            with open(self.path, "rb") as file:
                file.seek(self._offset)
                while (line := file.readline()).endswith(b"\n"):
                    self._offset += len(line)
                    yield line
