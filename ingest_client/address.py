"""Where a hub is, the token for it, and the terms on which this machine talks to it."""

from functools import lru_cache
from ipaddress import ip_address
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
        return is_loopback(urlsplit(self.url).hostname or "")

    @property
    def proxy(self) -> str | None:
        """Chosen here, since httpx and websockets read the variables differently."""
        if self.is_local:
            return None
        from urllib.request import getproxies, proxy_bypass

        parts, proxies = urlsplit(self.url), getproxies()
        named = proxies.get(parts.scheme) or proxies.get("all")
        if not named or proxy_bypass(parts.netloc):
            return None
        if not _is_http_url(proxy := named if "://" in named else f"http://{named}"):
            # Its address may hold a password.
            raise HubError(
                f"{self.url} cannot be reached through the proxy that is set. Name an HTTP proxy "
                f"in {parts.scheme.upper()}_PROXY, or add {parts.hostname} to NO_PROXY."
            )
        return proxy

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


def _is_http_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        host = (parts.hostname or "").encode("idna")
        if host.replace(b".", b"").isdigit():
            ip_address(host.decode())
        has_a_place = bool(host) and parts.port != 0
    except ValueError:
        return False
    is_plain = url.isprintable() and " " not in url and not (parts.query or parts.fragment)
    return url.startswith(("http://", "https://")) and has_a_place and is_plain


def check_url(url: str, clear_text: bool) -> None:
    if not _is_http_url(url):
        raise HubError(f"A hub's URL looks like https://hub.example.com:7420, not {url!r}.")
    parts = urlsplit(url)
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
