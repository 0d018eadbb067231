"""Finds the request in a sentence: the first rule that fits, is meant, and is about our work."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from swarm.routing import mood
from swarm.routing.grammar import RULES
from swarm.routing.grammar.rule import Rule
from swarm.routing.mentions import Mention, mention_elsewhere, mentions_at
from swarm.routing.mood import Mood
from swarm.routing.sentence import Sentence
from swarm.tools import AddAgents, CloseRoom, MessageRoom, OpenRoom, OpenUrl, SpawnRoom


class Match(Struct, frozen=True):
    rule: Rule
    # Where "okay, could you" begins, then the rule's own words and the end of its head.
    asked_from: int
    start: int
    head_end: int
    end: int
    # The room as it was named there, and as the rest of the sentence makes it out.
    named: Mention | None
    room: Mention | None


def matches(sentence: Sentence, rooms: Sequence[OpenRoom], last_resort: bool) -> Iterator[Match]:
    """In the order in which they were said."""
    for index in range(len(sentence)):
        for rule in RULES:
            if rule.last_resort is last_resort:
                yield from _matches_at(sentence, index, rule, rooms)


def _matches_at(
    sentence: Sentence, index: int, rule: Rule, rooms: Sequence[OpenRoom]
) -> Iterator[Match]:
    by_first_word = _heads(rule.heads, rule.mood is Mood.ORDER)
    possible = by_first_word.get(sentence.at(index) if rule.heads else "", ())
    heads = [head for head in possible if sentence.texts[index : index + len(head)] == head]
    if not heads or not mood.is_meant(sentence, index, rule.mood):
        return
    if rule.tool in (SpawnRoom, AddAgents, CloseRoom, OpenUrl) and not mood.is_for_now(
        sentence, index
    ):
        return
    for head in heads:
        head_end = index + len(head)
        for end, named in _follow(sentence, head_end, rule, rooms):
            room = named
            if not (named and named.topic) and rule.tool not in (SpawnRoom, OpenUrl):
                # A room's name inside a message is not who the message is for.
                is_message = rule.tool is MessageRoom or (rule.mood is Mood.STATEMENT and not named)
                stop = len(sentence) if is_message else end
                room = mention_elsewhere(sentence, range(index, stop), rooms)
            yield Match(
                rule, mood.start_of_request(sentence, index), index, head_end, end, named, room
            )


def _follow(
    sentence: Sentence, index: int, rule: Rule, rooms: Sequence[OpenRoom]
) -> Iterator[tuple[int, Mention | None]]:
    before, mentions, after = rule.then.partition("@")
    start = sentence.match(before, index)
    if start is None:
        return
    if not mentions:
        yield start, None
        return
    found = list(mentions_at(sentence, start, rooms))
    if rule.tool is MessageRoom:
        # With no punctuation, only the room's name shows where the message begins.
        found.sort(
            key=lambda one: (
                not one.crew,
                not one.rooms,
                one.rooms and len(one.topic) > len(one.rooms[0].split("-")),
            )
        )
    for mention in found:
        end = sentence.match(after, mention.end)
        may_end = (
            mention.whole or end != mention.end or (rule.tool is not CloseRoom and mention.rooms)
        )
        if end is not None and may_end:
            yield end, mention


@cache
def _heads(heads: str, are_verbs: bool) -> dict[str, list[list[str]]]:
    """By first word, the longest first. A verb also as it stands after "how about"."""
    found = [head.split() for head in heads.split("|")]
    if are_verbs:
        found += [[form, *head[1:]] for head in found if head for form in _gerunds(head[0])]
    by_first_word: dict[str, list[list[str]]] = {}
    for head in sorted(found, key=len, reverse=True):
        by_first_word.setdefault(head[0] if head else "", []).append(head)
    return by_first_word


def _gerunds(verb: str) -> tuple[str, str]:
    """One of the two is the English word."""
    return f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing"
