"""Starts agents in a room, and ends them."""

import os
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ingest_client.client import Hub
from presence.errors import AgentfloorError, InvalidInput
from presence.report import Report
from presence.room import Room
from presence.wording import so_many
from relay.checkout import project_and_branch
from relay.home import Home
from swarm.engine import usher, worktrees
from swarm.engine.brief import brief
from swarm.engine.clis import AGENT_VARIABLE, Cli
from swarm.engine.crews import Crew, Crews, Hand, folder_of
from swarm.engine.terminals import Terminals
from swarm.engine.worktrees import Repository
from swarm.settings import SwarmSettings


class Plan(Struct, frozen=True):
    """Checked, and ready to be carried out."""

    count: int
    cli: Cli
    folder: Path
    # None: they share the folder.
    repository: Repository | None


class Staffing:
    def __init__(
        self,
        home: Home,
        settings: SwarmSettings,
        place_hooks: Callable[[], None],
        usher_command: Sequence[str],
    ) -> None:
        """`usher_command` runs an `Usher` for the reports on its standard input."""
        self._home, self._settings = home, settings
        self._place_hooks, self._usher_command = place_hooks, usher_command
        self._folder = folder_of(home)
        self.terminals, self.crews = Terminals(self._folder), Crews(self._folder)

    def plan(self, count: int, cli: str, folder: Path, in_worktrees: bool) -> Plan:
        self.terminals.check()
        running, cap = self.terminals.running(), self._settings.max_agents
        if running + count > cap:
            raise InvalidInput(
                f"That would make {so_many(running + count, 'agent')}, and the cap is {cap}. "
                "Ask for fewer, close a room, or raise max_agents under [swarm] in the settings."
            )
        commands = {str(name): command for name, command in self._settings.commands.items()}
        chosen = Cli(self._home, cli or self._settings.cli or "", commands)
        return Plan(count, chosen, folder, Repository(folder) if in_worktrees else None)

    def start(self, hub: Hub, room: Room, plan: Plan) -> tuple[list[str], list[str]]:
        """Returns the names of those who were started, and lines for the user."""
        cli, mission = plan.cli, room.board.mission
        sessions = dict(cli.new_agent() for _ in range(plan.count))
        project = project_and_branch(str(plan.folder))[0]
        reports = {id_: usher.arriving(id_, cli.name, mission, project) for id_ in sessions}
        hub.send(list(reports.values()))
        started: dict[str, Report] = {}
        notes, failures = [], []
        try:
            names = {id_: str(hub.rooms(id_).join(room.name).name) for id_ in sessions}
            team = [*(m.name for m in room.members if m.agent and not m.away), *names.values()]
            self._place_hooks()
            for id_, name in names.items():
                try:
                    hand = self._place(room.name, plan, id_, name)
                    others = [one for one in team if one != name]
                    prompt = brief(room.name, mission, hand, others, cli.by_mcp)
                    command, variables = cli.launch(
                        self._home, self._folder, sessions[id_], hand, prompt
                    )
                    self.terminals.start(
                        room.name, id_, name, command, Path(hand.folder), variables
                    )
                except (AgentfloorError, OSError) as error:
                    failures.append(f"{name} did not start: {error}")
                    hub.send([usher.failed(reports.pop(id_), str(error))])
                    continue
                started[id_] = reports.pop(id_)
                notes.append(f"{name}: {hand.folder}")
        finally:
            self._send_usher(list(started.values()))
            if reports:
                hub.send([usher.farewell(id_, cli.name) for id_ in reports])
        if not started:
            raise AgentfloorError(failures[0])
        if plan.repository and plan.repository.has_changes():
            notes.append(f"They start from the last commit, without the changes in {plan.folder}.")
        return [names[id_] for id_ in started], [*failures, *notes, *cli.obstacles()]

    def end(self, hub: Hub, room: str) -> tuple[list[str], list[str]]:
        """Returns the names of those who were ended, and a line for each worktree that was kept."""
        from swarm.engine.ending import end

        crew, panes = self.crews.get(room), self.terminals.panes(room)
        hands = crew.hands if crew else ()
        running = {pane.agent: pane.pid for pane in panes if not pane.dead}
        # First, or the usher would take their ending for a failed start.
        hub.mark_seen([hand.id for hand in hands])
        hub.send([usher.farewell(hand.id, hand.id.partition(":")[0]) for hand in hands])
        end(
            running.values(),
            {hand.id: hand.worktree.path if hand.worktree else hand.folder for hand in hands},
        )
        for pane in panes:
            self.terminals.close(pane)
        kept = [
            f"Kept {hand.worktree.path} (branch {hand.worktree.branch}): {why}"
            for hand in hands
            if hand.worktree and (why := worktrees.remove_if_safe(hand.worktree))
        ]
        self.crews.drop(room)
        return [hand.name for hand in hands if hand.id in running], kept

    def _place(self, room: str, plan: Plan, id_: str, name: str) -> Hand:
        """It is written down first, so that closing the room finds whatever was made."""
        repository = plan.repository
        tree = repository.name_worktree(room, name) if repository else None
        folder = Path(tree.path) / repository.inside if tree and repository else plan.folder
        hand, before = Hand(id_, name, str(folder), tree), self.crews.get(room)
        crew = Crew(room, plan.cli.name, str(plan.folder), bool(repository))
        self.crews.put(replace(crew, hands=(*(before.hands if before else ()), hand)))
        if tree:
            worktrees.add(tree)
        return hand

    def _send_usher(self, reports: list[Report]) -> None:
        if not reports:
            return
        process = subprocess.Popen(
            self._usher_command,
            cwd=self._home.root,
            env={**os.environ, AGENT_VARIABLE: "", "AGENTFLOOR_HOME": str(self._home.root)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert process.stdin
        with process.stdin:
            process.stdin.write(msgspec.json.encode(reports))
