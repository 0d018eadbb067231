"""Claude Code's hooks, as a plugin of their own. The user's settings are never written."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import msgspec

from presence.errors import AgentfloorError
from relay.adapters.claude_code.hooks import SOURCE
from relay.adapters.claude_code.status_file import config_folder
from relay.files import write_privately
from relay.home import Home
from relay.installers.installer import hook_command

EVENTS = (
    *("SessionStart", "SessionEnd", "UserPromptSubmit", "Stop", "StopFailure", "Interrupt"),
    *("PreToolUse", "PermissionRequest", "PostToolUse", "PostToolUseFailure", "PostToolBatch"),
    *("SubagentStart", "SubagentStop", "PreCompact", "PostCompact"),
)
_MANIFEST = {
    "name": "agentfloor",
    "version": "1.0.0",
    "description": "Shows this session in the agentfloor office",
}


class ClaudeCodeInstaller:
    source = SOURCE
    title = "Claude Code"
    next_step = "New sessions use them. In one that is already running, type /reload-plugins."

    def is_found(self) -> bool:
        return config_folder(os.environ).is_dir() or shutil.which("claude") is not None

    def hooks_file(self) -> Path:
        return self._plugin() / "hooks" / "hooks.json"

    def is_installed(self) -> bool:
        with suppress(OSError):
            return _MANIFEST["description"].encode() in self._manifest().read_bytes()
        return False

    def install(self, home: Home) -> None:
        plugin = self._plugin()
        if not self.is_installed() and any(path.is_file() for path in plugin.rglob("*")):
            raise AgentfloorError(f"{plugin} is not ours. Move it away, then install again.")
        for path, content in (
            (self._manifest(), _json(_MANIFEST)),
            (self.hooks_file(), self._hooks(home)),
        ):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_privately(path, content)

    def uninstall(self) -> None:
        if not self.is_installed():
            return
        files = (self.hooks_file(), self._manifest())
        for path in files:
            path.unlink(missing_ok=True)
        for folder in (*(path.parent for path in files), self._plugin(), self._plugin().parent):
            with suppress(OSError):  # It holds something of the user's.
                folder.rmdir()

    def problems(self, home: Home) -> list[str]:
        found = []
        hooks = self.hooks_file()
        if not (hooks.exists() and home.hook.exists() and hooks.read_bytes() == self._hooks(home)):
            found.append(
                f"{hooks} was written for another installation. Run: agentfloor hooks install"
            )
        settings = config_folder(os.environ) / "settings.json"
        with suppress(OSError):
            if re.search(rb'"disableAllHooks"\s*:\s*true', settings.read_bytes()):
                found.append(f"{settings} sets disableAllHooks. Remove that line.")
        return found

    def _plugin(self) -> Path:
        return config_folder(os.environ) / "skills" / "agentfloor"

    def _manifest(self) -> Path:
        return self._plugin() / ".claude-plugin" / "plugin.json"

    def _hooks(self, home: Home) -> bytes:
        hook = {"type": "command", "command": hook_command(home, SOURCE), "async": True}
        return _json({"hooks": {event: [{"hooks": [hook]}] for event in EVENTS}})


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"
