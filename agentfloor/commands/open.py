import click

from agentfloor.output import json_option
from agentfloor.swarm_wiring import run_tool
from swarm.tools import OpenUrl


@click.command("open")
@click.argument("page", nargs=-1, required=True)
@json_option
def command(page: tuple[str, ...], as_json: bool) -> None:
    """Open PAGE in the browser: an http(s) address, a project, one of its pages, or "issue 12"."""
    run_tool(OpenUrl(" ".join(page)), as_json)
