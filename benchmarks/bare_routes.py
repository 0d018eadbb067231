"""Two floors for `benchmarks.ingest`, on the hub's own server and database settings.

`/empty` does nothing. `/store` decodes, encrypts and commits in groups, with no token, no checks,
no rules, no index and no stream: no hub that keeps an encrypted trail can cost less.
"""

import asyncio
import sys
import time
from pathlib import Path

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hub.packing import pack
from hub.sealing import Sealer
from hub.server import configure, listen, url_of
from hub.sqlite_store import SqliteDatabase
from presence.agent import Agent
from presence.report import Report

decode = msgspec.json.Decoder(Report | list[Report]).decode


def main() -> None:
    database = SqliteDatabase(Path(sys.argv[1]), lambda _: Sealer(bytes(32)))
    rows: list[tuple[int, float, bytes]] = []
    stored = asyncio.Event()

    def commit() -> None:
        with database.transaction():
            database.sql.executemany("INSERT INTO trail (ref, at, record) VALUES (?, ?, ?)", rows)
        rows.clear()
        stored.set()
        stored.clear()

    async def store(request: Request) -> Response:
        sent, now = decode(await request.body()), time.time()
        if not rows:
            asyncio.get_running_loop().call_soon(commit)
        for one in sent if isinstance(sent, list) else [sent]:
            agent = Agent(id=one.agent.id, name="", status=one.status, since=now, task=one.task)
            rows.append((hash(agent.id), now, database.sealer.seal(pack(agent))))
        await stored.wait()
        return Response(b'{"ok":true}')

    async def empty(request: Request) -> Response:
        return Response()

    listener = listen("127.0.0.1", 0)
    print(url_of(listener), flush=True)
    routes = [Route(f"/{route.__name__}", route, methods=["POST"]) for route in (empty, store)]
    uvicorn.Server(configure(Starlette(routes=routes))).run([listener])


if __name__ == "__main__":
    main()
