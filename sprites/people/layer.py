"""Parts of a person, stacked and outlined.

A layer keeps its whole cell in one integer, a byte of palette index a pixel. Moving, masking and
stacking are then a few integer operations, with no loop over pixels.
"""

from enum import IntEnum
from typing import NamedTuple

import pygame

from sprites.grid import CLEAR, rows
from sprites.people.palette import INDEX, TONES

CELL = WIDTH, HEIGHT = (24, 32)
_AREA = WIDTH * HEIGHT
_ROW_BITS = 8 * WIDTH
_ALL = (1 << 8 * _AREA) - 1
# The line is each material's last tone, so setting these bits turns any colour into its own line.
_LINE_TONE = int.from_bytes(bytes([TONES - 1]) * _AREA)
_INDICES = bytes(INDEX.get(chr(code), 0) for code in range(256))
_OPACITY = b"\0" + b"\xff" * 255


class Layer(NamedTuple):
    pixels: int = 0
    mask: int = 0

    @staticmethod
    def of(indices: bytes) -> "Layer":
        opacity = indices.translate(_OPACITY)
        return Layer(int.from_bytes(indices, "little"), int.from_bytes(opacity, "little"))

    def indices(self) -> bytes:
        return self.pixels.to_bytes(_AREA, "little")

    def moved(self, right: int, down: int) -> "Layer":
        """What leaves by one side comes back by the other, so parts must keep inside the cell."""
        bits = 8 * right + _ROW_BITS * down
        if bits < 0:
            return Layer(self.pixels >> -bits, self.mask >> -bits)
        return Layer(self.pixels << bits & _ALL, self.mask << bits & _ALL)

    def mirrored(self) -> "Layer":
        indices = self.indices()
        lines = (indices[start : start + WIDTH][::-1] for start in range(0, _AREA, WIDTH))
        return Layer.of(b"".join(lines))

    def within(self, mask: int) -> "Layer":
        return Layer(self.pixels & mask, self.mask & mask)

    def above(self, row: int) -> "Layer":
        return self.within((1 << _ROW_BITS * row) - 1)

    def outlined(self) -> "Layer":
        """With a line around it, in the darkest tone of whatever the line touches."""
        line = Layer(self.pixels | _LINE_TONE & self.mask, self.mask)
        return stack(line.moved(0, -1), line.moved(0, 1), line.moved(-1, 0), line.moved(1, 0), self)

    def painted(self, table: bytes) -> pygame.Surface:
        """As a surface, given the RGB bytes of all 256 indices."""
        indices = self.indices()
        bgra = bytearray(4 * _AREA)
        bgra[0::4] = indices.translate(table[2::3])
        bgra[1::4] = indices.translate(table[1::3])
        bgra[2::4] = indices.translate(table[0::3])
        bgra[3::4] = indices.translate(_OPACITY)
        return pygame.image.frombytes(bytes(bgra), CELL, "BGRA")


def stack(*layers: Layer) -> Layer:
    """The first is at the back."""
    pixels = mask = 0
    for over, cover in layers:
        pixels = (pixels | cover) ^ cover | over
        mask |= cover
    return Layer(pixels, mask)


class View(IntEnum):
    """Side views face right."""

    FRONT = 0
    SIDE = 1
    BACK = 2


class Part(NamedTuple):
    """A grid of palette slots, and where its top-left corner goes in the cell."""

    x: int
    y: int
    grid: str

    def seen(self, view: View) -> "Part":
        """For a grid that holds the three views side by side: that one."""
        return Part(self.x, self.y, " ".join(self.grid.split()[view :: len(View)]))

    def layer(self) -> Layer:
        if not self.grid:
            return Layer()
        text = "".join(line.ljust(WIDTH, CLEAR) for line in rows(self.grid))
        return Layer.of(text.encode().translate(_INDICES)).moved(self.x, self.y)


NOTHING = Part(0, 0, "")
