"""Every command that stays, from launch until it shows all agents, for `benchmarks.scale`."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from itertools import islice
from typing import IO

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks.scratch import AGENTFLOOR, Scratch, Timings
from benchmarks.window_rig import Rig

WINDOWS = ("office", "wall", "compare", "demo")
OTHERS = _WATCH, _SERVE, _MCP, _HUB = "watch --json", "wall --serve --port 0", "mcp", "hub"
_TRIES = 500
_HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}}
_CLIENT = {"clientInfo": {"name": "benchmark", "version": "1"}}


def measure(screen: Rig, size: int, runs: int) -> dict[str, float]:
    timings, place = Timings(), screen.scratch
    for _ in range(runs):
        for view in WINDOWS:
            args = ["--agents", str(size)] if view == "demo" else []
            with timings.until_done(view) as done, screen.office(view, *args) as window:
                # The demo's agents walk in over its morning.
                next(f for f in window.frames() if f.agents >= (1 if view == "demo" else size))
                done()
        with _running(timings, place, _WATCH) as (_, output):
            assert len(list(islice(output, size))) == size
        with _running(timings, place, _SERVE) as (_, output):
            _first_picture(output.readline().strip())
        if find_spec("mcp"):
            with _running(timings, place, _MCP) as (requests, output):
                hello = {"id": 1, "method": "initialize", "params": _HELLO | _CLIENT}
                print(json.dumps({"jsonrpc": "2.0", **hello}), file=requests, flush=True)
                assert "result" in json.loads(output.readline())
        place.stop()
        with _running(timings, place, _HUB) as (_, output):
            assert "http" in output.readline()
        with timings.until_done("office, with no hub running") as done, screen.office() as window:
            next(frame for frame in window.frames() if frame.agents >= size)
            done()
    return timings.medians()


@contextmanager
def _running(timings: Timings, place: Scratch, line: str) -> Iterator[tuple[IO[str], IO[str]]]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with (
        timings.until_done(line) as done,
        subprocess.Popen(
            [*AGENTFLOOR, *line.split()], env=place.env, text=True, **pipes
        ) as process,
    ):
        try:
            yield process.stdin, process.stdout
            done()
        finally:
            process.terminate()


def _first_picture(link: str) -> None:
    """Like the page, it tries again while the wall has not reached its hub."""
    page, token = link.split("#token=")
    url = f"ws{page.removeprefix('http')}frames"
    for _ in range(_TRIES):
        with suppress(ConnectionClosed), connect(url, proxy=None, max_size=None) as socket:
            socket.send(token)
            while not isinstance(socket.recv(60), bytes):
                pass
            return
        time.sleep(0.02)
    sys.exit("The wall sent no picture.")
