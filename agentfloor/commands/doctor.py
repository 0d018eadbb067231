import sys

import click
from msgspec.structs import replace

from agentfloor.output import columns, json_option, print_json
from presence.wording import visible
from relay.home import Home

_COLOURS = {"ok": "green", "note": "yellow", "fault": "red"}


@click.command("doctor")
@json_option
def command(as_json: bool) -> None:
    """Check the set-up and say what to fix. It starts and changes nothing.

    It exits 1 if it finds a fault; with --json it exits 0 and the findings say so.
    """
    from agentfloor.checkup import check_up

    findings = [replace(one, text=visible(one.text)) for one in check_up(Home.find())]
    if as_json:
        print_json(findings)
        return
    table = columns([(one.level, one.subject, one.text) for one in findings])
    for finding, line in zip(findings, table, strict=True):
        level = finding.level
        click.echo(click.style(level, _COLOURS[level]) + line.removeprefix(level))
    sys.exit(any(finding.level == "fault" for finding in findings))
