"""What every request must pass: Host, Origin, token, scope, rate and size."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from math import ceil

from starlette.exceptions import HTTPException
from starlette.types import Receive

from hub.hosts import Headers, Hosts
from hub.tokens import Tokens
from presence import limits
from presence.access import REVOKED, STORE_AWAY, Grant, Scope

_TOO_LARGE = f"the body is too large: the limit is {limits.HTTP_BODY_BYTES} bytes"
_SOON = {"Retry-After": "1"}
_BURST_SECONDS = 5

# Gives the code and the reason with which a WebSocket is to be closed.
Ending = asyncio.Future[tuple[int, str]]


class Gate:
    def __init__(self, tokens: Tokens, rate_limit: int, hosts: Hosts | None = None) -> None:
        self.tokens, self.hosts, self._rate_limit = tokens, hosts or Hosts(), rate_limit
        # Each by token.
        self._paid_until: dict[bytes, float] = {}
        self._uploading = Counter[bytes]()
        self._streams: dict[bytes, set[Ending]] = {}

    def admit(self, headers: Headers, scopes: Collection[Scope]) -> Grant:
        if not (token := _token_in(headers)):
            raise HTTPException(401, "no token: send the header Authorization: Bearer TOKEN")
        if (grant := self.tokens.grant_of(token)) is None:
            why = "unknown token, or a revoked one: make one with agentfloor token create"
            raise HTTPException(401, why)
        if grant.scope not in scopes:
            raise HTTPException(403, f"this needs a token with the scope {' or '.join(scopes)}")
        if self._rate_limit:
            self._charge(token)
        return grant

    @contextmanager
    def streaming(self, headers: Headers) -> Iterator[Ending]:
        """For one who was admitted."""
        streams, ending = self._streams.setdefault(_token_in(headers), set()), Ending()
        if len(streams) >= limits.STREAMS:
            raise HTTPException(429, f"a token holds at most {limits.STREAMS} streams", _SOON)
        streams.add(ending)
        try:
            yield ending
        finally:
            streams.discard(ending)

    def turn_out_the_revoked(self) -> None:
        if self.tokens.forget_revoked():
            for token in [one for one in self._streams if self.tokens.grant_of(one) is None]:
                for ending in self._streams.pop(token):
                    ending.set_result((1008, REVOKED))

    def end_all_streams(self) -> None:
        while self._streams:
            for ending in self._streams.popitem()[1]:
                ending.set_result((1013, STORE_AWAY))

    async def read_body(self, headers: Headers, receive: Receive) -> bytes:
        """`hub.protocols` cuts off an upload that takes too long."""
        if int(headers.get(b"content-length", 0)) > limits.HTTP_BODY_BYTES:
            raise HTTPException(413, _TOO_LARGE)
        body, token = bytearray(), b""
        held = 0
        try:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise HTTPException(400, "the upload was cut off")
                body += message.get("body", b"")
                if len(body) > limits.HTTP_BODY_BYTES:
                    raise HTTPException(413, _TOO_LARGE)
                if not message.get("more_body"):
                    return bytes(body)
                token = token or _token_in(headers)
                self._uploading[token] += len(body) - held
                held = len(body)
                if self._uploading[token] > limits.UPLOADING_BYTES:
                    raise HTTPException(429, "too many uploads are under way", _SOON)
        finally:
            if held:
                self._uploading[token] -= held

    def _charge(self, token: bytes) -> None:
        """Each request costs its share of a second; a token may run a few seconds ahead."""
        now = time.monotonic()
        paid_until = max(self._paid_until.get(token, now), now)
        if (excess := paid_until - now - _BURST_SECONDS) >= 0:
            why = f"over the rate limit of {self._rate_limit} requests a second"
            raise HTTPException(429, why, {"Retry-After": str(max(1, ceil(excess)))})
        self._paid_until[token] = paid_until + 1 / self._rate_limit


def _token_in(headers: Headers) -> bytes:
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    return token.strip() if scheme.lower() == b"bearer" else b""
