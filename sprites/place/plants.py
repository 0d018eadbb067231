"""House plants, from a sprig on a shelf to a tree."""

import pygame

from sprites.place.canvas import Canvas, drawn, scatter
from sprites.place.palette import (
    CLAY,
    LEAF,
    LILAC,
    OAK,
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
    ..00000..
    .0344330.
    034433330
    033343320
    023332210
    .0212210.
    ..00.00..
"""
_FRUIT = """
    44.
    433
    .32
"""
_BUSH = """
    ....00.00....
    ..00440430...
    .0443433320..
    .04334233300.
    0433232432320
    0342433232210
    .032323221210
    0232212121110
    .01211111110.
"""
_FLOWERS = """
    .....bb......
    .bb.beeb.bb..
    beebeEEdbeeb.
    eEEd0dc0eEEd.
    0dc043300dc0.
    04330bb433320
    0323beeb23210
    .022eEEd2110.
    ..011dc1110..
"""
_LAVENDER = """
    ....e....e...
    .e..dc..ed...
    .dc.cb..dc.e.
    .cb.db.ecb.dc
    .db.02.dc2.cb
    .02.030cb0.2.
    .03003203030
    .032032032320
    ..0212121210.
"""
_VINE = """
    .......a.......
    ......a.a......
    .....a...a.....
    ...000.00a00...
    ..04430440430..
    .0433234323320.
    04302321232230.
    0320aaaaaa0320.
    .00.aeedc04300.
    0430aeddc0320..
    0320.adcba00...
    .0430.aaa0430..
    .0320....0320..
    ..00......0430.
    .0430.....0320.
    .0320......00..
    ..00......0430.
    ..1.......0320.
    ..04.......00..
    ...........1...
    ..........40...
"""


def sprig(pot: Ramp = CLAY) -> pygame.Surface:
    """A plant small enough for a table."""
    return drawn(_SPRIG, LEAF, pot)


def foliage(
    width: int, height: int, leaves: Ramp = LEAF, fruit: Ramp | None = None
) -> pygame.Surface:
    """A rounded crown of overlapping tufts, sunlit at the top left."""
    art = Canvas(width, height)
    tufts = [
        (min(x + scatter(x, y, 3), width - 9), min(y + scatter(y, x, 2), height - 7))
        for y in range(0, height - 6, 4)
        for x in range(y // 4 % 2 * 3, width - 7, 5)
        if ((2 * x + 10) / width - 1) ** 2 + ((2 * y + 7) / height - 1) ** 2 < 0.74
    ]
    for x, y in tufts:
        art.put(drawn(_TUFT, leaves), x, y)
    outline = pygame.mask.from_surface(art).outline()
    lit = leaves._replace(line=leaves.shade)
    shaded = Ramp(leaves.dark, leaves.dark, leaves.dark, leaves.shade, leaves.base)
    for x, y in reversed(tufts):
        is_lit = x / width + 1.4 * y / height < 0.9
        art.put(drawn(_TUFT, lit if is_lit else shaded), x, y)
    for x, y in outline:
        art.rect(leaves.line, x, y)
    if fruit:
        for x, y in tufts[1::3]:
            art.put(drawn(_FRUIT, fruit), x + 3, y + 2)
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


def _tree(crown: pygame.Surface) -> pygame.Surface:
    width, height = crown.size
    art = Canvas(width, height + 6)
    art.rect(WALNUT.line, width // 2 - 2, height - 6, 4, 12)
    art.rect(WALNUT.base, width // 2 - 1, height - 6, 1, 12)
    art.rect(WALNUT.dark, width // 2, height - 6, 1, 12)
    art.put(crown, 0, 0)
    return art


def bush() -> pygame.Surface:
    return drawn(_BUSH, LEAF)


def flowers(petals: Ramp) -> pygame.Surface:
    return drawn(_FLOWERS, LEAF, petals, STRAW)


def lavender() -> pygame.Surface:
    return drawn(_LAVENDER, LEAF, LILAC)


def trough(box: Ramp, *clumps: pygame.Surface) -> pygame.Surface:
    """A long box with a row of plants in it."""
    width = 11 * len(clumps) + 4
    art = Canvas(width + 1, 19)
    art.shadow()
    art.box(box, 0, 6, width, 5, 7)
    for x in range(4, width - 2, 4):
        art.rect(box.dark, x, 12, 1, 4)
    art.rect(WALNUT.line, 2, 7, width - 4, 3)
    for index, clump in enumerate(clumps):
        art.put(clump, 1 + 11 * index, index % 2)
    return art


def pieces() -> dict[str, Piece]:
    return {
        "snake-plant": _potted(drawn(_SNAKE, LEAF), PAPER, 10),
        "small-fern": _potted(drawn(_FERN, LEAF), CLAY, 10),
        "cactus": _potted(drawn(_CACTUS, LEAF, ROSE), SKY, 10),
        "monstera": _potted(drawn(_MONSTERA, LEAF), PAPER, 12),
        "palm": _potted(drawn(_PALM, LEAF, WALNUT), CLAY, 12),
        "fig-tree": _potted(_tree(foliage(24, 21)), TEAL, 12),
        "blossom-tree": _potted(_tree(foliage(46, 34, ROSE)), CLAY, 20),
        "lemon-tree": _potted(_tree(foliage(30, 25, fruit=STRAW)), SKY, 14),
        "hedge-planter": Piece(trough(WALNUT, bush(), bush(), bush()), footprint=7),
        "flower-planter": Piece(trough(OAK, flowers(ROSE), bush(), flowers(PAPER)), footprint=7),
        "lavender-planter": Piece(trough(WALNUT, *[lavender()] * 4), footprint=7),
        "hanging-vine": Piece(drawn(_VINE, LEAF, CLAY), flat=True),
    }
