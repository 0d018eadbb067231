"""A team's load on one hub: time from report to viewer, and the cost of a longer trail.

Every viewer is another owner, so the hub makes a frame for each. Reports are sent singly and on
schedule, and each is timed from when it was due until each viewer has decoded it.
"""

import asyncio
import os
import random
import time
from contextlib import AsyncExitStack, closing
from itertools import count
from statistics import median, quantiles
from urllib.parse import urlsplit

import msgspec
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.ingest import PATH, request
from benchmarks.scratch import Scratch, cpu_seconds, median_milliseconds, scratch
from hub.sealing import read_key
from hub.sqlite_store import SqliteDatabase
from hub.tokens import Tokens
from ingest_client import Hub
from presence.access import Grant, Scope
from presence.agent import Status
from presence.report import Report, Who

AGENTS, MACHINES, VIEWERS = 5000, 100, 20
RATE, SECONDS = 2000, 10
TRAILS = 50_000, 500_000

_rng, _revisions = random.Random(1), count()
_STATUSES = [Status.WORKING] * 18 + [Status.BLOCKED, Status.DONE]


class Heard(msgspec.Struct, gc=False):
    heard: float


class Frame(msgspec.Struct):
    agents: list[Heard]


def report(agent: int, at: float | None = None) -> Report:
    return Report(
        agent=Who(f"claude-code:{agent:012x}", source="bench"),
        status=_rng.choice(_STATUSES),
        task="Stream the CSV export so that it stops timing out",
        detail=f"Edit · src/module_{(revision := next(_revisions))}.py",
        project=f"project-{agent % 500}",
        branch="main",
        machine=f"laptop-{agent % MACHINES}",
        revision=revision,
        occurred_at=at,
        watched=True,
    )


def make_tokens(place: Scratch) -> list[str]:
    with closing(SqliteDatabase(place.home.database, lambda _: read_key(place.home.key))) as store:
        grants = (Grant("default", Scope.MEMBER, f"owner{number}") for number in range(VIEWERS))
        return [Tokens(store).create(grant, time.time()) for grant in grants]


def lengthen_trail(url: str, tokens: list[str], rows: int) -> None:
    hubs = [Hub(url, token, 120) for token in tokens]
    for _ in range((rows - hubs[0].state().seq) // AGENTS):
        for owner, hub in enumerate(hubs):
            hub.send([report(agent) for agent in range(owner, AGENTS, VIEWERS)])
    for hub in hubs:
        hub.close()


async def view(socket: ClientConnection) -> list[float]:
    decode, delays = msgspec.json.Decoder(Frame).decode, list[float]()
    while len(delays) < RATE * SECONDS:
        agents, now = decode(await socket.recv(decode=False)).agents, time.time()
        delays += [1000 * (now - agent.heard) for agent in agents]
    assert len(delays) == RATE * SECONDS, "a viewer fell behind and was sent a snapshot"
    return delays


async def send(machines: list[asyncio.StreamWriter], tokens: list[str]) -> None:
    began = time.time()
    for number in range(RATE * SECONDS):
        if (early := (due := began + number / RATE) - time.time()) > 0:
            await asyncio.sleep(early)
        agent = _rng.randrange(AGENTS)
        body = msgspec.to_builtins(report(agent, due))
        machines[agent % MACHINES].write(request(PATH, tokens[agent % VIEWERS], body))


async def delays_under_load(url: str, tokens: list[str], pid: int) -> tuple[list[float], float]:
    """Milliseconds for each report and viewer, and the cores that the hub used."""
    async with AsyncExitStack() as stack, asyncio.timeout(30 * SECONDS):
        sockets, machines = [], []
        for token in tokens:
            headers = {"Authorization": f"Bearer {token}"}
            stream = url.replace("http", "ws") + "/api/stream"
            opening = connect(stream, additional_headers=headers, max_size=None, proxy=None)
            sockets.append(await stack.enter_async_context(opening))
            await sockets[-1].recv(decode=False)
        for _ in range(MACHINES):
            # The replies fit its buffer, and a report that was refused would reach no viewer.
            _, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port, limit=2**20)
            machines.append(stack.enter_context(closing(writer)))
        cpu, began = cpu_seconds(pid), time.monotonic()
        sending = asyncio.create_task(send(machines, tokens))
        seen = await asyncio.gather(*map(view, sockets))
        await sending
        cores = (cpu_seconds(pid) - cpu) / (time.monotonic() - began)
    return [delay for delays in seen for delay in delays], cores


def measure(place: Scratch, tokens: list[str], rows: int) -> None:
    began = time.time()
    lengthen_trail(place.start().url, tokens, rows)
    midway = (began + time.time()) / 2
    place.stop()
    size = place.home.database.stat().st_size
    restart, running = median_milliseconds(place.start, 1), place.start()
    delays, cores = asyncio.run(delays_under_load(running.url, tokens, running.pid))
    memory = psutil.Process(running.pid).memory_full_info().pss
    with Hub(running.url, tokens[0], 60) as hub:
        agents = hub.state().agents
        assert len(agents) == len(hub.past(midway).agents) == AGENTS
        past, trail = (
            median_milliseconds(lambda: hub.past(midway)),
            median_milliseconds(lambda: hub.trail(agents[0])),
        )
    print(
        f"With {rows:,} rows of trail ({size / 2**20:.0f} MB), load {os.getloadavg()[0]:.1f}:\n"
        f"  Report to viewer: p99 {quantiles(delays, n=100)[-1]:.0f} ms (goal 100), "
        f"median {median(delays):.0f} ms, longest {max(delays):.0f} ms\n"
        f"  The hub: {cores:.2f} cores, {memory / 2**20:.0f} MB (PSS)\n"
        f"  Restart and status: {restart:.0f} ms; the whole office in the past: {past:.0f} ms; "
        f"one agent's trail: {trail:.1f} ms",
        flush=True,
    )


def main() -> None:
    print(f"{AGENTS:,} agents, {RATE:,} reports/s for {SECONDS} s, {VIEWERS} viewers, SQLite")
    with scratch() as place:
        place.start()
        tokens = make_tokens(place)
        for rows in TRAILS:
            measure(place, tokens, rows)


if __name__ == "__main__":
    main()
