"""A sentence as the rules see it: plain words, however it was typed or recognised."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from swarm.routing.numbers import read_number
from swarm.routing.vocabulary import AGENTS, COMPOUNDS

NUMBER, ADDRESS = "#", "URL"
# A request is made early or not at all, and the rest of a long text is only passed on.
_MOST_WORDS = 150

_TOP_LEVEL = "com|org|net|io|dev|app|ai|co|edu|gov|uk|de|fr|test|local|internal|example"
_TOKEN = re.compile(
    rf"""(?P<address>(?:
        [a-z][a-z0-9+]{{1,12}}://\S+
      | (?:(?:[a-z0-9-]{{1,63}}\.){{1,5}}(?:{_TOP_LEVEL})|localhost|127\.0\.0\.1)\b
        (?::\d+)?(?:/\S*)?
      | (?:\w{{1,63}}\ dot\ ){{1,4}}(?:{_TOP_LEVEL})\b(?:\ slash\ \w+)*
    )(?<![.,!?;)"'])) | \w+(?:['’]\w+)* | (?<!\S)\+(?=\d)""",
    re.IGNORECASE | re.VERBOSE,
)
_PAUSE = re.compile(r"[,.;:!?…—–\n]|\s-+\s|--")
_SUFFIXES = {"s": "is", "re": "are", "ve": "have", "ll": "will", "d": "would", "m": "am"}
_NEGATED = re.compile(r"(do|does|did|is|are|was|were|ha[sd]|have|[wc]ould|should|need|must)n'?t")
_SPELLED_OUT = {
    "let's": "lets",
    "cannot": "can not",
    "can't": "can not",
    "cant": "can not",
    "won't": "will not",
    "wont": "will not",
    "gonna": "going to",
    "wanna": "want to",
    "gotta": "have to",
    "gimme": "give me",
    "lemme": "let me",
    "im": "i am",
    "ive": "i have",
    "ill": "i will",
    "id": "i would",
    "weve": "we have",
    "theyre": "they are",
    "theyve": "they have",
    "youre": "you are",
    "em": "them",
    "itd": "it would",
    "dunno": "do not know",
    "+": "plus",
    "msg": "message",
    "pls": "please",
    "plz": "please",
    "u": "you",
    "nah": "no",
    "nevermind": "never mind",
} | {
    f"{word}s": f"{word} is"
    for word in (
        "it",
        "that",
        "what",
        "how",
        "who",
        "where",
        "there",
        "here",
        "whoever",
        "everyone",
    )
}
_HESITATION = r"u+[hm]+|e+r+m*|a+h+|h+m+|m+h*m+"
_FILLER = rf"""(?x)(?:{_HESITATION}|oh(?=\ \#)|just|really
    |basically|literally|honestly|maybe|perhaps|probably|kindly
    |quickly|possibly|definitely|simply|currently|roughly|exactly|kinda|real(?=\ quick)
    |(?<!what\ )(?:kind|sort)\ of|(?<!do\ )(?<!let\ )(?<!did\ )you\ know|i\ guess
    |(?:(?<!would\ )like|(?<!how\ )(?<!what\ )about
    |around|say|lets\ say|i\ do\ not\ know|at\ least)(?=\ (?:like\ )?\#)
    )\ """
_SAID_HESITATION = re.compile(rf",? ?(?<![\w'’/.-])(?:{_HESITATION})(?:,|(?= ))", re.IGNORECASE)
# What a recogniser makes of a number between a verb and "agents".
_SOUNDS_LIKE = {"to": 2, "too": 2, "for": 4, "won": 1, "tree": 3, "ate": 8}
_COUNTING_VERBS = {"add", "put", "get", "send", "spawn", "start", "throw", "launch", "need", "up"}


class Word(Struct, frozen=True):
    text: str
    # Where it is in what was said.
    start: int
    end: int
    # Punctuation comes before it. Only ever a hint, since a recogniser may give none.
    pause: bool = False
    number: int | None = None


class Sentence:
    def __init__(self, said: str, words: Sequence[Word]) -> None:
        self.said, self.words = said, words
        self.texts = [word.text for word in words]
        # Every word is followed by a space, so that patterns need no word boundaries.
        self.text = "".join(f"{text} " for text in self.texts)
        self._offsets = [0, *accumulate(len(text) + 1 for text in self.texts)]

    @classmethod
    def of(cls, said: str) -> "Sentence":
        words = _without_fillers(cls(said, list(_with_numbers(_joined(_split(said))))))
        return cls(said, words)

    def __len__(self) -> int:
        return len(self.words)

    @property
    def plain(self) -> list[str]:
        """The words, with numbers in digits."""
        return [word.text if word.number is None else str(word.number) for word in self.words]

    @property
    def calls_max(self) -> bool:
        return "max" in self.texts[:3] + self.texts[-1:]

    def at(self, index: int) -> str:
        return self.texts[index] if 0 <= index < len(self) else ""

    def pauses_at(self, index: int) -> bool:
        return not 0 < index < len(self) or self.words[index].pause

    def match(self, pattern: str, index: int) -> int | None:
        """Where `pattern` ends, if it matches from the word at `index`."""
        found = re.compile(pattern).match(self.text, self._offsets[index])
        return bisect_left(self._offsets, found.end()) if found else None

    def find(self, pattern: str, start: int = 0) -> Iterator[tuple[int, int]]:
        """Where the words that fit `pattern` begin and end."""
        if start == len(self):  # Compiling patterns is most of what a first sentence costs.
            return
        for found in re.compile(rf"(?<!\S)(?:{pattern})").finditer(self.text, self._offsets[start]):
            yield bisect_left(self._offsets, found.start()), bisect_left(self._offsets, found.end())

    def has(self, pattern: str, start: int = 0) -> bool:
        return any(self.find(pattern, start))

    def part(self, start: int, end: int | None = None) -> "Sentence":
        end = len(self) if end is None else end
        said = self.said[: self.words[end].start] if end < len(self) else self.said
        return Sentence(said, self.words[start:end])

    def leading_to(self, index: int) -> "Sentence":
        """The words from the last pause up to `index`."""
        return self.part(next(i for i in range(index, -1, -1) if self.pauses_at(i)), index)

    def going_on_from(self, index: int) -> "Sentence":
        """The words from `index` up to the next pause."""
        ends = (i for i in range(index + 1, len(self)) if self.pauses_at(i))
        return self.part(index, next(ends, len(self)))

    def quote(self, start: int, end: int | None = None) -> str:
        """Those words as they were said, less any "um". With no `end`, all that follows."""
        if start >= (len(self) if end is None else end):
            return ""
        first = self.words[start].start
        # An opening quote or bracket belongs to the word that it touches.
        while first and self.said[first - 1] in "\"'`“‘([{<$#@/~*_":
            first -= 1
        last = None if end is None else self.words[end - 1].end
        return _SAID_HESITATION.sub("", self.said[first:last]).strip(" ,;\n")


def _split(said: str) -> list[Word]:
    words: list[Word] = []
    for found in _TOKEN.finditer(said):
        pause = bool(words and _PAUSE.search(said, words[-1].end, found.start()))
        texts = [ADDRESS] if found["address"] else _spelled_out(found[0].lower().replace("’", "'"))
        words += [Word(text, *found.span(), pause and not n) for n, text in enumerate(texts)]
        if len(words) >= _MOST_WORDS:
            break
    return words


def _spelled_out(word: str) -> list[str]:
    if word in _SPELLED_OUT:
        return _SPELLED_OUT[word].split()
    if negated := _NEGATED.fullmatch(word):
        return [negated[1], "not"]
    first, _, suffix = word.partition("'")
    return [first, _SUFFIXES[suffix]] if suffix in _SUFFIXES else [word]


def _joined(words: list[Word]) -> list[Word]:
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else None
        if last and not word.pause and (compound := COMPOUNDS.get((last.text, word.text))):
            joined[-1] = replace(last, text=compound, end=word.end)
        elif not (last and last.text == word.text and word.text.isalpha()):
            joined.append(word)
    return joined


def _with_numbers(words: list[Word]) -> Iterator[Word]:
    texts, index = [word.text for word in words], 0
    while index < len(words):
        word = words[index]
        until = next((i for i in range(index + 1, len(words)) if words[i].pause), len(words))
        number, length = read_number(texts[index:until])
        between = index and index + 1 < until and texts[index - 1] in _COUNTING_VERBS
        if between and word.text in _SOUNDS_LIKE and texts[index + 1] in AGENTS | {"more"}:
            number, length = _SOUNDS_LIKE[word.text], 1
        if length:
            word = replace(word, text=NUMBER, number=number, end=words[index + length - 1].end)
        yield word
        index += length or 1


def _without_fillers(sentence: Sentence) -> list[Word]:
    kept: list[Word] = []
    index, pause = 0, False
    while index < len(sentence):
        word = sentence.words[index]
        end = sentence.match(_FILLER, index)
        set_off = sentence.pauses_at(index) and sentence.pauses_at(index + 1)
        if end is None and word.text in ("like", "oh") and (set_off or not kept):
            end = index + 1
        if end is None:
            # The commas round a filler are its own, and mark no clause.
            after_filler = index and (not kept or kept[-1].end != sentence.words[index - 1].end)
            own_pause = pause != word.pause if after_filler else word.pause
            if not (after_filler and kept and kept[-1].text == word.text != NUMBER):
                kept.append(replace(word, pause=own_pause))
            pause = False
        else:
            pause |= word.pause
        index = end or index + 1
    return kept
