"""What `doctor` looks at."""

import os
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import Literal

from msgspec import Struct

from agentfloor.background_control import find_running
from agentfloor.connection import open_hub
from agentfloor.hook_setup import INSTALLERS
from agentfloor.settings import load_settings
from agentfloor.team import load_team
from hub.sealing import load_sealer
from ingest_client.client import Hub
from presence.access import Scope
from presence.agent import Agent, Status
from presence.errors import AgentfloorError
from presence.wording import duration, one_line
from relay.home import Home
from relay.installers.installer import Installer
from relay.machine import machine_name
from relay.spool import Spool, stamp_of
from relay.store import Notes, RelayStore

# A running relay folds an event well within this.
_STUCK_SECONDS = 10


class Finding(Struct, frozen=True):
    level: Literal["ok", "note", "fault"]
    subject: str
    text: str


def check_up(home: Home) -> Iterator[Finding]:
    yield Finding("ok", "Files", str(home.root))
    try:
        load_settings(home)
        state = "" if home.settings.exists() else " (none, so the defaults hold)"
        yield Finding("ok", "Settings", f"{home.settings}{state}")
    except AgentfloorError as error:
        yield Finding("fault", "Settings", str(error))
    yield from _hub(home)
    yield from _spool(home)
    notes = Notes()
    try:
        if home.relay_database.exists():
            sealer = load_sealer(home.key, home.relay_database)
            with closing(RelayStore(home.relay_database, sealer)) as store:
                notes = store.notes()
    except (AgentfloorError, sqlite3.Error) as error:
        yield Finding("fault", "Store", str(error))
    for source, installer in INSTALLERS.items():
        yield from _cli(home, source, installer, notes.last_hook.get(source))


def _hub(home: Home) -> Iterator[Finding]:
    is_named = bool(os.environ.get("AGENTFLOOR_URL"))
    try:
        if team := None if is_named else load_team(home):
            yield Finding("ok", "Team", f"Connected to {team.in_words}.")
            yield from (Finding("ok", "Team", terms) for terms in team.terms_in_words)
        if not (is_named or find_running(home) or (team and not team.reports)):
            wakes = "your next command" if home.stopped.exists() else "the next hook or command"
            text = f"Not running. It starts with {wakes}. Its log: {home.log}"
            yield Finding("note", "Relay" if team else "Hub", text)
            if not team:
                return
        with Hub.at(team.address) if team else open_hub(home) as hub:
            if hub.whoami().scope is Scope.REPORT:
                yield Finding("ok", "Hub", f"{hub.address.url} takes this machine's reports.")
                return
            state = hub.state()
    except AgentfloorError as error:
        yield Finding("fault", "Hub", str(error))
        return
    yield Finding("ok", "Hub", f"{hub.address.url}, agents in the office: {len(state.agents)}")
    agents = [agent for agent in state.agents if agent.owner == state.acts_as]
    if unhooked := [one_line(agent.name) for agent in agents if agent.unhooked]:
        yield Finding(
            "note", "Agents", f"Seen without hooks, so in less detail: {', '.join(unhooked)}"
        )
    yield from _waking(agents)


def _waking(agents: list[Agent]) -> Iterator[Finding]:
    here = machine_name()
    held = {(here, source): one.why_messages_wait() for source, one in INSTALLERS.items()}
    by_obstacle = defaultdict[str, list[str]](list)
    for agent in agents:
        if agent.parent is None and agent.status is not Status.GONE:
            obstacle = agent.unreachable or held.get((agent.machine, agent.source)) or ""
            by_obstacle[obstacle].append(agent.name)
    for obstacle, names in sorted(by_obstacle.items()):
        who = one_line(", ".join(sorted(names)))
        if obstacle:
            yield Finding("note", "Messages", f"A message cannot wake {who}: {one_line(obstacle)}.")
        else:
            yield Finding("ok", "Messages", f"A message can wake: {who}")


def _spool(home: Home) -> Iterator[Finding]:
    names = Spool(home.spool).names() if home.spool.is_dir() else []
    if names and (waited := time.time() - stamp_of(names[0])) > _STUCK_SECONDS:
        text = f"Events waiting: {len(names)}, the oldest for {duration(waited)}."
        if find_running(home):
            yield Finding("fault", "Spool", f"{text} The relay is stuck; see {home.log}")
        else:
            yield Finding("note", "Spool", text)


def _cli(
    home: Home, source: str, installer: Installer, last_hook: float | None
) -> Iterator[Finding]:
    title = installer.title
    if why_not := installer.why_unsupported():
        if installer.is_installed():
            yield Finding("fault", title, f"{why_not} Run: agentfloor hooks uninstall {source}")
        else:
            yield Finding("note", title, why_not)
        return
    if not installer.is_installed():
        if installer.is_found():
            yield Finding("note", title, f"No hooks. Run: agentfloor hooks install {source}")
        else:
            yield Finding("ok", title, "Not found on this machine.")
        return
    for problem in installer.problems(home):
        yield Finding("fault", title, problem)
    where = f"Hooks are in {installer.hooks_file()}."
    if last_hook is None:
        yield Finding("note", title, f"{where} No event yet. {installer.next_step}")
        return
    heard = f"{where} Last event {duration(time.time() - last_hook)} ago"
    if last_hook < installer.hooks_file().stat().st_mtime:
        yield Finding("note", title, f"{heard}, before that file changed. {installer.next_step}")
    else:
        yield Finding("ok", title, f"{heard}.")
