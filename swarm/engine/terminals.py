"""The tmux server that holds spawned agents: a session for each room, a pane for each agent.

It is a server of our own, so closing a room can never touch a terminal of the user's.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from hashlib import blake2s
from pathlib import Path

from msgspec import Struct

from presence.errors import AgentfloorError
from presence.wording import one_line
from relay.files import write_privately

_LONGEST_SOCKET_PATH = 100
_SIZE = "-x", "160", "-y", "48"
_FIELDS = "#{pane_id} #{pane_pid} #{window_id} #{@room} #{@agent} #{pane_dead}"
_OPTIONS = {
    "remain-on-exit": "on",
    "mouse": "on",
    "pane-border-status": "top",
    "pane-border-format": " #{@name} ",
}


class Pane(Struct, frozen=True):
    id: str
    pid: int
    window: str
    room: str
    agent: str
    dead: bool


class Terminals:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        socket = os.fsencode(folder / "tmux")
        if len(socket) < _LONGEST_SOCKET_PATH:
            server = "-S", os.fsdecode(socket)
        else:
            server = "-L", f"agentfloor-{blake2s(socket, digest_size=6).hexdigest()}"
        self._tmux = ["tmux", "-u", "-f", os.devnull, *server]

    def check(self) -> None:
        if shutil.which("tmux") is None:
            raise AgentfloorError("Agents are started in tmux, which is not installed.")

    def panes(self, room: str | None = None) -> list[Pane]:
        listed = self._run("list-panes", "-a", "-F", _FIELDS, may_fail=True)
        rows = (line.split(" ") for line in listed.splitlines())
        return [
            Pane(id_, int(pid), window, its_room, agent, dead == "1")
            for id_, pid, window, its_room, agent, dead in rows
            if agent and room in (None, its_room)
        ]

    def running(self, room: str | None = None) -> int:
        return sum(not pane.dead for pane in self.panes(room))

    def start(
        self,
        room: str,
        agent: str,
        name: str,
        command: Sequence[str],
        folder: Path,
        variables: Mapping[str, str],
    ) -> None:
        """The pane outlives the command until `let_close`, so that a failed start can be read."""
        launch = self._folder / f"launch-{os.urandom(8).hex()}.json"
        described = {"command": command, "folder": str(folder), "variables": variables}
        write_privately(launch, json.dumps(described).encode())
        session, name = _session(room), re.sub(r"[^\w-]", "", name)
        exists = self._run("list-windows", "-t", session, may_fail=True)
        opening = (
            ["new-window", "-t", session]
            if exists
            else ["new-session", "-d", *_SIZE, "-s", session[1:-1]]
        )
        become = sys.executable, "-I", "-S", str(Path(__file__).with_name("become.py")), str(launch)
        steps = [["start-server"], *(["set-option", "-g", *pair] for pair in _OPTIONS.items())]
        steps.append([*opening, "-n", name, "--", *become])
        for label in (("@room", room), ("@agent", agent), ("@name", name)):
            steps.append(["set-option", "-p", "-t", session, *label])
        try:
            self._run(*[word for step in steps for word in (*step, ";")][:-1])
        except AgentfloorError:
            launch.unlink(missing_ok=True)
            raise

    def screen(self, pane: Pane) -> str:
        back = ("-S", "-50") if pane.dead else ()
        return self._run("capture-pane", "-p", "-J", *back, "-t", pane.id, may_fail=True)

    def exit_code(self, pane: Pane) -> str:
        """Of a dead pane; empty if a signal ended it."""
        # tmux can see a pane close before it has collected its process. Another child makes it.
        collect = "run-shell", "sleep 0.1", ";"
        ask = "display-message", "-p", "-t", pane.id, "#{pane_dead_status}"
        return self._run(*collect, *ask, may_fail=True).strip()

    def let_close(self, pane: Pane) -> None:
        self._run("set-option", "-p", "-t", pane.id, "remain-on-exit", "off", may_fail=True)

    def close(self, pane: Pane) -> None:
        self._run("kill-pane", "-t", pane.id, may_fail=True)

    def tile(self, room: str) -> list[str]:
        """Gather the room's panes in one window. Returns the command that shows it."""
        first, *others = self.panes(room)
        for pane in others:
            if pane.window != first.window:
                self._run("join-pane", "-d", "-s", pane.id, "-t", first.id)
                self._run("select-layout", "-t", first.id, "tiled")
        self._run("select-window", "-t", first.id)
        return [*self._tmux, "attach-session", "-t", _session(room)]

    def _run(self, *args: str, may_fail: bool = False) -> str:
        # The server keeps these for as long as it lives, so it gets no more than it needs.
        kept = ("PATH", "HOME", "LANG", "LC_ALL", "SHELL", "TMUX_TMPDIR")
        try:
            done = subprocess.run(
                [*self._tmux, *args],
                env={name: os.environ[name] for name in kept if name in os.environ},
                cwd="/",
                stdin=subprocess.DEVNULL,
                capture_output=True,
            )
        except FileNotFoundError:
            return ""
        if done.returncode and not may_fail:
            raise AgentfloorError(f"tmux: {one_line(done.stderr.decode(errors='replace'))}")
        return done.stdout.decode(errors="replace")


def _session(room: str) -> str:
    # tmux takes a dot for the start of a pane's number, and no room's name has a plus.
    return f"={room.replace('.', '+')}:"
