"""Finds the hub that a command should talk to, and starts the local one if needed."""

import os
from typing import TYPE_CHECKING

from agentfloor import background_control
from ingest_client.address import Address
from presence.errors import AgentfloorError
from relay.home import Home

if TYPE_CHECKING:
    from ingest_client.client import Hub


class Locator:
    """Call it for the hub's address.

    Only the first call overrides `agentfloor stop`: a view that is reconnecting brings back
    a process that died, but not one that the user ended.
    """

    def __init__(self, home: Home) -> None:
        self._home, self._first = home, True

    def __call__(self) -> Address:
        url, token = os.environ.get("AGENTFLOOR_URL"), os.environ.get("AGENTFLOOR_TOKEN")
        if url:
            if not token:
                raise AgentfloorError("AGENTFLOOR_URL is set, so AGENTFLOOR_TOKEN must be too.")
            return Address(url.rstrip("/"), token.strip())
        first, self._first = self._first, False
        if not first and self._home.stopped.exists():
            raise AgentfloorError("The hub was stopped. Any agentfloor command starts it again.")
        local = background_control.ensure_running(self._home)
        return Address(local.url, (token or local.token).strip())


def open_hub(home: Home) -> "Hub":
    address = Locator(home)()
    from ingest_client.client import Hub

    return Hub(address.url, address.token)


def view_token(home: Home) -> str | None:
    """A token that can only look at the local hub. None when pointed at another hub."""
    if os.environ.get("AGENTFLOOR_URL"):
        return None
    return background_control.ensure_running(home).view_token
