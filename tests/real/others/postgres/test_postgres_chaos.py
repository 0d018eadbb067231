"""Two hubs, three relays and five viewers, while things break under load."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count

import msgspec
import pytest

from hub.sealing import load_sealer
from ingest_client import Hub
from ingest_client.address import Address
from ingest_client.errors import HubUnreachable
from presence.consent import Consent
from presence.report import Report
from relay.home import Home
from relay.installers import place_hook
from relay.relay import Relay
from tests.hub.clocked_store import Store
from tests.rig.balancer import Balancer
from tests.rig.hub import token_for
from tests.rig.postgres import PASSWORD
from tests.rig.stand_in import StandIn
from tests.rig.viewer import Viewer
from tests.rig.waiting import eventually

PATIENCE = 90


class Laptop:
    """A real relay behind its own line to the hubs, and a session that fires real hooks."""

    def __init__(self, folder, owner, ports):
        self.home, self.owner, self.prompts = Home(folder / owner), owner, []
        self.home.create()
        place_hook(self.home, ["false"])
        self.line, self.token = Balancer(ports), token_for(Home.find(), owner=owner)
        self._process = subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=-1)
        self.session = StandIn(self.home, self.home.root)
        self.session.variables = {"CLAUDE_PID": str(self._process.pid)}
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def _relay(self):
        sealer = load_sealer(self.home.key, self.home.relay_database)
        relay = Relay(self.home, Address(self.line.url, self.token), sealer, Consent(self.owner))
        relay.run(self._stop, lambda: None)

    def take_a_turn(self):
        self.session.is_prompted(prompt := f"hush-task {len(self.prompts)}")
        self.session.fires("Stop")
        self.prompts.append(prompt)

    def close(self):
        self._stop.set()
        self.line.close()
        self._thread.join(20)
        self._process.kill()
        self._process.communicate()
        self.session.close()


@pytest.fixture
def acknowledged(monkeypatch):
    """The id and revision of each report that a hub has said it stored."""
    reports, send = [], Hub.send

    def noting(hub, batch, **options):
        send(hub, batch, **options)
        sent = msgspec.json.decode(msgspec.json.encode(batch), type=list[Report])
        reports.extend((one.agent.id, one.revision) for one in sent)

    monkeypatch.setattr(Hub, "send", noting)
    return reports


@contextmanager
def over_and_over(*jobs):
    stop = threading.Event()

    def repeat(job):
        while not stop.wait(0.02):
            job()

    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(repeat, job) for job in jobs]
        try:
            yield
        finally:
            stop.set()
    for one in running:
        one.result()


def test_nothing_acknowledged_is_lost_and_all_viewers_agree(
    hub_process, cluster, acknowledged, store_files, tmp_path
):
    first, second = hubs = [hub_process(), hub_process()]
    ports, token = [one.ready().port for one in hubs], token_for(Home.find())
    with ExitStack() as stack:

        def kept(thing):
            return stack.enter_context(closing(thing))

        laptops = [kept(Laptop(tmp_path, owner, ports)) for owner in ("ann", "ben", "cat")]
        balancer = kept(Balancer(ports))
        viewers = [kept(Viewer(balancer.url, token)) for _ in range(5)]
        client, said, revisions = kept(Hub(balancer.url, token, 30)), [], count()
        client.rooms().open("shop")

        def talk():
            with suppress(HubUnreachable):
                client.rooms().say("shop", text := f"hush-line {len(said)}", id=text)
                said.append(text)

        def report():
            with suppress(HubUnreachable):
                number = next(revisions)
                client.report(f"job{number % 50}", "working", task="hush-job", revision=number)

        def progress(*of):
            """Returns once each kind of work has got further, and been seen to."""
            marks = len(said) + 5, len(acknowledged) + 20, [len(one.prompts) + 2 for one in of]
            eventually(lambda: len(said) > marks[0] and len(acknowledged) > marks[1], PATIENCE)
            for one, mark in zip(of, marks[2], strict=True):
                eventually(lambda one=one, mark=mark: len(one.prompts) > mark, PATIENCE)

        with over_and_over(talk, report, *(one.take_a_turn for one in laptops)):
            eventually(lambda: all(viewer.replica.synced for viewer in viewers), PATIENCE)
            progress(*laptops)
            first.kill()
            progress(*laptops)
            first.start()
            first.ready()
            with laptops[0].line.cut():
                progress(*laptops)
                cluster.stop(crash=True)
                eventually(lambda: first.health() == second.health() == 503, PATIENCE)
                cluster.start()
                progress(*laptops)
            first.ready()
            second.kill()
            progress(*laptops)
            second.start()

        for one in laptops:
            own = kept(Hub(balancer.url, one.token, 30))
            last = one.owner, one.prompts[-1], "done", None
            eventually(lambda own=own, last=last: last in standing(own), PATIENCE)
        direct = [kept(Hub(one.ready().url, token, 30)) for one in hubs]
        eventually(
            lambda: all(viewer.shows(one.state()) for viewer in viewers for one in direct), PATIENCE
        )
        assert all(viewer.losses for viewer in viewers)

        trail = [row.agent for row in Store().space.ledger.trail(None, 10**6)]
        assert set(acknowledged) <= {(agent.id, agent.revision) for agent in trail}
        for one in laptops:
            tasks = [agent.task for agent in reversed(trail) if agent.owner == one.owner]
            assert list(dict.fromkeys(filter(None, tasks))) == one.prompts
        stored = [message.text for message in client.rooms().read("shop", since=0).messages]
        # The last may have been stored with its reply lost.
        assert stored[: len(said)] == said and len(stored) <= len(said) + 1

    assert not any(b"hush-" in path.read_bytes() for path in store_files())
    for secret in ("hush-", PASSWORD, token, "Traceback"):
        assert secret not in first.said() + second.said()


def standing(client):
    return [(one.owner, one.task, one.status, one.lost_since) for one in client.state().agents]
