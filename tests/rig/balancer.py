"""A load balancer on loopback: each connection goes to the next hub that takes it."""

import socket
import threading
from contextlib import contextmanager, suppress
from itertools import cycle, islice


class Balancer:
    def __init__(self, ports):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._ports, self._turns, self._open, self._is_cut = ports, cycle(ports), set(), False
        threading.Thread(target=self._accept, daemon=True).start()

    @contextmanager
    def cut(self):
        self._is_cut = True
        _hang_up(*self._open)
        try:
            yield
        finally:
            self._is_cut = False

    def close(self):
        _hang_up(self._listener, *self._open)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                self._open.add(near)
                threading.Thread(target=self._serve, args=[near], daemon=True).start()

    def _serve(self, near):
        with near:
            for port in () if self._is_cut else islice(self._turns, len(self._ports)):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
                    back = threading.Thread(target=_copy, args=[far, near], daemon=True)
                    back.start()
                    _copy(near, far)
                    back.join(20)
                    break
        self._open.discard(near)


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    _hang_up(source, sink)


def _hang_up(*sockets):
    for one in sockets:
        with suppress(OSError):
            one.shutdown(socket.SHUT_RDWR)
