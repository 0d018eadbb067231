"""Commands, routes and start-up at each crowd size, on a fresh store and after a million events.

Prints a Markdown table of median milliseconds.
"""

import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import median

from benchmarks.scratch import AGENTFLOOR, Scratch, median_milliseconds
from benchmarks.window_rig import Rig, rig
from ingest_client.client import Hub
from presence.agent import Activity, Status
from presence.limits import BATCH_REPORTS
from presence.report import Report, Who

SIZES = (5, 50, 1000, 5000)
HISTORY = 1_000_000
PAST_AGENTS = 4000
RUNS = 5
STATUSES = [Status.WORKING] * 14 + [Status.IDLE] * 3 + [Status.DONE] * 2 + [Status.BLOCKED]
WORDS = ["retry", "upload", "client", "cache", "日本語", "index", "flaky", "tests", "ошибка"]
COMMANDS = [
    "--help",
    "status",
    "status --json",
    "stats",
    "doctor",
    "report --id live-0 --status working",
    "rename live-0 Zero",
    "dismiss live-0",
    "room list",
    "say shop Hello",
    "read shop",
    "board shop",
    "claim shop api",
    "progress",
    "ask status",
    "token create --scope view",
    *(f"snapshot --view {view} FRAME" for view in ("walk", "wall", "compare")),
]
rng = random.Random(2027)


def report(agent_id: str, number: int, status: Status | None = None) -> Report:
    return Report(
        agent=Who(f"{agent_id}-{number}"),
        status=status or rng.choice(STATUSES),
        project=f"project-{number // 7}",
        task=" ".join(rng.choices(WORDS, k=8)),
        detail=" ".join(rng.choices(WORDS, k=3)),
        activity=rng.choice(list(Activity)),
        watched=True,
    )


def send(hub: Hub, reports: list[Report]) -> None:
    for start in range(0, len(reports), BATCH_REPORTS):
        hub.send(reports[start : start + BATCH_REPORTS])


def send_home(hub: Hub) -> None:
    present = hub.state().agents
    send(hub, [Report(agent=Who(one.id), status=Status.GONE, result=None) for one in present])


def routes(hub: Hub, earlier: float) -> Iterator[tuple[str, float]]:
    agent, rooms = hub.state().agents[0], hub.rooms()
    calls: dict[str, Callable[[], object]] = {
        "ingest": lambda: hub.send([report("live", 1)]),
        "state": hub.state,
        "stream, to its snapshot": lambda: next(hub.follow()),
        "trail of one": lambda: hub.trail(agent),
        "trail of all": hub.trail,
        "past": lambda: hub.past(earlier),
        "totals": lambda: hub.totals(7),
        "seen": lambda: hub.mark_seen([agent.id]),
        "rooms": rooms.all,
        "say": lambda: rooms.say("shop", "Hello"),
        "read": lambda: rooms.earlier("shop"),
        "claim": lambda: rooms.claim("shop", "api"),
    }
    for name, call in calls.items():
        yield f"Route: {name}", median_milliseconds(call, RUNS)


def commands(place: Scratch) -> Iterator[tuple[str, float]]:
    frame = str(place.folder / "frame.png")
    lines = [[*AGENTFLOOR, *command.replace("FRAME", frame).split()] for command in COMMANDS]
    times = place.race([[sys.executable, "-c", "import httpx, msgspec"], *lines], RUNS)
    names = (f"`{command.removesuffix(' FRAME')}`" for command in COMMANDS)
    return zip(["Importing httpx and msgspec", *names], times, strict=True)


def cold_launch(screen: Rig, size: int) -> tuple[str, float]:
    times = []
    for _ in range(3):
        screen.scratch.stop()
        with screen.office() as office:
            live = next(frame for frame in office.frames() if frame.agents >= size)
            times.append(1000 * (live.at - office.launched))
    return "Window and hub from cold, to live agents", median(times)


def measure(history: int, table: dict[str, list[float]]) -> None:
    with rig() as screen:
        place = screen.scratch
        place.stop()
        settings = place.home.settings.read_text()
        place.home.settings.write_text(settings.replace("[hub]", "[hub]\ntrail_megabytes = 4096"))
        with place.hub() as hub:
            for _ in range(history // PAST_AGENTS):
                send(hub, [report("past", number) for number in range(PAST_AGENTS)])
            earlier = time.time()
            send_home(hub)
            hub.rooms().open("shop", "Add a dark mode", ["api", "page"])
        for size in SIZES:
            with place.hub() as hub:
                send(hub, [report("live", number) for number in range(size)])
                figures = [*commands(place), *routes(hub, earlier)]
            for name, milliseconds in [*figures, cold_launch(screen, size)]:
                table[name].append(milliseconds)


def main() -> None:
    table: dict[str, list[float]] = defaultdict(list)
    for history in (0, HISTORY):
        measure(history, table)
    print("| Fresh store / a million events |", " | ".join(f"{n:,} agents" for n in SIZES), "|")
    print("|---" * (len(SIZES) + 1) + "|")
    for name, times in table.items():
        pairs = zip(times[: len(SIZES)], times[len(SIZES) :], strict=True)
        cells = (" / ".join(f"{ms:.1f}" if ms < 10 else f"{ms:.0f}" for ms in two) for two in pairs)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
