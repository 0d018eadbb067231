"""Asking the tmux server that holds an agent's pane. No keys are ever sent."""

from presence.terminal import Terminal
from relay.programs import output_of


def tmux(terminal: Terminal, *args: str) -> str | None:
    """What the command prints, or None if it failed."""
    server = ["-S", terminal.tmux_socket] if terminal.tmux_socket else []
    return output_of("tmux", "-u", *server, *args)


def ask_pane(terminal: Terminal, what: str) -> str | None:
    """The format `what` for the agent's pane, or None if it is in none.

    The pane is known by its tty, since pane ids are inherited by what runs elsewhere.
    """
    if not (terminal.tty and (terminal.tmux_socket or terminal.tmux_pane)):
        return None
    panes = tmux(terminal, "list-panes", "-a", "-F", "#{pane_tty} " + what) or ""
    lines = (line.partition(" ") for line in panes.split("\n"))
    return next((answer for tty, _, answer in lines if tty == terminal.tty), None)
