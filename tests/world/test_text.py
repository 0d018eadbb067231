import colorsys
from itertools import product
from random import Random

import pygame
import pytest

from world.ui import colours, scripts, text, typefaces
from world.ui.kit import Kit
from world.ui.typefaces import Face

KIT = Kit()
HOSTILE = ["a\0b", "\ud800", "\u200b", "\x1b[31mred", "x" * 200_000, "\u0301" * 5000, "\u202egnp"]


def ink(image):
    return pygame.mask.from_surface(image, 0).count()


def contrast(one, other):
    def luminance(colour):
        linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted([luminance(one), luminance(other)])
    return high / low


@pytest.mark.parametrize("words", HOSTILE, ids=lambda words: ascii(words[:8]))
@pytest.mark.parametrize("style", [KIT.body, KIT.code], ids=["body", "code"])
def test_hostile_text_is_drawn_within_bounds(words, style):
    image = text.render(words, style, 300)

    assert image.width <= 300
    assert image.height == style.height
    assert text.render(words, style).width < 20_000
    assert len(text.wrap(words, style, 300, 3)) <= 3


def test_what_would_be_invisible_is_spelled_out():
    assert text.fit("rm\0 \u200b\x1b[2J", KIT.body) == r"rm\x00 \u200b\x1b[2J"
    assert ink(text.render("\u200b", KIT.body))


@pytest.mark.parametrize("letters", ["日本", "あい", "한글", "Жя", "éñ", "αβ"])
@pytest.mark.parametrize("style", [KIT.body, KIT.strong, KIT.code], ids=["body", "bold", "code"])
def test_other_scripts_have_glyphs_of_their_own(letters, style):
    first, second = (pygame.image.tobytes(text.render(c, style), "RGBA") for c in letters)

    assert text.fit(letters, style) == letters
    assert first != second


@pytest.mark.skipif(not pygame.font.match_font("DejaVu Sans"), reason="needs the font DejaVu Sans")
def test_hebrew_is_drawn_in_a_font_of_the_system_from_right_to_left():
    def leftmost(words):
        image = text.render(words, KIT.style(40))
        return pygame.image.tobytes(image.subsurface(0, 0, 16, image.height), "RGBA")

    assert text.fit("שלום עולם", KIT.body) == "שלום עולם"
    assert leftmost("אב שט") == leftmost("ט") != leftmost("ב")


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ("Edit אב, גד.py", "Edit גד ,אב.py"),
        ("אב 3.14 (גד) הו", "הו (גד) 3.14 אב"),
        ("אב x גד", "אב x גד"),
    ],
)
def test_only_the_words_of_a_right_to_left_phrase_change_places(written, drawn):
    assert scripts.left_to_right(written) == drawn


def test_with_no_font_for_a_script_it_is_drawn_as_boxes(monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", lambda name: "/no/such/font.ttf")

    assert text.fit("తె", KIT.body) == "□□"


def test_the_cjk_font_is_left_alone_for_other_text():
    assert [face for face, _ in typefaces.runs("Привет, café…", Face.REGULAR)] == [Face.REGULAR]


def test_emoji_degrade_to_their_names():
    assert text.fit("ship 🚀 👍🏽", KIT.body) == "ship :rocket: :thumbs_up_sign:"


@pytest.mark.parametrize("typed", ["->", "=>", "3x9"])
def test_characters_are_never_joined_into_other_signs(typed):
    style = KIT.style(40)

    apart = sum(ink(text.render(char, style)) for char in typed)

    assert ink(text.render(typed, style)) == pytest.approx(apart, rel=0.02)


def test_cut_text_ends_in_an_ellipsis():
    assert text.fit("a long line of many words", KIT.body, 80).endswith("…")
    assert text.wrap("one two three\nfour\nfive", KIT.body, 200, 2) == ["one two three", "four…"]
    assert text.fit("short", KIT.body, 80) == "short"


def test_wrapping_keeps_indents_and_blank_lines():
    assert text.wrap("if x:\r\n\tgo()\n\nend", KIT.code, 400) == ["if x:", "    go()", "", "end"]


@pytest.mark.parametrize("seed", range(20))
def test_wrapping_loses_nothing_and_fits(seed):
    random = Random(seed)
    words = "".join(random.choices("aWil.  \n-/日本éЖ", k=400))
    style, width = random.choice([KIT.body, KIT.code]), random.randint(40, 400)

    lines = text.wrap(words, style, width)

    assert "".join("".join(lines).split()) == "".join(words.split())
    assert max(text.render_line(line, style).width for line in lines) <= width + KIT.gap


def test_every_ink_can_be_read_on_every_ground():
    pairs = [*product(colours.INKS, colours.GROUNDS), (colours.INK, colours.PAPER)]

    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert set(colours.STATUS.values()) <= set(colours.INKS)


def test_saturated_red_and_amber_are_kept_for_needs_you():
    def alarming(colour):
        hue, saturation, _ = colorsys.rgb_to_hsv(*colour)
        return saturation > 0.4 and not 1 / 6 < hue < 11 / 12

    named = {n: c for n, c in vars(colours).items() if n.isupper() and isinstance(c, tuple)}
    plain = {name: colour for name, colour in named.items() if isinstance(colour[0], int)}

    assert {name for name, colour in plain.items() if alarming(colour)} == {"BLOCKED", "FAILED"}
