"""What a loaded floor plan holds. All measures are pixels at 1x.

A `Plan` counts from its own top-left corner; `maps.office.Office` hands out the same types moved
to office pixels. Surfaces and rects are shared between plates: copy one before changing it.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Literal, get_args

from pygame import Rect, Surface

from maps.grid import Grid, Point

Side = Literal["right", "bottom", "left", "top"]
SIDES: tuple[Side, ...] = get_args(Side)
OUTWARD: dict[Side, Point] = {"right": (1, 0), "bottom": (0, 1), "left": (-1, 0), "top": (0, -1)}
OPPOSITE: dict[Side, Side] = {"right": "left", "bottom": "top", "left": "right", "top": "bottom"}
POSES = ("sit", "sip", "stand_down", "stand_up", "play_left", "play_right", "play_up")
FIXTURES = (
    "clock",
    "lamp",
    "receptionist",
    "screen",
    "sunlight",
    "tray",
    "whiteboard",
    "window",
)
SLOTS = 4

# The depth of what lies on the ground: under everyone, even with a plate's origin added.
FLAT = -(1 << 24)


@dataclass(frozen=True, slots=True, eq=False)
class Prop:
    """A picture drawn among the people: whatever has the greater `depth` is drawn later.

    `depth` is the bottom edge, and a person's is the y of their feet. An animated piece of ground
    is a prop too, at depth `FLAT`.
    """

    frames: tuple[Surface, ...]  # Each is `rect.size`, and may be translucent.
    durations: tuple[int, ...]  # Milliseconds for each frame; empty for a still prop.
    rect: Rect
    depth: int
    kind: str = ""  # The object's type in Tiled, such as "desk".

    @property
    def animated(self) -> bool:
        return len(self.frames) > 1

    def frame_at(self, milliseconds: int) -> int:
        """The index in `frames` that shows at this time."""
        if not self.animated:
            return 0
        ends = list(accumulate(self.durations))
        return bisect_right(ends, milliseconds % ends[-1])


@dataclass(frozen=True, slots=True)
class Desk:
    """A place to work. Its picture is one of the props, or part of the ground."""

    pod: int
    slot: int
    rect: Rect
    depth: int  # That of its picture; the occupant, monitor and keepsake go just over it.

    @property
    def id(self) -> str:
        return f"{self.pod}-{self.slot}"

    @property
    def seat(self) -> Point:
        """The occupant's feet."""
        return self.rect.centerx - 4, self.rect.bottom - 14

    @property
    def monitor(self) -> Point:
        """The bottom-left of the monitor's cell."""
        return self.rect.centerx + 4, self.rect.bottom - 10

    @property
    def keepsake(self) -> Point:
        """The bottom-left of the keepsake's cell."""
        return self.rect.centerx - 19, self.rect.bottom - 10

    @property
    def badge(self) -> Point:
        """The bottom-left of the CLI's badge, on the drawer."""
        return self.rect.centerx + 11, self.rect.bottom


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a long-idle agent rests."""

    at: Point  # The feet.
    pose: str  # One of `POSES`.
    depth: int  # The occupant's: just over the sofa that the spot lies on, else the feet's y.


@dataclass(frozen=True, slots=True)
class Zone:
    name: str
    rect: Rect


@dataclass(frozen=True, slots=True)
class Sign:
    text: str
    at: Point  # The centre.


@dataclass(frozen=True, slots=True)
class Fixture:
    """A place that the renderer brings to life. A point, such as a lamp, has an empty rect."""

    kind: str  # One of `FIXTURES`.
    rect: Rect
    depth: int  # That of the prop that it lies on, else `FLAT`.
    # A window's frame and glass, `rect.size`: fill `rect` with sky, then draw this over it.
    cover: Surface | None = None

    @property
    def at(self) -> Point:
        return self.rect.center


@dataclass(frozen=True, eq=False)
class Plan:
    """One .tmx file, with the walls on `open_sides` left out. It hashes by identity."""

    path: Path
    size: tuple[int, int]
    open_sides: frozenset[Side]
    ground: Surface  # Everything flat; SRCALPHA, and clear where the map has nothing.
    props: tuple[Prop, ...]  # In drawing order, which is by depth.
    desks: tuple[Desk, ...]  # By pod, then slot. Pods count from 0 in every plan.
    banners: Mapping[int, Point]  # The top-centre of each pod's banner; every pod has one.
    zones: tuple[Zone, ...]
    signs: tuple[Sign, ...]
    spots: tuple[Spot, ...]
    fixtures: tuple[Fixture, ...]
    door: Point | None
    player: Point | None
    links: Mapping[Side, Rect]
    solid: Grid

    @property
    def rect(self) -> Rect:
        return Rect((0, 0), self.size)

    def fixtures_of(self, kind: str) -> tuple[Fixture, ...]:
        return tuple(fixture for fixture in self.fixtures if fixture.kind == kind)
