"""Real hubs: on a thread of the test's own process, or as a process that can be killed."""

import os
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress

import httpx

from agentfloor.local_store import open_database
from hub.server import HubServer, listen, url_of
from hub.spaces import TrailCap
from hub.tokens import Grant, Scope, Tokens
from ingest_client import Hub
from relay.home import Home
from tests.rig.waiting import eventually


def free_port():
    with listen("127.0.0.1", 0) as listener:
        return listener.getsockname()[1]


def token_for(home, scope="member", space="default", owner="me"):
    with closing(open_database(home)) as database:
        return Tokens(database).create(Grant(space, Scope(scope), owner), time.time())


class LocalHub:
    def __init__(self, rate_limit=0):
        self.home, self.port, self.rate_limit = Home.find(), 0, rate_limit
        self.member = self.token("member")
        self.start()
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False)
        self.client = Hub(self.url, self.member)

    def token(self, scope, space="default", owner="me"):
        return token_for(self.home, scope, space, owner)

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


class HubProcess:
    """`agentfloor hub`, with a home of its own. `wrap` may change its command."""

    def __init__(self, folder, wrap=lambda command: command, settings=""):
        self.home, self.port = Home(folder / "agentfloor"), free_port()
        self.home.root.mkdir(parents=True, exist_ok=True)
        self.home.settings.write_text(settings)
        self.url, self._output = f"http://127.0.0.1:{self.port}", folder / "output"
        self._command = wrap([sys.executable, "-m", "agentfloor", "hub", "--port", str(self.port)])
        self._variables = {"AGENTFLOOR_HOME": str(self.home.root)}
        self.start()

    def start(self):
        with self._output.open("ab") as output:
            self.process = subprocess.Popen(
                self._command, env=os.environ | self._variables, stdout=output, stderr=output
            )

    def ready(self):
        eventually(lambda: self.health() == 200 or self.process.poll() is not None, 60, self.said)
        assert self.process.poll() is None, self.said()
        return self

    def health(self):
        with suppress(httpx.TransportError):
            reply = httpx.get(f"{self.url}/health", trust_env=False, verify=False, timeout=30)
            return reply.status_code
        return None

    def said(self):
        return self._output.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait(20)
