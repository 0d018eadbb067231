"""`wall --serve`: the link that it prints, and whose tokens open it."""

import secrets
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus

import click

from agentfloor.connection import Locator, view_token
from ingest_client.address import Address
from ingest_client.client import Hub
from ingest_client.errors import HubRefused
from presence.errors import AgentfloorError
from presence.feed import Feed
from presence.loopback import is_loopback
from presence.stream import Replica
from relay.home import Home
from world.stage import Stage
from world.wall.broadcast import Broadcast
from world.wall.server import WallServer


def serve(
    home: Home,
    open_feed: Callable[[], Feed],
    stage_on: Callable[[Feed], Stage],
    size: tuple[int, int],
    address: tuple[str, int],
    *,
    demo: bool,
) -> None:
    """Until Ctrl+C."""
    token, locate = secrets.token_urlsafe(24) if demo else view_token(home), Locator(home)
    with closing(open_feed()) as feed, suppress(KeyboardInterrupt):
        stage = stage_on(feed)
        may_view = partial(_is, token) if demo else partial(_hub_allows, locate, stage.replica)
        broadcast = Broadcast(stage, size)
        with closing(WallServer(broadcast, may_view, *address)) as server:
            server.start()
            _print_link(address[0], server.port, token)
            broadcast.run()


def _print_link(host: str, port: int, token: str | None) -> None:
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    name = f"[{name}]" if ":" in name else name
    click.echo(f"http://{name}:{port}/#token={token or 'TOKEN'}")
    if token is None:
        click.echo("For TOKEN, put a token of that hub with the scope view.", err=True)
    if not is_loopback(host):
        click.echo("This is plain HTTP: the network can read the token and the wall.", err=True)
    click.echo("Open that link in a browser. Ctrl+C stops the wall.", err=True)


def _is(token: str | None, given: str) -> bool:
    return token is not None and secrets.compare_digest(token.encode(), given.encode())


def _hub_allows(locate: Callable[[], Address], shown: Replica, token: str) -> bool:
    """Whether the hub would show the holder of `token` the very office that is on this wall."""
    if not (token.strip() and token.isascii() and token.isprintable()):
        return False
    # Until the feed has connected, locating the hub could start one that the user has stopped.
    if not shown.synced:
        raise AgentfloorError("The wall has not reached its hub yet.")
    try:
        with Hub.at(locate().with_token(token)) as hub:
            return hub.state(brief=True).store == shown.store
    except HubRefused as refusal:
        if refusal.status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return False
        raise
