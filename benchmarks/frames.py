"""CPU per frame of the floor at 1920x1080, with no display: `python -m benchmarks.frames`."""

import random
import statistics
import time
from collections.abc import Callable, Iterator

from msgspec.structs import replace
from pygame import Rect, Surface

from agentfloor.demo import DemoFeed
from maps.loader import SHIPPED_OFFICE
from presence.agent import Activity, Agent, Status
from presence.stream import Replica, Update
from world.floor.view import FloorOptions, FloorView

SIZE = (1920, 1080)
FRAME = 1 / 60
FRAMES = 300


class Rig:
    def __init__(self, agents: int, *, player: bool, seated: int | None = None) -> None:
        feed, replica = DemoFeed(agents, 1), Replica()
        for news in feed.take(0):
            if isinstance(news, Update):
                replica.apply(news)
        self.everyone = sorted(replica.agents.values(), key=_by_seat)
        self.agents = {agent.key: agent for agent in self.everyone[:seated]}
        self.now, self.surface = feed.now(), Surface(SIZE)
        # By its path the map is read afresh, so no row gains from wings that an earlier one built.
        options = FloorOptions(map=SHIPPED_OFFICE, player=player, hour=12)
        self.view = FloorView(self.surface.get_rect(), options)
        self.view.show(self.agents, None, self.now, seated=True)
        self.frame()

    def frame(self, *changed: Agent, step: float = FRAME) -> float:
        """Milliseconds of CPU."""
        self.now += step
        self.agents.update({agent.key: agent for agent in changed})
        keys = [agent.key for agent in changed]
        began = time.thread_time()
        if changed:
            self.view.show(self.agents, keys, self.now)
        self.view.update(self.now)
        self.view.draw(self.surface)
        return (time.thread_time() - began) * 1000

    def on_screen(self) -> int:
        drawn = self.view.layout()["agents"]
        return len(self.view.rect.collidelistall([Rect(agent["rect"]) for agent in drawn]))


def _by_seat(agent: Agent) -> tuple[int, int]:
    return (agent.seat.pod, agent.seat.slot) if agent.seat else (1 << 30, 0)


def panning(agents: int, zoom_out: int) -> tuple[list[float], int]:
    """The player is carried along so that the camera moves every frame; four events a second."""
    rig = Rig(agents, player=True)
    view, events = rig.view, _events(rig)
    assert view.player
    view.zoom(-zoom_out)
    (x, y), step = view.office.bounds.center, max(1, round(2 / view.camera.lens.shrink))
    view.player.at = x, y
    for _ in range(60):
        rig.frame()
    times = []
    for frame in range(FRAMES):
        before, swing = view.camera.view, abs(frame % 40 - 20) - 9
        view.player.at = x + swing * step, y + swing * step
        times.append(rig.frame(next(events)) if frame % 15 == 0 else rig.frame())
        assert view.camera.view != before, "the camera did not move"
    return times, rig.on_screen()


def arrivals(player: bool, seated: int) -> list[float]:
    rig = Rig(seated + 200, player=player, seated=seated)
    for _ in range(60):
        rig.frame()
    return [rig.frame(*rig.everyone[seated:]), *(rig.frame() for _ in range(13 * 60))]


def one_change(agents: int) -> list[float]:
    rig = Rig(agents, player=False)
    events = _events(rig)
    for _ in range(60):
        rig.frame()
    return [rig.frame(next(events), step=0) for _ in range(FRAMES)]


def _events(rig: Rig) -> Iterator[Agent]:
    """Mostly a change of tool; one in five blocks an agent, or frees the last one blocked."""
    dice = random.Random(0)
    working = [agent for agent in rig.agents.values() if agent.status is Status.WORKING]
    while True:
        for _ in range(8):
            yield replace(dice.choice(working), activity=dice.choice(list(Activity)))
        agent = dice.choice(working)
        yield replace(agent, status=Status.BLOCKED, since=rig.now, reason="Bash: npm run deploy")
        yield agent


def _row(
    what: str, times: list[float], figure: Callable[[list[float]], float], goal: float
) -> None:
    print(
        f"{what:58} {figure.__name__:4} {figure(times):5.2f} ms (goal {goal:g})"
        f"   median {statistics.median(times):.2f}, worst {max(times):.1f}"
    )


def main() -> None:
    mean = statistics.mean
    for view, seated in (("walking", 12), ("wall", 12), ("wall", 800)):
        _row(f"200 join {seated} at once, {view}", arrivals(view == "walking", seated), max, 33)
    for agents, zoom_out, lens, goal in (
        (1000, 0, "3x", 5),
        (1000, 2, "1x", 5),
        (1300, 3, "1/2", 5),
        (5000, 0, "3x", 16.7),
        (5000, 4, "1/4", 16.7),
    ):
        times, seen = panning(agents, zoom_out)
        _row(f"Camera moving at {lens}, {agents:,} agents, {seen:,} on screen", times, mean, goal)
    for agents in (50, 1000):
        _row(f"One changed record, wall, {agents:,} agents", one_change(agents), mean, 2)


if __name__ == "__main__":
    main()
