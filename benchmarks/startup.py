"""Launch to first frame, and to live agents: `python -m benchmarks.startup`. Needs Xvfb.

Every launch is a new process; a cold one must also start the background process. The system's
file cache and Python's bytecode are warm.
"""

from statistics import median

from benchmarks.window_rig import AGENTS, Rig, rig

LAUNCHES = 7


def launch(bench: Rig) -> tuple[float, float]:
    """Seconds to the first frame, and to the first that holds every agent."""
    with bench.office() as office:
        frames = office.frames()
        first = next(frames)
        live = first if first.agents == AGENTS else next(f for f in frames if f.agents == AGENTS)
    return first.at - office.launched, live.at - office.launched


def main() -> None:
    with rig() as bench:
        launch(bench)
        for name, cold in (("Cold launch", True), ("Hub already running", False)):
            times = []
            for _ in range(LAUNCHES):
                if cold:
                    bench.scratch.stop()
                times.append(launch(bench))
            columns = zip(*times, strict=True)
            goals = ("first frame", 0.6), (f"{AGENTS} live agents", 1.3)
            for (what, goal), seconds in zip(goals, columns, strict=True):
                print(
                    f"{f'{name}, to {what}':42} median {median(seconds):.2f} s (goal {goal})"
                    f"   best {min(seconds):.2f}, worst {max(seconds):.2f}"
                )


if __name__ == "__main__":
    main()
