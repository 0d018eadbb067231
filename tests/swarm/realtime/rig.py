"""A gateway on loopback, between a test's client and an upstream that the test scripts."""

import asyncio
import json
import threading
from contextlib import closing, contextmanager, suppress
from queue import Queue

from websockets import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from swarm.max import Max
from swarm.realtime.gateway import Gateway
from swarm.realtime.upstream import Upstream
from tests.swarm.voice.rig import Engine

TOKEN, KEY = "gateway-token", "upstream-key"
WAIT = 10


class Model:
    """The upstream. It sets up each session by itself, and then does as it is told."""

    def __init__(self):
        self.session = {"type": "realtime"}
        self.refusals = []
        self.may_start = threading.Event()
        self.may_start.set()
        self.requests, self.configured = [], None
        self.hung_up = threading.Event()
        self._received = Queue()
        self._server = serve(self._serve, "127.0.0.1", 0, process_request=self._admit)
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/realtime?model=m"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self.may_start.set()
        self._server.shutdown()

    def sends(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def next(self):
        return self._received.get(timeout=WAIT)

    def calls(self, name, call_id, shape="arguments", **arguments):
        call = {"name": name, "call_id": call_id, "arguments": json.dumps(arguments)}
        if shape == "arguments":
            self.sends("response.function_call_arguments.done", **call)
        else:
            self.sends("response.output_item.done", item={"type": "function_call", **call})

    def uses(self, name, call_id, **arguments):
        """A whole response with one call, and the follow-up. Returns the call's output."""
        self.sends("response.created")
        self.calls(name, call_id, **arguments)
        self.sends("response.done", response={"status": "completed"})
        output = json.loads(self.next()["item"]["output"])
        assert self.next()["type"] == "response.create"
        self.sends("response.done", response={"status": "completed"})
        return output

    def hears(self, item, words):
        self.sends("input_audio_buffer.committed", item_id=item)
        self.transcribes(item, words)

    def transcribes(self, item, words):
        done = "conversation.item.input_audio_transcription.completed"
        self.sends(done, item_id=item, transcript=words)

    def _admit(self, connection, request):
        self.requests.append(request)
        return connection.respond(self.refusals.pop(0), "no") if self.refusals else None

    def _serve(self, connection):
        self.connection = connection
        with suppress(ConnectionClosed):
            self.may_start.wait()
            self.sends("session.created", session=self.session)
            self.configured = json.loads(connection.recv())
            self.sends("session.updated", session=self.configured["session"])
            for message in connection:
                self._received.put(json.loads(message))
        self.hung_up.set()


class Client:
    def __init__(self, connection, model):
        self.connection, self._model = connection, model

    def sends(self, type, **fields):
        self.connection.send(json.dumps({"type": type, **fields}))

    def types(self, text):
        content = [{"type": "input_text", "text": text}]
        item = {"type": "message", "role": "user", "content": content}
        self.sends("conversation.item.create", item=item)

    def next(self):
        return json.loads(self.connection.recv(WAIT))

    def until(self, kind):
        events = [self.next()]
        while events[-1]["type"] != kind:
            events.append(self.next())
        return events

    def settle(self):
        """Returns what has reached the upstream, once all that either side sent is dealt with."""
        self._model.sends("mark")
        self.seen = self.until("mark")[:-1]
        self.sends("input_audio_buffer.clear")
        arrived = iter(self._model.next, {"type": "input_audio_buffer.clear"})
        return list(arrived)


class Rig:
    def __init__(self, model, url=None):
        self.model, self.engine = model, Engine("dark-mode")
        upstream = Upstream(url or model.url, KEY, back_off=(0.05, 0.05))
        gateway = Gateway(
            upstream, lambda: Max(self.engine), TOKEN, lambda *_: None, lambda _: None
        )
        self._loop = asyncio.new_event_loop()
        self._server = self._loop.run_until_complete(gateway.start(0))
        self.address = self._server.sockets[0].getsockname()
        self.base = f"ws://127.0.0.1:{self.address[1]}/v1"
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self):
        self._loop.call_soon_threadsafe(self._server.close)
        self._thread.join(WAIT)

    def connect(self, path="/realtime", token=TOKEN, **options):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        options = {"additional_headers": headers, "proxy": None, "max_queue": None} | options
        return connect(self.base + path, **options)

    @contextmanager
    def client(self):
        with self.connect() as connection:
            yield Client(connection, self.model)

    def _run(self):
        with closing(self._loop):
            self._loop.run_until_complete(self._server.wait_closed())


@contextmanager
def gateway():
    with closing(Model()) as model, closing(Rig(model)) as rig:
        yield rig
