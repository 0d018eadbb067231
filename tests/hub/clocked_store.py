import asyncio
from datetime import datetime

from agentfloor.local_store import open_database
from hub.spaces import Spaces, TrailCap
from presence.agent import Status
from presence.report import Report, Who
from relay.home import Home


class Store:
    """A space with a clock that the test moves."""

    def __init__(self):
        self.home, self.now = Home.find(), datetime(2027, 1, 4, 23).timestamp()
        self.reopen()

    def reopen(self):
        self.database = open_database(self.home)
        self.spaces = Spaces(self.database, lambda: self.now)
        self.space = self.spaces["default"]

    def tell(self, id_, status, after=0, **fields):
        self.now += after
        report = Report(agent=Who(id_), status=Status(status), watched=True, **fields)
        self.write(lambda office, now: office.report("me", [report], now))
        return self.now

    def write(self, write):
        async def stored():
            await self.space.write(write)

        asyncio.run(stored())

    def tidy(self, **cap):
        asyncio.run(self.spaces.tidy(TrailCap(**cap)))

    def past(self, at):
        return {agent.id: agent.status for agent in self.space.ledger.past(at, self.now).agents}

    @property
    def rows(self):
        return [(row.agent.id, row.agent.status) for row in self.space.ledger.trail(None, 10**6)]
