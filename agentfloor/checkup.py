"""What `doctor` looks at."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Literal

from msgspec import Struct

from agentfloor.background_control import find_running
from agentfloor.connection import open_hub
from agentfloor.hook_setup import INSTALLERS
from agentfloor.settings import load_settings
from hub.sealing import load_sealer
from presence.agent import Agent, Status
from presence.errors import AgentfloorError
from presence.wording import duration, one_line
from relay.home import Home
from relay.installers.installer import Installer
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
    if not (os.environ.get("AGENTFLOOR_URL") or find_running(home)):
        wakes = "your next command" if home.stopped.exists() else "the next hook or command"
        yield Finding("note", "Hub", f"Not running. It starts with {wakes}. Its log: {home.log}")
        return
    try:
        with open_hub(home) as hub:
            state = hub.state()
    except AgentfloorError as error:
        yield Finding("fault", "Hub", str(error))
        return
    agents = state.agents
    yield Finding("ok", "Hub", f"{hub.address.url}, agents in the office: {len(agents)}")
    if unhooked := [one_line(agent.name) for agent in agents if agent.unhooked]:
        yield Finding(
            "note", "Agents", f"Seen without hooks, so in less detail: {', '.join(unhooked)}"
        )
    for agent in agents:
        is_own = agent.owner == state.acts_as and agent.parent is None
        if is_own and agent.status is not Status.GONE:
            yield _waking(agent)


def _waking(agent: Agent) -> Finding:
    subject = one_line(agent.name)
    if agent.unreachable:
        return Finding("note", subject, f"A message cannot wake it: {one_line(agent.unreachable)}.")
    return Finding("ok", subject, "A message can wake it.")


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
    else:
        yield Finding("ok", title, f"{where} Last event {duration(time.time() - last_hook)} ago.")
