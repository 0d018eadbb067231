"""What installing hooks means, whichever the CLI."""

import re
import shlex
import shutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from presence.errors import InvalidInput
from relay.home import Home
from relay.installers.json_editing import value_of

Reply = Literal["wait", "collect"]

# Any installation's hook, so that one which has moved is replaced and not joined by another.
OUR_COMMAND = re.compile(
    r"-I\W+-S\W.*/(?:reply_)?hook\.py\W.*(?: 2>/dev/null \|\| true|// agentfloor)"
)


class Installer(ABC):
    title: str
    program: str
    # What the user still has to do after `install`.
    next_step = "New sessions use them."

    @abstractmethod
    def folder(self) -> Path:
        """Where the CLI keeps the user's settings."""

    @abstractmethod
    def hooks_file(self) -> Path: ...

    @abstractmethod
    def is_current(self, home: Home) -> bool:
        """Whether what is installed is what `install` would write now."""

    @abstractmethod
    def install(self, home: Home) -> None: ...

    @abstractmethod
    def uninstall(self, home: Home) -> None: ...

    def obstacles(self) -> Iterator[str]:
        """What in the CLI's own settings keeps our hooks or messages out, each with its fix."""
        yield from ()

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


def hook_arguments(home: Home, source: str, reply: Reply | None = None) -> list[str]:
    script = [home.reply_hook.as_posix(), reply] if reply else [home.hook.as_posix()]
    return [Path(sys.executable).as_posix(), "-I", "-S", *script, home.root.as_posix(), source]


def hook_command(home: Home, source: str, *settings: str, reply: Reply | None = None) -> str:
    """`settings` are shell words. The tail keeps the agent going if our files are gone."""
    words = [shlex.join(hook_arguments(home, source, reply)), *settings]
    return f"{' '.join(words)} 2>/dev/null || true"


def setting_of(file: Path, *keys: str) -> object:
    """None if it is not set, or the file cannot be read."""
    try:
        value = value_of(file.read_text("utf-8-sig"), comments=True)
    except (OSError, ValueError):
        return None
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
