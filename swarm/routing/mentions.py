"""Which room some words point to, and how sure it is that they point to one at all."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from enum import IntEnum

from msgspec import Struct

from swarm.routing.sentence import ADDRESS, NUMBER, Sentence
from swarm.routing.vocabulary import (
    AGENTS,
    ARTEFACTS,
    COMMON_IN_NAMES,
    DEPARTMENTS,
    EVERYDAY,
    FINITE_VERBS,
    FUNCTION_WORDS,
    INSTRUCTION_VERBS,
    SOFTWARE,
    SYNONYMS,
    TEAMS,
    VAGUE,
    WORKERS,
    is_one_of,
    stem,
)
from swarm.tools import OpenRoom

_CREW = TEAMS | WORKERS | {"desks"}
_PRONOUNS = {"it", "them", "they", "that", "this", "those", "there", "everyone", "everybody"}
_ARTICLES = (
    "(?:(?:all|both|each) (?:of )?)?(?:(?:the|that|this|those|these|our|my"
    "|your) (?:# (?=agents|bots))?)?(?:whole |entire )?"
)
_THOSE_ON = (
    f"(?:whoever is|them|those|everyone|everybody|anyone|anybody|{'|'.join(sorted(_CREW))}|#) "
    "(?:(?:who|that) (?:is|are) )?"
    "(?:(?:working|busy) on|looking (?:at|into)|doing|handling|fixing|building|on|in|for|called) "
)
_STEMMED_SYNONYMS = {stem(word): stem(meaning) for word, meaning in SYNONYMS.items()}
_COMMON = {stem(word) for word in COMMON_IN_NAMES}
_NEVER_IN_A_NAME = {"know", "headsup", "good", "great", "nice", "looking", "going", "doing"}
_MOST_WORDS = 4
_MISHEARD = 0.85


class Sure(IntEnum):
    NOT = 0
    # Any topic that is not plainly something else.
    POSSIBLE = 1
    # It sounds like software.
    PLAUSIBLE = 2
    # A team that is named for its topic.
    LIKELY = 3
    # An open room, or agents in so many words.
    CERTAIN = 4


class Mention(Struct, frozen=True, kw_only=True):
    end: int
    # Empty for "them" or "the team".
    topic: tuple[str, ...] = ()
    # The noun for those at work, if there is one.
    crew: str = ""
    rooms: tuple[str, ...] = ()
    # The phrase ends here, rather than going on as in "the search | ticket".
    whole: bool = True

    @property
    def sure(self) -> Sure:
        if self.rooms:
            return Sure.CERTAIN
        if is_everyday(self.topic):
            return Sure.NOT
        if self.crew in AGENTS or (self.crew == "rooms" and not self.topic):
            return Sure.CERTAIN
        if not self.topic or all(is_one_of(word, DEPARTMENTS) for word in self.topic):
            return Sure.NOT
        if self.crew:
            return Sure.LIKELY
        return Sure.PLAUSIBLE if is_software(self.topic) else Sure.POSSIBLE

    @property
    def is_artefact(self) -> bool:
        return not self.crew and bool(self.topic) and self.topic[-1] in ARTEFACTS


def is_everyday(words: Sequence[str]) -> bool:
    """ "The coffee machine" is, and "the calendar sync" is not."""
    telling = [word for word in words if is_one_of(word, EVERYDAY | SOFTWARE)]
    return bool(telling) and is_one_of(telling[-1], EVERYDAY)


def is_software(words: Sequence[str]) -> bool:
    return any(is_one_of(SYNONYMS.get(word, word), SOFTWARE) for word in words if word != "issue")


def is_content(word: str) -> bool:
    return bool(word) and word not in FUNCTION_WORDS and word not in (NUMBER, ADDRESS)


def meanings(words: Sequence[str]) -> set[str]:
    stems = (stem(word) for word in words if is_content(word) and word not in VAGUE)
    return {_STEMMED_SYNONYMS.get(one, one) for one in stems}


def same_topic(one: str, other: str) -> bool:
    ours, theirs = (meanings(Sentence.of(text).texts) for text in (one, other))
    return one == other or (bool(ours) and ours == theirs and _digits(one) == _digits(other))


def rooms_called(words: Sequence[str], rooms: Sequence[OpenRoom]) -> tuple[str, ...]:
    """The rooms that `words` fit best: more than one if they fit equally."""
    scores = {room.name: _fit(words, room) for room in rooms}
    best = max(scores.values(), default=0)
    return tuple(name for name, score in scores.items() if score == best > 0)


def mentions_at(sentence: Sentence, index: int, rooms: Sequence[OpenRoom]) -> Iterator[Mention]:
    """The ways to read a room from `index` on, the likeliest first."""
    start = sentence.match(_ARTICLES, index) or index
    crew = ""
    inner = sentence.match(_THOSE_ON, start)
    if inner and inner < len(sentence) and not sentence.pauses_at(inner):
        crew = sentence.at(start) if sentence.at(start) in _CREW else "team"
        start = sentence.match(_ARTICLES, inner) or inner
    stop = _end_of_topic(sentence, start, rooms)
    found = []
    for end in range(stop, start - 1, -1):
        topic = tuple(sentence.plain[start:end])
        noun = (
            sentence.at(end)
            if sentence.at(end) in _CREW and (end == start or not sentence.pauses_at(end))
            else ""
        )
        if topic or noun:
            after = sentence.match("(?:room|agents) " if noun else "# (?!more)", end + bool(noun))
            if not noun and after and (sentence.words[end].number != 1 or sentence.pauses_at(end)):
                after = None
            found.append(
                Mention(
                    end=after or end + bool(noun),
                    topic=tuple(word for word in topic if word not in VAGUE),
                    crew=noun or crew,
                    rooms=rooms_called(topic, rooms),
                    whole=end == stop,
                )
            )
    yield from found
    is_article = (
        start > index and bool(found and found[0].sure) and not sentence.at(start).endswith("ing")
    )
    if sentence.at(index) in _PRONOUNS and not is_article:
        yield Mention(end=sentence.match("\\w+ (?:all |both |# (?!more))?", index) or index + 1)
    elif sentence.at(index) in ("everything", "things"):
        yield Mention(end=index + 1)


def mention_elsewhere(sentence: Sentence, skip: range, rooms: Sequence[OpenRoom]) -> Mention | None:
    """What "them" or "it" stands for: the surest mention outside `skip`, the earliest first."""
    found = [
        mention
        for index in range(len(sentence))
        if index not in skip
        and (
            not is_content(sentence.at(index - 1))
            or sentence.pauses_at(index)
            or sentence.at(index - 1) in INSTRUCTION_VERBS
            or rooms
        )
        for mention in mentions_at(sentence, index, rooms)
        if mention.topic
        and (mention.whole or mention.rooms)
        and mention.topic[0] not in INSTRUCTION_VERBS - SOFTWARE
        and (index > skip.start or mention.end <= skip.start)
    ]
    return max(found, key=lambda mention: (mention.sure, bool(mention.rooms)), default=None)


def _end_of_topic(sentence: Sentence, start: int, rooms: Sequence[OpenRoom]) -> int:
    for room in sorted(rooms, key=lambda room: -len(room.name)):
        name = Sentence.of(room.name).texts
        end = start + len(name)
        exact = name and sentence.texts[start:end] == name
        if exact and not all(map(is_content, name)):
            return end
    end = start + (
        sentence.at(start) == "new"
        or sentence.at(start) == NUMBER != sentence.at(start - 1) == "the"
    )
    while end < start + _MOST_WORDS and is_content(word := sentence.at(end)) and word not in _CREW:
        is_verb = word in FINITE_VERBS or word in INSTRUCTION_VERBS - SOFTWARE - VAGUE
        if end > start and (sentence.pauses_at(end) or is_verb or word in _NEVER_IN_A_NAME):
            break
        end += 1
    return end


def _fit(words: Sequence[str], room: OpenRoom) -> int:
    spoken, written = "".join(words), "".join(filter(str.isalnum, room.name))
    if spoken == written:
        return 100
    said, name = meanings(words), meanings(Sentence.of(room.name).texts)
    if _digits(spoken) - _digits(room.name):
        return 0
    if said and said == name:
        return 90
    if len(written) > 5 and SequenceMatcher(None, spoken, written).ratio() >= _MISHEARD:
        return 80
    telling = said - _COMMON
    shared = telling & name
    known = name | meanings(Sentence.of(room.mission).texts)
    if shared and (telling <= known or name <= said or len(shared) > 1):
        return 10 + len(said & name)
    # By its mission alone, which is too wordy to trust for less than two words.
    return 1 if len(telling) > 1 and telling <= known else 0


def _digits(text: str) -> set[str]:
    return set("".join(c if c.isdecimal() else " " for c in text).split())
