"""Reaching the upstream, and setting up its session as ours."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, InvalidURI, WebSocketException
from websockets.uri import parse_uri

from presence.errors import AgentfloorError, InvalidInput
from presence.loopback import is_loopback
from swarm.realtime import wire

KEY_VARIABLE = "AGENTFLOOR_REALTIME_KEY"
# The protocol allows 15 MiB of audio in one event, which grows by a third in base64.
EVENT_BYTES = 21 * 2**20
_BUSY = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


class UpstreamFailed(AgentfloorError):
    pass


class _Busy(UpstreamFailed):
    pass


@dataclass(frozen=True)
class Session:
    connection: ClientConnection
    # As the upstream described it once configured.
    described: object
    beta: bool


@dataclass(frozen=True)
class Upstream:
    url: str
    key: str = field(default="", repr=False)
    # The waits before each new try, when it has no capacity.
    back_off: Sequence[float] = (1, 2, 4)
    ready_within: float = 15

    def __post_init__(self) -> None:
        try:
            secure = parse_uri(self.url).secure
        except (InvalidURI, ValueError) as error:
            raise InvalidInput(
                "The upstream is a ws:// or wss:// address, such as "
                "wss://api.openai.com/v1/realtime?model=gpt-realtime."
            ) from error
        if not (self.key.isascii() and self.key.isprintable()):
            raise InvalidInput(f"{KEY_VARIABLE} holds characters that no key has.")
        if self.key and not (secure or is_loopback(self.host)):
            raise InvalidInput(f"The key would reach {self.host} unencrypted. Use wss://.")

    @property
    def host(self) -> str:
        """For messages: the rest of the address may hold a secret."""
        return urlsplit(self.url).hostname or ""

    async def open(self) -> Session:
        """Raises `UpstreamFailed`."""
        for wait in self.back_off:
            try:
                return await self._try()
            except _Busy:
                await asyncio.sleep(wait)
        return await self._try()

    async def _try(self) -> Session:
        try:
            async with asyncio.timeout(self.ready_within):
                connection = await connect(
                    self.url,
                    additional_headers={"Authorization": f"Bearer {self.key}"} if self.key else {},
                    proxy=None if is_loopback(self.host) else True,
                    max_size=EVENT_BYTES,
                    close_timeout=1,
                )
                try:
                    return await self._configure(connection)
                except BaseException:
                    await connection.close()
                    raise
        except InvalidStatus as refusal:
            status = refusal.response.status_code
            if status in _BUSY:
                raise _Busy(f"{self.host} has no capacity (HTTP {status}). Try later.") from refusal
            raise UpstreamFailed(
                f"{self.host} answered HTTP {status}. Check the address and {KEY_VARIABLE}."
            ) from refusal
        except TimeoutError as error:
            raise UpstreamFailed(f"{self.host} did not set up a session in time.") from error
        except (OSError, WebSocketException, InvalidInput) as error:
            raise UpstreamFailed(f"Could not set up a session at {self.host}: {error}") from error

    async def _configure(self, connection: ClientConnection) -> Session:
        beta = wire.is_beta(await self._session_in("session.created", connection))
        await connection.send(msgspec.json.encode(wire.configuration(beta)), text=True)
        return Session(connection, await self._session_in("session.updated", connection), beta)

    async def _session_in(self, kind: str, connection: ClientConnection) -> object:
        while (event := wire.decode(await connection.recv()))["type"] != kind:
            if event["type"] == "error":
                failed = _Busy if wire.is_capacity(event.get("error")) else UpstreamFailed
                why = wire.text_at(event, "error", "message")
                raise failed(f"{self.host} refused the session: {why}")
        return event.get("session")
