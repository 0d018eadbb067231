"""Presence and rooms as MCP tools, for agents that have no hooks or no shell."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from msgspec.structs import replace

from ingest_client.client import Hub
from ingest_client.rooms import RoomClient
from presence import limits
from presence.agent import Status
from presence.errors import AgentfloorError
from presence.report import Report, Who
from presence.room import EVERYONE, NOBODY
from presence.room_wording import board_text, progress_of, said_text, transcript_text
from presence.secrets import mask
from relay.checkout import project_and_branch
from relay.home import Home
from relay.machine import machine_name
from relay.whoami import calling_agent

_INSTRUCTIONS = (
    "Rooms are shared with other agents and with people. Look at the board, claim a slice before "
    "you work on it, and finish it when it is done. Do not send thanks or acknowledgements."
)
# Clients give up on a tool after about a minute.
_LONGEST_WAIT = 50.0
_AUDIENCES = {"all": EVERYONE, "none": NOBODY, None: None}


class Tools:
    """An agent that the relay knows speaks as itself. Any other gets a desk while this runs."""

    def __init__(self, home: Home, open_hub: Callable[[], Hub], name: str) -> None:
        self._home, self._open_hub = home, open_hub
        project, branch = project_and_branch(os.getcwd())
        self._own = Report(
            agent=Who(f"mcp:{os.urandom(6).hex()}", name, source="mcp"),
            status=Status.WORKING,
            project=project,
            branch=branch,
            machine=machine_name(),
            unreachable="it uses MCP, and must call read",
        )
        self._seated = False
        self._revisions = count()

    def report(
        self,
        status: Literal["working", "blocked", "failed", "done", "idle"],
        task: str = "",
        reason: str = "",
    ) -> str:
        """Show people what you are doing. Give a reason when you are blocked or have failed."""
        task = mask(task) or self._own.task
        self._own = replace(self._own, status=Status(status), task=task, detail=mask(reason))
        with self._rooms():
            return f"Shown as {status}." if self._seated else "Your hooks already report for you."

    def say(
        self, room: str, text: str, to: list[str] | Literal["all", "none"] | None = None
    ) -> str:
        """Post in a room, which joins it. `to`: members' names, who get the whole text; "all";
        or "none", to wake nobody. Without it, everyone is woken with a one-line preview."""
        audience = ",".join(to) or None if isinstance(to, list) else _AUDIENCES[to]
        with self._rooms() as rooms:
            return said_text(rooms.say(room, text, audience, wait=limits.DELIVERY_WAIT))

    def read(self, room: str, everything: bool = False, wait_seconds: float = 0) -> str:
        """What others said in a room since you last read it. The first read joins the room and
        gives all of it. Waits up to `wait_seconds` (at most 50) if there is nothing yet."""
        with self._rooms() as rooms:
            since = 0 if everything else None
            found = rooms.read(room, since)
            if found.reader is None and (known := rooms.get(room)).open and not known.mirror:
                rooms.join(room)
                found = rooms.read(room, 0)
            if not found.messages and wait_seconds > 0:
                found = rooms.wait(room, since, min(wait_seconds, _LONGEST_WAIT))
            rooms.mark_read(found)
            return transcript_text(found)

    def claim(self, room: str, slice: str) -> str:
        """Take a slice of a room's work, adding it if it is new. Fails if another holds it."""
        with self._rooms() as rooms:
            return board_text(rooms.claim(room, slice).room)

    def finish(self, room: str, slice: str, note: str = "") -> str:
        """Mark a slice that you hold as finished. `note` says where the result is."""
        with self._rooms() as rooms:
            return progress_of(rooms.finish(room, slice, note).room.board)

    def board(self, room: str) -> str:
        """A room's mission, members and slices, who holds each, and what is finished."""
        with self._rooms() as rooms:
            return board_text(rooms.get(room))

    def leave(self) -> None:
        if self._seated:
            with suppress(AgentfloorError), self._open_hub() as hub:
                self._send(hub, replace(self._own, status=Status.GONE))

    def _send(self, hub: Hub, report: Report) -> None:
        hub.send([replace(report, revision=next(self._revisions))])

    @contextmanager
    def _rooms(self) -> Iterator[RoomClient]:
        try:
            with self._open_hub() as hub:
                agent = None if self._seated else calling_agent(self._home)
                if agent is None:
                    # With every call, since the office cannot watch this agent's process.
                    self._send(hub, self._own)
                    agent, self._seated = self._own.agent.id, True
                yield hub.rooms(agent)
        except AgentfloorError as error:
            raise ToolError(str(error)) from error


def serve(home: Home, open_hub: Callable[[], Hub], name: str) -> None:
    tools = Tools(home, open_hub, name)
    server = MCPServer("agentfloor", instructions=_INSTRUCTIONS, log_level="WARNING")
    for tool in (tools.report, tools.say, tools.read, tools.claim, tools.finish, tools.board):
        server.add_tool(tool, structured_output=False)

    def leave_and_exit(*_: object) -> None:
        # A thread of the SDK's is blocked on standard input, and would hold up a normal exit.
        tools.leave()
        os._exit(0)

    for ending in (signal.SIGTERM, signal.SIGINT):
        signal.signal(ending, leave_and_exit)
    server.run()
    tools.leave()
