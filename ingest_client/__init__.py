"""The one client of a hub: send reports, subscribe, keep a live copy of the state.

from ingest_client import Hub

with Hub("http://127.0.0.1:7420", token) as hub:
    hub.report("nightly", "working", task="Rebuilding the index")
"""

from typing import TYPE_CHECKING

from ingest_client.errors import HubError, HubRefused, HubUnreachable

if TYPE_CHECKING:
    from ingest_client.client import Hub

__all__ = ["Hub", "HubError", "HubRefused", "HubUnreachable"]


def __getattr__(name: str) -> object:
    # A view that only subscribes should not wait for httpx to load.
    if name == "Hub":
        from ingest_client.client import Hub

        return Hub
    raise AttributeError(name)
