"""The process that speaks for newly spawned agents, whose reports are on its standard input."""

import sys

import msgspec

from agentfloor.connection import Locator, hub_is_up
from ingest_client.client import Hub
from presence.errors import AgentfloorError
from presence.report import Report
from relay.home import Home
from swarm.engine.crews import folder_of
from swarm.engine.terminals import Terminals
from swarm.engine.usher import Usher


def main() -> None:
    home = Home.find()
    locate = Locator(home)

    def connect() -> Hub:
        # It outlives its command, so it must not bring back what the user has stopped or deleted.
        if not hub_is_up(home):
            raise AgentfloorError("No hub is running.")
        return Hub.at(locate())

    reports = msgspec.json.decode(sys.stdin.buffer.read(), type=list[Report])
    Usher(home, Terminals(folder_of(home)), connect, reports).run()


if __name__ == "__main__":
    main()
