"""A tile as Tiled shows it in one place: flipped, scaled, tinted and rotated."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import pygame
from pygame import Mask, Rect, Surface, Vector2, transform
from pytmx import TileFlags

from maps.document import MAX_SIDE_PIXELS, WHITE, Tint
from maps.errors import MapError
from maps.shapes import bounds, box, cover, pixel
from maps.tiles import Tile


@dataclass(frozen=True, eq=False)
class Look:
    """Its rects count from the point that places it: an object's own, or a cell's bottom-left."""

    frames: tuple[Surface, ...]
    durations: tuple[int, ...]
    rect: Rect
    solids: tuple[Rect, ...] = ()

    @cached_property
    def mask(self) -> Mask:
        """Every pixel that any frame touches."""
        mask = Mask(self.rect.size)
        for frame in self.frames:
            mask.draw(pygame.mask.from_surface(frame, 0), (0, 0))
        return mask


@dataclass(frozen=True)
class Styled:
    """Everything that decides a look, so that equal ones are made once."""

    tile: Tile
    flips: TileFlags
    size: tuple[float, float]
    alignment: tuple[float, float]
    tint: Tint
    rotation: float = 0

    def look(self) -> Look:
        if not all(0 < side <= 2 * MAX_SIDE_PIXELS for side in self.size):
            raise MapError(
                f"a tile object is {self.size[0]:g}x{self.size[1]:g} pixels. Resize it in Tiled."
            )
        corners = bounds([self._place(corner) for corner in box(*self.tile.size)])
        frames = tuple(self._draw(frame) for frame in self.tile.frames)
        rect = frames[0].get_rect(center=corners.center)
        solids = (cover([self._place(point) for point in shape]) for shape in self.tile.colliders)
        return Look(frames, self.tile.durations, rect, tuple(r for rects in solids for r in rects))

    @cached_property
    def _scale(self) -> tuple[float, float]:
        x, y = self.size[0] / self.tile.size[0], self.size[1] / self.tile.size[1]
        return (min(x, y), min(x, y)) if self.tile.tileset.keeps_aspect else (x, y)

    def _place(self, point: Vector2) -> Vector2:
        """Where a point of the tile's own picture ends up."""
        (width, height), (scale_x, scale_y) = self.size, self._scale
        x = (point.x - self.tile.size[0] / 2) * scale_x
        y = (point.y - self.tile.size[1] / 2) * scale_y
        if self.flips.flipped_diagonally:
            x, y, width, height = y, x, height, width
        x = -x if self.flips.flipped_horizontally else x
        y = -y if self.flips.flipped_vertically else y
        offset = self.tile.tileset.offset
        x += (0.5 - self.alignment[0]) * width + offset.x * scale_x
        y += (0.5 - self.alignment[1]) * height + offset.y * scale_y
        return Vector2(x, y).rotate(self.rotation)

    def _draw(self, image: Surface) -> Surface:
        size = [max(pixel(a * b), 1) for a, b in zip(self.tile.size, self._scale, strict=True)]
        if tuple(size) != image.get_size():
            image = transform.scale(image, size)
        if self.flips.flipped_diagonally:
            image = transform.flip(transform.rotate(image, -90), True, False)
        if self.flips.flipped_horizontally or self.flips.flipped_vertically:
            image = transform.flip(
                image, bool(self.flips.flipped_horizontally), bool(self.flips.flipped_vertically)
            )
        if self.rotation:
            image = transform.rotate(image, -self.rotation)
        return tinted(image, self.tint)


def tinted(image: Surface, tint: Tint) -> Surface:
    if tint == WHITE:
        return image
    image = image.copy()
    image.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return image
