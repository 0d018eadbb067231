"""The sprites that come and go, found by where they are. Measures are canvas pixels."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from world.floor.camera import Point

# Every animation steps on this beat, so a full room wakes the frame loop four times a second.
BEAT = 0.25
# No sprite is larger than a cell of this side, so each is filed under its top-left corner alone.
LARGEST = 96

# Depth, then layer (furniture is 0), then a name that settles ties the same way every time.
Order = tuple[int, int, str]
Piece = tuple[Order, Surface, Point]


class Film(NamedTuple):
    """Pictures not drawn until seen: `draw(*args, frame)`, or `draw(*args)` if there is one."""

    draw: Callable[..., Surface]
    args: tuple[Hashable, ...]
    frames: int = 1
    beats_per_frame: int = 1

    def cell(self, frame: int) -> Surface:
        return self.draw(*self.args, frame) if self.frames > 1 else self.draw(*self.args)


@lru_cache(maxsize=4096)
def picture(film: Film, frame: int) -> tuple[Surface, int, int]:
    """One frame without its clear margin, and where in its cell that part lies."""
    cell = film.cell(frame)
    used = cell.get_bounding_rect()
    return cell.subsurface(used).copy(), used.x, used.y


@dataclass(eq=False, slots=True)
class Sprite:
    film: Film
    rect: Rect
    order: Order
    # Beats by which it runs ahead, so that neighbours do not move in step.
    phase: int = 0

    def frame(self, beat: int) -> int:
        return (beat + self.phase) // self.film.beats_per_frame % self.film.frames

    def same_as(self, other: "Sprite") -> bool:
        return self.film == other.film and self.rect == other.rect and self.order == other.order


class SpriteLayer:
    """`damage` gathers the rects that no longer look as they did; its reader clears it."""

    def __init__(self) -> None:
        self.damage: list[Rect] = []
        self.beat = 0
        self._groups: dict[str, list[Sprite]] = {}
        self._cells: dict[Point, dict[Sprite, Rect]] = {}

    def put(self, name: str, sprites: list[Sprite]) -> None:
        """Replace the sprites that go by `name`."""
        old = self._groups.pop(name, [])
        kept = []
        for sprite in sprites:
            if twin := next(filter(sprite.same_as, old), None):
                old.remove(twin)
            else:
                self._cells.setdefault(_cell_of(sprite), {})[sprite] = sprite.rect
                self.damage.append(sprite.rect)
            kept.append(twin or sprite)
        for sprite in old:
            del self._cells[_cell_of(sprite)][sprite]
            self.damage.append(sprite.rect)
        if kept:
            self._groups[name] = kept

    def step(self, beat: int, view: Rect) -> None:
        """Move on to `beat`. Only what is in `view` costs anything."""
        before, self.beat = self.beat, beat
        self.damage += [
            sprite.rect
            for sprite in self._within(view)
            if sprite.film.frames > 1 and sprite.frame(before) != sprite.frame(beat)
        ]

    def pieces(self, area: Rect) -> Iterator[Piece]:
        for sprite in self._within(area):
            image, x, y = picture(sprite.film, sprite.frame(self.beat))
            yield sprite.order, image, (sprite.rect.x + x, sprite.rect.y + y)

    def _within(self, area: Rect) -> list[Sprite]:
        return [
            sprite
            for row in range(area.top // LARGEST - 1, area.bottom // LARGEST + 1)
            for column in range(area.left // LARGEST - 1, area.right // LARGEST + 1)
            if (cell := self._cells.get((column, row)))
            for sprite, _ in area.collidedictall(cell, True)
        ]


def _cell_of(sprite: Sprite) -> Point:
    return sprite.rect.x // LARGEST, sprite.rect.y // LARGEST
