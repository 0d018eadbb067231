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
_OUTFITS = tuple(OUTFITS)
_FEATURES = ("plain", "glasses", "plain", "freckles", "plain", "beard", "plain", "plain")
# Shares no factor with the number of pairings, so no two variants land on the same one.
_STRIDE = 97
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
def _pairings() -> list[tuple[int, int]]:
    """Every hair colour with every outfit, shuffled. There are at least `VARIANTS` of them."""
    every = list(product(range(len(palette.HAIR_COLOURS)), range(len(OUTFITS))))
    return [every[at] for at in sorted(range(len(every)), key=scrambled)]


def _dealt(look: int, choices: int) -> int:
    """Each run of `choices` looks has every choice once, and no stride repeats one."""
    run, place = divmod(look, choices)
    return (place + scrambled(run * choices + choices)) % choices


def traits(look: int) -> Traits:
    look %= LOOKS
    variant, outline = divmod(look, OUTLINES)
    # The counts of hairs and builds share no factor, so consecutive looks change both.
    hair = _HAIRS[outline % len(HAIR)]
    build = outline % len(BUILDS)
    adorned = (outline + outline // len(HAIR)) % 2
    pairings = _pairings()
    hair_colour, outfit = pairings[(outline + variant * _STRIDE) % len(pairings)]
    # A check digit: where only one of those two differs, the wardrobe differs too.
    wardrobe = (hair_colour + outfit + scrambled(outline)) % len(palette.WARDROBES)
    feature = _FEATURES[_dealt(look, len(_FEATURES))]
    if feature == "beard" and (hair in _CLEAN_SHAVEN or hair_colour in palette.DYED):
        feature = "glasses"
    return Traits(
        build=_BUILDS[build],
        hair=hair,
        accessory=SUITED[hair][build] if adorned else "none",
        feature=feature,
        outfit=_OUTFITS[outfit],
        skin=_dealt(look, len(palette.SKINS)),
        hair_colour=hair_colour,
        wardrobe=wardrobe,
    )
