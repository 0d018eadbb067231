"""A relay's stream of answers and room messages for its agents."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from ingest_client.address import Address
from ingest_client.backoff import delays
from ingest_client.connection import open_socket
from presence import limits
from presence.errands import Answer, Delivery, Errand, Outstanding, Receipt
from presence.errors import AgentfloorError

_PATIENCE = 20.0
_REMEMBERED = 1000
_decode = msgspec.json.Decoder(Answer | Delivery | Outstanding).decode


class ErrandStream:
    """Iterate, on one thread and without dawdling, until `close`. It reconnects by itself.

    It yields what is addressed to the token's own agents whose reports name `machine`.

    An `Answer` comes once, and never again. Acknowledge it within `limits.ANSWER_WAIT`, since a
    person waits to hear. The hub does not judge whether `by` may answer: refuse it in the receipt.

    A `Delivery` comes again under the same id on each new connection, and when its `wake`
    changes, until a receipt says `done`. An agent has one at a time from each room, and the next
    follows the receipt. After a receipt that is not `done`, whose `why` senders and views are
    shown, it also comes again when the agent's status, tool or `unreachable` changes or another
    message arrives; a later `done` is still taken. If you hold one back, ask `is_wanted` just
    before handing it over, since the agent may have read its messages meanwhile.
    """

    def __init__(self, locate: Callable[[], Address], machine: str) -> None:
        self._locate, self._machine = locate, machine
        # Set while the hub has this stream.
        self.connected = threading.Event()
        # How often it has come back after a break.
        self.returns = 0
        self._was_lost = False
        self._closed = threading.Event()
        self._socket: ClientConnection | None = None
        self._wanted: frozenset[str] = frozenset()
        self._done: deque[str] = deque(maxlen=_REMEMBERED)

    def __iter__(self) -> Iterator[Errand]:
        waits = delays()
        while not self._closed.is_set():
            with suppress(AgentfloorError, OSError, WebSocketException, msgspec.DecodeError):
                for frame in self._frames():
                    waits = delays()
                    if isinstance(frame, Outstanding):
                        self._wanted = frozenset(frame.ids)
                        self.returns += self._was_lost
                        self._was_lost = False
                        self.connected.set()
                    elif frame.id in self._done:
                        self._send(Receipt(frame.id, True))
                    else:
                        yield frame
            self._was_lost = True
            self.connected.clear()
            self._closed.wait(next(waits))

    def acknowledge(self, receipt: Receipt) -> None:
        """From any thread. Never raises: if a delivery's `done` is lost, it is sent again."""
        if receipt.done:
            self._done.append(receipt.id)
        self._send(replace(receipt, why=receipt.why[: limits.DETAIL_CHARS]))

    def is_wanted(self, delivery_id: str) -> bool:
        """False once its messages have been read, or its room closed. From any thread."""
        return delivery_id in self._wanted

    def close(self) -> None:
        self._closed.set()
        if self._socket:
            self._socket.close()

    def _frames(self) -> Iterator[Errand | Outstanding]:
        address = self._locate()
        with open_socket(address, "/api/errands", _PATIENCE, machine=self._machine) as self._socket:
            while not self._closed.is_set():
                yield _decode(self._socket.recv(decode=False))

    def _send(self, receipt: Receipt) -> None:
        if self._socket:
            with suppress(OSError, WebSocketException):
                self._socket.send(msgspec.json.encode(receipt), text=True)
