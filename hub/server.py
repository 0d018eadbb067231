"""Runs a hub on a socket."""

import asyncio
import logging
import socket
import ssl
import sys
from collections.abc import Callable
from contextlib import suppress
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from hub.database import Database, StoreError
from hub.gate import Gate
from hub.hosts import Hosts
from hub.protocols import BoundedHttp, BoundedWebSocket
from hub.routes import App
from hub.spaces import Spaces, TrailCap
from hub.tokens import Tokens
from hub.webhook import Webhook, call_about_long_waits
from presence import limits

log = logging.getLogger(__name__)

_TIDY_SECONDS = 30.0


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    # Connections inherit it. Only uvloop would set it: without, as on Windows, replies wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _allow_open_files(count: int) -> None:
    """The usual soft limit is lower than ours on connections."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if hard == resource.RLIM_INFINITY else min(count, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        http=BoundedHttp,
        ws=BoundedWebSocket,
        ws_max_size=4096,
        ws_ping_interval=limits.PING_SECONDS,
        ws_ping_timeout=limits.PING_SECONDS,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        date_header=False,
        timeout_keep_alive=60,
        timeout_graceful_shutdown=2,
    )


class HubServer(uvicorn.Server):
    def __init__(
        self,
        database: Database,
        *,
        cap: TrailCap,
        rate_limit: int,
        webhook: Webhook | None = None,
        hosts: Hosts | None = None,
        secure: tuple[socket.socket, ssl.SSLContext] | None = None,
        on_ready: Callable[[], None] = lambda: None,
    ) -> None:
        """`secure` is served with TLS, beside the plain sockets that are given to `run`."""
        self._spaces, self._cap, self._webhook = Spaces(database), cap, webhook
        self._on_ready = on_ready
        self._wake: Callable[[], object] = lambda: None
        self._secure, self._gate = secure, Gate(Tokens(database), rate_limit, hosts)
        self._app = App(self._spaces, self._gate)
        super().__init__(configure(self._app))

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        _allow_open_files(2 * limits.CONNECTIONS)
        await super().startup(sockets)
        if self._secure:
            server = await asyncio.get_running_loop().create_server(
                lambda: BoundedHttp(self.config, self.server_state, {}),
                sock=self._secure[0],
                ssl=self._secure[1],
                backlog=self.config.backlog,
                ssl_handshake_timeout=limits.HEADER_SECONDS,
                ssl_shutdown_timeout=1.0,
            )
            self.servers.append(server)

    def stop(self) -> None:
        """Safe to call from any thread."""
        self.should_exit = True
        self._wake()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.stop()

    async def main_loop(self) -> None:
        """Sleeps until stopped, where uvicorn's own loop would wake ten times a second."""
        stopped, loop = asyncio.Event(), asyncio.get_running_loop()
        self._wake = lambda: loop.call_soon_threadsafe(stopped.set)
        chores = [asyncio.create_task(self._keep_tidy())]
        chores.append(asyncio.create_task(self._spaces.database.watch(self._spaces)))
        chores.append(asyncio.create_task(self._app.contacts.keep_track()))
        if self._webhook:
            chores.append(asyncio.create_task(call_about_long_waits(self._webhook, self._spaces)))
        self._on_ready()
        if not self.should_exit:
            await stopped.wait()
        self._wake = lambda: None
        for chore in chores:
            chore.cancel()

    async def _keep_tidy(self) -> None:
        while True:
            try:
                # In case the command that revoked one died before its signal.
                self._gate.turn_out_the_revoked()
                if self._spaces.database.leads:
                    await self._spaces.tidy(self._cap)
            except StoreError as error:
                log.warning("%s", error)
            await asyncio.sleep(_TIDY_SECONDS)
