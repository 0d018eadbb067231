"""The one process that holds a machine's hub and relay, in the background or the foreground.

On a machine that is connected to a team's hub, the background process is a relay alone.
"""

import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from logging.handlers import RotatingFileHandler
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from agentfloor.background_control import Running, last_address, launch_command
from agentfloor.local_store import open_database, own_grant
from agentfloor.settings import Settings, load_settings
from agentfloor.team import Team, load_team
from hub.database import Database
from hub.doors import Doors, Reach
from hub.logs import log_to
from hub.sealing import Sealer, load_sealer
from hub.server import HubServer
from hub.spaces import TrailCap
from hub.tokens import DEFAULT_SPACE, Grant, Scope, Tokens
from hub.webhook import Webhook
from ingest_client.address import Address
from presence import limits
from presence.errors import AgentfloorError
from relay import kanban
from relay.files import delete, write_privately
from relay.home import Home
from relay.installers import place_hook
from relay.locks import lock_file
from relay.machine import local_user, machine_name
from relay.relay import Relay

log = logging.getLogger("agentfloor")

_LOG_BYTES = 512 * 1024


class AlreadyRunning(AgentfloorError):
    def __init__(self) -> None:
        super().__init__("A hub is already running here. End it with: agentfloor stop")


def serve(
    home: Home,
    reach: Reach,
    *,
    database_url: str | None = None,
    with_relay: bool = True,
    rate_limit: int = limits.REQUESTS_PER_SECOND,
    announce: Callable[[str], None] | None = None,
) -> None:
    """Run a hub until a signal. With `announce`, which is given the URL, this is the foreground."""
    home.create()
    with ExitStack() as held:
        # PostgreSQL takes any number of hubs. The first in a home is the one that commands find.
        is_first = _claim(home, held)
        if not (is_first or database_url):
            raise AlreadyRunning
        settings, stopping = load_settings(home), threading.Event()
        database = held.enter_context(closing(open_database(home, database_url)))
        doors = reach.open(settings.hub.port)
        relay, failures = None, list[Exception]()

        def ready() -> None:
            if is_first:
                _say_alive(home)
            if announce:
                announce(doors.url)

        def run_relay(team: Team) -> None:
            try:
                _relay(home, settings, team, database.sealer, stopping, ready)
            except Exception as error:  # A hub without its relay would show stale agents.
                failures.append(error)
                server.stop()

        if is_first:
            tokens = _own_tokens(home, database)
            running = Running(doors.local_url, *tokens, os.getpid(), bool(announce), database_url)
            write_privately(home.address, msgspec.json.encode(running))
            own = own_grant(home, database)
            team = load_team(home) or Team(Address(running.url, running.token), own)
            if with_relay and team.reports:
                relay = threading.Thread(target=run_relay, args=[team], name="relay", daemon=True)
        server = _server(database, doors, settings, rate_limit, relay.start if relay else ready)
        try:
            server.run(doors.plain)
        finally:
            stopping.set()
            if relay and relay.is_alive():
                relay.join(2)
        if failures:
            raise failures[0]


def relay_to(home: Home, team: Team) -> None:
    """Run a relay alone, until a signal."""
    with ExitStack() as held:
        if not _claim(home, held):
            raise AlreadyRunning
        if load_team(home) != team:
            return  # The machine moved while this process waited for the lock.
        settings, stopping = load_settings(home), threading.Event()
        signal.signal(signal.SIGTERM, lambda *_: stopping.set())
        sealed = home.database if home.database.exists() else home.relay_database
        last = last_address(home) or Running("", "", "", 0)
        running = replace(last, url="", pid=os.getpid(), foreground=False, database=None)
        write_privately(home.address, msgspec.json.encode(running))
        sealer = load_sealer(home.key, sealed)
        _relay(home, settings, team, sealer, stopping, lambda: _say_alive(home))


def _claim(home: Home, held: ExitStack) -> bool:
    if (lock := lock_file(home.lock, patience=0.2)) is None:
        return False
    held.enter_context(closing(lock))
    if home.stopped.exists():
        return False  # The lock came free only because its holder was told to stop.
    delete(home.alive)
    held.callback(delete, home.alive)
    return True


def _say_alive(home: Home) -> None:
    write_privately(home.alive, str(os.getpid()).encode())


def _server(
    database: Database, doors: Doors, settings: Settings, rate_limit: int, ready: Callable[[], None]
) -> HubServer:
    return HubServer(
        database,
        cap=TrailCap(settings.hub.trail_days, settings.hub.trail_megabytes),
        rate_limit=rate_limit,
        webhook=_webhook(settings),
        hosts=doors.hosts,
        secure=doors.secure,
        on_ready=ready,
    )


def _relay(
    home: Home,
    settings: Settings,
    team: Team,
    sealer: Sealer,
    stopping: threading.Event,
    caught_up: Callable[[], None],
) -> None:
    place_hook(home, launch_command())
    copying = kanban.channels_folder(), lambda: team.address, machine_name(), stopping
    copier = threading.Thread(target=kanban.follow, args=copying, daemon=True)
    if settings.rooms.kanban and team.grant.scope is Scope.MEMBER:
        copier.start()
    try:
        Relay(home, team.address, sealer, team.consent).run(stopping, on_caught_up=caught_up)
    finally:
        stopping.set()
        if copier.is_alive():
            copier.join(2)


def _own_tokens(home: Home, database: Database) -> tuple[str, str]:
    tokens, last = Tokens(database), last_address(home)

    def kept_or_new(token: str | None, scope: Scope) -> str:
        if token and tokens.grant_of(token.encode()):
            return token
        return tokens.create(Grant(DEFAULT_SPACE, scope, local_user()), time.time())

    member, view = (last.token, last.view_token) if last else (None, None)
    return kept_or_new(member, Scope.MEMBER), kept_or_new(view, Scope.VIEW)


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
    log_to(RotatingFileHandler(home.log, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8"))
    try:
        if home.stopped.exists():
            return
        if (team := load_team(home)) is None:
            serve(home, Reach())
        elif team.reports:
            relay_to(home, team)
    except AlreadyRunning:
        pass
    except (AgentfloorError, OSError) as error:
        log.error("%s", error)
        sys.exit(1)
    except Exception:
        log.exception("The background process failed.")
        sys.exit(1)


if __name__ == "__main__":
    main()
