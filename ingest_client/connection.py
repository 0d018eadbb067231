"""Opens one of the hub's WebSockets."""

import logging
import socket
from contextlib import suppress
from urllib.parse import urlencode

from websockets.sync.client import ClientConnection, connect

from ingest_client.address import Address

# A lost connection is told by whoever uses it; it must not also print a traceback.
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())


class _Connection(ClientConnection):
    def close_socket(self) -> None:
        """websockets 17.3 and 17.4 would wait for ever for the rest of a TLS record."""
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        super().close_socket()


def open_socket(address: Address, path: str, patience: float, **query: object) -> ClientConnection:
    """A hub that hangs is noticed within twice `patience`."""
    return connect(
        f"ws{address.url.removeprefix('http')}{path}?{urlencode(query)}",
        additional_headers=address.headers,
        ssl=address.tls(),
        proxy=address.proxy,
        compression=None,
        open_timeout=patience,
        ping_interval=patience,
        ping_timeout=patience,
        close_timeout=0.2,
        max_size=None,
        logger=_log,
        create_connection=_Connection,
    )
