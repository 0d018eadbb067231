"""Reports stored per CPU-second of the hub, beside an empty route on the same server."""

import asyncio
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from urllib.parse import urlsplit

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from benchmarks.scratch import cpu_seconds, scratch
from hub.server import configure, listen, url_of

CONNECTIONS = 32
AGENTS = 200
ROUNDS = 5
PATH = "/api/agents/ingest"


def reports() -> Iterator[dict[str, object]]:
    """As a relay sends them: whole records, of which one in ten changes the status."""
    rng = random.Random(1)
    for number in count():
        agent = rng.randrange(AGENTS)
        yield {
            "agent": {"id": f"claude-code:{agent:012x}", "role": "Engineering", "source": "bench"},
            "status": rng.choice(["working"] * 18 + ["blocked", "done"]),
            "task": "Stream the CSV export so that it stops timing out",
            "detail": f"Edit · src/module_{number}.py",
            "project": f"project-{agent // 8}",
            "branch": "main",
            "machine": "laptop",
            "revision": number,
            "watched": True,
        }


def request(token: str, body: object) -> bytes:
    content = json.dumps(body).encode()
    head = f"POST {PATH} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


async def post_all(url: str, requests: list[bytes]) -> None:
    waiting = iter(requests)

    async def post() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
        for data in waiting:
            writer.write(data)
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        writer.close()

    await asyncio.gather(*(post() for _ in range(CONNECTIONS)))


def per_cpu_second(url: str, pid: int, requests: list[bytes]) -> float:
    before = cpu_seconds(pid)
    asyncio.run(asyncio.wait_for(post_all(url, requests), 120))
    return len(requests) / (cpu_seconds(pid) - before)


def serve_empty_route() -> None:
    async def empty(request: Request) -> Response:
        return Response()

    listener = listen("127.0.0.1", 0)
    print(url_of(listener), flush=True)
    app = Starlette(routes=[Route(PATH, empty, methods=["POST"])])
    uvicorn.Server(configure(app)).run([listener])


def main() -> None:
    source, rates = reports(), []
    command = [sys.executable, "-m", "benchmarks.ingest", "empty"]
    with scratch() as place, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as empty:
        assert empty.stdout
        try:
            empty_url, hub = empty.stdout.readline().strip(), place.start()
            for _ in range(ROUNDS):
                singles = [request(hub.token, next(source)) for _ in range(15_000)]
                batches = [request(hub.token, list(islice(source, 100))) for _ in range(400)]
                floor = per_cpu_second(empty_url, empty.pid, singles)
                single = per_cpu_second(hub.url, hub.pid, singles)
                batched = 100 * per_cpu_second(hub.url, hub.pid, batches)
                rates.append((floor, single, batched, single / floor, batched / floor))
        finally:
            empty.terminate()
    floor, single, batched, single_ratio, batched_ratio = map(median, zip(*rates, strict=True))
    print(f"Empty route: {floor:,.0f} requests per CPU-second")
    print(f"Single reports: {single:,.0f} per CPU-second, {single_ratio:.2f}x (goal 0.4x)")
    print(f"Batches of 100: {batched:,.0f} per CPU-second, {batched_ratio:.2f}x (goal 2x)")


if __name__ == "__main__":
    serve_empty_route() if sys.argv[1:] == ["empty"] else main()
