"""The six tools, carried out."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from msgspec import Struct
from msgspec.structs import replace

from ingest_client.client import Hub
from ingest_client.rooms import RoomClient
from presence import limits
from presence.errors import AgentfloorError, InvalidInput
from presence.milestones import pull_requests_in
from presence.room import EVERYONE, Room
from presence.stream import Snapshot
from presence.wording import cut, listed, one_line, so_many
from relay.home import Home
from relay.whoami import calling_agent, inside_an_agent
from swarm.engine import progress
from swarm.engine.finding import described, find_room, live_on, name_for, name_meant, open_rooms
from swarm.engine.pages import address_of
from swarm.engine.projects import Project, Projects
from swarm.routing.details import project_in, topic_of
from swarm.routing.mentions import rooms_called
from swarm.routing.sentence import Sentence
from swarm.settings import SwarmSettings
from swarm.tools import (
    AddAgents,
    Call,
    CheckProgress,
    CloseRoom,
    MessageRoom,
    OpenRoom,
    OpenUrl,
    Outcome,
    Scene,
    SpawnRoom,
)

if TYPE_CHECKING:
    from swarm.engine.staffing import Plan, Staffing

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_QUOTED_CHARS = 120


class Ports(Struct, frozen=True, kw_only=True):
    """What the engine is handed from outside."""

    # The hub, started if need be; and whether there is one to ask without starting it.
    connect: Callable[[], Hub]
    hub_is_up: Callable[[], bool]
    staffing: Callable[[], "Staffing"]
    # Returns whether a browser took the address.
    browse: Callable[[str], bool]


class _Spawn(Struct, frozen=True):
    room: str
    mission: str
    project: Project
    # None: the topic is live, and is steered.
    plan: "Plan | None"


class Engine:
    def __init__(
        self, home: Home, settings: SwarmSettings, projects: Projects, ports: Ports
    ) -> None:
        self._home, self._settings, self._projects, self._ports = home, settings, projects, ports

    @cached_property
    def _staffing(self) -> "Staffing":
        return self._ports.staffing()

    def scene(self) -> Scene:
        rooms: tuple[OpenRoom, ...] = ()
        with suppress(AgentfloorError, OSError):
            if self._ports.hub_is_up():
                rooms = described(self._state())
        return Scene(rooms, self._projects.aliases)

    def question_before(self, call: Call) -> str | None:
        if not isinstance(call, SpawnRoom | AddAgents | CloseRoom):
            return None
        state = self._state()
        if isinstance(call, CloseRoom):
            name = self._name_of_any(call.room, state)
            if running := self._staffing.terminals.running(name):
                return f"Close {name} and end {so_many(running, 'agent')}?"
            return f"Close {name}?"
        if isinstance(call, AddAgents):
            room = find_room(call.room, state)
            plan = self._plan_more(room, call.count)
            return f"Add {so_many(plan.count, f'{plan.cli.title} agent')} to {room.name}?"
        spawn = self._plan_spawn(call, state)
        mission = cut(one_line(spawn.mission), _QUOTED_CHARS)
        if spawn.plan is None:
            return f"{spawn.room} is already at work. Pass “{mission}” on to it?"
        staff = so_many(spawn.plan.count, f"{spawn.plan.cli.title} agent")
        return f"Start {staff} on “{mission}” in {spawn.project.name}?"

    def run(self, call: Call) -> Outcome:
        if isinstance(call, OpenUrl):
            return self._open(call.url)
        if isinstance(call, CheckProgress):
            return self._progress(call.room)
        if isinstance(call, MessageRoom):
            name = find_room(call.room, self._state()).name
            with self._ports.connect() as hub:
                return self._tell(hub, name, call.message)
        with self._ports.connect() as hub, self._staffing.crews.locked():
            state = self._state()
            match call:
                case SpawnRoom():
                    return self._spawn(hub, state, call)
                case AddAgents():
                    room = find_room(call.room, state)
                    return self._start(hub, room, self._plan_more(room, call.count))
                case CloseRoom():
                    return self._close(hub, state, call.room)

    def room_meant(self, words: str) -> str:
        """The name of the room that closing or tiling `words` would be done to."""
        return self._name_of_any(words, self._state())

    def tile(self, name: str) -> list[str]:
        """Puts a room's terminals side by side. Returns the command that shows them."""
        name = self.room_meant(name)
        if not self._staffing.terminals.panes(name):
            raise InvalidInput(f"No agent of {name} was started on this machine and still runs.")
        return self._staffing.terminals.tile(name)

    def _state(self) -> Snapshot:
        with self._ports.connect() as hub:
            return hub.state(brief=True)

    def _progress(self, words: str) -> Outcome:
        state = self._state()
        rooms = open_rooms(state)
        if words.casefold() in ("", "all") and not any(room.name == words for room in rooms):
            return progress.report(rooms, state, whole_office=True)
        return progress.report([find_room(words, state)], state, whole_office=False)

    def _plan_spawn(self, call: SpawnRoom, state: Snapshot) -> _Spawn:
        mission = call.mission.strip()
        if not 0 < len(mission) <= limits.MISSION_CHARS or _NOT_TEXT.search(mission):
            raise InvalidInput(f"A mission is 1 to {limits.MISSION_CHARS} characters of text.")
        said = Sentence.of(mission)
        hint, naming = project_in(said, self._projects.aliases)
        # Words in a mission that only look like a project's name are not an error.
        hint = call.project or (hint if hint in self._projects.all else "")
        project = self._projects.find(hint)
        name = name_for(call.room or topic_of(said, naming), mission)
        live = live_on(name, state)
        crew = self._staffing.crews.get(live) if live else None
        if hint and crew and Path(crew.folder) != project.folder:
            # The same topic in another project is other work.
            name = name_for(f"{name} {project.name}", mission)
            live = live_on(name, state)
        if live:
            return _Spawn(live, mission, project, None)
        count = call.count or self._settings.agents
        plan = self._staffing.plan(count, call.cli, project.folder, self._settings.worktrees)
        return _Spawn(name, mission, project, plan)

    def _plan_more(self, room: Room, count: int | None) -> "Plan":
        """Like those who are there."""
        if not room.board.mission:
            raise InvalidInput(
                f"{room.name} has no mission to give them. "
                f"Pin one: agentfloor board {room.name} --mission TEXT"
            )
        if crew := self._staffing.crews.get(room.name):
            return self._staffing.plan(count or 1, crew.cli, Path(crew.folder), crew.worktrees)
        folder = self._projects.find("").folder
        return self._staffing.plan(count or 1, "", folder, self._settings.worktrees)

    def _spawn(self, hub: Hub, state: Snapshot, call: SpawnRoom) -> Outcome:
        spawn = self._plan_spawn(call, state)
        if spawn.plan is None:
            told = self._tell(hub, spawn.room, f"New direction: {spawn.mission}")
            say = f"{spawn.room} is already at work, so I passed that on and started nobody."
            return replace(told, say=say)
        rooms = self._as_caller(hub)
        if any(room.name == spawn.room for room in open_rooms(state)):
            rooms.join(spawn.room)
            room = rooms.plan(spawn.room, spawn.mission).room
        else:
            room = rooms.open(spawn.room, spawn.mission).room
        return self._start(hub, room, spawn.plan)

    def _start(self, hub: Hub, room: Room, plan: "Plan") -> Outcome:
        names, notes = self._staffing.start(hub, room, plan)
        say = f"{listed(names)} {'is' if len(names) == 1 else 'are'} on the way to {room.name}."
        if missing := plan.count - len(names):
            say += f" {so_many(missing, 'agent')} did not start."
        return Outcome(say=say, details=tuple(notes), room=room.name, agents=tuple(names))

    def _tell(self, hub: Hub, name: str, text: str) -> Outcome:
        rooms = self._as_caller(hub)
        if rooms.is_agent:
            rooms.join(name)
        said = rooms.say(name, text, EVERYONE, wait=limits.DELIVERY_WAIT)
        say = f"Told {name}." if said.delivered and not said.pending else f"Posted in {name}."
        if said.pending:
            say += f" It is still waiting for {listed(list(said.pending))}."
        waiting = (f"{who}: {why}" for who, why in said.pending.items())
        return Outcome(say=say, details=tuple(waiting), room=name, agents=tuple(said.delivered))

    def _close(self, hub: Hub, state: Snapshot, words: str) -> Outcome:
        name = self._name_of_any(words, state)
        room = next((one for one in open_rooms(state) if one.name == name), None)
        if room:
            self._as_caller(hub).close(name)
        crew = self._staffing.crews.get(name)
        ours = {hand.id for hand in crew.hands} if crew else set()
        others = (
            [a.name for a in progress.agents_in(room, state) if a.id not in ours] if room else []
        )
        ended, kept = self._staffing.end(hub, name)
        say = f"Closed {name}" + (f" and ended {listed(ended)}." if ended else ".")
        if kept:
            say += f" Kept {so_many(len(kept), 'worktree')} with work that is not merged."
        if others:
            say += f" {one_line(listed(others))} joined by other means and will go on running."
        return Outcome(say=say, details=tuple(kept), room=name, agents=tuple(ended))

    def _name_of_any(self, words: str, state: Snapshot) -> str:
        """A room that was closed by other means may have left its agents running."""
        rooms = {name: OpenRoom(name) for name in self._staffing.crews.names()}
        return name_meant(words, list((rooms | {r.name: r for r in described(state)}).values()))

    def _open(self, words: str) -> Outcome:
        url = address_of(words, self._projects, lambda: self._last_pull_request(words))
        if not self._ports.browse(url):
            raise AgentfloorError(f"No browser could be started. The address is {url}")
        return Outcome(say=f"Opened {urlsplit(url).hostname}.", details=(url,), url=url)

    def _last_pull_request(self, words: str) -> str | None:
        state = self._state()
        topic = [word for word in Sentence.of(words).texts if word not in ("pr", "latest")]
        named = rooms_called(topic, described(state))
        rooms = [room for room in open_rooms(state) if room.name in named or not named]
        with self._ports.connect() as hub:
            said = [one for room in rooms for one in hub.rooms().earlier(room.name).messages]
        links = [
            link
            for one in sorted(said, key=lambda one: one.at)
            for link in pull_requests_in(one.text)
        ]
        noted = [link for room in rooms for link in progress.pull_requests_of(room)]
        return next(reversed(noted + links), None)

    def _as_caller(self, hub: Hub) -> RoomClient:
        """An agent that runs these commands does not get to speak as its owner."""
        agent = calling_agent(self._home)
        if agent is None and inside_an_agent(self._home):
            return hub.rooms(name="Max", deskless=True)
        return hub.rooms(agent)
