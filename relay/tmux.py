"""Asking the tmux server that holds an agent's pane. No keys are ever sent."""

import subprocess

from presence.terminal import Terminal

_PATIENCE = 2.0


def tmux(terminal: Terminal, *args: str) -> str | None:
    """What the command prints, or None if it failed."""
    server = ["-S", terminal.tmux_socket] if terminal.tmux_socket else []
    return output_of("tmux", "-u", *server, *args)


def ask_pane(terminal: Terminal, what: str) -> str | None:
    """The format `what` for the agent's pane. None if it has none, or the id is now another's."""
    if not terminal.tmux_pane:
        return None
    told = tmux(terminal, "display-message", "-p", "-t", terminal.tmux_pane, "#{pane_tty} " + what)
    tty, _, answer = (told or "").partition(" ")
    return answer if tty and tty == terminal.tty else None


def output_of(*command: str) -> str | None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace").removesuffix("\n")
