"""A stand-in for a CLI's session: this very process, firing our real hooks at a real relay."""

import json
import os
import socket
import subprocess
import tempfile
import time
from datetime import UTC, datetime
from itertools import count

from relay.installers.hook_line import hook_arguments

DEPLOY = {"tool_name": "Bash", "tool_input": {"command": "npm run deploy"}}


def append_to_transcript(path, line, at):
    stamp = datetime.fromtimestamp(at, UTC).isoformat()
    with path.open("a") as file:
        print(json.dumps({"timestamp": stamp, **line}), file=file)


class StandIn:
    """It speaks as Claude Code does, and has its inbox."""

    def __init__(self, home, folder):
        self.home, self.transcript, self._numbers = home, folder / "transcript.jsonl", count(1)
        self.turn, self.hooks = "", []
        self._scratch = tempfile.TemporaryDirectory()
        self.inbox = socket.socket(socket.AF_UNIX)
        self.inbox.bind(f"{self._scratch.name}/inbox")
        self.inbox.listen()
        self.variables = {
            "CLAUDE_PID": str(os.getpid()),
            "CLAUDE_CODE_MESSAGING_SOCKET": self.inbox.getsockname(),
            "CLAUDE_CODE_MESSAGING_TOKEN": "the-inbox-token",
        }

    def close(self):
        for hook in self.hooks:
            hook.kill()
            hook.wait()
            hook.stdout.close()
        self.inbox.close()
        self._scratch.cleanup()

    def start_hook(self, event, reply=None, **fields):
        payload = {
            "session_id": "stand-in",
            "session_title": "Ada",
            "prompt_id": self.turn,
            "transcript_path": str(self.transcript),
            "hook_event_name": event,
        }
        command = hook_arguments(self.home, "claude-code", reply)
        hook = subprocess.Popen(command, stdin=-1, stdout=-1, env=self.variables)
        with hook.stdin:
            hook.stdin.write(json.dumps(payload | fields).encode())
        self.hooks.append(hook)
        return hook

    def fires(self, event, **fields):
        self.start_hook(event, **fields).wait(20)

    def is_prompted(self, prompt="fix the app"):
        self.turn = f"turn {next(self._numbers)}"
        self.fires("UserPromptSubmit", prompt=prompt)

    def asks(self, **fields):
        """Returns the reply hook. The call's id is `self.call`."""
        self.call, fields = f"call {next(self._numbers)}", DEPLOY | fields
        self.fires("PreToolUse", tool_use_id=self.call, **fields)
        return self.start_hook("PermissionRequest", "wait", **fields)

    def obeys_the_hook(self):
        attachment = {"type": "hook_permission_decision", "toolUseID": self.call}
        self.writes_transcript(attachment=attachment)

    def writes_transcript(self, **line):
        append_to_transcript(self.transcript, line, time.time())

    def receives(self, seconds=20):
        """The lines of the next message in its inbox, or None."""
        self.inbox.settimeout(seconds)
        try:
            with self.inbox.accept()[0] as line, line.makefile() as file:
                return [json.loads(one) for one in file]
        except TimeoutError:
            return None
