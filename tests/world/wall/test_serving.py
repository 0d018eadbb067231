"""The wall in a browser."""

import io
import json
import threading
from contextlib import contextmanager

import httpx
import pygame
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from presence.agent import Status
from presence.errors import AgentfloorError
from presence.stream import Change
from tests.world.floor.scenes import agent, rgb
from tests.world.wall.walls import Wall
from world.wall import server
from world.wall.broadcast import Broadcast
from world.wall.server import WallServer

SIZE = (960, 540)
GOOD = "let-me-look"


class Served:
    def __init__(self):
        self.wall = Wall([agent(), agent(1)], size=SIZE, reduced_motion=True)
        self.tokens, self.hub_is_up = {GOOD}, True
        self.broadcast = Broadcast(self.wall.stage, SIZE)
        self.server = WallServer(self.broadcast, self.may_view, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self.server.port}"

    def may_view(self, token):
        if not self.hub_is_up:
            raise AgentfloorError("no hub")
        return token in self.tokens

    def report(self, *agents):
        self.wall.feed.send(Change(self.wall.stage.replica.seq + 1, list(agents)))

    @contextmanager
    def viewer(self, token=GOOD, **options):
        with connect(f"ws://{self.address}/frames", proxy=None, max_size=None, **options) as socket:
            socket.send(token)
            yield socket

    def get(self, path="/", **headers):
        return httpx.get(f"http://{self.address}{path}", headers=headers, trust_env=False)


@pytest.fixture
def served():
    served = Served()
    drawing = threading.Thread(target=served.broadcast.run)
    drawing.start()
    served.server.start()
    yield served
    served.server.close()
    drawing.join()


def paint(socket, canvas):
    """As the page does. Returns how many pixels came."""
    where = json.loads(socket.recv(10))
    sheet = pygame.image.load(io.BytesIO(socket.recv(10)))
    canvas.blits((sheet, patch[4:], patch[:4]) for patch in where["patches"])
    socket.send("painted")
    return sum(patch[2] * patch[3] for patch in where["patches"])


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.recv(10)
    return closed.value.rcvd.code


def test_a_viewer_gets_the_whole_wall_then_only_what_changes(served):
    canvas, blocked = pygame.Surface(SIZE), agent(1, Status.BLOCKED)
    with served.viewer() as socket:
        assert paint(socket, canvas) == SIZE[0] * SIZE[1]
        with pytest.raises(TimeoutError):
            socket.recv(0.4)

        served.report(blocked)
        assert paint(socket, canvas) < SIZE[0] * SIZE[1] / 2

    window = Wall([agent(), blocked], size=SIZE, reduced_motion=True)
    assert rgb(canvas) == rgb(window.surface)


def test_a_viewer_that_stalls_holds_up_nobody_and_is_sent_no_backlog(served):
    canvas = pygame.Surface(SIZE)
    with served.viewer() as stalled, served.viewer() as lively:
        stalled.recv(10), stalled.recv(10)
        paint(lively, canvas)
        for status in (Status.BLOCKED, Status.FAILED, Status.DONE):
            served.report(agent(1, status))
            paint(lively, canvas)

        with pytest.raises(TimeoutError):
            stalled.recv(0.1)


def test_a_wrong_token_gets_no_picture(served):
    with served.viewer("guess") as socket:
        assert closed_with(socket) == 1008


def test_a_token_that_cannot_be_checked_gets_no_picture_but_may_try_again(served):
    served.hub_is_up = False
    with served.viewer() as socket:
        assert closed_with(socket) == 1013


def test_a_token_that_is_withdrawn_stops_the_stream(served, monkeypatch):
    monkeypatch.setattr(server, "RECHECK_SECONDS", 0)
    with served.viewer() as socket:
        paint(socket, pygame.Surface(SIZE))
        served.tokens.clear()
        served.report(agent(1, Status.BLOCKED))

        assert closed_with(socket) == 1008


def test_the_page_holds_no_data_and_sends_no_referer(served):
    page = served.get()

    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page.headers["Referrer-Policy"] == "no-referrer"
    assert "Ada" not in page.text
    assert served.get("/anything").status_code == 404


def test_other_sites_are_refused(served):
    assert served.get(Host="evil.example").status_code == 403
    with pytest.raises(InvalidStatus, match="403"), served.viewer(origin="http://evil.example"):
        pass


def test_a_taken_port_is_a_clear_error(served):
    with pytest.raises(AgentfloorError, match="Choose another --host or --port"):
        WallServer(served.broadcast, served.may_view, "127.0.0.1", served.server.port)
