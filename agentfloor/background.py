"""The one process that holds a machine's hub and relay, in the background or the foreground."""

import logging
import os
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from logging.handlers import RotatingFileHandler
from urllib.parse import urlsplit

import msgspec

from agentfloor.background_control import Running, last_address, launch_command, take_lock
from agentfloor.local_store import open_database
from agentfloor.settings import Settings, load_settings
from hub.database import Database
from hub.server import HubServer, listen, url_of
from hub.spaces import TrailCap
from hub.tokens import DEFAULT_SPACE, Grant, Scope, Tokens
from hub.webhook import Webhook
from ingest_client.address import Address
from presence import limits
from presence.errors import AgentfloorError
from relay import kanban
from relay.files import write_privately
from relay.home import Home
from relay.installers import place_hook
from relay.machine import local_user, machine_name
from relay.relay import Relay

log = logging.getLogger("agentfloor")

LOG_FORMAT = "%(asctime)s %(levelname)s %(message)s"
_LOOPBACK = "127.0.0.1"
_LOG_BYTES = 512 * 1024


class AlreadyRunning(AgentfloorError):
    pass


def serve(
    home: Home,
    *,
    host: str = _LOOPBACK,
    port: int | None = None,
    rate_limit: int = limits.REQUESTS_PER_SECOND,
    announce: Callable[[str], None] | None = None,
) -> None:
    """Run until a signal. With `announce`, which is given the URL, this is the foreground."""
    home.create()
    if (lock := take_lock(home, patience=0.2)) is None:
        raise AlreadyRunning("A hub is already running here. End it with: agentfloor stop")
    home.alive.unlink(missing_ok=True)
    settings = load_settings(home)
    with closing(lock), closing(open_database(home)) as database:
        listener = _listen(host, port, settings)
        running = Running(
            url_of(listener), *_own_tokens(home, database), os.getpid(), bool(announce)
        )
        write_privately(home.address, msgspec.json.encode(running))
        place_hook(home, launch_command())

        def ready() -> None:
            write_privately(home.alive, str(running.pid).encode())
            if announce:
                announce(running.url)

        stopping, address = threading.Event(), Address(running.url, running.token)

        def run_relay() -> None:
            try:
                Relay(home, address, database.sealer).run(stopping, on_caught_up=ready)
            except Exception:
                log.exception("The relay failed. A hub without it would show stale agents.")
                server.stop()

        threads = [threading.Thread(target=run_relay, name="relay", daemon=True)]
        if settings.rooms.kanban:
            copying = kanban.channels_folder(), lambda: address, machine_name(), stopping
            threads.append(threading.Thread(target=kanban.follow, args=copying, daemon=True))

        def start_threads() -> None:
            for one in threads:
                one.start()

        server = HubServer(
            database,
            cap=TrailCap(settings.hub.trail_days, settings.hub.trail_megabytes),
            rate_limit=rate_limit,
            webhook=_webhook(settings),
            on_ready=start_threads,
        )
        try:
            server.run([listener])
        finally:
            stopping.set()
            for thread in threads:
                if thread.is_alive():
                    thread.join(2)
            home.alive.unlink(missing_ok=True)


def _listen(host: str, port: int | None, settings: Settings) -> socket.socket:
    """A port that was asked for must be had. The usual one gives way to any that is free."""
    if port is None:
        with suppress(OSError):
            return listen(host, settings.hub.port)
        log.warning("Port %d is taken, so the hub is on another.", settings.hub.port)
    try:
        return listen(host, port or 0)
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise AgentfloorError(
            f"Cannot listen on {host}:{port}: {why}. Try another --port."
        ) from None


def _own_tokens(home: Home, database: Database) -> tuple[str, str]:
    tokens, last = Tokens(database), last_address(home)
    if last and tokens.grant_of(last.token.encode()) and tokens.grant_of(last.view_token.encode()):
        return last.token, last.view_token
    member, view = (
        tokens.create(Grant(DEFAULT_SPACE, scope, local_user()), time.time())
        for scope in (Scope.MEMBER, Scope.VIEW)
    )
    return member, view


def _webhook(settings: Settings) -> Webhook | None:
    alerts = settings.alerts
    if alerts.webhook is None:
        return None
    is_slack = urlsplit(alerts.webhook).hostname == "hooks.slack.com"
    style = alerts.webhook_style or ("slack" if is_slack else "ntfy")
    return Webhook(alerts.webhook, alerts.webhook_after_seconds, style)


def main() -> None:
    home = Home.find()
    home.create()
    handler = RotatingFileHandler(home.log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    logging.basicConfig(handlers=[handler], format=LOG_FORMAT)
    try:
        if not home.stopped.exists():
            serve(home)
    except AlreadyRunning:
        pass
    except (AgentfloorError, OSError) as error:
        log.error("%s", error)
        sys.exit(1)


if __name__ == "__main__":
    main()
