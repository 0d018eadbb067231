"""Report sent to frame presented, and the office's CPU at rest, with 50 agents at 1920x1080:
`python -m benchmarks.report_to_frame`. Needs Xvfb.

Each report blocks an agent or sets it working again, so the floor, the queue and the counts all
change. The time runs from before the HTTP request until the X server has taken the frame.
"""

import time
from random import Random
from statistics import median, quantiles

from benchmarks.scratch import cpu_seconds
from benchmarks.window_rig import AGENTS, Office, Rig, report, rig
from presence.agent import Status

REPORTS = 120
MEAN_GAP = 0.25
REST_SECONDS = 15
_BLOCKED_AT_ONCE = 3


def latencies(bench: Rig, office: Office) -> tuple[list[float], list[float]]:
    """Milliseconds until each report was on screen, and until the hub acknowledged it."""
    random, blocked, shown, acknowledged = Random(0), [], [], []
    with bench.scratch.hub() as hub:
        seq = hub.state().seq
        for _ in range(REPORTS):
            time.sleep(random.uniform(0.5, 1.5) * MEAN_GAP)
            if len(blocked) == _BLOCKED_AT_ONCE:
                change = report(blocked.pop(0), Status.WORKING)
            else:
                blocked.append(random.choice([n for n in range(AGENTS) if n not in blocked]))
                change = report(blocked[-1], Status.BLOCKED)
            sent = time.monotonic()
            hub.send([change])
            acknowledged.append((time.monotonic() - sent) * 1000)
            frame = next(frame for frame in office.frames() if frame.seq > seq)
            shown.append((frame.at - sent) * 1000)
            seq = frame.seq
    return shown, acknowledged


def cores_used(pids: list[int]) -> list[float]:
    def spent() -> list[float]:
        return list(map(cpu_seconds, pids))

    before = spent()
    time.sleep(REST_SECONDS)
    return [(end - start) / REST_SECONDS for start, end in zip(before, spent(), strict=True)]


def main() -> None:
    with rig() as bench, bench.office() as office:
        next(frame for frame in office.frames() if frame.agents == AGENTS)
        time.sleep(2)
        shown, acknowledged = latencies(bench, office)
        print(
            f"Report sent to frame presented   median {median(shown):.1f} ms (goal 8)"
            f"   95th percentile {quantiles(shown, n=20)[-1]:.1f}, worst {max(shown):.1f}"
        )
        print(f"  its request, until answered    median {median(acknowledged):.1f} ms")
        window, x_server = cores_used([office.process.pid, bench.x_server])
        print(f"The office at rest, animating    {window:.3f} cores; the X server {x_server:.3f}")


if __name__ == "__main__":
    main()
