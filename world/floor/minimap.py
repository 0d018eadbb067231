"""The whole office in a corner: where you are, what you see, and who needs you."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from maps.office import Office
from presence.agent import Status
from world.floor.board import Board
from world.floor.camera import Camera, Lens, Point
from world.floor.scenery import Thumbnails
from world.ui import colours
from world.ui.kit import Kit

_SIZE = (216, 150)
_KEPT_DOTS = 4096
_DOT_SIZES = {colours.BLOCKED: 5, colours.FAILED: 5, colours.DONE: 3, colours.PAPER: 4}


class Minimap:
    """For one shape of the office."""

    def __init__(self, office: Office, kit: Kit) -> None:
        self.rect: Rect | None = None
        self._kit, self._bounds = kit, office.bounds
        shrink = min(kit.px(_SIZE[0]) / self._bounds.width, kit.px(_SIZE[1]) / self._bounds.height)
        self._lens, self._rim = Lens(1, shrink), 3 * kit.line
        width, height = self._lens.shrunk_rect(self._bounds).size
        self._floor = kit.panel((width + 2 * self._rim, height + 2 * self._rim))
        thumbnails = Thumbnails(shrink)
        for plate in office.plates:
            self._floor.blit(thumbnails.of(plate.plan), self._on_map(plate.origin))
        # In a crowd, hundreds of dots are drawn again whenever one of them changes.
        self._dot = lru_cache(_KEPT_DOTS)(self._place_dot)
        self._dotted: tuple[object, Surface] | None = None
        self._drawn: tuple[object, Surface] | None = None

    def pin(
        self, board: Board, camera: Camera, player: Point, needs: Iterable[tuple[Status, Point]]
    ) -> None:
        """In a corner that no panel takes; not at all if everything is in view anyway."""
        seen, self.rect = camera.floor, None
        if seen.inflate(8, 8).contains(self._bounds) or board.rect.width < 3 * self._floor.width:
            return
        image = self._picture(seen.clip(self._bounds), player, list(needs))
        inner = board.rect.inflate(-2 * self._kit.pad, -2 * self._kit.pad)
        corners = ("bottomright", "bottomleft", "topright", "topleft")
        places = (
            image.get_rect(**{corner: getattr(inner, corner)}).move(0, -lift * self._kit.px(24))
            for corner in corners
            for lift in range(3)
        )
        self.rect = board.offer(image, places, None, None)

    def to_floor(self, point: Point) -> Point | None:
        """The place on the floor under a screen point, if that is on the minimap."""
        if not (self.rect and self.rect.collidepoint(point)):
            return None
        x, y = point[0] - self.rect.x - self._rim, point[1] - self.rect.y - self._rim
        shrink = self._lens.shrink
        return self._bounds.x + round(x / shrink), self._bounds.y + round(y / shrink)

    def _picture(self, seen: Rect, player: Point, needs: list[tuple[Status, Point]]) -> Surface:
        """The dots are drawn apart from the rest, which changes with every step."""
        if self._dotted is None or self._dotted[0] != needs:
            dotted = self._floor.copy()
            dotted.fblits(self._dot(colours.STATUS[status], at) for status, at in reversed(needs))
            self._dotted, self._drawn = (needs, dotted), None
        frame = Rect(self._on_map(seen.topleft), self._lens.on_canvas(seen.size))
        if self._drawn is None or self._drawn[0] != (frame, self._on_map(player)):
            image = self._dotted[1].copy()
            pygame.draw.rect(image, colours.MUTED, frame, self._kit.px(1))
            image.blit(*self._dot(colours.PAPER, player))
            self._drawn = (frame, self._on_map(player)), image
        return self._drawn[1]

    def _place_dot(self, colour: colours.Colour, at: Point) -> tuple[Surface, Rect]:
        image = _dot_image(self._kit, colour)
        return image, image.get_rect(center=self._on_map(at))

    def _on_map(self, point: Point) -> Point:
        x, y = self._lens.shrunk((point[0] - self._bounds.x, point[1] - self._bounds.y))
        return x + self._rim, y + self._rim


@lru_cache(maxsize=8)
def _dot_image(kit: Kit, colour: colours.Colour) -> Surface:
    dot = Surface([kit.px(_DOT_SIZES[colour]) + 2] * 2)
    dot.fill(colours.INK)
    dot.fill(colour, dot.get_rect().inflate(-2, -2))
    return dot
