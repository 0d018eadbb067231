"""Makes every picture in docs/images from the demo: `python -m docs.make_pictures [NAME ...]`.

It needs no display, and touches no hub.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import cast

import pygame
from msgspec.structs import replace
from PIL import Image

from agentfloor.demo import FROZEN_AT, DemoFeed
from agentfloor.settings import ViewSettings
from agentfloor.view_flags import Flags
from agentfloor.views import make_stage, view_options
from presence.agent import Agent, Status
from presence.attention import needs_you
from presence.feed import News
from presence.stream import Change, Snapshot
from relay.home import Home
from world.floor.view import FloorView
from world.inputs import Action, Choose, Click, Input
from world.screens.floor_screen import FloorScreen

IMAGES = Path(__file__).with_name("images")
HOUR = 10.5
FRAME_SECONDS = 0.1
WINDOW, FULL_HD = (1280, 800), (1920, 1080)


class Demo(DemoFeed):
    """With a clock that stands still. Those in `held` are left to the caller to report."""

    def __init__(self, agents: int, seed: int) -> None:
        self.time = FROZEN_AT
        self.held: dict[str, Agent | None] = {}
        self._told: list[Agent] = []
        super().__init__(agents, seed, lambda: self.time)

    def tell(self, agent: Agent) -> None:
        self.held[agent.key] = agent
        self._told.append(agent)

    def take(self, timeout: float) -> list[News]:
        told, self._told = self._told, []
        return [*map(self._without_held, super().take(0)), *([Change(0, told)] if told else [])]

    def _without_held(self, news: News) -> News:
        if not isinstance(news, Snapshot | Change):
            return news
        kept = (a for a in news.agents if not {a.key, a.parent_key} & self.held.keys())
        return replace(news, agents=list(kept))


class Shoot:
    def __init__(self, view: str, demo: Demo, size: tuple[int, int]) -> None:
        home = Home.find()
        options = view_options(Flags(), ViewSettings(), home, demo=True, hour=HOUR)
        self.demo, self._surface = demo, pygame.Surface(size)
        self.stage = make_stage(demo, view, options, home)
        self.stage.resize(size)
        self.frame()

    @property
    def floor(self) -> FloorView:
        assert isinstance(self.stage.screen, FloorScreen)
        return self.stage.screen.floor

    def frame(self) -> Image.Image:
        self.stage.take(0)
        self.stage.draw(self._surface)
        pixels = pygame.image.tobytes(self._surface, "RGB")
        return Image.frombytes("RGB", self._surface.size, pixels)

    def film(self, seconds: float) -> Iterator[Image.Image]:
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.demo.time += FRAME_SECONDS
            yield self.frame()

    def after(self, *inputs: Input, seconds: float = 1) -> Image.Image:
        for given in inputs:
            self.stage.handle(given)
            self.frame()
        return [*self.film(seconds)][-1]

    def at_next_message(self) -> Image.Image:
        """Just after an agent has spoken to another, with the paper plane in the air."""
        while True:
            self.demo.time += FRAME_SECONDS
            changes = (news for news in self.stage.take(0) if isinstance(news, Change))
            self.stage.draw(self._surface)
            if any(m.agent and m.audience not in (None, "-") for c in changes for m in c.messages):
                return self.after(seconds=0.6)


def office() -> Image.Image:
    shoot = Shoot("walk", Demo(24, 0), (1600, 900))
    assert shoot.floor.player
    shoot.floor.player.jump_to((464, 141))
    return shoot.at_next_message()


def overview() -> Image.Image:
    """Its shrunken floor has too many colours to store them all."""
    picture = Shoot("wall", Demo(600, 0), FULL_HD).frame()
    return indexed(picture, palette_of(picture))


def story() -> list[Image.Image]:
    """An agent walks in, sits down and puts its hand up; you walk over, read why and allow it."""
    cast = Demo(24, 0)
    (snapshot,) = (news for news in cast.take(0) if isinstance(news, Snapshot))
    star, demo = needs_you(snapshot.agents)[0].agent, Demo(24, 0)
    demo.held = dict.fromkeys(need.agent.key for need in needs_you(snapshot.agents))
    shoot = Shoot("walk", demo, (1200, 660))
    floor = shoot.floor
    assert floor.player and star.seat
    floor.minimap = False
    floor.player.jump_to((462, 112))
    frames = [*shoot.film(0.5)]
    working = replace(star, status=Status.WORKING, reason="", request=None)
    demo.tell(replace(working, since=demo.time))
    frames += shoot.film(6)
    demo.tell(replace(star, since=demo.time))
    frames += shoot.film(2)
    x, y = floor.office.desk(star.seat.pod, star.seat.slot).seat
    shoot.stage.handle(Click(floor.camera.to_screen((x + 32, y + 2))))
    while floor.player.moving:
        frames += shoot.film(FRAME_SECONDS)
    frames += shoot.film(0.7)
    shoot.stage.handle(Action.NEXT_NEED)
    frames += shoot.film(2.5)
    shoot.stage.handle(Choose(1))
    demo.tell(replace(working, since=demo.time))
    return [*frames, *shoot.film(2)]


STILLS: dict[str, Callable[[], Image.Image]] = {
    "office": office,
    "wall": lambda: Shoot("wall", Demo(36, 0), FULL_HD).at_next_message(),
    "wall-overview": overview,
    "compare": lambda: Shoot("compare", Demo(24, 0), (1600, 900)).after(Action.DOWN),
    "inspector": lambda: Shoot("walk", Demo(20, 0), WINDOW).after(Action.INSPECT),
    "rewind": lambda: Shoot("walk", Demo(20, 0), WINDOW).after(Action.REWIND, *[Action.LEFT] * 3),
    "rooms": lambda: Shoot("walk", Demo(20, 0), WINDOW).after(Action.CHAT),
}


def palette_of(picture: Image.Image) -> Image.Image:
    """Colours count by less than their area, so that small patches keep theirs."""
    colours = cast(
        list[tuple[int, tuple[int, ...]]], picture.getcolors(picture.width * picture.height)
    )
    sample = b"".join(bytes(colour) * round(count**0.7) for count, colour in colours)
    return Image.frombytes("RGB", (len(sample) // 3, 1), sample).quantize(255, kmeans=4)


def indexed(picture: Image.Image, palette: Image.Image) -> Image.Image:
    return picture.quantize(palette=palette, dither=Image.Dither.NONE)


def save_film(frames: list[Image.Image], path: Path) -> None:
    """With one palette for all frames, so that only what has changed is stored."""
    width, height = frames[0].size
    samples = frames[:: len(frames) // 8]
    strip = Image.new("RGB", (width, len(samples) * height))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, row * height))
    palette = palette_of(strip)
    first, *rest = (indexed(frame, palette) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_SECONDS * 1000, loop=0)


def main() -> None:
    names = [*(f"{name}.png" for name in STILLS), "office.gif"]
    if unknown := set(sys.argv[1:]) - set(names):
        sys.exit(f"No such picture: {', '.join(sorted(unknown))}. There are: {', '.join(names)}.")
    with tempfile.TemporaryDirectory() as home:
        os.environ["AGENTFLOOR_HOME"] = home
        for path in (IMAGES / name for name in sys.argv[1:] or names):
            if path.suffix == ".gif":
                save_film(story(), path)
            else:
                STILLS[path.stem]().save(path, optimize=True)
            print(f"{path.name:18} {path.stat().st_size / 1000:5.0f} kB")


if __name__ == "__main__":
    main()
