"""`FloorView` draws the office into a rect of a surface.

Each turn of a frame loop calls `show` (if records changed), `update`, then `draw`, and may sleep
until `next_change()`. Times are the feed's Unix seconds; rects and points are surface pixels;
agents are named by `Agent.key`.
"""

import math
from collections.abc import Iterable, Mapping
from typing import Any

import pygame
from pygame import Rect, Surface

from presence.agent import Agent
from world.floor.options import FloorOptions

__all__ = ["FloorOptions", "FloorView"]


class FloorView:
    def __init__(self, rect: Rect, options: FloorOptions) -> None:
        """Raises the map loader's error if `options.map` cannot be used."""
        self.rect = Rect(rect)
        self.options = options
        # The agent that carries the selection mark.
        self.selected: str | None = None
        # Set while the hub is lost: the floor is drawn grey, and stands still.
        self.greyed = False
        self._stale = True

    def resize(self, rect: Rect, ui_scale: float | None = None) -> None:
        """Draw into `rect` from now on, all of it afresh."""
        self.rect = Rect(rect)
        self._stale = True

    def show(
        self,
        agents: Mapping[str, Agent],
        changed: Iterable[str] | None,
        now: float,
        *,
        seated: bool = False,
    ) -> None:
        """Take in the records under the keys `changed`; a key not in `agents` has left.

        `changed=None` compares everyone. With `seated`, nobody walks in or out for this change:
        use it for the first snapshot, a still picture, a drill scene or a jump in time.
        """

    def update(self, now: float) -> None:
        """Move everything on to `now`."""

    def next_change(self) -> float:
        """The time at which the picture next changes by itself; `math.inf` if it never does."""
        return math.inf

    def draw(self, surface: Surface) -> list[Rect]:
        """Repaint what has changed since the last call on this surface; returns where.

        A panel that lies over the floor must be drawn again if it meets a returned rect.
        """
        if not self._stale:
            return []
        self._stale = False
        return [pygame.draw.rect(surface, "#2b2d42", self.rect)]

    def invalidate(self, rect: Rect | None = None) -> None:
        """Have the next `draw` repaint `rect` (default: all), as when a panel over it closes."""
        self._stale = True

    def keep_clear(self, rects: Iterable[Rect]) -> None:
        """Keep labels, arrows and the minimap out of `rects`, where panels lie over the floor."""

    def steer(self, dx: int, dy: int) -> None:
        """Hold the player's direction (each -1, 0 or 1) until the next call."""

    def walk_to(self, point: tuple[int, int]) -> None:
        """Send the player to the place under `point`, which may be on the minimap."""

    def go_to(self, key: str) -> None:
        """Bring the player, and so the camera, next to an agent at once."""

    def zoom(self, steps: int) -> None:
        """Zoom in (positive) or out by whole scales. Out past 1x is the overview."""

    def nearest(self) -> str | None:
        """The agent within the player's reach, over whom the "E" prompt is shown."""
        return None

    def agent_at(self, point: tuple[int, int]) -> str | None:
        """The agent whose figure, marker, label, edge arrow or result at reception is there."""
        return None

    def layout(self) -> dict[str, list[dict[str, Any]]]:
        """Where the last `draw` put things, as `snapshot --layout` writes it."""
        return {"agents": [], "labels": []}
