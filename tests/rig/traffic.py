"""A good request for every route of the hub, in an order in which each succeeds."""

import json
import socket
from urllib.parse import urlencode

from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from hub.route_table import ROUTES, SOCKETS

ROUTE_NAMES = [f"{route.method} {route.path}" for route in (*ROUTES, *SOCKETS)]

BLOCKED = {
    "agent": {"id": "a", "name": "Ada", "role": "Builder", "source": "script"},
    "status": "blocked",
    "task": "Ship it",
    "machine": "desk",
    "unreachable": "",
    "revision": 1,
    "since": 1.0,
    "request": {"id": "r", "kind": "permission", "body": "make", "answerable": True},
}
_SHOP = {"room": "shop", "voice": {"name": "me"}}
_SLICE = {**_SHOP, "slice": "tests"}
_CHANNEL = {"source": "kanban", "machine": "desk"}
_LINE = {"sender": "me", "person": True, "text": "A card", "at": 1.0}

REQUESTS = {
    "POST /api/agents/ingest": BLOCKED,
    "GET /api/whoami": {},
    "POST /api/agents/seen": {"ids": ["a"]},
    "POST /api/agents/rename": {"id": "a", "name": "Bo"},
    "POST /api/agents/answer": {"id": "a", "choice": {"request": "r", "verdict": "allow"}},
    "POST /api/rooms/open": {**_SHOP, "mission": "Ship", "slices": ["docs"]},
    "POST /api/rooms/join": {"room": "shop", "voice": {"agent": "a"}},
    "POST /api/rooms/say": {**_SHOP, "text": "Hello", "audience": "*", "id": "1", "wait": 0},
    "POST /api/rooms/plan": {**_SHOP, "mission": "Ship", "slices": ["tests"]},
    "POST /api/rooms/claim": _SLICE,
    "POST /api/rooms/finish": {**_SLICE, "note": "Done"},
    "POST /api/rooms/release": _SLICE,
    "POST /api/rooms/turns": {**_SHOP, "on": True},
    "POST /api/rooms/read": {**_SHOP, "since": 0, "limit": 5},
    "POST /api/rooms/mark-read": {**_SHOP, "opened": 0, "upto": 1},
    "POST /api/rooms/channels": {**_CHANNEL, "members": {"board": [_LINE]}},
    "POST /api/rooms/copy": {
        **_CHANNEL,
        "channel": "board",
        "after": "",
        "mark": "1",
        "lines": [_LINE],
    },
    "GET /api/rooms": {},
    "GET /api/rooms/show": {"room": "shop"},
    "GET /api/state": {},
    "GET /api/trail": {"id": "a", "limit": 5},
    "GET /api/past": {"at": 9e9},
    "GET /api/totals": {"days": 2},
    "WS /api/stream": {"store": "x", "seq": 1},
    "WS /api/errands": {"machine": "desk"},
    "POST /api/rooms/leave": _SHOP,
    "POST /api/rooms/close": _SHOP,
    "POST /api/agents/withdraw": {"machine": "desk"},
}


def socket_to(hub, path, token, headers=(), **options):
    """`headers` may give another Host."""
    headers = dict(headers)
    host = headers.pop("Host", f"127.0.0.1:{hub.port}")
    if token:
        headers["Authorization"] = f"Bearer {token}"
    opened = socket.create_connection(("127.0.0.1", hub.port), 20)
    return connect(f"ws://{host}{path}", sock=opened, additional_headers=headers, **options)


def call(hub, name, token, headers=(), fields=None):
    """The status, and the body or the first frame."""
    method, path = name.split()
    fields = REQUESTS[name] if fields is None else fields
    if method == "WS":
        try:
            with socket_to(hub, f"{path}?{urlencode(fields)}", token, headers) as stream:
                return 200, json.loads(stream.recv(20))
        except InvalidStatus as error:
            return error.response.status_code, json.loads(error.response.body)
    headers = {"Authorization": f"Bearer {token}", **dict(headers)} if token else headers
    given = {"params": fields} if method == "GET" else {"content": json.dumps(fields)}
    reply = hub.http.request(method, path, headers=headers, **given)
    return reply.status_code, reply.json()
