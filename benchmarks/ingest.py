"""Reports stored per CPU-second of the hub, beside an empty route on the same server."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import count, islice
from socket import create_connection
from statistics import median
from urllib.parse import urlsplit

from benchmarks.scratch import cpu_seconds, scratch

CONNECTIONS = 32
AGENTS = 200
ROUNDS = 5
PATH = "/api/agents/ingest"
TITLES = (
    "Empty route",
    "Hub, single reports (goal 0.4x)",
    "Hub, batches of 100 (goal 2x)",
    "Storing alone, single reports",
    "Storing alone, batches of 100",
)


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


def request(path: str, token: str, body: object) -> bytes:
    content = json.dumps(body).encode()
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


def per_cpu_second(url: str, pid: int, token: str, bodies: Sequence[object]) -> float:
    """Each connection keeps one request under way. Bare sockets keep the client ahead."""
    requests = [request(urlsplit(url).path, token, body) for body in bodies]
    address = ("127.0.0.1", urlsplit(url).port)
    with ExitStack() as stack:
        sockets = [stack.enter_context(create_connection(address, 60)) for _ in range(CONNECTIONS)]
        before = cpu_seconds(pid)
        for number in range(len(requests) + CONNECTIONS):
            connection, reply = sockets[number % CONNECTIONS], b""
            while number >= CONNECTIONS and not reply.endswith((b"}", b"length: 0\r\n\r\n")):
                reply += connection.recv(4096)
                assert reply.startswith(b"HTTP/1.1 200"), reply
            if number < len(requests):
                connection.sendall(requests[number])
        return len(requests) / (cpu_seconds(pid) - before)


def main() -> None:
    source, rounds = reports(), []
    with scratch() as place:
        command = [sys.executable, "-m", "benchmarks.bare_routes", str(place.folder / "bare.db")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bare:
            assert bare.stdout
            try:
                url, hub = bare.stdout.readline().strip(), place.start()
                for _ in range(ROUNDS):
                    one = [next(source) for _ in range(15_000)]
                    many = [list(islice(source, 100)) for _ in range(400)]
                    rounds.append(
                        [
                            per_cpu_second(f"{url}/empty", bare.pid, "", one),
                            per_cpu_second(hub.url + PATH, hub.pid, hub.token, one),
                            100 * per_cpu_second(hub.url + PATH, hub.pid, hub.token, many),
                            per_cpu_second(f"{url}/store", bare.pid, "", one),
                            100 * per_cpu_second(f"{url}/store", bare.pid, "", many),
                        ]
                    )
            finally:
                bare.terminate()
    for column, title in enumerate(TITLES):
        rate = median(rates[column] for rates in rounds)
        ratio = median(rates[column] / rates[0] for rates in rounds)
        print(f"{title}: {rate:,.0f} per CPU-second, {ratio:.2f}x the empty route")


if __name__ == "__main__":
    main()
