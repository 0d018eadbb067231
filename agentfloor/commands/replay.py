from typing import BinaryIO

import click

from agentfloor.output import json_option, print_json
from presence.errors import InvalidInput
from relay.adapters import ADAPTERS
from relay.replay import replay


@click.command("replay")
@click.argument("trace", type=click.File("rb"))
@click.option("--source", required=True, type=click.Choice(list(ADAPTERS)), help="Whose hooks.")
@json_option
def command(trace: BinaryIO, source: str, as_json: bool) -> None:
    """Run TRACE, a file of JSON lines with `t` and `payload`, through the adapter and the rules.

    For each line with a payload it prints the status of the newest top-level agent, and how many
    agents are blocked. With --json, that is one JSON object a line.
    """
    try:
        steps = replay(trace.read(), ADAPTERS[source])
    except InvalidInput as error:
        raise InvalidInput(f"{trace.name}, {error}") from None
    for step in steps:
        if as_json:
            print_json(step)
        else:
            click.echo(f"line {step.line:<4} {step.status:8} blocked: {step.blocked}")
