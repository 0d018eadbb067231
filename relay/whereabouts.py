"""The relay's index of live agents, for commands that must not wait for it. Ids only, no text."""

import msgspec
from msgspec import Struct

from presence.terminal import Terminal
from relay.files import write_privately
from relay.home import Home
from relay.hook import pid_namespace


class Whereabouts(Struct, frozen=True, kw_only=True):
    agent: str
    # The CLI's ids for its conversations.
    sessions: tuple[str, ...] = ()
    pid: int | None = None
    started: float | None = None
    # The process that runs its commands, where other agents share that.
    daemon: int | None = None
    terminal: Terminal = Terminal()


class Index(Struct, frozen=True):
    agents: list[Whereabouts] = []
    pid_namespace: str = ""


def read_index(home: Home) -> Index:
    try:
        return msgspec.json.decode(home.index.read_bytes(), type=Index)
    except (OSError, msgspec.DecodeError):
        return Index()


def write_index(home: Home, agents: list[Whereabouts]) -> None:
    write_privately(home.index, msgspec.json.encode(Index(agents, pid_namespace())))
