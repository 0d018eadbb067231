"""Every command, view and route at each crowd size, on a fresh store and after a million events.

Prints Markdown tables of median milliseconds. `python -m benchmarks.scale 5 50` takes those sizes.
"""

import sys
import time
from collections import defaultdict

from benchmarks import crowd, scale_commands, scale_routes, scale_views
from benchmarks.spawn import make_project
from benchmarks.window_rig import rig

SIZES = (5, 50, 1000, 5000)
HISTORY, PAST_AGENTS = 1_000_000, 4000
RUNS, LAUNCHES = 5, 3

# By table and row: a figure for each size on a fresh store, then for each with history.
Tables = dict[str, dict[str, list[float]]]


def measure(history: int, sizes: list[int], tables: Tables) -> None:
    with rig() as screen:
        place = screen.scratch
        place.stop()
        settings = place.home.settings.read_text()
        place.home.settings.write_text(settings.replace("[hub]", "[hub]\ntrail_megabytes = 4096"))
        project = make_project(place)
        with place.hub() as hub:
            for _ in range(history // PAST_AGENTS):
                crowd.seat(hub, "past", PAST_AGENTS)
        earlier = time.time()
        for size in sizes:
            with place.hub() as hub:
                crowd.send_home(hub)
                crowd.seat(hub, "live", size)
                figures = {
                    "Command": scale_commands.measure(place, hub, project, RUNS),
                    "Route": scale_routes.measure(hub, earlier, RUNS),
                }
                crowd.seat(hub, "live", size)
            figures["View"] = scale_views.measure(screen, size, LAUNCHES)
            for title, rows in figures.items():
                for name, milliseconds in rows.items():
                    tables[title][name].append(milliseconds)


def show(title: str, rows: dict[str, list[float]], sizes: list[int]) -> None:
    floor = rows.get(scale_commands.FLOOR)
    heads = [title, *(f"{size:,} agents" for size in sizes), *["Worst ratio"] * bool(floor)]
    print(f"\n| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for name, times in rows.items():
        pairs = zip(times[: len(sizes)], times[len(sizes) :], strict=True)
        cells = [" / ".join(f"{ms:.1f}" if ms < 10 else f"{ms:.0f}" for ms in two) for two in pairs]
        if floor:
            cells.append(f"{max(ms / least for ms, least in zip(times, floor, strict=True)):.2f}")
        print(f"| `{name}` | {' | '.join(cells)} |")


def main() -> None:
    sizes = [int(size) for size in sys.argv[1:] or SIZES]
    tables: Tables = defaultdict(lambda: defaultdict(list))
    for history in (0, HISTORY):
        measure(history, sizes, tables)
    print("Each cell: a fresh store / a million events.")
    for title, rows in tables.items():
        show(title, rows, sizes)


if __name__ == "__main__":
    main()
