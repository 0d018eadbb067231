"""The command line by which a CLI runs our hook."""

import re
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from relay.home import Home

Reply = Literal["wait", "collect"]

# The shell that the CLIs give their hooks to. Windows has no `sh`, and all of them have this.
SHELL = "powershell" if sys.platform == "win32" else "bash"
# Any installation's hook, so that one which has moved is replaced and not joined by another.
OUR_COMMAND = re.compile(
    r"-I\W+-S\W.*/(?:reply_)?hook\.py\W.*"
    r"(?: 2>/dev/null \|\| true| catch \{\}; exit 0|// agentfloor)"
)


def hook_arguments(home: Home, source: str, reply: Reply | None = None) -> list[str]:
    script = [home.reply_hook.as_posix(), reply] if reply else [home.hook.as_posix()]
    return [Path(sys.executable).as_posix(), "-I", "-S", *script, home.root.as_posix(), source]


def hook_command(
    home: Home, source: str, *settings: str, reply: Reply | None = None, with_pid: bool = False
) -> str:
    """It is silent and exits 0 even if our files are gone. `with_pid` adds the CLI's own pid."""
    write = _for_powershell if SHELL == "powershell" else _for_sh
    return write([*hook_arguments(home, source, reply), *settings], with_pid)


def _for_sh(words: Sequence[str], with_pid: bool) -> str:
    return f"{shlex.join(words)}{' pid=$PPID' if with_pid else ''} 2>/dev/null || true"


def _for_powershell(words: Sequence[str], with_pid: bool) -> str:
    # It takes curly quotes for straight ones.
    quoted = ["'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'" for word in words]
    # Empty before PowerShell 6, where asking for it would hold each hook up.
    pid = ["('pid=' + (Get-Process -Id $PID).Parent.Id)"] if with_pid else []
    return f"try {{ & {' '.join(quoted + pid)} 2>$null }} catch {{}}; exit 0"
