"""What installing hooks means, whichever the CLI."""

import shlex
import sys
from pathlib import Path
from typing import Protocol

from relay.home import Home


class Installer(Protocol):
    source: str
    title: str
    # What the user still has to do after `install`.
    next_step: str

    def is_found(self) -> bool:
        """Whether this CLI seems to be on this machine."""

    def hooks_file(self) -> Path: ...

    def is_installed(self) -> bool: ...

    def install(self, home: Home) -> None: ...

    def uninstall(self) -> None: ...

    def problems(self, home: Home) -> list[str]:
        """Why installed hooks would not reach `home`, each with its fix."""


def hook_command(home: Home, source: str) -> str:
    """The tail keeps the agent going if Python or the script has been deleted."""
    paths = (Path(sys.executable), home.hook, home.root)
    python, script, root = (path.as_posix() for path in paths)
    return f"{shlex.join([python, '-I', '-S', script, root, source])} 2>/dev/null || true"
