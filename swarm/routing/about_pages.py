"""Reads a request to show a page."""

from swarm.routing.details import CORRECTION, project_in, topic_of
from swarm.routing.grammar.phrases import SCREEN
from swarm.routing.matching import Match
from swarm.routing.mentions import Sure, is_everyday, is_software
from swarm.routing.mood import Mood
from swarm.routing.reading import Reading
from swarm.routing.sentence import ADDRESS, NUMBER, Sentence
from swarm.routing.vocabulary import PAGES
from swarm.tools import OpenUrl, Scene

_AFTER_PAGE = (
    f"{SCREEN}|(up|there|open|please|for (me|us|a)|so|and|now|again|quick|would you|max|thanks|i|we"
    "|to see|looks?) "
)
_NO_PAGE = (
    "^(a|an|my|your|his|her|how|what|where|if|whether|why|who|them|him|me|myself|source) "
    "|(is|are|was) (?!\\w+ $)|for (more|details) "
)


def read(sentence: Sentence, match: Match, scene: Scene) -> Reading | None:
    page = _page_from(sentence, match.start if match.rule.mood is Mood.FRAGMENT else match.end)
    if page.texts in ([], ["it"], ["that"]):
        before = sentence.part(0, match.start)
        named = before.find(f"(the (\\w+ ){{0,2}}?({'|'.join(sorted(PAGES))})|{ADDRESS}) ")
        page = next((before.part(start, end) for start, end in named), page)
    if ADDRESS not in page.texts:
        if page.has(_NO_PAGE) or (
            is_everyday(page.texts) and page.at(len(page) - 1) not in PAGES - {"panel"}
        ):
            return None
        is_page = bool(
            PAGES.intersection(page.texts)
            or page.has("release notes ")
            or project_in(page, scene.projects)[0]
        )
        on_screen = match.rule.needs is Sure.POSSIBLE and bool(topic_of(page))
        fetched = sentence.part(match.start, match.end).has("(open|pull up|bring up) ")
        if not (
            is_page
            or on_screen
            or (
                fetched
                and is_software(page.texts)
                and not page.has("(menu|settings|font|email|inbox) ")
            )
        ):
            return None
    return Reading(OpenUrl(_address_in(page) or _in_words(page)))


def _page_from(sentence: Sentence, start: int) -> Sentence:
    clause = sentence.going_on_from(start)
    ends = f"{_AFTER_PAGE}|{CORRECTION}"
    end = start + next((at for at, _ in clause.find(ends) if at), len(clause))
    corrected = sentence.match(f"({CORRECTION})+(?=the |issue |pr |URL |# )", end)
    if corrected and sentence.at(corrected) == NUMBER == sentence.at(end - 1):
        return Sentence(
            sentence.said, [*sentence.words[start : end - 1], sentence.words[corrected]]
        )
    return _page_from(sentence, corrected) if corrected else sentence.part(start, end)


def _address_in(page: Sentence) -> str:
    """As a browser takes it, also when it was spoken."""
    for start, end in page.find(f"({ADDRESS}|localhost) ((colon |port |on port )?# )?"):
        said = page.said[page.words[start].start : page.words[start].end]
        address = said.replace(" dot ", ".").replace(" slash ", "/").replace(" ", "")
        if address.lower() == "localhost" and end > start + 1:
            address += f":{page.words[end - 1].number}"
        is_local = address.lower().startswith(("localhost", "127."))
        return address if "://" in address else f"http{'' if is_local else 's'}://{address}"
    return ""


def _in_words(page: Sentence) -> str:
    parts: list[str] = []
    for index, word in enumerate(page.words):
        if word.number is not None:
            # "Four twelve" is 412.
            joins = parts and page.at(index - 1) == NUMBER and not word.pause
            parts.append((parts.pop() if joins else "") + str(word.number))
        elif word.text not in ("the", "our", "that", "number", "is", NUMBER):
            parts.append(word.text)
    return " ".join(parts)
