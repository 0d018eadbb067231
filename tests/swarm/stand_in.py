"""A swarm whose CLI is a shell script, on a tmux server of the test's own."""

import json
import subprocess

from agentfloor.settings import load_settings
from agentfloor.swarm_wiring import make_engine
from swarm.engine.crews import folder_of
from swarm.engine.terminals import Terminals
from tests.rig.box import needs
from tests.rig.waiting import eventually
from tests.swarm.repositories import repository

# It notes its last argument, which is the brief, and then does as the test says.
_SCRIPT = """#!/bin/sh
for last; do :; done
printf %s "$last" > "$HOME/briefs/$AGENTFLOOR_AGENT.part"
mv "$HOME/briefs/$AGENTFLOOR_AGENT.part" "$HOME/briefs/$AGENTFLOOR_AGENT"
{body}
"""


class StandIn:
    def __init__(self, home, product, monkeypatch):
        needs("tmux", "git")
        self.folder, self.product = home, product
        self.project, self.program = repository(home / "shop"), home / "bin" / "claude"
        self.terminals = Terminals(folder_of(product.home))
        for folder in ("bin", "briefs"):
            (home / folder).mkdir()
        self.does("exec sleep 300")
        self.settings(f"[swarm]\ncommands.claude-code = {json.dumps([str(self.program)])}\n")
        monkeypatch.chdir(self.project)

    def does(self, body):
        self.program.write_text(_SCRIPT.format(body=body))
        self.program.chmod(0o755)

    def settings(self, more):
        with self.product.home.settings.open("a") as file:
            file.write(f"{more}\n")

    @property
    def engine(self):
        return make_engine(self.product.home, load_settings(self.product.home))

    def run(self, call):
        return self.engine.run(call)

    def brief_of(self, agent):
        file = self.folder / "briefs" / agent.id
        eventually(file.exists)
        return file.read_text()

    def room(self, name):
        with self.product.hub() as hub:
            return hub.rooms().get(name)

    def close(self):
        if (socket := folder_of(self.product.home) / "tmux").exists():
            subprocess.run(["tmux", "-S", socket, "kill-server"], capture_output=True, timeout=30)
