"""The product as a user meets it: real processes in the test's throw-away home."""

import json
import os
import signal
import subprocess
import sys

from agentfloor import background_control
from ingest_client import Hub
from relay.home import Home
from relay.installers import place_hook
from relay.installers.hook_line import hook_command
from tests.rig.waiting import eventually

COMMAND = [sys.executable, "-m", "agentfloor"]


def is_(status):
    """For `agent_that`: a top-level agent with this status."""
    return lambda agent: agent.status is status and agent.parent is None


def is_answerable(agent):
    return agent.request and agent.request.answerable


class Product:
    def __init__(self):
        self.home = Home.find()
        self.home.create()
        self.home.settings.write_text("[hub]\nport = 0\n")

    def run(self, *args, code=0, **options):
        done = subprocess.run(
            [*COMMAND, *map(str, args)], capture_output=True, text=True, timeout=60, **options
        )
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def json(self, *args, **options):
        return json.loads(self.run(*args, "--json", **options).stdout)

    def start(self):
        return background_control.ensure_running(self.home)

    def kill(self):
        running = self.start()
        os.kill(running.pid, signal.SIGKILL)
        eventually(lambda: background_control.find_running(self.home) != running)

    def stop(self):
        background_control.stop(self.home)

    def hub(self):
        running = self.start()
        return Hub(running.url, running.token)

    def agents(self):
        with self.hub() as hub:
            return hub.state().agents

    def agent_that(self, matches, seconds=20.0):
        return eventually(lambda: next(filter(matches, self.agents()), None), seconds, self.agents)

    def statuses(self, agent):
        """Each that its trail holds, in turn, with repeats left out."""
        with self.hub() as hub:
            told = [row.agent.status for row in reversed(hub.trail(agent, 200).rows)]
        return [now for now, before in zip(told, [None, *told], strict=False) if now != before]

    def hook(self, payload, source="claude-code", **variables):
        """Run the hook as a CLI would."""
        if not self.home.hook.exists():
            place_hook(self.home, background_control.launch_command())
        return subprocess.run(
            hook_command(self.home, source),
            shell=True,
            input=payload if isinstance(payload, bytes) else json.dumps(payload).encode(),
            env={**os.environ, **variables},
            capture_output=True,
            timeout=30,
        )
