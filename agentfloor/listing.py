"""The list of agents as terminal lines, for `status` and `watch`."""

from collections.abc import Collection, Mapping
from functools import cache

import click

from agentfloor.output import columns
from presence.addressing import pending_in
from presence.agent import Agent, Status
from presence.attention import needs_you
from presence.room import Room
from presence.room_wording import last_line, progress_of, state_of
from presence.rows import Homes, Row, by_need, counts, row
from presence.selection import Selection
from presence.wording import cut, so_many

NOBODY = "No agents. Start Claude Code, or try: agentfloor demo"
_BY_NEED = (Status.BLOCKED, Status.FAILED, Status.DONE, Status.WORKING, Status.IDLE)
_COLOURS = {Status.BLOCKED: "yellow", Status.FAILED: "red", Status.DONE: "green"}


def headline(agents: Collection[Agent], selection: Selection) -> str:
    only = f" ({', '.join(selection.labels)})" if selection else ""
    if not agents:
        return f"No agents{only}." if selection else NOBODY
    waiting, tally = len(needs_you(agents)), counts(agents)
    lead = {0: "Nobody needs you", 1: "1 needs you"}.get(waiting, f"{waiting} need you")
    told = ", ".join(f"{tally[status]} {status}" for status in _BY_NEED if tally[status])
    return f"{lead}{only}. In all: {told}"


def rows_of(agents: Collection[Agent], now: float, most: int | None = None) -> list[Row]:
    homes = Homes.among(agents)
    return [row(agent, now, homes.of(agent)) for agent in by_need(agents)[:most]]


def lines(rows: list[Row]) -> list[str]:
    """Coloured with ANSI codes, which `click.echo` leaves out of a pipe."""
    has_homes = any(one.home for one in rows)
    table = columns(
        [
            (
                "!" if one.needs_you else " ",
                cut(one.name, 24),
                one.state,
                one.wait,
                *[cut(one.home, 40)] * has_homes,
                cut(one.place, 32),
                one.text,
            )
            for one in rows
        ]
    )
    return [_style(one.status, one.needs_you) % line for one, line in zip(rows, table, strict=True)]


@cache
def _style(status: Status, needs_you: bool) -> str:
    if needs_you:
        return click.style("%s", fg=_COLOURS[status], bold=status is Status.BLOCKED)
    return click.style("%s", dim=status is not Status.WORKING)


def room_lines(rooms: Collection[Room]) -> list[str]:
    return columns(
        [
            (
                room.name if room.direct else f"#{room.name}",
                state_of(room),
                so_many(len(room.members), "member"),
                progress_of(room.board),
                cut(last_line(room), 72),
            )
            for room in rooms
        ]
    )


def rooms_at_work(rooms: Collection[Room], agents: Mapping[str, Agent]) -> list[str]:
    """Each open room, with whatever holds it up. A line to one agent shows only if it waits."""
    shown = [one for one in rooms if one.open and (not one.direct or pending_in(one, agents))]
    found = [""] if shown else []
    for room, line in zip(shown, room_lines(shown), strict=True):
        notes = [f"Pending for {name}: {why}" for name, why in pending_in(room, agents).items()]
        found += [f"   {line}", *(f"     {note}" for note in (room.floor.paused, *notes) if note)]
    return found


def room_summary(room: Room) -> dict[str, object]:
    finished, slices = room.board.progress
    return {
        "name": room.name,
        "closed": not room.open,
        "readOnly": room.mirror is not None,
        "members": [member.name for member in room.members],
        "messages": room.last,
        "mission": room.board.mission,
        "finished": finished,
        "slices": slices,
        "paused": room.floor.paused,
    }
