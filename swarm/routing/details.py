"""The arguments of a call: how many, which project, what topic."""

import re
from collections.abc import Mapping

from swarm.routing.mentions import is_content, is_software, meanings
from swarm.routing.sentence import NUMBER, Sentence
from swarm.routing.vocabulary import (
    AGENTS,
    CLIS,
    FINITE_VERBS,
    OPENERS,
    SOFTWARE,
    TEAMS,
    VAGUE,
    WORK_VERBS,
    WORKERS,
    any_of,
    stem,
)

CORRECTION = "(no|sorry|wait|actually|rather|i mean|i meant|scratch that|make (that|it)|better) "
_NOUN = f"({'|'.join(sorted(WORKERS | CLIS.keys()))}) "
_COUNTED = (
    f"# (\\w+ )?{_NOUN}|# (more|extra|of them) |# (should|will|would|is) (do|be|enough|plenty"
    "|fine)|# (in|on) (it|that|there) |# (please |max )?$"
)
_JUST_ONE = (
    "(an?|another) ((extra|additional|new|fresh|second|third|fourth|codex|gemini|copilot|opencode"
    "|claude) )?(agent|bot|person|dev|developer|engineer|worker|helper|reviewer|tester|pair of"
    "|set of|claude(?! (team|swarm))) ?|someone |somebody "
)
_TOPIC_WORDS = 3
_VERB_STEMS = {stem(verb) for verb in WORK_VERBS - SOFTWARE} | {
    "fix",
    "dig",
    "digg",
    "gett",
    "sett",
    "tak",
}


def count_in(sentence: Sentence, start: int, end: int) -> int | None:
    """The number of agents asked for in those words, or as it was corrected or added later."""
    count = None
    for index, word in enumerate(sentence.words):
        before = sentence.part(0, index)
        if word.text != NUMBER or before.has(
            "(not|instead of|rather than|issue|ticket|number|pr) $"
        ):
            continue
        inside = start <= index < end
        corrects = index >= start and before.has(f"{CORRECTION}$")
        stands_alone = sentence.pauses_at(index) or before.has("(with|say|use|of|another) $")
        counted = index >= end and sentence.match(_COUNTED, index)
        is_ours = counted and (stands_alone or not sentence.match("# (please |max )?$", index))
        alternative = before.has("# (or|to) $")
        if corrects or (count is None and not alternative and (inside or is_ours)):
            count = word.number
    if count is None and sentence.part(start, end).has(_JUST_ONE):
        return 1
    if count is None and not sentence.part(0, start).has("(not|had|were|have|got|already) "):
        # "Three agents, fix the build".
        before_it = sentence.part(0, start).find(f"# {any_of(AGENTS)}")
        return next((sentence.words[at].number for at, _ in before_it), None)
    return count


def cli_in(sentence: Sentence, start: int, end: int) -> str:
    named = [CLIS[word] for word in sentence.texts[start:end] if word in CLIS]
    using = sentence.find(f"(using|use|with) ({'|'.join(CLIS)}) ")
    return next(iter(named + [CLIS[sentence.at(stop - 1)] for _, stop in using]), "")


def project_in(sentence: Sentence, projects: Mapping[str, str]) -> tuple[str, range]:
    """The project that is named, the longest alias first, and the words that name it."""
    for alias in sorted(projects, key=len, reverse=True):
        if words := Sentence.of(alias).text:
            for start, end in sentence.find(re.escape(words)):
                return projects[alias], range(start, end)
    for start, end in sentence.find("(in|for) (the|our|my) (\\w+ ){1,2}(repo|repository|project) "):
        if not sentence.part(start, end).has("(whole|entire|this|same|current|main|new) "):
            return sentence.quote(start + 2, end - 1), range(start, end)
    return "", range(0)


def topic_of(sentence: Sentence, without: range = range(0)) -> str:
    """Two or three words to name a piece of work by."""
    runs: list[list[str]] = [[]]
    for index, word in enumerate(sentence.texts):
        leads = not runs[-1] and sentence.at(index - 1) not in ("the", "a", "an", "our")
        is_verb = word in FINITE_VERBS or (
            leads
            and (
                stem(word) in _VERB_STEMS
                or (word in WORK_VERBS and not is_content(sentence.at(index + 1)))
            )
        )
        is_noise = word in VAGUE or word in WORKERS or word in TEAMS or word in OPENERS
        if sentence.pauses_at(index):
            runs.append([])
        if word == NUMBER and runs[-1] and sentence.words[index].number:
            runs[-1].append(str(sentence.words[index].number))
        elif is_content(word) and not is_verb and not is_noise and index not in without:
            runs[-1].append(word)
        else:
            runs.append([])
    named = [run for run in runs if meanings(run)]
    if not named:
        return topic_of(sentence) if without else ""
    return " ".join(next(filter(is_software, named), named[0])[:_TOPIC_WORDS])
