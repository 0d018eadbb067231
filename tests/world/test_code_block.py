from random import Random

import pytest

from presence.secrets import MASK, mask
from world.answering.picture import is_diff
from world.ui import code_block, colours
from world.ui.kit import Kit


def lay_out(body, width=4000, diff=False):
    return code_block.lay_out(body, Kit().code, width, diff)


def marked(listing):
    return [line.words[start:end] for line in listing.lines for start, end, _ in line.marks]


def test_the_relays_mask_is_marked():
    listing = lay_out(mask("curl -H 'Authorization: Bearer abcdefghijklmnop'"))

    assert (marked(listing), listing.masked) == ([MASK], 1)


@pytest.mark.parametrize(
    "char",
    "\0\x1b\r\xa0\xad\u034f\u05d0\u061c\u200b\u200c\u200d\u2028\u202e\u2066\u3164\ufe0f"
    "\ud800\U000e0041",
    ids=ascii,
)
def test_what_hides_itself_or_turns_text_round_is_spelled_out_and_marked(char):
    listing = lay_out(f"rm a{char}b")

    assert marked(listing) == [ascii(char)[1:-1]]
    assert listing.lines[0].words.isascii()


def test_ordinary_text_is_not_marked_even_if_it_looks_like_an_escape():
    assert marked(lay_out("echo café Привет 日本語 \\u202e")) == []


def test_a_wrapped_line_is_told_from_a_new_one():
    lines = lay_out("# " + "word " * 12 + "\nrm -rf /", width=300).lines

    assert [line.continues for line in lines] == [False, True, False]


def test_a_diffs_colour_runs_through_a_wrapped_line():
    lines = lay_out(f" same\n-{'old ' * 12}\n+new", width=300, diff=True).lines

    grounds = [None, colours.REMOVED, colours.REMOVED, colours.ADDED]
    assert [line.ground for line in lines] == grounds


@pytest.mark.parametrize(
    ("reason", "body", "expected"),
    [
        ("Edit · app.py", "app.py\n\n-a\n+b", True),
        ("apply_patch · app.py", "*** Begin Patch\n-a", True),
        ("Change app.py?", "@@ -1 +1 @@\n-a", True),
        ("Write · notes.md", "notes.md\n\n- one\n- two", False),
        ("Bash · rm", "rm \\\n-rf /\n@@", False),
    ],
)
def test_only_a_diff_is_coloured_as_one(reason, body, expected):
    assert is_diff(reason, body) is expected


@pytest.mark.parametrize("seed", range(10))
def test_wrapping_loses_no_character_and_no_mark(seed):
    random = Random(seed)
    body = "".join(random.choices(["a", "bb", " ", "\n", "日", "\u202e", MASK], k=300))

    wide, narrow = lay_out(body), lay_out(body, random.randrange(20, 200))

    for text_of in (lambda it: [line.words for line in it.lines], marked):
        assert "".join(text_of(narrow)).replace(" ", "") == "".join(text_of(wide)).replace(" ", "")
