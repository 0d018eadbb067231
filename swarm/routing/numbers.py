"""Numbers as people say them."""

from collections.abc import Sequence

_SMALL = """
zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen
""".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_VALUES = {word: n for n, word in enumerate(_SMALL)} | {w: 20 + 10 * n for n, w in enumerate(_TENS)}
_SCALES = {"hundred": 100, "thousand": 1000}
# None: some, but not how many.
_IDIOMS: dict[str, int | None] = {
    "half a dozen": 6,
    "a half dozen": 6,
    "a dozen": 12,
    "a couple of": 2,
    "a couple": 2,
    "couple of": 2,
    "couple": 2,
    "a pair of": 2,
    "a pair": 2,
    "a trio of": 3,
    "a single": 1,
    "a few": None,
    "few": None,
    "several": None,
    "a handful of": None,
    "a handful": None,
    "a bunch of": None,
    "a bunch": None,
}
_LONGEST_DIGITS = 9


def read_number(words: Sequence[str]) -> tuple[int | None, int]:
    """The number with which `words` begin, and how many words it takes: 0 if there is none."""
    if words[0].isdecimal() and len(words[0]) <= _LONGEST_DIGITS:
        return int(words[0]), 1
    for length in (3, 2, 1):
        idiom = " ".join(words[:length])
        if len(words) >= length and idiom in _IDIOMS and not {"hands", "eyes"} & {*words[2:4]}:
            return _IDIOMS[idiom], length
    total = group = used = 0
    for word, following in zip(words, [*words[1:], ""], strict=True):
        if word in _VALUES and _continues(group, _VALUES[word]):
            group += _VALUES[word]
        elif word == "a" and not used and following in _SCALES:
            group = 1
        elif word in _SCALES and group:
            group *= _SCALES[word]
            if word == "thousand":
                total, group = group, 0
        elif not (word == "and" and used and words[used - 1] in _SCALES and following in _VALUES):
            break
        used += 1
    return total + group, used


def _continues(group: int, value: int) -> bool:
    """ "Twenty one" is one number, and "three five" two."""
    return group % 100 == 0 or (group % 100 >= 20 and group % 10 == 0 and value < 10)
