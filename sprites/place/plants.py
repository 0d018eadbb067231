"""House plants, from a sprig on a shelf to a tree."""

import pygame

from sprites.place.canvas import Canvas, drawn, scatter
from sprites.place.palette import (
    CLAY,
    LEAF,
    LILAC,
    PAPER,
    ROSE,
    SHADOW,
    SKY,
    STRAW,
    TEAL,
    WALNUT,
    Ramp,
)
from sprites.place.piece import Piece

_SNAKE = """
    ....0.....
    ...040....
    ...040..0.
    .0.0320040
    0400420040
    0400320320
    0320420420
    0420310310
    .03042031.
    .04031320.
    .0322121..
    ..021210..
"""
_FERN = """
    ....00..00..
    .00.040040..
    04400430300.
    .03403232440
    003323213300
    04322132120.
    030213121330
    .0.01211100.
"""
_MONSTERA = """
    ........0000..........
    ......00444300........
    .....0443432320.0000..
    .....04334232200443300
    .000.03023202104434320
    04440032232210434323.0
    443430002210003323220.
    4343320.0010.030232020
    3023232001100023221210
    03232020.01001002110..
    030222100001000.000...
    .0.0211044401.0000....
    ....00043433004443300.
    ..00004343232043432320
    .044303023202033232220
    0434320322221032022010
    0323220.02110102210.0.
    020221010001010.00....
    .0.010.0101010........
    ....0...01110.........
"""
_PALM = """
    .........00.............
    ....000.0440..0000......
    ..004440043000444300....
    .04433340320443223330...
    0433202332043220002230..
    032000.023132000..0020..
    020..000021210044000.0..
    .0.004443212124333440...
    ..04433221212122223330..
    .0432200013121000022230.
    .03200.0432013300.00220.
    0320..04320b002330..020.
    020...03200cb00230...0..
    .0....0320acba.020......
    ......020.acba.020......
    .......0..adba..0.......
    ..........acba..........
    ..........adba..........
    ..........acba..........
"""
_CACTUS = """
    ....dd....
    ...0ec0...
    ...0420...
    .0.0320...
    0400420.0.
    0300320040
    0323420030
    .001323220
    ...042100.
    ...0320...
"""
_SPRIG = """
    .00.00.
    0440430
    0323320
    .02120.
    .aaaaa.
    .aedca.
    .adcba.
    ..aaa..
"""
_TUFT = """
    ..000..
    .04430.
    0443320
    0332210
    .02110.
    ..000..
"""
_VINE_LEAF = """
    .00.
    0430
    0320
    .00.
"""
_BLOOM = """
    .4.
    4d3
    .2.
"""


def sprig(pot: Ramp = CLAY) -> pygame.Surface:
    """A plant small enough for a table."""
    return drawn(_SPRIG, LEAF, pot)


def foliage(width: int, height: int, blooms: Ramp | None = None) -> pygame.Surface:
    """A rounded mass of leaves, sunlit at the top left."""
    art = Canvas(width, height)
    art.oval(LEAF.line, 1, 1, width - 2, height - 1)
    inner = LEAF._replace(line=LEAF.dark)
    shaded = Ramp(LEAF.line, LEAF.line, LEAF.dark, LEAF.shade, LEAF.base)
    tufts = [
        (min(x + scatter(x, y, 2), width - 7), min(y + scatter(y, x, 2), height - 6))
        for y in range(0, height - 4, 3)
        for x in range(y % 2 * 2, width - 5, 4)
        if ((2 * x + 7) / width - 1) ** 2 + ((2 * y + 6) / height - 1) ** 2 < 0.72
    ]
    for x, y in tufts:
        art.put(drawn(_TUFT, LEAF), x, y)
    for x, y in reversed(tufts):
        is_lit = x / width + 1.4 * y / height < 0.95
        art.blit(drawn(_TUFT, inner if is_lit else shaded), (x + 1, y + 1), (1, 1, 5, 4))
    for x, y in tufts:
        if blooms and scatter(x, y + 1, 3) == 0:
            art.put(drawn(_BLOOM, blooms, STRAW), x + 2, y + 1)
    return art


def _pot(art: Canvas, ramp: Ramp, width: int, height: int) -> None:
    x, y = (art.width - width) // 2, art.height - height - 1
    art.oval(SHADOW, x, art.height - 5, width + 2, 5)
    art.rounded(ramp.line, x + 1, y + 2, width - 2, height - 2)
    art.rect(ramp.shade, x + 2, y + 3, width - 4, height - 4)
    art.rect(ramp.base, x + 2, y + 5, width // 2 - 1, height - 6)
    art.rect(ramp.dark, x + width - 3, y + 3, 1, height - 4)
    art.rounded(ramp.line, x, y - 1, width, 5)
    art.rect(WALNUT.dark, x + 1, y, width - 2, 2)
    art.rect(ramp.base, x + 1, y + 2, width - 2)
    art.rect(ramp.light, x + 1, y + 2, width // 2)


def _potted(leaves: pygame.Surface, pot: Ramp, width: int) -> Piece:
    height = width // 2 + 3
    art = Canvas(max(leaves.width, width), leaves.height + height - 1)
    _pot(art, pot, width, height)
    art.put(leaves, (art.width - leaves.width) // 2, 0)
    return Piece(art, footprint=5, overhang=(art.width - 6) // 2)


def _tree(width: int, height: int, blooms: Ramp | None = None) -> pygame.Surface:
    art = Canvas(width, height + 7)
    art.rect(WALNUT.line, width // 2 - 2, height - 4, 4, 11)
    art.rect(WALNUT.base, width // 2 - 1, height - 4, 1, 11)
    art.rect(WALNUT.dark, width // 2, height - 4, 1, 11)
    art.put(foliage(width, height, blooms), 0, 0)
    return art


def _planter(width: int, box: Ramp, blooms: Ramp | None) -> Piece:
    art = Canvas(width, 22)
    art.shadow()
    art.box(box, 0, 8, width, 5, 8)
    for x in range(4, width - 2, 4):
        art.rect(box.dark, x, 14, 1, 5)
    art.rect(WALNUT.dark, 2, 10, width - 4, 2)
    for x in range(0, width - 12, 9):
        art.put(foliage(14, 12, blooms), x, scatter(x, width, 3))
    return Piece(art, footprint=7)


def vine(length: int) -> pygame.Surface:
    """Leaves that trail from a pot on a shelf or a hook."""
    art = Canvas(15, length)
    art.panel(PAPER, 3, 5, 9, 7)
    for x, share in ((0, 0.75), (10, 1.0), (5, 0.0)):
        for y in range(4, int((length - 3) * share), 3):
            art.put(drawn(_VINE_LEAF, LEAF), x + y % 2, y)
    art.put(foliage(14, 9), 0, 0)
    return art


def pieces() -> dict[str, Piece]:
    return {
        "snake-plant": _potted(drawn(_SNAKE, LEAF), PAPER, 10),
        "small-fern": _potted(drawn(_FERN, LEAF), CLAY, 10),
        "cactus": _potted(drawn(_CACTUS, LEAF, ROSE), SKY, 10),
        "monstera": _potted(drawn(_MONSTERA, LEAF), PAPER, 12),
        "palm": _potted(drawn(_PALM, LEAF, WALNUT), CLAY, 12),
        "fig-tree": _potted(_tree(22, 20), TEAL, 12),
        "blossom-tree": _potted(_tree(42, 32, ROSE), CLAY, 20),
        "lemon-tree": _potted(_tree(28, 24, STRAW), SKY, 14),
        "hedge-planter": _planter(32, WALNUT, None),
        "flower-planter": _planter(32, PAPER, ROSE),
        "lavender-planter": _planter(50, WALNUT, LILAC),
        "hanging-vine": Piece(vine(26), flat=True),
    }
