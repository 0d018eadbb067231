"""Swarms of real CLIs. The hub and our commands run in the CLI's own network namespace."""

import json
import os
import shlex
import subprocess

import psutil

from relay.home import Home
from swarm.engine.crews import folder_of
from swarm.engine.terminals import Terminals
from tests.rig.product import COMMAND
from tests.rig.waiting import eventually
from tests.swarm.repositories import commit

# Each must bring up the CLI's permission dialog. Approving one does no harm.
NOT_APPROVED = [
    "agentfloor run --help",
    "agentfloor answer --help",
    "agentfloor spawn --help",
    "agentfloor token --help",
    "agentfloor board shop; touch chained",
    "agentfloor board shop && agentfloor token --help",
    "agentfloor board shop | tee piped",
    'agentfloor say shop "$(touch substituted)"',
    "agentfloor board shop > redirected",
    "agentfloor boardroom",
]


class BoxedSwarm:
    def __init__(self, rig, cli):
        self.rig, self.home = rig, Home.find()
        self.terminals = Terminals(folder_of(self.home))
        commit(rig.project, "README.md", "A small shop.\n")
        with self.home.settings.open("a") as settings:
            settings.write(f'[swarm]\ncli = "{cli}"\ncommands.{cli} = ["{rig.program}"]\n')

    def run(self, *args):
        box, words = self.rig.box, shlex.join([*COMMAND, *map(str, args)])
        script, printed = box.scratch / "command", box.scratch / "printed"
        place = f"cd {self.rig.project}; export AGENTFLOOR_HOME={os.environ['AGENTFLOOR_HOME']}"
        script.write_text(f"{place}; {words} > {printed} 2>&1")
        box.tmux("run-shell", f"sh {script}")
        return printed.read_text()

    def json(self, *args):
        printed = self.run(*args, "--json")
        assert printed.startswith(("{", "[")), printed
        return json.loads(printed)

    def agents(self, room=None):
        agents = self.json("status")["agents"]
        return [one for one in agents if room in (None, one["room"]) and one["status"] != "gone"]

    def agent_that(self, matches, seconds=150):
        return self.until(lambda: next(filter(matches, self.agents()), None), seconds)

    def until(self, probe, seconds=150):
        return eventually(probe, seconds, lambda: f"{self.agents()}\n{self.screens()}")

    def holders(self, room):
        return {one["name"]: one["holder"] for one in self.json("board", room)["slices"]}

    def screens(self):
        return "\n".join(map(self.terminals.screen, self.terminals.panes()))

    def press(self, *keys):
        (pane,) = self.terminals.panes()
        socket = folder_of(self.home) / "tmux"
        subprocess.check_call(["tmux", "-S", socket, "send-keys", "-t", pane.id, *keys], timeout=30)

    def processes(self, room):
        panes = [psutil.Process(pane.pid) for pane in self.terminals.panes(room)]
        return [process for pane in panes for process in (pane, *pane.children(recursive=True))]


def still_running(processes):
    return [one for one in processes if one.is_running() and one.status() != psutil.STATUS_ZOMBIE]
