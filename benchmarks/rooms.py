"""Rooms: requests at rest, commit to wake, `say` as a process, and the cost in context."""

import asyncio
import os
import socket
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from queue import SimpleQueue
from random import Random
from statistics import median, quantiles

import uvicorn
from starlette.types import Receive, Send
from starlette.types import Scope as Connection

from agentfloor.local_store import open_database
from benchmarks.at_rest import fire
from benchmarks.scratch import AGENTFLOOR, Scratch, scratch
from hub.gate import Gate
from hub.routes import App
from hub.server import configure, listen, url_of
from hub.spaces import Spaces
from hub.tokens import DEFAULT_SPACE, Grant, Scope, Tokens
from ingest_client.client import Hub
from ingest_client.errands import ErrandStream
from presence.errands import Delivery, Receipt
from presence.room import EVERYONE, NOBODY

MEMBERS = 9
QUIET_SECONDS = 20
MESSAGES = 100
# Of every hundred messages: to one member, to nobody, plain, and to all.
MIX = {"one": 70, NOBODY: 15, None: 12, EVERYONE: 3}
CHARS = (200, 1000)


class Bench:
    """A hub that counts its requests, a room of nine agents, and their relay's errand stream."""

    def __init__(self, hub: Hub, requests: Counter[str]) -> None:
        self.hub, self.requests = hub, requests
        self.names = [f"agent-{number}" for number in range(MEMBERS)]
        self.woken: SimpleQueue[Delivery] = SimpleQueue()
        for name in self.names:
            hub.report(name, "idle", name=name, machine="bench", unreachable="")
        self.stream = ErrandStream(lambda: hub.address, "bench")
        threading.Thread(target=self._take_deliveries, daemon=True).start()
        self.stream.connected.wait()

    def gather(self, room: str) -> None:
        for name in self.names:
            self.hub.rooms(name).open(room)

    def _take_deliveries(self) -> None:
        for errand in self.stream:
            assert isinstance(errand, Delivery)
            self.woken.put(errand)
            self.stream.acknowledge(Receipt(errand.id, True))


@contextmanager
def bench(place: Scratch) -> Iterator[Bench]:
    listener, requests, made = listen("127.0.0.1", 0), Counter[str](), SimpleQueue[str]()
    stop = threading.Event()

    async def serve() -> None:
        with closing(open_database(place.home)) as database:
            tokens = Tokens(database)
            made.put(tokens.create(Grant(DEFAULT_SPACE, Scope.MEMBER, "bench"), time.time()))
            app = App(Spaces(database), Gate(tokens, 0))

            async def counted(connection: Connection, receive: Receive, send: Send) -> None:
                requests[connection["path"]] += 1
                await app(connection, receive, send)

            server = uvicorn.Server(configure(counted))
            serving = asyncio.create_task(server.serve([listener]))
            await asyncio.to_thread(stop.wait)
            server.should_exit = True
            await serving

    thread = threading.Thread(target=lambda: asyncio.run(serve()))
    thread.start()
    try:
        with Hub(url_of(listener), made.get(timeout=20)) as hub:
            ready = Bench(hub, requests)
            with closing(ready.stream):
                yield ready
    finally:
        stop.set()
        thread.join()


def quiet(on: Bench) -> None:
    on.gather("quiet")
    reader = on.hub.rooms(on.names[0])
    waiting = threading.Thread(target=reader.wait, args=("quiet", None, QUIET_SECONDS + 2))
    waiting.start()
    time.sleep(1)
    before = on.requests.total()
    time.sleep(QUIET_SECONDS)
    made = on.requests.total() - before
    print(f"Requests in {QUIET_SECONDS} quiet s, errand stream and read --wait: {made} (goal 0)")
    waiting.join()


def commit_to_wake(place: Scratch) -> None:
    """Through the real background process, to this process, which plays an idle Claude Code."""
    path, pid, delays = str(place.folder / "inbox"), os.getpid(), []
    with place.hub() as hub, socket.socket(socket.AF_UNIX) as inbox, ThreadPoolExecutor(1) as pool:
        inbox.bind(path)
        inbox.listen()
        inbox.settimeout(10)
        fire(place, pid, "SessionStart", path, session_title="Sleeper")
        next(r for r in hub.follow() if any(a.name == "Sleeper" for a in r.agents.values()))
        for number in range(MESSAGES):
            time.sleep(0.1)
            said = pool.submit(hub.rooms().say, "@Sleeper", f"Step {number}")
            with inbox.accept()[0] as line:
                text = line.recv(1 << 16).decode()
            arrived = time.time()
            # A message's time is taken as its transaction begins.
            delays.append(1000 * (arrived - said.result().message.at))
            fire(place, pid, "UserPromptSubmit", prompt=text, prompt_id=str(number))
            fire(place, pid, "Stop", prompt_id=str(number))
    print(
        f"Commit to the text's arrival in an idle agent's inbox: median {median(delays):.1f} ms, "
        f"p95 {quantiles(delays, n=20)[-1]:.1f} ms (goal 20)"
    )


def delivered_per_written(on: Bench, room: str, mix: dict[str | None, int]) -> float:
    """Each message is taken before the next is sent, so that none shares its frame."""
    on.gather(room)
    rng, written = Random(0), 0
    for kind in [kind for kind, share in mix.items() for _ in range(share)]:
        sender, other = rng.sample(on.names, 2)
        text = "".join(rng.choices("etaoin shrdlu", k=rng.randint(*CHARS)))
        on.hub.rooms(sender).say(room, text, other if kind == "one" else kind, wait=2)
        written += len(text)
    return sum(len(on.woken.get().text) for _ in range(on.woken.qsize())) / written


def context_cost(on: Bench) -> None:
    print(f"Characters delivered per character written ({CHARS[0]} to {CHARS[1]} a message):")
    stated = "{}% to one, {}% to none, {}% plain, {}% to all".format(*MIX.values())
    print(f"  {stated}: {delivered_per_written(on, 'mix', MIX):.2f} (goal under 2)")
    for name, kind in (("to-one", "one"), ("plain", None), ("to-all", EVERYONE)):
        print(f"  all {name}: {delivered_per_written(on, name, {kind: MESSAGES}):.2f}")


def say_as_a_process(place: Scratch) -> None:
    with place.hub() as hub:
        hub.rooms().open("shop")
    floor = [sys.executable, "-c", "import httpx, msgspec"]
    bare, say = place.race([floor, [*AGENTFLOOR, "say", "shop", "Hello"]], runs=21)
    print(f"say: {say:.0f} ms, {say / bare:.2f}x importing httpx and msgspec (goal 1.3x)")


def main() -> None:
    with scratch() as place, bench(place) as on:
        context_cost(on)
        quiet(on)
    with scratch() as place:
        commit_to_wake(place)
        say_as_a_process(place)


if __name__ == "__main__":
    main()
