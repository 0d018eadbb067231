"""The real Claude Code, offline, against `claude_model.py`."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.rig.box import CLIS, Box, needs

KEY = "sk-ant-made-up-0123456789abcdefghij"
PORT = 8765


def bash(command, **more):
    """A step of a script in which the model calls Bash."""
    return {
        "tools": [{"name": "Bash", "input": {"command": command, "description": "run", **more}}]
    }


class ClaudeRig:
    def __init__(self, home, scripts, **variables):
        programs = CLIS.glob("claude-code/node_modules/@anthropic-ai/claude-code-*/claude")
        self.program = min(programs, default=None) or pytest.skip("needs Claude Code in .clis")
        self.project, self.requests = home / "shop", home / "requests.jsonl"
        needs("git")
        subprocess.run(["git", "init", "-q", "-b", "main", self.project], check=True)
        first_run_done = {
            "hasCompletedOnboarding": True,
            "hasSeenAutoDefaultNudge": True,
            "customApiKeyResponses": {"approved": [KEY[-20:]], "rejected": []},
            "projects": {str(self.project): {"hasTrustDialogAccepted": True}},
        }
        (home / ".claude.json").write_text(json.dumps(first_run_done))
        (home / "scripts.json").write_text(json.dumps(scripts))
        self.box = Box(
            home,
            {
                "ANTHROPIC_API_KEY": KEY,
                "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{PORT}",
                "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
                "CLAUDE_CODE_MAX_RETRIES": "1",
                "DISABLE_AUTOUPDATER": "1",
                "AGENTFLOOR_HOME": os.environ["AGENTFLOOR_HOME"],
                **variables,
            },
        )
        model = [sys.executable, Path(__file__).with_name("claude_model.py"), "scripts.json"]
        self.box.open("model", home, *model, "--port", PORT, "--log", self.requests).shows("http")

    def launch(self, *args, name="agent"):
        return self.box.open(name, self.project, self.program, "--permission-mode", "manual", *args)

    def at_the_prompt(self, *args, name="agent"):
        terminal = self.launch(*args, name=name)
        terminal.shows("manual mode on")
        return terminal

    def model_was_told(self, text):
        """The messages of the first model request that holds `text`, or None."""
        lines = self.requests.read_text().split("\n")[:-1] if self.requests.exists() else []
        told = (json.dumps(json.loads(line)["request"]["messages"]) for line in lines)
        return next((messages for messages in told if text in messages), None)

    def close(self):
        self.box.close()


def answer_dialog(terminal, *keys):
    terminal.shows("Do you want to")
    time.sleep(1)  # The dialog ignores keys for a moment after it opens.
    terminal.press(*keys)
