"""Installing for a CLI that loads files of our own, so that none of the user's is written."""

from abc import abstractmethod
from contextlib import suppress
from pathlib import Path

import msgspec

from presence.errors import AgentfloorError
from relay.files import write_privately
from relay.home import Home
from relay.installers.installer import Installer


class OwnFilesInstaller(Installer):
    @abstractmethod
    def contents(self, home: Home) -> dict[Path, bytes]: ...

    def claimed(self) -> Path:
        """The file or folder that must be ours alone."""
        return self.hooks_file()

    def is_current(self, home: Home) -> bool:
        wanted = self.contents(home).items()
        return all(path.exists() and path.read_bytes() == content for path, content in wanted)

    def _add(self, home: Home) -> None:
        claimed = self.claimed()
        if not self.is_installed() and any(p.is_file() for p in (claimed, *claimed.rglob("*"))):
            raise AgentfloorError(f"{claimed} is not ours. Move it away, then install again.")
        for path, content in self.contents(home).items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_privately(path, content)

    def _remove(self, home: Home) -> None:
        for path in self.contents(home):
            path.unlink(missing_ok=True)
            with suppress(OSError):  # It holds something else.
                for folder in path.parents:
                    if folder.is_relative_to(self.claimed()):
                        folder.rmdir()


def as_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"
