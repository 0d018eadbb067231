"""The list of agents as terminal lines, for `status` and `watch`."""

from collections.abc import Collection

import click

from agentfloor.output import columns
from presence.agent import Agent, Status
from presence.attention import needs_you
from presence.rows import Row, by_need, counts, row
from presence.wording import cut

NOBODY = "No agents. Start Claude Code, or try: agentfloor demo"
_COLOURS = {Status.BLOCKED: "yellow", Status.FAILED: "red", Status.DONE: "green"}


def headline(agents: Collection[Agent]) -> str:
    if not agents:
        return NOBODY
    waiting, tally = len(needs_you(agents)), counts(agents)
    lead = {0: "Nobody needs you", 1: "1 needs you"}.get(waiting, f"{waiting} need you")
    return f"{lead}: " + ", ".join(
        f"{tally[status]} {status}" for status in Status if tally[status]
    )


def rows_of(agents: Collection[Agent], now: float, most: int | None = None) -> list[Row]:
    return [row(agent, now) for agent in by_need(agents)[:most]]


def lines(rows: list[Row]) -> list[str]:
    """Coloured with ANSI codes, which `click.echo` leaves out of a pipe."""
    table = columns(
        [
            (
                "!" if one.needs_you else " ",
                cut(one.name, 24),
                one.state,
                one.wait,
                cut(one.place, 32),
                one.text,
            )
            for one in rows
        ]
    )
    return [
        click.style(line, fg=_COLOURS[one.status], bold=one.status is Status.BLOCKED)
        if one.needs_you
        else click.style(line, dim=one.status is not Status.WORKING)
        for one, line in zip(rows, table, strict=True)
    ]
