import sys

import click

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

    findings = list(check_up(Home.find()))
    if as_json:
        print_json(findings)
        return
    table = columns([(one.level, one.subject, visible(one.text)) for one in findings])
    for finding, line in zip(findings, table, strict=True):
        click.echo(
            line.replace(finding.level, click.style(finding.level, _COLOURS[finding.level]), 1)
        )
    sys.exit(any(finding.level == "fault" for finding in findings))
