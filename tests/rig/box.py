"""A tmux server with only loopback for a network, for a real CLI and its scripted model."""

import ctypes
import os
import shlex
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.rig.product import COMMAND
from tests.rig.waiting import eventually

# The CI scripts install the real CLIs here, each from npm into a folder of its own.
CLIS = Path(__file__).parents[2] / ".clis"
PATH = "/usr/local/bin:/usr/bin:/bin:/usr/sbin:/sbin"


def needs(*programs):
    for program in programs:
        if not shutil.which(program, path=f"{os.environ['PATH']}:{PATH}"):
            pytest.skip(f"needs {program}")


def _without_network():
    needs("unshare", "ip")
    unshare = ["unshare", "-n" if os.geteuid() == 0 else "-rn"]
    if subprocess.run([*unshare, "true"], capture_output=True).returncode:
        pytest.skip("needs network namespaces")
    return [*unshare, "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]


def _adopt_orphans():
    """So that a daemon which outlives its CLI still ends with the box."""
    set_child_subreaper = 36
    ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)


class Box:
    def __init__(self, home, variables, offline=True):
        """`offline=False` is for our own commands, which must reach the hub. Never for a CLI."""
        needs("tmux")
        cut_off = _without_network() if offline else []
        # Short, since sockets live in it.
        self.scratch = Path(tempfile.mkdtemp(prefix="box"))
        self.socket = self.scratch / "tmux"
        self.environment = {
            "HOME": str(home),
            "TMPDIR": str(self.scratch),
            "PATH": PATH,
            "LANG": "C.UTF-8",
            "TERM": "xterm-256color",
            "SHELL": "/bin/bash",
            **variables,
        }
        self._server = subprocess.Popen(
            [*cut_off, "tmux", "-S", self.socket, "-f", "/dev/null", "-D"],
            env=self.environment,
            stdin=subprocess.DEVNULL,
            preexec_fn=_adopt_orphans if offline else None,
        )
        eventually(lambda: self.tmux("display-message", "-p", "#{pid}"))

    def tmux(self, *args):
        # Without -N, a client that finds its server dead starts another, outside the namespace.
        command = ["tmux", "-N", "-S", self.socket, *map(str, args)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def open(self, name, folder, *command):
        self.tmux("new-session", "-d", "-s", name, "-x", 110, "-y", 45, "-c", folder, *command)
        return Terminal(self, name)

    def agentfloor(self, *args):
        """Run one of our commands inside the box. The first starts the hub and relay there."""
        printed, home = self.scratch / "printed", os.environ["AGENTFLOOR_HOME"]
        words = ["env", f"AGENTFLOOR_HOME={home}", *COMMAND, *map(str, args)]
        self.tmux("run-shell", f"{shlex.join(words)} > {printed} 2>&1")
        return printed.read_text()

    def close(self):
        inside = psutil.Process(self._server.pid).children(recursive=True)
        self._server.kill()
        self._server.wait()
        for process in inside:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        shutil.rmtree(self.scratch, ignore_errors=True)


class Terminal:
    def __init__(self, box, name):
        self._box, self.name = box, name

    @property
    def pid(self):
        return int(self._box.tmux("display-message", "-p", "-t", self.name, "#{pane_pid}"))

    def screen(self):
        return self._box.tmux("capture-pane", "-p", "-t", self.name)

    def shows(self, text, seconds=40):
        eventually(lambda: text in self.screen(), seconds, self.screen)

    def press(self, *keys):
        self._box.tmux("send-keys", "-t", self.name, *keys)

    def type(self, text):
        self.press("-l", text)
        time.sleep(0.6)  # Enter straight after the text would count as part of a paste.
        self.press("Enter")
