"""One installer for each agent CLI. Nothing is installed unless the user asks."""

import os
from collections.abc import Sequence
from pathlib import Path

from relay import hook
from relay.files import write_privately
from relay.home import Home
from relay.installers.claude_code import ClaudeCodeInstaller
from relay.installers.installer import Installer

INSTALLERS: dict[str, Installer] = {one.source: one for one in [ClaudeCodeInstaller()]}


def place_hook(home: Home, launch_command: Sequence[str]) -> None:
    """Put the hook in our folder, with the command by which it revives the background process."""
    home.create()
    write_privately(home.hook, Path(hook.__file__).read_bytes())
    write_privately(home.launcher, b"\0".join(map(os.fsencode, launch_command)))
