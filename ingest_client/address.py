"""Where a hub is, the token for it, and the terms on which this machine talks to it."""

from functools import lru_cache
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from msgspec import Struct

from ingest_client.errors import HubError
from presence.allowing import Allowed
from presence.loopback import is_loopback

if TYPE_CHECKING:
    from ssl import SSLContext


class Address(Struct, frozen=True, rename="camel"):
    url: str
    token: str
    # What teammates may do with the agents that are reported through it.
    allows: Allowed = ()
    # A file with the certificate of a private authority, trusted in place of the system's.
    ca: str | None = None
    # The user has asked for plain HTTP across a network.
    clear_text: bool = False
    # An agent will read the replies, so teammates' words stay out unless they are allowed.
    for_agent: bool = False

    def __post_init__(self) -> None:
        check_url(self.url, self.clear_text)
        if not (self.token and self.token.isascii() and self.token.isprintable()):
            raise HubError("The token is empty or damaged. Make one with agentfloor token create.")

    def __repr__(self) -> str:
        return f"Address({self.url!r})"

    @property
    def is_local(self) -> bool:
        """Local traffic must not follow proxy variables."""
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def headers(self) -> dict[str, str]:
        allows = {"Agentfloor-Allow": ", ".join(self.allows)} if self.allows else {}
        reader = {"Agentfloor-For-Agent": "1"} if self.for_agent else {}
        return {"Authorization": f"Bearer {self.token}", **allows, **reader}

    def with_token(self, token: str) -> "Address":
        return Address(
            self.url, token.strip(), self.allows, self.ca, self.clear_text, self.for_agent
        )

    def tls(self) -> "SSLContext | None":
        """None for plain HTTP, which spares loading the roots."""
        return _trusting(self.ca) if urlsplit(self.url).scheme == "https" else None


def check_url(url: str, clear_text: bool) -> None:
    try:
        parts = urlsplit(url)
        usable = url.startswith(("http://", "https://")) and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or parts.query or parts.fragment or not url.isprintable() or " " in url:
        raise HubError(f"A hub's URL looks like https://hub.example.com:7420, not {url!r}.")
    if parts.username is not None:
        raise HubError("A hub's URL holds no user name or password. The token is given apart.")
    if parts.scheme == "http" and not clear_text and not is_loopback(parts.hostname or ""):
        raise HubError(
            f"Not sending a token to {url} in clear text. Use https, or an SSH tunnel. On a "
            "network that you trust: connect --clear-text, or AGENTFLOOR_CLEAR_TEXT=1."
        )


@lru_cache(4)
def _trusting(ca: str | None) -> "SSLContext":
    import ssl

    try:
        context = ssl.create_default_context(cafile=ca)
    except OSError as error:
        raise HubError(f"{ca} cannot be read as a PEM certificate: {error.strerror}") from None
    if ca is None and not context.get_ca_certs():
        import certifi  # Python for macOS comes with no roots of its own.

        context.load_verify_locations(certifi.where())
    return context
