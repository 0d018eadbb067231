"""From a look, which is any number, to the traits of a person."""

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
_HAIR_COLOURS = len(palette.HAIR_COLOURS)
_OUTFITS = tuple(OUTFITS)
_FEATURES = ("plain", "glasses", "plain", "freckles", "plain", "beard", "plain", "plain")
# Keeps the wardrobe from moving in step with the variant.
_SHUFFLE = (0, 1, 3, 7, 2, 5, 11, 10, 8, 4, 9)
_CLEAN_SHAVEN = {"bob", "long", "pigtails", "ponytail", "headscarf", "buns"}


class Traits(NamedTuple):
    """The outline sets the build, the hair and whether there is an accessory, but not which.

    The numbers are places in the palette's lists.
    """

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


def _scrambled(number: int) -> int:
    """A hash that is the same on every machine. Squaring hides the checksum's regularity."""
    return crc32(number.to_bytes(4)) ** 2 >> 16 & 0xFFFFFFFF


def _dealt(number: int, choices: int) -> int:
    """Each run of `choices` numbers has every choice once, and runs start at random."""
    place = number % choices
    return (place + _scrambled(number - place + choices)) % choices


def traits(look: int) -> Traits:
    look %= LOOKS
    variant, outline = divmod(look, OUTLINES)
    # The counts of hairs and builds share no factor, so consecutive looks change both.
    hair = _HAIRS[outline % len(HAIR)]
    build = outline % len(BUILDS)
    adorned = (outline + outline // len(HAIR)) % 2
    # Nor do the counts of hair colours and outfits, so no two variants share both.
    hair_colour = (variant + _dealt(outline, _HAIR_COLOURS)) % _HAIR_COLOURS
    outfit = (variant + _dealt(outline, len(OUTFITS))) % len(OUTFITS)
    # A check digit: where only one of those two differs, the wardrobe differs too.
    wardrobe = (hair_colour + _SHUFFLE[outfit] + _scrambled(outline)) % len(palette.WARDROBES)
    feature = _FEATURES[_dealt(look, len(_FEATURES))]
    if feature == "beard" and (hair in _CLEAN_SHAVEN or hair_colour in palette.DYED):
        feature = "plain"
    return Traits(
        build=_BUILDS[build],
        hair=hair,
        accessory=SUITED[hair][_scrambled(look + LOOKS) % len(SUITED[hair])] if adorned else "none",
        feature=feature,
        outfit=_OUTFITS[outfit],
        skin=_dealt(look, len(palette.SKINS)),
        hair_colour=hair_colour,
        wardrobe=wardrobe,
    )
