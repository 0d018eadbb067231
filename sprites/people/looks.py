"""From a look, which is any number, to the traits of a person."""

from functools import cache
from itertools import product
from typing import NamedTuple
from zlib import crc32

from sprites.people import palette
from sprites.people.accessories import SUITED
from sprites.people.hair import HAIR
from sprites.people.outfits import OUTFITS

# How many columns each side of the body moves outwards.
BUILDS = {"slim": -1, "regular": 0, "broad": 1}
OUTLINES = len(HAIR) * len(BUILDS) * 2
VARIANTS = 128
LOOKS = OUTLINES * VARIANTS

_HAIRS = tuple(HAIR)
_BUILDS = tuple(BUILDS)
_FEATURES = ("plain",) * 5 + ("glasses", "glasses", "freckles", "beard", "moustache")
_CLEAN_SHAVEN = {"bob", "long", "pigtails", "ponytail", "headscarf", "buns"}


class Traits(NamedTuple):
    """The first three make the outline. The numbers are places in the palette's lists."""

    build: str
    hair: str
    accessory: str
    feature: str
    outfit: str
    skin: int
    hair_colour: int
    wardrobe: int

    def colour_table(self) -> bytes:
        sleeve, forearm, _ = OUTFITS[self.outfit]
        worn = palette.colours(self.skin, self.hair_colour, self.wardrobe, sleeve, forearm)
        return palette.table(worn)


def scrambled(number: int) -> int:
    """A hash that is the same on every machine. Squaring hides the checksum's regularity."""
    return crc32(number.to_bytes(4)) ** 2 >> 16 & 0xFFFFFFFF


@cache
def _colourings() -> list[tuple[int, int, int]]:
    """Every skin, hair colour and outfit together, shuffled."""
    counts = len(palette.SKINS), len(palette.HAIR_COLOURS), len(OUTFITS)
    every = list(product(range(counts[0]), range(counts[1]), range(counts[2])))
    return [every[at] for at in sorted(range(len(every)), key=scrambled)]


def traits(look: int) -> Traits:
    look %= LOOKS
    variant, outline = divmod(look, OUTLINES)
    # The counts of hairs and builds share no factor, so consecutive looks change both.
    hair = _HAIRS[outline % len(HAIR)]
    build = outline % len(BUILDS)
    adorned = (outline + outline // len(HAIR)) % 2
    colourings = _colourings()
    skin, hair_colour, outfit = colourings[(outline * VARIANTS + variant) % len(colourings)]
    # A check digit: where only one of those three differs, the wardrobe differs too.
    wardrobe = (skin + hair_colour + outfit + scrambled(outline)) % len(palette.WARDROBES)
    feature = _FEATURES[scrambled(LOOKS + look) % len(_FEATURES)]
    if hair in _CLEAN_SHAVEN and feature in ("beard", "moustache"):
        feature = "plain"
    accessory = SUITED[hair][build] if adorned else "none"
    return Traits(
        _BUILDS[build],
        hair,
        accessory,
        feature,
        tuple(OUTFITS)[outfit],
        skin,
        hair_colour,
        wardrobe,
    )
