import http.client
import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.rig.waiting import eventually

SENDERS, EACH = 50, 200


def test_with_a_hub_killed_midway_no_message_is_lost_or_doubled_and_all_see_one_order(product):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    product.home.settings.write_text(f"[hub]\nport = {port}\n")
    headers = {"Authorization": f"Bearer {product.start().token}"}
    hub, deadline = product.hub(), time.monotonic() + 120
    for number in range(SENDERS):
        hub.rooms(name=f"s{number}").open("busy")

    def send_all(name):
        """Plain HTTP, which is lighter than the client. Returns the numbers that the hub gave."""
        numbers = {}
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as link:
            while len(numbers) < EACH and time.monotonic() < deadline:
                text = f"{name} {len(numbers)}"
                body = {"room": "busy", "voice": {"name": name}, "text": text, "id": text}
                try:
                    link.request("POST", "/api/rooms/say", json.dumps(body), headers)
                    numbers[text] = json.load(link.getresponse())["message"]["seq"]
                except (OSError, http.client.HTTPException):
                    link.close()
                    time.sleep(0.1)
        return numbers

    with hub, ThreadPoolExecutor(SENDERS) as pool:
        sending = [pool.submit(send_all, f"s{number}") for number in range(SENDERS)]
        eventually(lambda: hub.rooms().get("busy").last > SENDERS * EACH // 3, 90)
        product.kill()
        assert not all(one.done() for one in sending)
        product.start()
        told = [one.result() for one in sending]
        stored = hub.rooms().read("busy", since=0).messages

    assert [one.seq for one in stored] == list(range(1, SENDERS * EACH + 1))
    assert {one.text: one.seq for one in stored} == {t: n for s in told for t, n in s.items()}
    assert all(list(numbers.values()) == sorted(numbers.values()) for numbers in told)
