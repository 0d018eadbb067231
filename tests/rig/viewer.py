"""A view with no window: the real subscription, and the copy of the state that it keeps."""

import threading

from ingest_client.address import Address
from ingest_client.subscription import Subscription
from presence.stream import Change, Lost, Replica, Snapshot


class Viewer:
    def __init__(self, url, token):
        self.replica, self.said, self.losses, self.snapshots = Replica(), [], [], 0
        self._subscription = Subscription(lambda: Address(url, token))
        threading.Thread(target=self._follow, daemon=True).start()

    def shows(self, state):
        copy = self.replica
        whole = {one.key: one for one in state.agents}, {one.name: one for one in state.rooms}
        return not copy.lost and (copy.seq, copy.agents, copy.rooms) == (state.seq, *whole)

    def close(self):
        self._subscription.close()

    def _follow(self):
        for update in self._subscription:
            self.snapshots += isinstance(update, Snapshot)
            if isinstance(update, Lost):
                self.losses.append(update.why)
            elif isinstance(update, Change):
                self.said += [message.text for message in update.messages]
            self.replica.apply(update)
