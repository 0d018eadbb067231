"""Runs a hub on a socket."""

import asyncio
import logging
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn
from starlette.types import ASGIApp

from hub.database import Database, StoreError
from hub.gate import Gate
from hub.routes import make_app
from hub.spaces import Spaces, TrailCap
from hub.tokens import Tokens
from hub.webhook import Webhook, call_about_long_waits

log = logging.getLogger(__name__)

_TIDY_SECONDS = 30.0


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=1024)


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        http="httptools",
        ws="websockets-sansio",
        ws_max_size=4096,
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
        on_ready: Callable[[], None] = lambda: None,
    ) -> None:
        self._spaces, self._cap, self._webhook = Spaces(database), cap, webhook
        self._on_ready = on_ready
        self._wake: Callable[[], object] = lambda: None
        super().__init__(configure(make_app(self._spaces, Gate(Tokens(database), rate_limit))))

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
                await self._spaces.tidy(self._cap)
            except StoreError as error:
                log.warning("%s", error)
            await asyncio.sleep(_TIDY_SECONDS)
