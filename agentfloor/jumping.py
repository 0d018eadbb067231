"""Going to an agent's terminal."""

import os
import shlex
import sys

from presence.agent import Agent, Status
from presence.terminal import Terminal
from presence.wording import one_line
from relay.ancestry import lineage
from relay.home import Home
from relay.programs import output_of
from relay.tmux import ask_pane, tmux
from relay.whereabouts import read_index


def jump(home: Home, agent: Agent) -> str:
    """Select `agent`'s tmux pane and raise its terminal, as far as can be done from here.

    Returns a sentence that says what was done, or else where the agent is. It runs other
    programs, so keep it off the frame loop. Marking a result as seen is the caller's part.
    """
    name = one_line(agent.name)
    place = one_line(": ".join(filter(None, (agent.machine, agent.terminal or agent.project))))
    if agent.status is Status.GONE:
        return f"{name} has left. It was on {place}." if place else f"{name} has left."
    own_id = agent.parent or agent.id
    if here := next((one for one in read_index(home).agents if one.agent == own_id), None):
        terminal = here.terminal
        if ids := ask_pane(terminal, "#{session_id} #{pane_id}"):
            return _jump_in_tmux(name, terminal, *ids.split())
        if here.pid and _raise_window(here.pid, terminal):
            return f"Raised the terminal of {name}, on {place}."
    return f"{name} is on {place}." if place else f"{name} has not said where it is."


def _jump_in_tmux(name: str, terminal: Terminal, session: str, pane: str) -> str:
    tmux(terminal, "select-window", "-t", pane, ";", "select-pane", "-t", pane)
    fields = "#{session_id} #{client_activity} #{client_pid} #{client_name}"
    clients = [
        line.split(" ", 3)
        for line in (tmux(terminal, "list-clients", "-F", fields) or "").splitlines()
    ]
    if not clients:
        server = ["-S", terminal.tmux_socket] if terminal.tmux_socket else []
        attach = shlex.join(["tmux", *server, "attach", "-t", pane])
        return f"Selected the pane of {name}. To see it: {attach}"
    # One that shows this session already; else the one that was used last.
    _, _, pid, client = max(clients, key=lambda one: (one[0] == session, int(one[1])))
    tmux(terminal, "switch-client", "-c", client, "-t", pane)
    # The window that tmux was started in need not be the one that shows it now.
    raised = _raise_window(int(pid), Terminal(app=terminal.app))
    return f"Switched tmux to the pane of {name}{' and raised its terminal' if raised else ''}."


def _raise_window(pid: int, terminal: Terminal) -> bool:
    if sys.platform == "darwin":
        return bool(terminal.app) and output_of("open", "-b", terminal.app) is not None
    if not os.environ.get("DISPLAY"):
        return False
    window = terminal.window or _only_window_above(pid)
    return bool(window) and (
        output_of("xdotool", "windowactivate", window) is not None
        or output_of("wmctrl", "-i", "-a", window) is not None
    )


def _only_window_above(pid: int) -> str:
    """Empty if the terminal program has several windows: the wrong one is worse than none."""
    for above, _ in lineage(pid):
        if found := output_of("xdotool", "search", "--onlyvisible", "--pid", str(above)):
            return found if found.isdecimal() else ""
    return ""
