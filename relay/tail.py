"""Follows a file of JSON lines as it grows."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from presence.errors import InvalidInput
from presence.json_text import read_json

_MOST_BYTES = 1024 * 1024


class Tail:
    def __init__(self, path: str) -> None:
        self.path = path
        self._file = self._offset = 0

    def read(self) -> Iterator[dict[str, Any]]:
        """The whole lines written since the last call, or as many of the newest as fit the cap."""
        try:
            status = os.stat(self.path)
            if status.st_ino != self._file:
                self._file, self._offset = status.st_ino, 0
            size = status.st_size
            if size == self._offset or not os.path.isfile(self.path):
                return
            start = max(self._offset if size > self._offset else 0, size - _MOST_BYTES)
            with open(self.path, "rb") as file:
                file.seek(start)
                *lines, unfinished = file.read(size - start).split(b"\n")
        except (OSError, ValueError):
            return
        self._offset = size - len(unfinished)
        for line in lines:
            with suppress(InvalidInput):
                if isinstance(record := read_json(line), dict):
                    yield record
