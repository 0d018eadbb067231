"""CPU and memory of a full-screen 1920x1080 wall on a real hub, under Xvfb.

`python -m benchmarks.wall`; it needs Xvfb, openbox and xdotool, and takes about two minutes.
"""

import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import psutil
from msgspec.structs import replace

from benchmarks.scratch import cpu_seconds
from benchmarks.window_rig import AGENTS, Rig, report, rig
from ingest_client.client import Hub
from presence.agent import Activity, Status

EVENTS_PER_SECOND = 4
SETTLE_SECONDS, MEASURE_SECONDS = 6, 25
# Of every 20 events, so that about a fifth of the agents come to need a person.
MIX = [Status.WORKING] * 15 + [Status.BLOCKED] * 2 + [Status.DONE] * 2 + [Status.IDLE]


@contextmanager
def running(made: Rig, *command: str) -> Iterator[psutil.Process]:
    with subprocess.Popen(command, env=made.env, stdout=subprocess.DEVNULL) as process:
        try:
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


def window_of(made: Rig, process: psutil.Process) -> str:
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid)]
    return subprocess.check_output(search, env=made.env, text=True, timeout=60).split()[0]


def send_events(hub: Hub, agents: int, seconds: float, dice: random.Random) -> None:
    began = time.monotonic()
    for event in range(1, int(seconds * EVENTS_PER_SECOND) + 1):
        sent = report(dice.randrange(agents), dice.choice(MIX))
        hub.send([replace(sent, activity=dice.choice(list(Activity)))])
        time.sleep(max(0, began + event / EVENTS_PER_SECOND - time.monotonic()))


def cores(processes: list[psutil.Process], hub: Hub, agents: int) -> list[float]:
    def spent() -> list[float]:
        return [cpu_seconds(process.pid) for process in processes]

    dice = random.Random(agents)
    send_events(hub, agents, SETTLE_SECONDS, dice)
    before, began = spent(), time.monotonic()
    send_events(hub, agents, MEASURE_SECONDS, dice)
    elapsed = time.monotonic() - began
    return [(after - start) / elapsed for start, after in zip(before, spent(), strict=True)]


def print_cpu(what: str, used: list[float], goal: str) -> None:
    wall, background, x_server = used
    print(
        f"CPU, {what:24} {wall + background:.3f} cores ({goal}): wall {wall:.3f}, "
        f"background {background:.3f}; the X server {x_server:.3f} more"
    )


def measure(agents: int, memory_goal: int) -> None:
    with rig() as made, made.scratch.hub() as hub, running(made, "openbox"):
        dice = random.Random(0)
        hub.send([report(number, dice.choice(MIX)) for number in range(agents)])
        background = made.scratch.start()
        with running(made, sys.executable, "-m", "agentfloor", "wall") as wall:
            window = window_of(made, wall)
            processes = [wall, psutil.Process(background.pid), psutil.Process(made.x_server)]
            goal = "goal 0.05" if agents == AGENTS else "no goal"
            print_cpu(f"{agents:,} agents", cores(processes, hub, agents), goal)
            ours, hubs, x_servers = (each.memory_full_info().pss / 1e6 for each in processes)
            print(
                f"PSS, {f'{agents:,} agents':24} {ours + hubs:.0f} MB (goal {memory_goal}): "
                f"wall {ours:.0f}, background {hubs:.0f}; the X server {x_servers:.0f} more"
            )
            if agents == AGENTS:
                minimise = ["xdotool", "windowminimize", "--sync", window]
                subprocess.run(minimise, env=made.env, check=True, timeout=60)
                print_cpu("minimised", cores(processes, hub, agents), "goal near zero")


def main() -> None:
    if not (shutil.which("openbox") and shutil.which("xdotool")):
        sys.exit("This benchmark needs openbox and xdotool.")
    measure(AGENTS, 150)
    measure(1000, 220)


if __name__ == "__main__":
    main()
