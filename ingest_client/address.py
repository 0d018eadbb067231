"""Where a hub is, and the token for it."""

from urllib.parse import urlsplit

from msgspec import Struct

from ingest_client.errors import HubError
from presence.loopback import is_loopback


class Address(Struct, frozen=True):
    url: str
    token: str

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise HubError(f"A hub's URL looks like http://127.0.0.1:7420, not {self.url!r}.")
        if not (self.token and self.token.isascii() and self.token.isprintable()):
            raise HubError("The token is empty or damaged. Make one with agentfloor token create.")
        if parts.scheme == "http" and not self.is_local:
            raise HubError(
                f"Not sending a token to {self.url} in clear text. Use https, or an SSH tunnel."
            )

    def __repr__(self) -> str:
        return f"Address({self.url!r})"

    @property
    def is_local(self) -> bool:
        """Local traffic must not follow proxy variables."""
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}
