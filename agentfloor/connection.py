"""Finds the hub that a command should talk to, and starts the background process if needed."""

import os
from typing import TYPE_CHECKING

from agentfloor import background_control
from agentfloor.team import load_team, team_file
from ingest_client.address import Address
from presence.allowing import read_allowed
from presence.errors import AgentfloorError
from relay.home import Home

if TYPE_CHECKING:
    from ingest_client.client import Hub


class Locator:
    """Call it for the hub's address: `AGENTFLOOR_URL`, else the team's hub, else this machine's.

    Only the first call overrides `agentfloor stop`: a view that is reconnecting brings back
    a process that died, but not one that the user ended.
    """

    def __init__(self, home: Home) -> None:
        self._home, self._first = home, True

    def __call__(self) -> Address:
        token = os.environ.get("AGENTFLOOR_TOKEN", "").strip()
        if url := os.environ.get("AGENTFLOOR_URL"):
            return _from_variables(url.rstrip("/"), token)
        first, self._first = self._first, False
        may_start = first or not self._home.stopped.exists()
        if team := load_team(self._home):
            if may_start:
                background_control.ensure_running(self._home)
            found = team.address
        elif may_start:
            local = background_control.ensure_running(self._home)
            found = Address(local.url, local.token)
        else:
            raise AgentfloorError("The hub was stopped. Any agentfloor command starts it again.")
        allows = os.environ.get("AGENTFLOOR_ALLOW")
        allowed = found.allows if allows is None else read_allowed(allows)
        return Address(found.url, token or found.token, allowed, found.ca, found.clear_text)


def _from_variables(url: str, token: str) -> Address:
    if not token:
        raise AgentfloorError("AGENTFLOOR_URL is set, so AGENTFLOOR_TOKEN must be too.")
    allows = read_allowed(os.environ.get("AGENTFLOOR_ALLOW", ""))
    clear_text = os.environ.get("AGENTFLOOR_CLEAR_TEXT") == "1"
    return Address(url, token, allows, os.environ.get("AGENTFLOOR_CA") or None, clear_text)


def open_hub(home: Home) -> "Hub":
    address = Locator(home)()
    from ingest_client.client import Hub

    return Hub.at(address)


def view_token(home: Home) -> str | None:
    """A token that can only look at the local hub. None when pointed at another hub."""
    if os.environ.get("AGENTFLOOR_URL") or team_file(home).exists():
        return None
    return background_control.ensure_running(home).view_token
