import os

import click

from agentfloor.connection import open_hub
from presence.agent import Status
from presence.secrets import mask
from relay.checkout import project_and_branch
from relay.home import Home
from relay.machine import machine_name


@click.command("report")
@click.option("--id", "agent_id", required=True, help="Any id of your own; the same one each time.")
@click.option(
    "--status", required=True, type=click.Choice([s.value for s in Status], case_sensitive=False)
)
@click.option("--name", default="", help="Default: one from the office's pool.")
@click.option("--task", default="", help="What it is doing.")
@click.option("--reason", default="", help="Why it is blocked or failed. Default: the task.")
@click.option("--role", default="General")
@click.option("--project", help="Default: the current repository or folder.")
def command(
    agent_id: str, status: str, name: str, task: str, reason: str, role: str, project: str | None
) -> None:
    """Report presence from a script or CI job. Each report replaces the one before."""
    here, branch = project_and_branch(os.getcwd()) if project is None else (project, "")
    with open_hub(Home.find()) as hub:
        hub.report(
            agent_id,
            status,
            name=name,
            role=role,
            task=mask(task),
            detail=mask(reason),
            project=here,
            branch=branch,
            machine=machine_name(),
        )
