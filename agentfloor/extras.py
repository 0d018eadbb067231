"""Whether an optional part is installed, and the command that would add it to this very install.

The project is not on a package index, so that command names the place it was installed from.
"""

import json
import os
import shlex
import subprocess
import sys
from importlib.metadata import PackageNotFoundError, distribution
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from presence.errors import AgentfloorError


def require(extra: str, *modules: str) -> None:
    """Raises unless all of `modules` could be imported. It imports none."""
    if not all(map(find_spec, modules)):
        raise AgentfloorError(f"This needs the {extra} extra. Install it: {install_command(extra)}")


def install_command(extra: str) -> str:
    try:
        installed = distribution("agentfloor")
        origin = json.loads(installed.read_text("direct_url.json") or "{}")
        installer = (installed.read_text("INSTALLER") or "").strip()
    except PackageNotFoundError:
        origin, installer = {}, ""
    url = origin.get("url", "")
    if "vcs_info" in origin:
        target = f"agentfloor[{extra}] @ {origin['vcs_info']['vcs']}+{url}"
    elif url.startswith("file:") and Path(path := url2pathname(urlsplit(url).path)).exists():
        target = f"{path}[{extra}]"
    else:
        return f"{_joined([*_installer(installer), f'.[{extra}]'])} (in a clone of agentfloor)"
    editable = ["--editable"] * bool(origin.get("dir_info", {}).get("editable"))
    return _joined([*_installer(installer), *editable, target])


def _installer(name: str) -> list[str]:
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return ["pipx", "install", "--force"]
    if Path(sys.prefix, "uv-receipt.toml").exists():
        return ["uv", "tool", "install", "--force"]
    if name == "uv":
        return ["uv", "pip", "install", "--python", sys.executable]
    return [sys.executable, "-m", "pip", "install"]


def _joined(command: list[str]) -> str:
    return subprocess.list2cmdline(command) if os.name == "nt" else shlex.join(command)
