"""Whatever lies between a client and its hub, the client ends in an error of our own."""

import os
import socket
import ssl
import threading

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from hub.server import listen
from ingest_client import Hub, HubUnreachable
from ingest_client.address import Address
from ingest_client.connection import open_socket
from tests.rig.team import Authority

# The header of a TLS record of 100 bytes.
START_OF_A_RECORD = b"\x17\x03\x03\x00\x64"


def test_a_network_that_dies_in_the_middle_of_a_tls_record_is_noticed(tmp_path):
    authority, noticed = Authority(tmp_path, "127.0.0.1"), threading.Event()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(authority.certificate, authority.key)

    def die(connection):
        with connection.protocol_mutex:  # So that it answers no ping.
            os.write(connection.socket.fileno(), START_OF_A_RECORD)
            noticed.wait(10)

    def follow(address):
        with open_socket(address, "/", 0.5) as stream, pytest.raises(ConnectionClosed):
            stream.recv()
        noticed.set()

    with serve(die, "127.0.0.1", 0, ssl=tls) as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        url = f"https://127.0.0.1:{hub.socket.getsockname()[1]}"
        address = Address(url, "af_token", ca=str(authority.file))
        threading.Thread(target=follow, args=[address], daemon=True).start()

        assert noticed.wait(8)


def test_a_reply_that_a_proxy_has_garbled_counts_as_none(monkeypatch):
    def garble(*_):
        return httpx.Response(200, headers={"Content-Encoding": "gzip"}, content=[b"not gzip"])

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", garble)

    with Hub("http://127.0.0.1:1", "af_token") as hub, pytest.raises(HubUnreachable):
        hub.state()


def test_without_uvloop_as_on_windows_a_reply_is_not_held_back_for_an_acknowledgement():
    with (
        listen("127.0.0.1", 0) as door,
        socket.create_connection(door.getsockname()),
        door.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
