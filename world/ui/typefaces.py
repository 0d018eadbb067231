"""The shipped fonts, and which font draws each character."""

import unicodedata
from contextlib import suppress
from enum import StrEnum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from world.ui.scripts import SystemFace, faces_to_try

_FOLDER = Path(__file__).with_name("fonts")
_NO_GLYPH = "□"
# Joiners, variation selectors and skin tones only alter an emoji, which is spelled out anyway.
_EMOJI_MODIFIERS = frozenset("\u200d\ufe0e\ufe0f\u20e3🏻🏼🏽🏾🏿")


class Face(StrEnum):
    REGULAR = "Inter-Regular.otf"
    BOLD = "Inter-SemiBold.otf"
    MONO = "DejaVuSansMono.ttf"
    CJK = "DroidSansFallback.ttf"


@lru_cache(maxsize=48)
def font(face: Face | SystemFace, size: int) -> pygame.Font:
    pygame.font.init()
    return face.font(size) if isinstance(face, SystemFace) else pygame.Font(_FOLDER / face, size)


def drawable(text: str) -> str:
    """`text` with each emoji that no font has as `:its_name:`, and any other such as a box."""
    if text.isascii():
        return text
    return "".join(map(_stand_in, unicodedata.normalize("NFC", text)))


def runs(text: str, face: Face) -> list[tuple[Face | SystemFace, str]]:
    """Drawable `text` in stretches, each with the font that has its glyphs."""
    if text.isascii():
        return [(face, text)]
    stretches = groupby(text, lambda char: face_for(char, face) or face)
    return [(found, "".join(chars)) for found, chars in stretches]


@lru_cache(maxsize=8192)
def face_for(char: str, wanted: Face) -> Face | SystemFace | None:
    if char.isascii():
        return wanted
    for theirs in faces_to_try(char):
        with suppress(OSError):  # The system's list may name a file that cannot be read.
            if _has(Path(theirs.path), char):
                return theirs
    ours = (wanted, Face.REGULAR, Face.MONO, Face.CJK)
    return next((face for face in ours if _has(_FOLDER / face, char)), None)


def _has(path: Path, char: str) -> bool:
    return _glyphs(path).get_metrics(char)[0] is not None


@cache
def _glyphs(path: Path) -> pygame.freetype.Font:
    # `pygame.Font` reports metrics even for glyphs that a font lacks.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def _stand_in(char: str) -> str:
    if char in _EMOJI_MODIFIERS:
        return ""
    if face_for(char, Face.REGULAR):
        return char
    name = unicodedata.name(char, "")
    if name.startswith("REGIONAL INDICATOR"):
        return name[-1]
    if name and unicodedata.category(char) == "So":
        return f":{name.lower().replace(' ', '_')}:"
    return _NO_GLYPH
