"""What the room commands share: who is calling, and how a board is printed."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
import msgspec

from agentfloor.connection import open_hub
from agentfloor.output import print_json
from ingest_client.rooms import RoomClient
from presence.finding import find_own_agent
from presence.room import Room
from relay.home import Home
from relay.whoami import calling_agent, inside_an_agent

as_option = click.option(
    "--as", "name", metavar="NAME", help="A name that you hold in the room. Default: your own."
)


@contextmanager
def rooms_as(name: str | None, for_agent: str | None = None) -> Iterator[RoomClient]:
    """In an agent's shell the caller is that agent, and otherwise the token's owner."""
    home = Home.find()
    with open_hub(home) as hub:
        agent = calling_agent(home)
        deskless = agent is None and inside_an_agent(home)
        if for_agent is not None:
            if agent or deskless:
                raise click.ClickException("This is an agent's shell. Only a person has --agent.")
            state = hub.state()
            agent = find_own_agent(state.agents, for_agent, state.acts_as).id
        yield hub.rooms(agent, name=name, deskless=deskless)


def print_board(room: Room, as_json: bool, text: str) -> None:
    if as_json:
        floor = {"turns": room.floor.turns, "next": room.floor.speaker, "paused": room.floor.paused}
        print_json({"room": room.name, **msgspec.to_builtins(room.board), **floor})
    else:
        click.echo(text)
