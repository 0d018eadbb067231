"""Moves this machine from one hub to another: its own, or a team's."""

from contextlib import closing, suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from agentfloor import background_control
from agentfloor.team import Team, load_team, team_file
from ingest_client.client import Hub
from ingest_client.errors import HubError
from presence.errors import AgentfloorError
from relay.files import write_privately
from relay.home import Home
from relay.machine import machine_name


def saved_team(home: Home) -> Team | None:
    """As `load_team`, but a damaged file is about to be replaced, and so is no error."""
    with suppress(AgentfloorError):
        return load_team(home)
    return None


def check_movable(home: Home) -> None:
    running = background_control.find_running(home)
    if running and running.foreground:
        raise AgentfloorError(
            "A hub is running here in the foreground. End it first, or start it with an "
            "AGENTFLOOR_HOME of its own."
        )


def move_to(home: Home, team: Team | None) -> str:
    """None is this machine's own hub. Returns what could not be tidied, if anything."""
    old, was_own = saved_team(home), not team_file(home).exists()
    # First, or the relay would seat again those who are withdrawn.
    was_running = background_control.stop(home)
    try:
        trouble = ""
        if was_own:
            _leave_own_hub(home)
        elif old and old.reports and not (team and _is_same_place(old, team)):
            trouble = _leave(old)
        _save(home, team)
        # Another command may have started it meanwhile, for the old hub.
        background_control.stop(home)
    finally:
        home.stopped.unlink(missing_ok=True)
    if team.reports if team else was_running:
        background_control.ensure_running(home)
    return trouble


def _is_same_place(old: Team, new: Team) -> bool:
    return (old.address.url, old.grant) == (new.address.url, new.grant)


def _leave_own_hub(home: Home) -> None:
    from agentfloor.administering import change_office
    from agentfloor.local_store import own_grant
    from hub.sealing import load_sealer
    from hub.sqlite_store import SqliteDatabase

    if home.database.exists():
        sealer = load_sealer(home.key, home.database)
        with closing(SqliteDatabase(home.database, lambda _: sealer)) as store:
            own = own_grant(home, store)
            machine = own.owner, machine_name()
            change_office(store, own.space, lambda office, now: office.withdraw(machine, now))


def _leave(team: Team) -> str:
    try:
        with Hub.at(team.address) as hub:
            hub.withdraw(machine_name())
    except HubError as error:
        return f"{team.address.url} was not told, and may still list this machine's agents. {error}"
    return ""


def _save(home: Home, team: Team | None) -> None:
    authority = home.root / "team-ca.pem"
    if team and team.address.ca:
        # A copy, since the file that was named is often a download.
        write_privately(authority, Path(team.address.ca).read_bytes())
        team = replace(team, address=replace(team.address, ca=str(authority)))
    else:
        authority.unlink(missing_ok=True)
    if team:
        write_privately(team_file(home), msgspec.json.encode(team))
    else:
        team_file(home).unlink(missing_ok=True)
