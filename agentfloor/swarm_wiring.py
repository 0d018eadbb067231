"""Puts the room engine and Max together from the settings."""

import os
import sys
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from agentfloor import background_control
from agentfloor.connection import hub_is_up, open_hub
from agentfloor.output import print_json
from agentfloor.settings import Settings, load_settings
from presence.wording import visible
from relay.home import Home
from swarm.engine.engine import Engine, Ports
from swarm.engine.projects import Projects
from swarm.tools import Call, Outcome

if TYPE_CHECKING:
    from swarm.engine.staffing import Staffing
    from swarm.max import Max


def make_max(home: Home) -> "Max":
    """Quick: the hub is first reached when Max hears something. Raises on bad settings."""
    from swarm.max import Max

    settings, model = load_settings(home), None
    if settings.max.model_url:
        from swarm.routing.model import KEY_VARIABLE, Model

        key = os.environ.get(KEY_VARIABLE, "").strip()
        model = Model(settings.max.model_url, settings.max.model, key)
    return Max(make_engine(home, settings), model)


def make_engine(home: Home, settings: Settings) -> Engine:
    def staffing() -> "Staffing":
        from relay.installers import place_hook
        from swarm.engine.staffing import Staffing

        home.create()
        usher = [sys.executable, "-P", "-m", "agentfloor.ushering"]
        launcher = background_control.launch_command()
        return Staffing(home, settings.swarm, lambda: place_hook(home, launcher), usher)

    ports = Ports(
        connect=lambda: open_hub(home),
        hub_is_up=lambda: hub_is_up(home),
        staffing=staffing,
        browse=_browse,
    )
    return Engine(home, settings.swarm, Projects(settings.projects, settings.swarm.project), ports)


def run_tool(call: Call, as_json: bool, worktrees: bool | None = None) -> None:
    """For the plain commands, which are their own confirmation."""
    home = Home.find()
    settings = load_settings(home)
    if worktrees is not None:
        settings = replace(settings, swarm=replace(settings.swarm, worktrees=worktrees))
    outcome = make_engine(home, settings).run(call)
    if as_json:
        print_json(outcome)
    else:
        print_outcome(outcome)


def print_outcome(outcome: Outcome) -> None:
    click.echo(visible("\n".join([outcome.say, *outcome.details])))


def _browse(url: str) -> bool:
    import webbrowser

    return webbrowser.open(url)
