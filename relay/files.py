"""Writing a file so that a reader sees all of it or none."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_TRIES, _PAUSE = 20, 0.02


@contextmanager
def replacing(path: Path, mode: int = 0o600) -> Iterator[BinaryIO]:
    """A private draft, which takes `path`'s place unless the block raises."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.unlink(missing_ok=True)
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield file
        draft.chmod(mode)
        _once_unread(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def write_privately(path: Path, data: bytes, mode: int = 0o600) -> None:
    with replacing(path, mode) as file:
        file.write(data)


def delete(path: Path) -> None:
    _once_unread(lambda: path.unlink(missing_ok=True))


def _once_unread(change: Callable[[], object]) -> None:
    """Windows neither replaces nor deletes a file that someone has open."""
    for _ in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            change()
            return
        time.sleep(_PAUSE)
    change()
