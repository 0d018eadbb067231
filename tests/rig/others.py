"""The real Codex, Gemini CLI, OpenCode and Copilot CLI, offline, against `other_models.py`."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.rig.box import CLIS, PATH, Box, needs
from tests.rig.waiting import eventually

PORT = 8700
URL = f"http://127.0.0.1:{PORT}"
# It runs until the test lets it end, so nothing but a watcher can tell that it was approved.
GATED = "touch started && sh gate.sh"
WHO = f"touch who && {sys.executable} who.py >> who"
_WHO_SCRIPT = """
from relay.home import Home
from relay.whoami import calling_agent

print(calling_agent(Home.find()))
"""


class Rig:
    """Each subclass says how its CLI is set up, and what its terminal shows."""

    shell = "bash"
    knows_its_pane = True
    escapes = 1
    quit = "/exit"

    def __init__(self, home):
        needs("node")
        self.program = CLIS / self.source / "node_modules" / self.path
        if not self.program.exists():
            pytest.skip(f"needs {self.source} in .clis")
        self.home, self.project, self.requests = home, home / "shop", home / "requests.jsonl"
        needs("git")
        subprocess.run(["git", "init", "-q", "-b", "main", self.project], check=True)
        self.write("shop/gate.sh", "until test -e go; do sleep 0.1; done\n")
        self.write("shop/who.py", _WHO_SCRIPT)
        self.write("scripts.json", self.scripts())
        variables = {
            "PATH": f"{Path(shutil.which('node')).parent}:{PATH}",
            "AGENTFLOOR_HOME": os.environ["AGENTFLOOR_HOME"],
            "DO_NOT_TRACK": "1",
        }
        self.box = Box(home, variables | self.set_up())
        model = [sys.executable, Path(__file__).with_name("other_models.py"), "scripts.json"]
        self.box.open("model", home, *model, PORT, self.requests).shows("listening")

    def scripts(self):
        return {
            "gated": [self.runs(GATED)],
            "hang": ["hang"],
            "bad": [400],
            "who": [self.runs(WHO)],
        }

    def runs(self, command):
        return [self.shell, {"command": command, "description": "run"}]

    def write(self, path, content):
        (self.home / path).parent.mkdir(parents=True, exist_ok=True)
        (self.home / path).write_text(content if isinstance(content, str) else json.dumps(content))

    def launch(self, *args, name="agent"):
        hidden = () if self.knows_its_pane else ("env", "-u", "TMUX", "-u", "TMUX_PANE")
        return self.box.open(name, self.project, *hidden, self.program, *args)

    def at_the_prompt(self, *args, name="agent"):
        terminal = self.launch(*args, name=name)
        terminal.shows(self.ready, 90)
        time.sleep(1)  # It draws its prompt a moment before it takes keys.
        return terminal

    def answer_dialog(self, terminal, *keys):
        terminal.shows(self.asks)
        time.sleep(1)
        terminal.press(*keys)

    def interrupt(self, terminal):
        """Some take two presses, and only if those come close enough together."""

        def has_stopped():
            for _ in range(self.escapes):
                time.sleep(0.2)
                terminal.press("Escape")
            time.sleep(1.5)
            return self.escapes == 1 or self.works not in terminal.screen()

        time.sleep(0.5)
        eventually(has_stopped, 30, terminal.screen)

    def let_it_end(self):
        (self.project / "go").touch()

    def model_was_told(self, text):
        return self.requests.exists() and text in self.requests.read_text()


class Codex(Rig):
    source, path, ready, asks = "codex", ".bin/codex", "Ask Codex", "Would you like to"
    batch, quit, reviewed = ("exec",), "/quit", False

    def set_up(self):
        self.write(
            ".codex/config.toml",
            f"""
            model = "gpt-6-sol"
            model_provider = "mock"
            approval_policy = "on-request"
            sandbox_mode = "workspace-write"
            check_for_update_on_startup = false
            analytics.enabled = false
            feedback.enabled = false
            features = {{ plugins = false, apps = false, daemon_updates = false }}
            notice.hide_model_migration_prompt = true

            [projects."{self.project}"]
            trust_level = "trusted"

            [model_providers.mock]
            name = "mock"
            base_url = "{URL}/v1"
            env_key = "MOCK_KEY"
            wire_api = "responses"
            request_max_retries = 1
            stream_max_retries = 1
            """,
        )
        return {"MOCK_KEY": "made-up"}

    def runs(self, command):
        # Its current models reach the shell through one JavaScript tool.
        call = {"cmd": command, "yield_time_ms": 30000, "justification": "May I?"}
        call["sandbox_permissions"] = "require_escalated"
        pragma = '// @exec: {"yield_time_ms": 60000}'
        return ["exec", f"{pragma}\ntext(await tools.exec_command({json.dumps(call)}))"]

    def at_the_prompt(self, *args, name="agent"):
        terminal = self.launch(*args, name=name)
        while not self.reviewed:
            offers = ("Hooks need review", "Use existing model")
            shown = eventually(
                lambda offers=offers: [text for text in offers if text in terminal.screen()],
                90,
                terminal.screen,
            )
            for key in ("Down", "Enter"):
                time.sleep(0.7)
                terminal.press(key)
            time.sleep(0.7)
            self.reviewed = offers[0] in shown
        terminal.shows(self.ready, 90)
        time.sleep(2)
        return terminal


class Gemini(Rig):
    source, path, ready, asks = "gemini", ".bin/gemini", "Type your message", "Allow once"
    shell, batch, quit = "run_shell_command", ("-p",), "/quit"

    def set_up(self):
        self.write(".gemini/trustedFolders.json", {str(self.project): "TRUST_FOLDER"})
        settings = {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
            "privacy": {"usageStatisticsEnabled": False},
            "tools": {"useRipgrep": False},
            "model": {"name": "gemini-2.5-pro"},
        }
        self.write(".gemini/settings.json", f"// My settings\n{json.dumps(settings, indent=2)}")
        return {"GEMINI_API_KEY": "made-up", "GOOGLE_GEMINI_BASE_URL": URL}


class OpenCode(Rig):
    source, path = "opencode", "opencode-linux-x64/bin/opencode"
    ready, asks = "ctrl+p commands", "Permission required"
    batch, escapes, works = ("run",), 2, "esc "

    def set_up(self):
        options = {"baseURL": f"{URL}/v1", "apiKey": "made-up"}
        mock = {"npm": "@ai-sdk/openai-compatible", "models": {"mock-1": {}}, "options": options}
        settings = {
            "model": "mock/mock-1",
            "share": "disabled",
            "enabled_providers": ["mock"],
            "permission": {"bash": {"*": "allow", "touch *": "ask"}},
            "provider": {"mock": mock},
        }
        self.write(".config/opencode/opencode.json", settings)
        unwanted = ("AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS")
        return {"npm_config_offline": "true"} | {f"OPENCODE_DISABLE_{one}": "1" for one in unwanted}

    def scripts(self):
        options = [{"label": label, "description": "a colour"} for label in ("Red", "Blue")]
        question = {"header": "Colour", "question": "Which colour?", "options": options}
        child = {"description": "Tidy up", "prompt": "do:gated", "subagent_type": "general"}
        return super().scripts() | {
            "one": [self.runs("touch one")],
            "two": [self.runs("touch two")],
            "ask": [["question", {"questions": [question]}]],
            "spawn": [["task", child]],
        }


class Copilot(Rig):
    source, path, ready, asks = "copilot", ".bin/copilot", "/ commands", "Do you want to"
    batch, escapes, works = ("-p",), 2, "Working"

    def set_up(self):
        self.write(".copilot/config.json", {"trustedFolders": [str(self.project)]})
        return {
            "COPILOT_OFFLINE": "true",
            "COPILOT_AUTO_UPDATE": "false",
            "COPILOT_MODEL": "mock-1",
            "COPILOT_PROVIDER_BASE_URL": f"{URL}/v1",
            "COPILOT_PROVIDER_API_KEY": "made-up",
        }


RIGS = {rig.source: rig for rig in (Codex, Gemini, OpenCode, Copilot)}
