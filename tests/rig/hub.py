"""A real hub on a thread of the test's own process."""

import threading
import time
from contextlib import closing

import httpx

from agentfloor.local_store import open_database
from hub.server import HubServer, listen, url_of
from hub.spaces import TrailCap
from hub.tokens import Grant, Scope, Tokens
from ingest_client import Hub
from relay.home import Home


class LocalHub:
    def __init__(self, rate_limit=0):
        self.home, self.port, self.rate_limit = Home.find(), 0, rate_limit
        self.member = self.token("member")
        self.start()
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False)
        self.client = Hub(self.url, self.member)

    def token(self, scope, space="default", owner="me"):
        with closing(open_database(self.home)) as database:
            return Tokens(database).create(Grant(space, Scope(scope), owner), time.time())

    def start(self):
        listener, ready = listen("127.0.0.1", self.port), threading.Event()
        self.url, self.port = url_of(listener), listener.getsockname()[1]

        def serve():
            with closing(open_database(self.home)) as database:
                self._server = HubServer(
                    database, cap=TrailCap(), rate_limit=self.rate_limit, on_ready=ready.set
                )
                self._server.run([listener])

        self._thread = threading.Thread(target=serve, daemon=True)
        self._thread.start()
        assert ready.wait(20)

    def stop(self):
        self._server.stop()
        self._thread.join(20)

    def close(self):
        self.http.close()
        self.client.close()
        self.stop()

    def request(self, method, path, token=None, headers=(), **options):
        headers = {"Authorization": f"Bearer {token or self.member}", **dict(headers)}
        return self.http.request(method, path, headers=headers, **options)

    def ingest(self, body, **options):
        content = {"content": body} if isinstance(body, bytes) else {"json": body}
        return self.request("POST", "/api/agents/ingest", **content, **options)

    def state(self, token=None):
        return self.request("GET", "/api/state", token).json()
