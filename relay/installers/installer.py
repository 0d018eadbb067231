"""What installing hooks means, whichever the CLI."""

import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path

from presence.errors import InvalidInput
from relay.files import write_privately
from relay.home import Home
from relay.installers.hook_line import OUR_COMMAND
from relay.installers.json_editing import value_of


class Installer(ABC):
    title: str
    program: str
    # What the user still has to do after `install`.
    next_step = "New sessions use them."

    @property
    def last_step(self) -> str:
        """What the user still has to do after `uninstall`."""
        return ""

    @abstractmethod
    def folder(self) -> Path:
        """Where the CLI keeps the user's settings."""

    @abstractmethod
    def hooks_file(self) -> Path: ...

    @abstractmethod
    def is_current(self, home: Home) -> bool:
        """Whether what is installed is what `install` would write now."""

    @abstractmethod
    def _add(self, home: Home) -> None: ...

    @abstractmethod
    def _remove(self, home: Home) -> None: ...

    def install(self, home: Home) -> None:
        home.installs.mkdir(parents=True, exist_ok=True)
        made = [folder for folder in self.hooks_file().parents if not folder.exists()]
        self._add(home)
        if made:
            write_privately(self._note(home, "folders"), b"\0".join(map(bytes, made)))

    def uninstall(self, home: Home) -> None:
        """Folders that were made for our hooks go too, unless they hold something else by now."""
        self._remove(home)
        note = self._note(home, "folders")
        for folder in note.read_bytes().split(b"\0") if note.exists() else ():
            with suppress(OSError):
                os.rmdir(folder)
        note.unlink(missing_ok=True)

    def _note(self, home: Home, about: str) -> Path:
        """Where we keep what `uninstall` must know of how things were."""
        file = blake2s(bytes(self.hooks_file()), digest_size=8).hexdigest()
        return home.installs / f"{file}.{about}"

    def obstacles(self) -> Iterator[str]:
        """What in the CLI's own settings keeps our hooks out, each with its fix."""
        yield from ()

    def why_unsupported(self) -> str:
        """Why our hooks cannot work with the version that is on this machine, if they cannot."""
        return ""

    def why_messages_wait(self) -> str:
        """What in the CLI's own settings keeps messages out, if anything does."""
        return ""

    def is_found(self) -> bool:
        return self.folder().is_dir() or shutil.which(self.program) is not None

    def is_installed(self) -> bool:
        try:
            return bool(OUR_COMMAND.search(self.hooks_file().read_text("utf-8", "replace")))
        except OSError:
            return False

    def problems(self, home: Home) -> Iterator[str]:
        """Why installed hooks would not reach `home`, each with its fix."""
        try:
            if not (self.is_current(home) and home.hook.exists() and home.reply_hook.exists()):
                file = self.hooks_file()
                yield f"{file} was written for another installation. Run: agentfloor hooks install"
            yield from self.obstacles()
        except (InvalidInput, OSError) as error:
            yield str(error)


def setting_of(file: Path, *keys: str) -> object:
    """None if it is not set, or the file cannot be read."""
    try:
        value = value_of(file.read_text("utf-8-sig"), comments=True)
    except (OSError, ValueError):
        return None
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
