"""The names under which a hub may be reached. They keep out web pages and DNS rebinding."""

from functools import lru_cache

from starlette.exceptions import HTTPException
from starlette.types import Scope as Connection

from presence.loopback import host_name, is_loopback

Headers = dict[bytes, bytes]


class Hosts:
    def __init__(self, public: frozenset[str] = frozenset(), clear_text: bool = False) -> None:
        """Beside `public`, this machine's own names always pass."""
        self._public, self._clear_text = public, clear_text
        self._origins_of = lru_cache(32)(self._origins)

    def check(self, connection: Connection) -> Headers:
        headers = dict(connection["headers"])
        if not (origins := self._origins_of(headers.get(b"host", b""))):
            why = "the Host header does not name this hub: list the name with hub --public-host"
            raise HTTPException(403, why)
        if (origin := headers.get(b"origin")) is not None and origin not in origins:
            raise HTTPException(403, "requests from another Origin are refused")
        if headers.get(b"x-forwarded-proto") == b"http" and not self._clear_text:
            why = "the proxy took this in clear text: use https, or start the hub with --clear-text"
            raise HTTPException(403, why)
        return headers

    def _origins(self, host: bytes) -> tuple[bytes, ...]:
        name = host_name(host.decode("latin-1"))
        if is_loopback(name) or (name in self._public and self._clear_text):
            return b"http://" + host, b"https://" + host
        return (b"https://" + host,) if name in self._public else ()
