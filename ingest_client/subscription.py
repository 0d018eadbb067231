"""The hub's stream, kept up: it reconnects with back-off and resumes where it left off."""

import ssl
import threading
import time
from collections.abc import Callable, Iterator

import msgspec
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection

from ingest_client.address import Address
from ingest_client.backoff import delays
from ingest_client.connection import open_socket
from ingest_client.errors import refusal, unreachable
from presence.access import REVOKED, STORE_AWAY
from presence.errors import AgentfloorError
from presence.stream import Frame, Lost, Snapshot, Update

_PATIENCE = 4.0
_decode = msgspec.json.Decoder(Frame).decode


class Subscription:
    """Iterate for updates until `close`. `locate` is asked anew before each attempt.

    `has_moved` is asked now and then, and ends a stream from a hub that is no longer wanted.
    """

    def __init__(
        self, locate: Callable[[], Address], has_moved: Callable[[], bool] = lambda: False
    ) -> None:
        self._locate, self._has_moved = locate, has_moved
        self._closed = threading.Event()
        self._socket: ClientConnection | None = None
        self._store, self._seq = "", 0
        self._token: str | None = None

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    def __iter__(self) -> Iterator[Update]:
        lost: Lost | None = None
        waits = delays()
        while not self._closed.is_set():
            why, silent = "The hub closed the stream.", 0.0
            try:
                for message in self._messages():
                    lost, waits = None, delays()
                    yield message
            except InvalidStatus as error:
                why = str(refusal(error.response.status_code, bytes(error.response.body)))
            except AgentfloorError as error:
                why = str(error)
            except ssl.SSLCertVerificationError as error:
                why = str(unreachable("the hub", error))
            except (OSError, WebSocketException, msgspec.DecodeError) as error:
                said = (
                    error.rcvd and error.rcvd.reason if isinstance(error, ConnectionClosed) else ""
                )
                why = str(said) if said in (REVOKED, STORE_AWAY) else "The hub does not answer."
                # We hang up first only after a ping has gone unanswered for this long.
                silent = (
                    _PATIENCE
                    if isinstance(error, ConnectionClosed) and not error.rcvd and error.sent
                    else 0.0
                )
            if not self._closed.is_set() and (lost is None or lost.why != why):
                lost = Lost(lost.since if lost else time.time() - silent, why)
                yield lost
            self._closed.wait(next(waits))

    def _messages(self) -> Iterator[Frame]:
        address = self._locate()
        if self._token not in (None, address.token):
            self._store = ""  # What it has kept is another viewer's picture.
        self._token = address.token
        cursor = {"store": self._store, "seq": self._seq}
        next_look = 0.0
        with open_socket(address, "/api/stream", _PATIENCE, **cursor) as self._socket:
            while not self._closed.is_set():
                if time.monotonic() >= next_look:
                    if self._has_moved():
                        raise AgentfloorError("This machine is moving to another hub.")
                    next_look = time.monotonic() + _PATIENCE
                try:
                    message: Frame = _decode(self._socket.recv(_PATIENCE, decode=False))
                except TimeoutError:
                    continue
                if isinstance(message, Snapshot):
                    self._store = message.store
                self._seq = message.seq
                yield message
