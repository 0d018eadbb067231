"""What every request must pass: Host, Origin, token, scope, rate and size."""

import asyncio
import time
from collections.abc import Collection
from functools import lru_cache
from math import ceil

from starlette.exceptions import HTTPException
from starlette.types import Receive
from starlette.types import Scope as Connection

from hub.tokens import Grant, Scope, Tokens
from presence import limits
from presence.loopback import names_this_machine

_UPLOAD_SECONDS = 15
_TOO_LARGE = f"the body is too large: the limit is {limits.HTTP_BODY_BYTES} bytes"


@lru_cache(32)
def _names_this_machine(host: bytes) -> bool:
    return names_this_machine(host.decode("latin-1"))


def check_origin(connection: Connection) -> dict[bytes, bytes]:
    """Keep out web pages, also those that reach us by DNS rebinding. Returns the headers."""
    headers = dict(connection["headers"])
    host = headers.get(b"host", b"")
    if not _names_this_machine(host):
        raise HTTPException(403, "the Host header does not name this machine")
    if (origin := headers.get(b"origin")) is not None and origin != b"http://" + host:
        raise HTTPException(403, "requests from another Origin are refused")
    return headers


class Gate:
    def __init__(self, tokens: Tokens, rate_limit: int) -> None:
        self._tokens, self._rate_limit = tokens, rate_limit
        self._paid_until: dict[bytes, float] = {}

    def admit(self, headers: dict[bytes, bytes], scopes: Collection[Scope]) -> Grant:
        scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
        token = token.strip()
        if scheme.lower() != b"bearer" or not token:
            raise HTTPException(401, "no token: send the header Authorization: Bearer TOKEN")
        if (grant := self._tokens.grant_of(token)) is None:
            raise HTTPException(401, "unknown token: make one with agentfloor token create")
        if grant.scope not in scopes:
            raise HTTPException(403, f"this needs a token with the scope {' or '.join(scopes)}")
        if self._rate_limit:
            self._charge(token)
        return grant

    def _charge(self, token: bytes) -> None:
        """Each request costs its share of a second; a token may run five seconds ahead."""
        now = time.monotonic()
        paid_until = max(self._paid_until.get(token, now), now)
        if (excess := paid_until - now - 5) >= 0:
            why = f"over the rate limit of {self._rate_limit} requests a second"
            raise HTTPException(429, why, {"Retry-After": str(max(1, ceil(excess)))})
        self._paid_until[token] = paid_until + 1 / self._rate_limit


async def read_body(headers: dict[bytes, bytes], receive: Receive) -> bytes:
    if int(headers.get(b"content-length", 0)) > limits.HTTP_BODY_BYTES:
        raise HTTPException(413, _TOO_LARGE)
    body = bytearray()
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise HTTPException(400, "the upload was cut off")
                body += message.get("body", b"")
                if len(body) > limits.HTTP_BODY_BYTES:
                    raise HTTPException(413, _TOO_LARGE)
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise HTTPException(408, f"the body took over {_UPLOAD_SECONDS} s to arrive") from None
