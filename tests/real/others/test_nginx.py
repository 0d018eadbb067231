"""A hub behind real nginx, set up with the very block that docs/team.md gives."""

import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from ingest_client import Hub
from presence import limits
from presence.agent import Request, RequestKind, Status
from presence.report import Report, Who
from tests.rig.box import PATH, needs
from tests.rig.hub import free_port
from tests.rig.team import Authority
from tests.rig.waiting import eventually

MANUAL = Path(__file__).parents[3] / "docs/team.md"
NAME = "hub.example.com"


def configuration(authority, hub_url, port, plain_port):
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    for documented, ours in {
        "listen 443 ssl;": f"listen 127.0.0.1:{port} ssl; listen 127.0.0.1:{plain_port};",
        "/etc/agentfloor/fullchain.pem": str(authority.certificate),
        "/etc/agentfloor/privkey.pem": str(authority.key),
        "http://127.0.0.1:7420": hub_url,
    }.items():
        assert documented in block
        block = block.replace(documented, ours)
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    return f"""daemon off; master_process off; pid nginx.pid; events {{}}
               http {{ access_log access.log; {folders} {block} }}"""


class Site:
    def __init__(self, folder, server):
        self.server, self.authority = server, Authority(folder, NAME, "localhost")
        self.port, self.plain_port = free_port(), free_port()
        self.url, self.token = f"https://localhost:{self.port}", server.token("ana")
        self.trust = ssl.create_default_context(cafile=self.authority.file)
        text = configuration(self.authority, server.url, self.port, self.plain_port)
        (folder / "nginx.conf").write_text(text)
        options = "-p", folder, "-c", "nginx.conf", "-e", "error.log"
        self.nginx = subprocess.Popen([shutil.which("nginx", path=PATH), *options])

    def get(self, url=None, **headers):
        headers["Authorization"] = f"Bearer {self.token}"
        url = f"{url or self.url}/api/state"
        return httpx.get(url, headers=headers, verify=self.trust, trust_env=False, timeout=20)

    def stream(self, host, origin=None):
        return connect(
            f"wss://{host}/api/stream",
            sock=socket.create_connection(("127.0.0.1", self.port), 20),
            ssl=self.trust,
            server_hostname=NAME,
            origin=origin,
            additional_headers={"Authorization": f"Bearer {self.token}"},
        )


@pytest.fixture
def site(machine, tmp_path):
    needs("nginx")
    site = Site(tmp_path, machine("server").serve("--public-host", NAME))
    try:
        eventually((tmp_path / "nginx.pid").exists)
        yield site
    finally:
        site.nginx.terminate()
        site.nginx.wait(20)


def test_reports_streams_and_errands_pass_through_nginx(site, machine, tmp_path):
    laptop = machine("laptop")
    laptop.connect(site.url, site.token, "--ca", site.authority.file)
    laptop.begin("watch")
    laptop.asks("make release")
    eventually(lambda: "make release" in laptop.said(), what=laptop.said)

    # Only the relay, over its own WebSocket, can say why the message waits.
    said = laptop.run("say", f"@{laptop.agents()[0]['name']}", "Hello")
    assert "ending" in said.stdout + said.stderr
    eventually(lambda: any(m.get("why") for m in laptop.json("status")["rooms"][0]["members"]))
    assert site.token not in (tmp_path / "access.log").read_text()


def test_the_largest_batch_that_a_relay_sends_is_let_through(site):
    asks = Request("r", RequestKind.PLAN, "x" * limits.REQUEST_BODY_BYTES)
    batch = [Report(agent=Who(str(n)), status=Status.BLOCKED, request=asks) for n in range(7)]
    with Hub(site.url, site.token, 30, ca=str(site.authority.file)) as hub:
        hub.send(batch)
        assert len(hub.state().agents) == 7


def test_host_origin_and_clear_text_are_still_checked(site):
    assert site.get(Host=NAME, Origin=f"https://{NAME}").status_code == 200
    with site.stream(NAME, f"https://{NAME}") as stream:
        assert "snapshot" in stream.recv(20)

    assert "Host" in site.get(Host="rebound.example").json()["error"]
    assert "Origin" in site.get(Host=NAME, Origin=f"http://{NAME}").json()["error"]
    assert "clear text" in site.get(f"http://127.0.0.1:{site.plain_port}").json()["error"]
    for host, origin in [("rebound.example", None), (NAME, "https://page.example")]:
        with pytest.raises(InvalidStatus, match="403"):
            site.stream(host, origin)


def test_a_hub_that_is_away_behind_its_proxy_is_named_and_nothing_is_lost(site, machine):
    laptop, port = machine("laptop"), site.server.url.rpartition(":")[2]
    laptop.connect(site.url, site.token, "--ca", site.authority.file)
    site.server.stop()
    laptop.asks("make release")
    assert "its proxy cannot reach it" in laptop.run("status", code=1).stderr

    site.server.serve("--public-host", NAME, "--port", port)
    laptop.agent_that(lambda agent: "make release" in agent["reason"])
