"""The live list: redrawn in place on a terminal, a line for each change in a pipe."""

import time
from collections.abc import Iterator

import click
import msgspec
from msgspec.structs import replace

from agentfloor.listing import headline, lines, rooms_at_work, rows_of
from presence.agent import Agent, Status
from presence.errors import AgentfloorError
from presence.feed import Feed
from presence.rows import Homes, Row, by_need, row
from presence.selection import Selection
from presence.stream import Change, Lost, Replica, Resumed, Snapshot, Update
from presence.wording import one_line

# A burst of changes is one redraw, which matters over a slow link.
_REDRAW_SECONDS = 0.1
_HOMES = 100


def show_live(feed: Feed, selection: Selection) -> None:
    """`feed` is already narrowed to `selection`."""
    from rich.console import Console
    from rich.control import Control
    from rich.text import Text

    console, replica = Console(), Replica()
    shown: dict[int, str] = {}
    with console.screen():
        size = None
        while True:
            for update in _updates(feed, replica, timeout=1 - feed.now() % 1):
                replica.apply(update)
            with console:
                if size != (size := console.size):
                    console.clear()
                    shown.clear()
                page = _page(replica, selection, feed.now(), size.height)
                for y, line in enumerate(page + [""] * (size.height - len(page))):
                    if shown.get(y, "") != line:
                        shown[y], text = line, Text.from_ansi(line)
                        text.truncate(size.width - 1, overflow="ellipsis", pad=True)
                        console.control(Control.move_to(0, y))
                        console.print(text, end="", no_wrap=True)
            time.sleep(_REDRAW_SECONDS)


def print_changes(feed: Feed, as_json: bool) -> None:
    replica = Replica()
    told: dict[str, object] = {}
    sample: list[Agent] = []
    while True:
        for update in _updates(feed, replica, timeout=60):
            was_lost = replica.lost
            before = dict(replica.agents) if isinstance(update, Snapshot) else {}
            replica.apply(update)
            if isinstance(update, Lost):
                click.echo(_lost_line(update), err=True)
                continue
            if was_lost:
                click.echo("The hub is back.", err=True)
            changed = by_need(update.agents) if isinstance(update, Snapshot) else update.agents
            left = [_as_gone(a, feed.now()) for k, a in before.items() if k not in replica.agents]
            # One agent for each owner and machine, so that a change costs the same in any crowd.
            sample = list({(a.owner, a.machine): a for a in (*sample, *changed)}.values())[:_HOMES]
            homes = Homes.among(sample)
            for agent in [*changed, *left]:
                one = row(agent, feed.now(), homes.of(agent))
                gist = agent if as_json else (one.name, one.state, one.text, one.needs_you)
                if told.get(agent.key) != gist and (agent.present or agent.key in told):
                    click.echo(msgspec.json.encode(agent) if as_json else _log_line(one))
                told[agent.key] = gist
                if not agent.present:
                    del told[agent.key]


def _updates(feed: Feed, replica: Replica, timeout: float) -> Iterator[Update]:
    for news in feed.take(timeout):
        if isinstance(news, Lost) and not replica.synced:
            raise AgentfloorError(news.why)
        if isinstance(news, Snapshot | Change | Resumed | Lost):
            yield news


def _page(replica: Replica, selection: Selection, now: float, height: int) -> list[str]:
    if not replica.synced:
        return ["Connecting…"]
    agents = list(replica.agents.values())
    notice = click.style(_lost_line(replica.lost), reverse=True) if replica.lost else ""
    fits = len(agents) <= height - 2
    now = replica.lost.since if replica.lost else now
    rows = rows_of(agents, now, None if fits else max(height - 3, 0))
    more = [] if fits else [f"  and {len(agents) - len(rows)} more"]
    rooms = [] if selection else rooms_at_work(replica.rooms.values(), replica.agents)
    title = click.style(headline(agents, selection), bold=True)
    return [title, notice, *lines(rows), *more, *rooms][:height]


def _as_gone(agent: Agent, now: float) -> Agent:
    return replace(agent, status=Status.GONE, since=now, unseen=None, request=None)


def _lost_line(lost: Lost) -> str:
    since = time.strftime("%H:%M:%S", time.localtime(lost.since))
    return f"Out of date: no stream since {since}. {one_line(lost.why)}"


def _log_line(one: Row) -> str:
    mark = "!" if one.needs_you else "-"
    cells = [time.strftime("%H:%M:%S"), mark, one.name, one.state, one.wait, one.place, one.text]
    return "\t".join([*cells, one.home] if one.home else cells)
