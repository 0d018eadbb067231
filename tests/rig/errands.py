"""A relay's end of the errand stream, played by the test."""

import threading
from queue import SimpleQueue

from ingest_client.address import Address
from ingest_client.errands import ErrandStream
from presence.errands import Receipt


class Runner:
    """`reply` gives the receipt for an errand as it arrives, or None for silence."""

    def __init__(self, url, token, machine="desk", reply=lambda errand: None):
        self.errands, self._reply = SimpleQueue(), reply
        self.stream = ErrandStream(lambda: Address(url, token), machine)
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        for errand in self.stream:
            self.errands.put(errand)
            if receipt := self._reply(errand):
                self.stream.acknowledge(receipt)

    def next(self):
        return self.errands.get(timeout=20)

    def close(self):
        self.stream.close()


def takes(errand):
    return Receipt(errand.id, True)
