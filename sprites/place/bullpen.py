"""The bullpen's furniture: pods, and the machines and clutter round them."""

import pygame

from sprites.place import plants, props
from sprites.place.canvas import Canvas, drawn, grounded, mix, scatter
from sprites.place.desk import chair, desk
from sprites.place.palette import (
    CLAY,
    LEAF,
    LILAC,
    NAVY,
    OAK,
    PAPER,
    ROSE,
    SAGE,
    SKY,
    SLATE,
    STEEL,
    STRAW,
    TEAL,
    Ramp,
)
from sprites.place.piece import Piece
from sprites.place.rugs import pod_rug

_POD_COLOURS = {"teal": TEAL, "lilac": LILAC, "sky": SKY, "clay": CLAY, "sage": SAGE}

_BIN = """
    ...ee....
    .00ede00.
    01eedce10
    041111120
    .0433220.
    .0323210.
    .0432320.
    .0323210.
    ..00000..
"""
_BACKPACK = """
    ...000...
    ..0...0..
    .0000000.
    044433320
    043333220
    0322a2210
    030000010
    030ddc010
    020ccb010
    .0000000.
"""
_COOLER = """
    ...aaaaaa...
    ..aeeeddca..
    .aeEeddddca.
    .acccccccba.
    .aeEddddcca.
    .aeEddddcca.
    .acccccccba.
    ..adddccba..
    .000accba00.
    044444444430
    033333333220
    032222222210
    032c222x2210
    032000000210
    03201EE10210
    03201DD10210
    032444444210
    032222222210
    032222222210
    032111111210
    032222222210
    011111111110
    .0000000000.
"""


def _divider(felt: Ramp, seed: int) -> pygame.Surface:
    """Two felt screens, with notes pinned where no head will hide them."""
    art = Canvas(80, 15)
    art.shadow(3)
    for x in (0, 39):
        art.rounded(felt.line, x, 0, 41, 13)
        art.rect(mix(felt.shade, felt.base, 0.5), x + 1, 3, 39, 9)
        art.rect(felt.shade, x + 1, 10, 39, 2)
        art.rect(OAK.light, x + 1, 1, 39)
        art.rect(OAK.dark, x + 1, 2, 39)
        art.legs(SLATE, x + 2, 12, 37, 2)
    for x in (3, 26, 32, 43, 66, 72):
        if pick := scatter(x, seed, 5):
            paper = (STRAW, PAPER, ROSE, SKY)[pick - 1]
            art.put(props.sheet(paper, 5, 5 + pick % 2 * 2), x, 4 + pick // 3)
    return art


def _shelf_divider() -> pygame.Surface:
    art = Canvas(80, 20)
    art.shadow(3)
    art.box(OAK, 0, 4, 80, 5, 10)
    for x in (2, 41):
        # Plain doors are behind the occupants, so that a raised hand stands out.
        art.rect(OAK.dark, x + 12, 10, 1, 7)
        art.rect(OAK.line, x + 25, 10, 12, 7)
        art.put(props.book_row(12, x), x + 25, 10)
    art.stand(plants.sprig(PAPER), 3, 8)
    art.stand(props.book_pile(TEAL), 66, 8)
    return art


def _green_divider() -> pygame.Surface:
    leaves, blooms = plants.bush(), plants.flowers(PAPER)
    return plants.trough(PAPER, leaves, blooms, leaves, leaves, leaves, blooms, leaves)


def _printer() -> pygame.Surface:
    art = Canvas(26, 28)
    art.shadow()
    art.box(STEEL, 2, 13, 21, 2, 12)
    art.drawer(STEEL, 4, 17, 17, 4)
    art.drawer(STEEL, 4, 21, 17, 4)
    art.box(PAPER, 1, 3, 23, 7, 7)
    art.box(SLATE, 3, 1, 14, 5, 2)
    art.put(props.sheet(PAPER, 9, 5), 6, 0)
    art.rect(SLATE.dark, 18, 5, 4, 3)
    art.rect(TEAL.light, 19, 6, 2)
    art.rect(SLATE.dark, 4, 11, 13, 3)
    art.put(props.sheet(PAPER, 9, 5), 6, 12)
    art.rect(LEAF.base, 20, 12)
    return art


def _filing_cabinet() -> pygame.Surface:
    art = Canvas(16, 31)
    art.shadow()
    art.box(STEEL, 0, 5, 15, 6, 19)
    for y in (12, 17, 22):
        art.drawer(STEEL, 2, y, 11, 5)
    art.stand(plants.sprig(ROSE), 4, 9)
    return art


def _drawers() -> pygame.Surface:
    art = Canvas(11, 18)
    art.shadow()
    art.box(PAPER, 0, 1, 10, 6, 10)
    art.drawer(PAPER, 1, 7, 8, 4)
    art.drawer(PAPER, 1, 11, 8, 4)
    art.put(props.mug(TEAL), 2, 0)
    return art


def carton(art: Canvas, x: int, y: int, width: int) -> None:
    art.box(OAK._replace(base=OAK.shade, shade=CLAY.shade, light=OAK.base), x, y, width, 5, 6)
    art.rect(STRAW.light, x + width // 2 - 1, y + 1, 2, 6)


def _paper_boxes() -> pygame.Surface:
    art = Canvas(12, 18)
    art.shadow()
    carton(art, 0, 6, 11)
    carton(art, 1, 0, 9)
    return art


def _sideboard() -> pygame.Surface:
    art = Canvas(45, 22)
    art.shadow()
    art.box(OAK, 0, 5, 44, 6, 10)
    art.rect(OAK.line, 2, 12, 20, 7)
    for binder in range(6):
        cover = (SKY, SKY, TEAL, ROSE, STRAW, LILAC)[binder]
        art.rect(cover.shade, 3 + 3 * binder, 13, 2, 6)
        art.rect(PAPER.light, 3 + 3 * binder, 14, 2)
    art.drawer(OAK, 23, 12, 9, 7)
    art.drawer(OAK, 33, 12, 9, 7)
    art.stand(props.book_pile(NAVY, ROSE), 3, 10)
    art.stand(props.mug(), 19, 9)
    art.stand(plants.sprig(PAPER), 33, 9)
    return art


def _server_rack() -> pygame.Surface:
    art = Canvas(19, 33)
    art.shadow()
    art.box(SLATE, 0, 0, 18, 6, 26)
    for unit in range(5):
        y = 7 + 5 * unit - unit // 2
        art.rect(SLATE.line, 2, y, 13, 4)
        art.rect(SLATE.base, 3, y + 1, 6)
        art.rect(LEAF.light, 11, y + 1)
        art.rect((SKY.light, TEAL.shade)[unit % 2], 13, y + 1)
    return art


def _recycling() -> pygame.Surface:
    art = Canvas(23, 16)
    art.shadow()
    for x, ramp in ((0, SKY), (11, SAGE)):
        art.box(ramp, x, 0, 11, 5, 10)
        art.rect(ramp.line, x + 3, 2, 5)
        art.rounded(PAPER.light, x + 3, 7, 4, 4)
        art.rect(ramp.shade, x + 4, 8, 2, 2)
    return art


def _lockers() -> pygame.Surface:
    art = Canvas(43, 31)
    art.shadow()
    art.box(STEEL, 0, 0, 42, 5, 25)
    for door, paint in enumerate((TEAL, SKY, STRAW, TEAL)):
        x = 1 + 10 * door
        art.panel(paint._replace(line=paint.dark), x, 5, 10, 23)
        art.rect(paint.dark, x + 3, 8, 4)
        art.rect(paint.dark, x + 3, 10, 4)
        art.rect(paint.line, x + 7, 15, 1, 3)
    return art


def pieces() -> dict[str, Piece]:
    found = {
        "desk": Piece(desk(), footprint=12, kind="desk"),
        "chair": Piece(chair()),
        "steel-chair": Piece(chair(STEEL)),
        "teal-chair": Piece(chair(TEAL)),
        "shelf-divider": Piece(_shelf_divider(), footprint=6),
        "green-divider": Piece(_green_divider(), footprint=6, overhang=1),
        "printer": Piece(_printer(), footprint=8, overhang=1),
        "filing-cabinet": Piece(_filing_cabinet(), footprint=8),
        "drawers": Piece(_drawers(), footprint=6, overhang=2),
        "paper-boxes": Piece(_paper_boxes(), footprint=6, overhang=3),
        "sideboard": Piece(_sideboard(), footprint=8),
        "server-rack": Piece(_server_rack(), footprint=8),
        "recycling": Piece(_recycling(), footprint=6),
        "lockers": Piece(_lockers(), footprint=8),
        "water-cooler": Piece(grounded(drawn(_COOLER, PAPER, SKY, PAPER, ROSE)), footprint=6),
        "bin": Piece(grounded(drawn(_BIN, STEEL, PAPER)), footprint=4, overhang=2),
        "backpack": Piece(grounded(drawn(_BACKPACK, CLAY, STRAW)), footprint=4, overhang=2),
    }
    for seed, (name, ramp) in enumerate(_POD_COLOURS.items()):
        found[f"divider-{name}"] = Piece(_divider(ramp, seed), footprint=6)
        found[f"pod-rug-{name}"] = Piece(pod_rug(ramp), flat=True)
    return found
