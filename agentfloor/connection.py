"""Finds the hub that a command should talk to, and starts the background process if needed."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from agentfloor import background_control
from agentfloor.team import load_team, team_file
from ingest_client.address import Address
from presence.allowing import read_allowed
from presence.errors import AgentfloorError
from relay.home import Home
from relay.whoami import inside_an_agent

if TYPE_CHECKING:
    from ingest_client.client import Hub


class Locator:
    """Call it for the hub's address: `AGENTFLOOR_URL`, else the team's hub, else this machine's.

    Only the first call overrides `agentfloor stop`: a view that is reconnecting brings back
    a process that died, but not one that the user ended.
    """

    def __init__(self, home: Home, for_agent: bool = False) -> None:
        self._home, self._for_agent, self._first = home, for_agent, True
        self._joined = self._when_joined()

    def __call__(self) -> Address:
        self._joined = self._when_joined()
        return replace(self._find(), for_agent=self._for_agent)

    def _find(self) -> Address:
        token = os.environ.get("AGENTFLOOR_TOKEN", "").strip()
        if url := os.environ.get("AGENTFLOOR_URL"):
            return _from_variables(url.rstrip("/"), token)
        first, self._first = self._first, False
        may_start = first or not self._home.stopped.exists()
        if team := load_team(self._home):
            if may_start and team.reports:
                background_control.ensure_running(self._home)
            found = team.address
        elif may_start:
            found = self._own_hub()
        else:
            raise AgentfloorError("The hub was stopped. Any agentfloor command starts it again.")
        allows = os.environ.get("AGENTFLOOR_ALLOW")
        allowed = found.allows if allows is None else read_allowed(allows)
        return Address(found.url, token or found.token, allowed, found.ca, found.clear_text)

    def has_moved(self) -> bool:
        """Whether `connect` or `disconnect` has run since the last call."""
        return self._joined != self._when_joined()

    def _when_joined(self) -> int | None:
        with suppress(OSError):
            return team_file(self._home).stat().st_mtime_ns
        return None

    def _own_hub(self) -> Address:
        running = background_control.ensure_running(self._home)
        if not running.url:
            raise AgentfloorError("The relay still reports to a team's hub. Run: agentfloor stop")
        return Address(running.url, running.token)


def hub_is_up(home: Home) -> bool:
    """Whether there is a hub to ask without starting anything."""
    if os.environ.get("AGENTFLOOR_URL") or background_control.find_running(home):
        return True
    return (team := load_team(home)) is not None and not team.reports


def _from_variables(url: str, token: str) -> Address:
    if not token:
        raise AgentfloorError("AGENTFLOOR_URL is set, so AGENTFLOOR_TOKEN must be too.")
    allows = read_allowed(os.environ.get("AGENTFLOOR_ALLOW", ""))
    clear_text = os.environ.get("AGENTFLOOR_CLEAR_TEXT") == "1"
    return Address(url, token, allows, os.environ.get("AGENTFLOOR_CA") or None, clear_text)


def open_hub(home: Home, for_agent: bool = False) -> "Hub":
    """What a command prints in an agent's shell goes into that agent's context."""
    address = Locator(home, for_agent or inside_an_agent(home))()
    from ingest_client.client import Hub

    return Hub.at(address)


def view_token(home: Home) -> str | None:
    """A token that can only look at the local hub. None when pointed at another hub."""
    if os.environ.get("AGENTFLOOR_URL") or team_file(home).exists():
        return None
    return background_control.ensure_running(home).view_token
