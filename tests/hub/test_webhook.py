import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest

from hub.webhook import Webhook, call_once
from tests.hub.clocked_store import Store


@pytest.fixture
def service():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response_only(server.code)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.posts, server.code = [], 200
        server.url = f"http://127.0.0.1:{server.server_port}/topic"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def check(store, service, after, style="ntfy"):
    store.now += after
    asyncio.run(call_once(Webhook(service.url, 300, style), store.spaces))


def test_it_fires_once_for_a_long_wait_and_carries_no_command(service):
    store = Store()
    store.tell("a", "blocked", project="shop", task="secret task", detail="rm -rf secret")
    store.tell("b", "done")
    check(store, service, after=299)
    assert service.posts == []

    check(store, service, after=2)
    store.reopen()
    check(store, service, after=600)
    name = store.space.office.agents["me/a"].name
    assert service.posts == [f"{name} (shop): needs you, for 5m 01s"]


def test_waits_that_pass_together_are_one_message_and_names_stay_text_in_slack(service):
    store = Store()
    store.tell("a", "blocked", project="<!channel>")
    store.tell("b", "failed")
    check(store, service, after=400, style="slack")

    (post,) = service.posts
    assert "&lt;!channel&gt;" in json.loads(post)["text"].splitlines()[0]


def test_a_call_that_fails_is_made_again(service):
    store, service.code = Store(), 500
    store.tell("a", "blocked")
    with pytest.raises(httpx.HTTPError):
        check(store, service, after=400)
    service.code = 200
    check(store, service, after=1)

    assert len(service.posts) == 2


def test_a_proxy_that_cannot_be_used_is_a_failed_call_like_any_other(service, monkeypatch):
    monkeypatch.setattr("hub.webhook.is_loopback", lambda _: False)
    monkeypatch.setenv("http_proxy", "socks://127.0.0.1:1")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    store = Store()
    store.tell("a", "blocked")

    with pytest.raises(httpx.ProxyError):
        check(store, service, after=400)
