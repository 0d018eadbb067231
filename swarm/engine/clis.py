"""How each agent CLI is started: with a first prompt, our hooks, and the room commands approved.

Nothing here sets a permission mode or trusts a folder: those stay as the user has them.
"""

import json
import os
import shlex
import shutil
import sys
import uuid
from collections.abc import Callable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct

from presence.errors import AgentfloorError, InvalidInput
from presence.events import Origin
from presence.identity import mint_id
from presence.wording import one_line
from relay.adapters import ADAPTERS
from relay.files import write_privately
from relay.home import Home
from relay.installers.installer import Installer, setting_of
from relay.installers.own_files import OwnFilesInstaller
from relay.installers.shared_file import SharedFileInstaller
from swarm.engine.crews import Hand

AGENT_VARIABLE = "AGENTFLOOR_AGENT"
ROOM_COMMANDS = ("say", "read", "claim", "finish", "board")
# `-P`: a package of that name in the agent's folder must not run under our approval.
AGENTFLOOR = (sys.executable, "-P", "-m", "agentfloor")
_BY_MCP = ("codex", "opencode", "copilot")
_MCP_TIMEOUT_MS = 60_000
# Codex gives a server only the variables that are named.
_FINDING_THE_HUB = [
    f"AGENTFLOOR_{name}" for name in ("HOME", "URL", "TOKEN", "ALLOW", "CA", "CLEAR_TEXT")
]

# They describe the terminal or the agent from which the request came.
_NOT_INHERITED = (
    *("TMUX", "TMUX_PANE", "WINDOWID", "COLUMNS", "LINES", "CLAUDECODE", "CLAUDE_PID"),
    *("CLAUDE_CODE_SESSION_ID", "CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_SESSION_ATTENDED"),
    *("CLAUDE_CODE_MESSAGING_SOCKET", "CLAUDE_CODE_MESSAGING_TOKEN", "CLAUDE_PROJECT_DIR"),
    *("CODEX_THREAD_ID", "GEMINI_SESSION_ID", "GEMINI_CLI", "OPENCODE", "COPILOT_CLI"),
    *("COPILOT_AGENT_SESSION_ID", "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"),
)


class Start(Struct, frozen=True):
    home: Home
    installer: Installer
    # A folder of ours, for files that only this CLI reads.
    folder: Path
    workplace: Path
    session: str
    brief: str

    @property
    def needs_hooks(self) -> bool:
        return not _has_hooks(self.installer, self.home)

    def write(self, name: str, content: bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        write_privately(path, content)
        return path

    def own_files(self) -> dict[Path, bytes]:
        assert isinstance(self.installer, OwnFilesInstaller)
        return self.installer.contents(self.home)

    def hook_table(self) -> dict[str, object]:
        assert isinstance(self.installer, SharedFileInstaller)
        return {e: [{"hooks": [hook]}] for e, hook in self.installer.hooks(self.home).items()}


Launch = tuple[list[str], dict[str, str]]


def _claude_code(start: Start) -> Launch:
    args = ["--session-id", start.session]
    if start.needs_hooks:
        for path, content in start.own_files().items():
            start.write(f"{path.parent.name}/{path.name}", content)
        args += ["--plugin-dir", str(start.folder)]
    allowed = [f"Bash(agentfloor {command} *)" for command in ROOM_COMMANDS]
    return [*args, "--allowedTools", *allowed, "--", start.brief], {}


def _codex(start: Start) -> Launch:
    """Its sandbox keeps shell commands from the hub, so the room commands are MCP tools."""
    server = {
        "command": AGENTFLOOR[0],
        "args": [*AGENTFLOOR[1:], "mcp"],
        "env_vars": _FINDING_THE_HUB,
        "enabled_tools": ROOM_COMMANDS,
        "default_tools_approval_mode": "approve",
        "required": True,
    }
    settings: dict[str, object] = {"mcp_servers.agentfloor": server}
    if start.needs_hooks:
        settings |= {f"hooks.{event}": hooks for event, hooks in start.hook_table().items()}
    overrides = [
        word for key, value in settings.items() for word in ("-c", f"{key}={_toml(value)}")
    ]
    # In the shared daemon its hooks would get another terminal's variables.
    return ["--no-daemon", *overrides, "--", start.brief], {}


def _gemini(start: Start) -> Launch:
    """By a policy, since `--allowed-tools` makes it refuse every other command unasked."""
    prefixes = json.dumps([f"agentfloor {command}" for command in ROOM_COMMANDS])
    # At the lowest priority, so that any rule of the user's wins.
    rule = f'toolName = "run_shell_command"\ncommandPrefix = {prefixes}\ndecision = "allow"'
    ours = start.write("rooms.toml", f"[[rule]]\n{rule}\npriority = 0\n".encode())
    policies = [f"--policy={path}" for path in (*_gemini_policies(start), ours)]
    return [*policies, "--prompt-interactive", start.brief], {}


def _gemini_policies(start: Start) -> list[str]:
    """The user's own, which naming any policy would otherwise switch off."""
    files = start.installer.hooks_file(), start.workplace / ".gemini" / "settings.json"
    listed = (setting_of(file, "policyPaths") for file in files)
    named = [str(path) for paths in listed if isinstance(paths, list) for path in paths]
    usual = start.installer.folder() / "policies"
    return named or [str(usual)] * usual.exists()


def _opencode(start: Start) -> Launch:
    """Approving a command would approve `> any file` after it, so they are MCP tools."""
    server = {"type": "local", "command": [*AGENTFLOOR, "mcp"], "timeout": _MCP_TIMEOUT_MS}
    allowed = {f"agentfloor_{command}": "allow" for command in ROOM_COMMANDS}
    config: dict[str, object] = {
        "mcp": {"agentfloor": server},
        "agent": {"build": {"permission": allowed}},
    }
    if start.needs_hooks:
        (plugin,) = start.own_files().values()
        config["plugin"] = [start.write("agentfloor.js", plugin).as_uri()]
    return ["--prompt", start.brief], {"OPENCODE_CONFIG_CONTENT": json.dumps(config)}


def _copilot(start: Start) -> Launch:
    """It can approve all of `agentfloor` or none, so the room commands are MCP tools."""
    server = {
        "command": AGENTFLOOR[0],
        "args": [*AGENTFLOOR[1:], "mcp"],
        "env": {"AGENTFLOOR_HOME": str(start.home.root)},
        "tools": ROOM_COMMANDS,
    }
    args = [f"--allow-tool=agentfloor({command})" for command in ROOM_COMMANDS]
    args += ["--additional-mcp-config", json.dumps({"mcpServers": {"agentfloor": server}})]
    if start.needs_hooks:
        (hooks,) = start.own_files().values()
        start.write("hooks.json", hooks)
        start.write("plugin.json", b'{"name": "agentfloor", "hooks": "hooks.json"}')
        args += ["--plugin-dir", str(start.folder)]
    return [*args, "--interactive", start.brief], {}


_LAUNCHES: dict[str, Callable[[Start], Launch]] = {
    "claude-code": _claude_code,
    "codex": _codex,
    "gemini": _gemini,
    "opencode": _opencode,
    "copilot": _copilot,
}


class Cli:
    """One that is installed and can be started. `commands` are the user's own, by CLI."""

    def __init__(self, home: Home, name: str, commands: Mapping[str, Sequence[str]]) -> None:
        def command_of(one: str) -> list[str]:
            program, *args = commands.get(one) or [ADAPTERS[one].installer.program]
            found = shutil.which(os.path.expanduser(program))
            return [os.path.abspath(found), *args] if found else []

        name = "claude-code" if name.lower() == "claude" else name.lower()
        if name and name not in _LAUNCHES:
            raise InvalidInput(f"No CLI is called {one_line(name)}. Known: {', '.join(_LAUNCHES)}.")
        self.name = name or next(filter(command_of, _LAUNCHES), "")
        self._command = command_of(self.name) if self.name else []
        if not self._command:
            missing = ADAPTERS[name].installer.title + " is not" if name else "No agent CLI is"
            raise AgentfloorError(
                f"{missing} on the PATH. Install it, or name it under [swarm.commands] in the "
                "settings."
            )
        self._installer = ADAPTERS[self.name].installer
        self.title, self.by_mcp = self._installer.title, self.name in _BY_MCP
        if self.by_mcp and find_spec("mcp") is None:
            raise AgentfloorError(
                f"{self.title} reaches its room over MCP, which needs the mcp extra. "
                "`agentfloor mcp` names the command that installs it."
            )
        if self.name == "gemini" and not _has_hooks(self._installer, home):
            raise AgentfloorError(
                "Gemini CLI needs hooks in its settings. Run: agentfloor hooks install gemini"
            )

    def new_agent(self) -> tuple[str, str]:
        """The id that the relay will give it, and the session id from which that follows."""
        session = str(uuid.uuid4())
        return mint_id(Origin(source=self.name, session=session)), session

    def obstacles(self) -> list[str]:
        return list(self._installer.obstacles())

    def launch(self, home: Home, folder: Path, session: str, agent: Hand, brief: str) -> Launch:
        """The whole command and all of its variables. `folder` is ours."""
        start = Start(home, self._installer, folder / self.name, Path(agent.folder), session, brief)
        args, own = _LAUNCHES[self.name](start)
        inherited = {k: v for k, v in os.environ.items() if k not in _NOT_INHERITED}
        ours = {
            AGENT_VARIABLE: agent.id,
            "AGENTFLOOR_HOME": str(home.root),
            "PATH": os.pathsep.join([str(_only_our_command(folder)), *os.get_exec_path()]),
        }
        return [*self._command, *args], inherited | own | ours


def _has_hooks(installer: Installer, home: Home) -> bool:
    return installer.is_installed() and installer.is_current(home)


def _only_our_command(folder: Path) -> Path:
    """A folder for the agent's PATH. Our own environment's would hide the project's `python`."""
    script = folder / "bin" / "agentfloor"
    wanted = os.fsencode(f'#!/bin/sh\nexec {shlex.join(AGENTFLOOR)} "$@"\n')
    if not (script.exists() and script.read_bytes() == wanted):
        script.parent.mkdir(exist_ok=True)
        write_privately(script, wanted)
    script.chmod(0o700)
    return script.parent


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{key}={_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False)
