"""The wall for browsers: one page, and a WebSocket that streams frames to it. Read-only.

The token rides in the link's fragment, which a browser never sends, and then in the socket's first
message. So it is in no request line, log or Referer.
"""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve

from presence.errors import AgentfloorError
from presence.loopback import is_loopback, names_this_machine
from world.wall.broadcast import Broadcast

# Whether a token may view this wall. Raises `AgentfloorError` if that cannot be told just now.
MayView = Callable[[str], bool]

MOST_VIEWERS = 32
RECHECK_SECONDS = 300.0
_TOKEN_SECONDS, _PAINT_SECONDS, _HEARTBEAT_SECONDS = 5, 60, 10
_MESSAGE_BYTES = 1024
_PAGE = Path(__file__).with_name("page.html")
_PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Content-Security-Policy": "default-src 'none'; script-src 'unsafe-inline'; "
    "style-src 'unsafe-inline'; img-src blob: data:; connect-src 'self' ws: wss:",
}
# A stranger's broken request is no reason for a traceback.
_SILENT = logging.Logger(__name__, logging.CRITICAL)


class WallServer:
    """Listens from the start; serves between `start` and `close`."""

    def __init__(self, broadcast: Broadcast, may_view: MayView, host: str, port: int) -> None:
        self._broadcast, self._may_view, self._local = broadcast, may_view, is_loopback(host)
        self._seats = threading.Semaphore(MOST_VIEWERS)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            listener = socket.create_server((host, port), family=family)
        except (OSError, UnicodeError, TypeError) as error:
            raise AgentfloorError(
                f"Cannot listen on {host} port {port}: {error}. Choose another --host or --port."
            ) from error
        self.port: int = listener.getsockname()[1]
        self._server = serve(
            self._stream,
            sock=listener,
            process_request=self._answer,
            compression=None,
            max_size=_MESSAGE_BYTES,
            server_header=None,
            logger=_SILENT,
        )

    def start(self) -> None:
        threading.Thread(target=self._server.serve_forever, name="wall", daemon=True).start()

    def close(self) -> None:
        self._broadcast.stop()
        self._server.shutdown()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if len(hosts) != 1 or (self._local and not names_this_machine(hosts[0])):
            return connection.respond(HTTPStatus.FORBIDDEN, "Host does not name this machine.\n")
        if not {f"http://{hosts[0]}", f"https://{hosts[0]}"}.issuperset(origins):
            return connection.respond(HTTPStatus.FORBIDDEN, "Another Origin is refused.\n")
        match request.path.partition("?")[0]:
            case "/frames":
                return None
            case "/":
                page = connection.respond(HTTPStatus.OK, _PAGE.read_text("utf-8"))
                del page.headers["Content-Type"]
                page.headers.update(_PAGE_HEADERS)
                return page
            case _:
                return connection.respond(HTTPStatus.NOT_FOUND, "The wall is at /.\n")

    def _stream(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError):
            token = str(connection.recv(_TOKEN_SECONDS))
            if not self._seats.acquire(blocking=False):
                connection.close(CloseCode.TRY_AGAIN_LATER, "This wall has too many viewers.")
                return
            try:
                if not (self._may_view(token) and self._send_frames(connection, token)):
                    connection.close(
                        CloseCode.POLICY_VIOLATION, "This token may not view the wall."
                    )
            except AgentfloorError:
                connection.close(CloseCode.TRY_AGAIN_LATER, "The hub cannot be reached.")
            finally:
                self._seats.release()

    def _send_frames(self, connection: ServerConnection, token: str) -> bool:
        """Each once the last has been painted. False if it ends as the token is refused."""
        replica = self._broadcast.stage.replica
        checked, seq = time.monotonic(), replica.seq
        with self._broadcast.watch() as viewer:
            while self._broadcast.running:
                frame = self._broadcast.frame_for(viewer, _HEARTBEAT_SECONDS)
                # Only when there is news to keep from it, so that a quiet hub is not polled.
                if replica.seq != seq and time.monotonic() >= checked + RECHECK_SECONDS:
                    checked, seq = time.monotonic(), replica.seq
                    if not self._may_view(token):
                        return False
                for message in frame or ("",):
                    connection.send(message)
                if frame:
                    connection.recv(_PAINT_SECONDS)
        return True
