"""What the wording of a transcript tells: whether it is meant for Max, finished, or his own."""

import re
from difflib import SequenceMatcher

_LEAD_IN = r"(?:hey|hi|hello|ok|okay|so|and|now|right|alright|oh|um|uh|well|yeah|please)"
# The second spelling and its like are the same sound, which a recogniser may write either way.
_CALLED = re.compile(
    rf"(?:^|[.?!]\s)\W*(?:{_LEAD_IN}\W+)*(?:maxx?|mac'?s|mack'?s)(?![\w'’]|-\w)(?P<mark>\W*)",
    re.IGNORECASE,
)
# After these, "Max" is who or what the sentence is about: "Max said so", "max retries".
_ABOUT_MAX = re.compile(
    r"(?:is|was|has|had|will|won't|would|should|can|could|did|does|might|must)(?:n?'t)?\b"
    r"(?! (?:you|we|anyone|anybody|someone|there)\b)"
    r"|(?:and|or|to|from|of|out|also|never|always|already|said|says|told|thinks|thought|wants"
    r"|needs|knows|asked|wanted|mentioned|suggested)\b",
    re.IGNORECASE,
)
_JOINING = re.compile(
    "about|and|at|because|but|by|for|from|if|in|into|of|on|or|than|to|unless|until|when|where"
    "|which|while|with|without"
)
_NEVER_FIRST = re.compile(f"{_JOINING.pattern}|not|so|that|then")
_NEVER_LAST = re.compile(f"{_JOINING.pattern}|an?|the|my|our|their|your|some|new|um|uh|er")
_FRAGMENT_WORDS = 3
_ECHO_SHARE = 0.7


def words_of(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.casefold())


def request_in(text: str) -> str | None:
    """What follows the wake word, which opens a sentence. None if nobody called Max."""
    for called in _CALLED.finditer(text):
        request = text[called.end() :]
        if called["mark"].strip() or not _ABOUT_MAX.match(request):
            return request
    return None


def trails_off(text: str) -> bool:
    words = words_of(text)
    if text.endswith(("...", "…", ",", "-")) or not words:
        return True
    return bool(_NEVER_LAST.fullmatch(words[-1])) and not text.endswith("?")


def is_fragment(text: str) -> bool:
    """It reads as the rest of an earlier sentence."""
    words = words_of(text)
    return bool(words and (len(words) <= _FRAGMENT_WORDS or _NEVER_FIRST.fullmatch(words[0])))


def joined(start: str, rest: str) -> str:
    """One sentence, though each half was written down as a whole one."""
    if rest[1:2].islower():
        rest = rest[0].lower() + rest[1:]
    return f"{start.rstrip('.…- ')} {rest}".strip()


def mended(text: str) -> str:
    """Without the full stop that a recogniser puts at a pause before the last few words."""
    start, stop, rest = text.rpartition(". ")
    return joined(start, rest) if stop and is_fragment(rest) and "," not in rest else text


def echoes(heard: str, said: str) -> bool:
    """Whether `heard` is mostly a stretch of `said`."""
    words = words_of(heard)
    runs = SequenceMatcher(None, words, words_of(said), autojunk=False).get_matching_blocks()
    return bool(words) and sum(run.size for run in runs) >= _ECHO_SHARE * len(words)
