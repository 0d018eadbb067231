import click

from agentfloor.connection import open_hub
from agentfloor.output import columns, json_option, print_json
from presence.history import DayTotal
from presence.selection import matches
from presence.wording import duration, one_line
from relay.home import Home


@click.command("stats")
@click.option(
    "--days",
    type=click.IntRange(1, 3660),
    default=7,
    show_default=True,
    help="How far back, today included.",
)
@click.option("--project", help="Only this project.")
@json_option
def command(days: int, project: str | None, as_json: bool) -> None:
    """Time that agents worked and waited for people, by project and day.

    Blocked is time at a prompt or question. Unseen is time that a result waited to be looked at.
    """
    with open_hub(Home.find()) as hub:
        totals = [total for total in hub.totals(days) if matches(project or "", total.project)]
    if as_json:
        print_json(totals)
    elif not totals:
        click.echo("Nothing recorded in that time.")
    else:
        sums = (sum(getattr(t, name) for t in totals) for name in ("worked", "blocked", "unseen"))
        rows = map(_cells, [*totals, DayTotal("Total", " ", *sums)])
        click.echo("\n".join(columns([("Day", "Project", "Worked", "Blocked", "Unseen"), *rows])))


def _cells(total: DayTotal) -> tuple[str, ...]:
    times = map(duration, (total.worked, total.blocked, total.unseen))
    return total.day, one_line(total.project or "(none)"), *times
