"""Claude Code's hooks, as a plugin of their own. The user's settings are never written."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from presence import limits
from relay.adapters.claude_code.hooks import SOURCE
from relay.adapters.claude_code.status_file import config_folder, status_folder
from relay.home import Home
from relay.installers.hook_line import SHELL, hook_command
from relay.installers.installer import setting_of
from relay.installers.own_files import OwnFilesInstaller, as_json

EVENTS = (
    *("SessionStart", "SessionEnd", "UserPromptSubmit", "Stop", "StopFailure", "Interrupt"),
    *("PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolBatch"),
    *("SubagentStart", "SubagentStop", "PreCompact", "PostCompact"),
)
_MANIFEST = {
    "name": "agentfloor",
    "version": "1.0.0",
    "description": "Shows this session in the agentfloor office",
}


class ClaudeCodeInstaller(OwnFilesInstaller):
    title = "Claude Code"
    program = "claude"
    next_step = "New sessions use them. In one that is already running, type /reload-plugins."

    @property
    def last_step(self) -> str:
        if not self.claimed().exists():
            return ""
        return (
            "Running sessions keep them until they end, or until you type /reload-plugins. "
            f"After that, the empty folder {self.claimed()} can go too."
        )

    def folder(self) -> Path:
        return config_folder(os.environ)

    def hooks_file(self) -> Path:
        return self.claimed() / "hooks" / "hooks.json"

    def claimed(self) -> Path:
        return self.folder() / "skills" / "agentfloor"

    def contents(self, home: Home) -> dict[Path, bytes]:
        # Left to itself on Windows, it picks Git Bash or PowerShell by what is installed.
        kind = {"type": "command"} | ({"shell": SHELL} if SHELL == "powershell" else {})
        reports = {**kind, "command": hook_command(home, SOURCE), "async": True}
        replies = {
            **kind,
            "command": hook_command(home, SOURCE, reply="wait"),
            "timeout": int(7 * limits.DAY),
        }
        hooks = dict.fromkeys(EVENTS, reports) | {"PermissionRequest": replies}
        return {
            self.hooks_file(): as_json({"hooks": {e: [{"hooks": [h]}] for e, h in hooks.items()}}),
            self.claimed() / ".claude-plugin" / "plugin.json": as_json(_MANIFEST),
        }

    def uninstall(self, home: Home) -> None:
        super().uninstall(home)
        if self._is_running():
            # A session reports each hook as failed once its plugin's folder is gone.
            self.claimed().mkdir(parents=True, exist_ok=True)
        # Claude Code makes a data folder for each plugin that it loads. Ours stay empty.
        for origin in ("skills-dir", "inline"):
            with suppress(OSError):
                (self.folder() / "plugins" / "data" / f"agentfloor-{origin}").rmdir()

    def _is_running(self) -> bool:
        import psutil

        pids = (file.stem for file in status_folder(os.environ).glob("*.json"))
        return any(pid.isdecimal() and psutil.pid_exists(int(pid)) for pid in pids)

    def obstacles(self) -> Iterator[str]:
        settings = self.folder() / "settings.json"
        if setting_of(settings, "disableAllHooks") is True:
            yield f"{settings} sets disableAllHooks. Remove that line."

    def why_messages_wait(self) -> str:
        settings = self.folder() / "settings.json"
        inbound = setting_of(settings, "crossSessionInbound")
        is_shut = inbound in ("hold", "refuse")
        return f"{settings} sets crossSessionInbound to {inbound}" if is_shut else ""


INSTALLER = ClaudeCodeInstaller()
