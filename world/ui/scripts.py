"""Scripts that need shaping, drawn in a font of the user's system where it has one."""

import re
import unicodedata
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import pygame

# By the first word of a character's Unicode name: its script's code in ISO 15924.
_CODES = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
# Usual on Linux, on Windows and on macOS. A script's name goes in place of the braces.
_FAMILIES = (
    *("Noto Sans {}", "Lohit {}", "DejaVu Sans", "FreeSans"),
    *("Segoe UI", "Leelawadee UI", "Nirmala UI"),
    *("{} Sangam MN", "Arial", "Tahoma", "Arial Unicode MS"),
)
# Hebrew and Arabic, without the digits, which run from left to right.
_LETTER = "[\u0591-\u065f\u066e-\u06ef\u06fa-\u06ff]"
_PHRASE = re.compile(rf"{_LETTER}(?:[\W\d_]*?{_LETTER})*")
_WORD = re.compile(rf"{_LETTER}+|\d+(?:[.,:]\d+)*|.")
_MIRRORED = str.maketrans("()[]{}<>", ")(][}{><")


class SystemFace(NamedTuple):
    path: str
    script: str

    def font(self, size: int) -> pygame.Font:
        font = pygame.Font(self.path, size)
        font.set_script(self.script)
        if self.script in ("Arab", "Hebr"):
            font.set_direction(pygame.DIRECTION_RTL)
        return font


def faces_to_try(char: str) -> Iterator[SystemFace]:
    script = unicodedata.name(char, "").partition(" ")[0]
    if script not in _CODES or unicodedata.bidirectional(char) in ("AN", "EN"):
        return
    for family in _FAMILIES:
        # pygame warns of a system that cannot list its fonts.
        with warnings.catch_warnings(action="ignore"):
            path = pygame.font.match_font(family.format(script))
        if path:
            yield SystemFace(path, _CODES[script])


def left_to_right(line: str) -> str:
    """`line` with the words of each Hebrew or Arabic phrase in the order of drawing."""
    return _PHRASE.sub(lambda it: "".join(_WORD.findall(it[0])[::-1]).translate(_MIRRORED), line)
