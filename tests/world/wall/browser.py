"""Real Chromium, driven over its DevTools socket."""

import base64
import io
import json
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

import pygame
import pytest
from websockets.sync.client import connect

from tests.rig.waiting import eventually

FLAGS = (
    *("--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--no-proxy-server"),
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--remote-debugging-port=0",
)


class Tab:
    def __init__(self, socket):
        self._socket, self._ids, self._session = socket, count(1), {}
        self.events = []
        target = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Network.enable")

    def call(self, method, **params):
        number = next(self._ids)
        self._socket.send(
            json.dumps({"id": number, "method": method, "params": params, **self._session})
        )
        while (message := json.loads(self._socket.recv(30))).get("id") != number:
            self.events.append(message)
        return message.get("result", {})

    def open(self, url):
        self.call("Page.navigate", url="about:blank")
        self.call("Page.navigate", url=url)

    def value(self, script):
        return self.call("Runtime.evaluate", expression=script).get("result", {}).get("value")

    def notice(self):
        return self.value("document.querySelector('p').textContent")

    def picture(self):
        png = self.value("document.querySelector('canvas').toDataURL()").partition(",")[2]
        return pygame.image.load(io.BytesIO(base64.b64decode(png)))


@contextmanager
def chromium(profile):
    if not (program := shutil.which("chromium")):
        pytest.skip("needs chromium")
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    with subprocess.Popen([program, *FLAGS, f"--user-data-dir={profile}"], **quiet) as process:
        try:
            found = profile / "DevToolsActivePort"
            eventually(lambda: found.exists() and len(found.read_text().split()) == 2, 30)
            port, path = found.read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
