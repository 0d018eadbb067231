"""A thing that can be placed on a map: its picture, and how it behaves there."""

from dataclasses import dataclass

import pygame


@dataclass(frozen=True)
class Piece:
    picture: pygame.Surface
    #: How many rows at the bottom block walking.
    footprint: int = 0
    #: How many columns on either side overhang the footprint, as a plant's leaves do.
    overhang: int = 0
    #: Lies on the floor or hangs on a wall, and so never hides anyone.
    flat: bool = False
    #: The object type that it has on a map.
    kind: str = ""
    later_frames: tuple[pygame.Surface, ...] = ()
    frame_ms: int = 500

    @property
    def frames(self) -> tuple[pygame.Surface, ...]:
        return (self.picture, *self.later_frames)

    @property
    def collision(self) -> pygame.Rect | None:
        if not self.footprint:
            return None
        width, height = self.picture.size
        return pygame.Rect(
            self.overhang, height - self.footprint, width - 2 * self.overhang, self.footprint
        )
