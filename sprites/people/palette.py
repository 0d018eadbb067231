"""The colours of people, and the characters that stand for them in a grid.

A material has four slots: light, base, shade and line. Light is warm and shade is cool.
Saturated red and amber are left to the needs-you markers.
"""

from functools import cache
from itertools import cycle
from math import dist
from typing import NamedTuple

MATERIALS = {
    "skin": "fsS$",
    "hair": "ihH#",
    "top": "ltT+",
    "accent": "baA@",
    "trousers": "qpP%",
    "sleeve": "juU(",
    "forearm": "JnN)",
    "face": "oerm",  # Not a ramp: the white of an eye, its pupil, a cheek, the mouth.
    "white": "Wwv=",
    "dark": "gkKX",
    "wood": "ydD&",
    "sky": "CcB!",
    "leaf": "EGL^",
    "rose": "IxZ*",
    "straw": "VYO~",
}
TONES = 4
# Index 0 is clear, so the first material starts one ramp in.
INDEX = {slot: TONES + at for at, slot in enumerate("".join(MATERIALS.values()))}

# Light, base, shade, line, cheek, mouth.
SKINS = (
    "fff0dc fbdcc0 e8b49e 8a5058 f7b4a6 d88a82",
    "fde4c4 f3cca4 dca486 80484c f0a692 cc7c6c",
    "f4d4a8 e6b98c c99272 72423f e49a7e b86c5c",
    "e6bc90 d4a274 b47e5e 62383a d4866c a45a4c",
    "d2a074 bc875c 9a664c 542f33 c0745c 8c4842",
    "ba8860 a26f4c 82533e 44262c ac6250 743838",
    "a87852 905f42 724638 361e26 985446 5c2a2e",
)
HAIR_COLOURS = (
    "62607e 3e3a54 2c283e 1a1626",  # black
    "80594c 563a38 3e2a30 241820",  # espresso
    "a8704e 7a4a38 59333a 321c28",  # chestnut
    "d48e68 ac6248 82443e 48242e",  # copper
    "fff4c4 ecd592 c8a670 70503e",  # blond
    "ffffff dcdce8 a8aac6 54547a",  # silver
    "5c74a4 384874 2a3056 181a34",  # midnight
    "ffd4dc eea2bc c47aa0 6a3860",  # pink
    "8adcc8 4ca4a4 387486 1e3a52",  # teal
    "9c6a94 6c446e 4e3056 2a1a34",  # plum
    "7a6a64 4c4042 362c34 1e1820",  # charcoal
    "b89468 8e6a48 684a3c 38262a",  # walnut
)
DYED = range(6, 10)
# Top, accent, trousers. Tops and accents touch the skin, so none is near a skin tone.
WARDROBES = (
    "4f86cf f4f0d8 3f4668",
    "45a597 f4b4c8 454a66",
    "e08fa4 6c76b4 4a4f78",
    "8d74c9 b4e6d0 414060",
    "6fa861 5c78b0 65504c",
    "414f7e 8fd0e4 a8977e",
    "f2e8a8 4c9ca0 4c6494",
    "9a5578 d8ccf4 3e3e58",
    "8ccbe8 d888a8 56588a",
    "3d7566 c4dc94 4a4252",
    "b8a4e4 48709c 466a78",
    "5a5a70 a6d890 6680b0",
)
EYES = "fffaf0 2a1e34"
# The materials from "white" on, which are the same for everyone.
FIXED = (
    "ffffff f4f2f0 c6c8de 565878",
    "7c7e9c 4c4a66 38364e 201e30",
    "f0d5a8 d2a878 a87c5c 5a3e3c",
    "e4f8ff 8fd4f4 5a98d4 2c4478",
    "c4eca0 7cc474 4c9468 244e44",
    "ffe4ea f4a6c0 cc7aa4 6c3660",
    "fffad0 f6e48c d4b868 6a5238",
)


class Colours(NamedTuple):
    """What differs from one person to the next: four colours a material, as RGB bytes."""

    skin: bytes
    hair: bytes
    top: bytes
    accent: bytes
    trousers: bytes
    sleeve: bytes
    forearm: bytes
    face: bytes


_ALIKE = 45
_CLEAR = bytes(3 * TONES)
_FIXED = bytes.fromhex(" ".join(FIXED))
WHITE = _FIXED[: 3 * TONES]


def table(colours: Colours) -> bytes:
    """The RGB bytes of all 256 indices."""
    return b"".join((_CLEAR, *colours, _FIXED)).ljust(3 * 256, b"\0")


@cache
def cloth(base: str) -> bytes:
    """The ramp around a base colour."""
    rgb = bytes.fromhex(base)
    steps = (
        ((0.72, 0.72, 0.72), (71, 69, 58)),
        ((1, 1, 1), (0, 0, 0)),
        ((0.74, 0.72, 0.8), (4, 4, 14)),
        ((0.32, 0.3, 0.38), (14, 10, 24)),
    )
    return bytes(
        round(value * gain + lift)
        for gains, lifts in steps
        for value, gain, lift in zip(rgb, gains, lifts, strict=True)
    )


@cache
def _apart(ramp: bytes, skin: bytes) -> bytes:
    """`ramp`, made darker if it would melt into the face beside it."""
    if dist(ramp[3:6], skin[3:6]) > _ALIKE:
        return ramp
    return bytes(round(value * gain) for value, gain in zip(ramp, cycle((0.8, 0.7, 0.6))))


def colours(skin: int, hair: int, wardrobe: int, sleeve: str, forearm: str) -> Colours:
    """`sleeve` and `forearm` name the material that each is made of."""
    flesh = bytes.fromhex(SKINS[skin])
    top, accent, trousers = map(cloth, WARDROBES[wardrobe].split())
    worn = {"skin": flesh[: 3 * TONES], "top": top, "white": WHITE}
    return Colours(
        skin=worn["skin"],
        hair=_apart(bytes.fromhex(HAIR_COLOURS[hair]), flesh),
        top=top,
        accent=accent,
        trousers=trousers,
        sleeve=worn[sleeve],
        forearm=worn[forearm],
        face=bytes.fromhex(EYES) + flesh[3 * TONES :],
    )
