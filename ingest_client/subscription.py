"""The hub's stream, kept up: it reconnects with back-off and resumes where it left off."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from urllib.parse import urlencode

import msgspec
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ingest_client.address import Address
from ingest_client.backoff import delays
from ingest_client.errors import refusal
from presence.errors import AgentfloorError
from presence.stream import Lost, Message, Snapshot, Update

# A hub that hangs is noticed within twice this.
_PATIENCE = 4.0
_decode = msgspec.json.Decoder(Message).decode

# A lost connection is told as `Lost`; it must not also print a traceback.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class Subscription:
    """Iterate for updates until `close`. `locate` is asked anew before each attempt."""

    def __init__(self, locate: Callable[[], Address]) -> None:
        self._locate = locate
        self._closed = threading.Event()
        self._socket: ClientConnection | None = None
        self._store, self._seq = "", 0

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close_socket()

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
            except (OSError, WebSocketException, msgspec.DecodeError) as error:
                why = "The hub does not answer."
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

    def _messages(self) -> Iterator[Message]:
        address = self._locate()
        cursor = urlencode({"store": self._store, "seq": self._seq})
        with connect(
            f"ws{address.url.removeprefix('http')}/api/stream?{cursor}",
            additional_headers=address.headers,
            proxy=None if address.is_local else True,
            compression=None,
            open_timeout=_PATIENCE,
            ping_interval=_PATIENCE,
            ping_timeout=_PATIENCE,
            close_timeout=0.2,
            max_size=None,
            logger=_log,
        ) as self._socket:
            while not self._closed.is_set():
                message: Message = _decode(self._socket.recv(decode=False))
                if isinstance(message, Snapshot):
                    self._store = message.store
                self._seq = message.seq
                yield message
