"""Putting our hooks where a CLI finds them. Nothing is installed unless the user asks."""

import os
from collections.abc import Sequence
from pathlib import Path

from relay.files import write_privately
from relay.home import Home


def place_hook(home: Home, launch_command: Sequence[str]) -> None:
    """Put the hooks in our folder, with the command by which they revive the background process."""
    home.create()
    for script in (home.hook, home.reply_hook):
        write_privately(script, (Path(__file__).parents[1] / script.name).read_bytes())
    write_privately(home.launcher, b"\0".join(map(os.fsencode, launch_command)))
