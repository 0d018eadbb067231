"""Runs in a new tmux pane, and becomes the agent that the file named on its command line describes.

So no shell and no tmux command ever sees the brief, and the agent gets the variables of whoever
asked for it, rather than those of whoever first started the tmux server.
"""

import json
import os
import signal
import sys

_OF_THE_PANE = ("TERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION", "TMUX", "TMUX_PANE")


def main(path: str) -> None:
    with open(path, encoding="utf-8") as file:
        os.unlink(path)
        launch = json.load(file)
    variables = launch["variables"] | {n: os.environ[n] for n in _OF_THE_PANE if n in os.environ}
    if sys.platform != "win32":
        # Python ignores these, and a program inherits that.
        for number in (signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
    try:
        os.chdir(launch["folder"])
        os.execve(launch["command"][0], launch["command"], variables | {"PWD": launch["folder"]})
    except (OSError, ValueError) as error:
        sys.exit(f"{launch['command'][0]}: {error}")


if __name__ == "__main__":
    main(sys.argv[1])
