"""What this machine started for each room, kept on disk so that it outlasts a restart. No text."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from presence.errors import AgentfloorError
from relay.files import write_privately
from relay.home import Home
from relay.locks import lock_file
from swarm.engine.worktrees import Worktree

# Worktrees of a large repository take a while to make.
_PATIENCE = 120.0


class Hand(Struct, frozen=True):
    id: str
    name: str
    folder: str
    worktree: Worktree | None = None


class Crew(Struct, frozen=True):
    room: str
    cli: str
    # The project's folder.
    folder: str
    worktrees: bool
    hands: tuple[Hand, ...] = ()


def folder_of(home: Home) -> Path:
    return home.root / "swarm"


class Crews:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "rooms"

    def get(self, room: str) -> Crew | None:
        try:
            return msgspec.json.decode(self._file(room).read_bytes(), type=Crew)
        except FileNotFoundError:
            return None
        except msgspec.DecodeError as error:
            raise AgentfloorError(f"{self._file(room)} is damaged. Delete it.") from error

    def names(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob("*.json"))

    def put(self, crew: Crew) -> None:
        write_privately(self._file(crew.room), msgspec.json.encode(crew))

    def drop(self, room: str) -> None:
        self._file(room).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Two requests at once must not both fit under the cap, nor both open one topic."""
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if (lock := lock_file(self._folder / "lock", _PATIENCE)) is None:
            raise AgentfloorError("Another room is still being started or closed. Try again.")
        with closing(lock):
            yield

    def _file(self, room: str) -> Path:
        return self._folder / f"{room}.json"
