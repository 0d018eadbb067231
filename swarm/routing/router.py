"""From a sentence to a reading."""

from collections.abc import Iterator
from itertools import islice

from swarm.routing import about_pages, about_rooms, about_work
from swarm.routing.matching import Match, matches
from swarm.routing.reading import Reading
from swarm.routing.sentence import Sentence
from swarm.tools import AddAgents, CheckProgress, MessageRoom, OpenUrl, Scene, SpawnRoom

_TAKEN_BACK = (
    "(never mind|scratch that|forget (it|that|i said \\w+)|cancel that"
    "|(i am |only )?(kidding|joking)"
    "|(actually|wait) no|no (wait|actually)|(actually|no|wait) (do not|lets not|leave (it|them)"
    "|not yet|hold off|hold on)( \\w+){0,3}"
    "|on second thoughts?( \\w+){0,4}|ignore (that|me)|or not"
    "|but (i would rather not|lets not|i do not think we should)|what a \\w+ (that|it) was"
    "|i will do (it|that) myself) ((no|sorry|thanks|max|please|never mind|it is fine|ha|haha"
    "|obviously) )*$"
)
_AN_EXAMPLE = (
    "(\\w+ ){0,2}(for (example|instance)|hypothetically|(you|we|people) (\\w+ )?say (things|stuff"
    "|something) like) "
)
_TURNING_BACK = "(no wait|wait no|actually no|no actually|scratch that|never mind) "
_STARTING_OVER = (
    f"({_TURNING_BACK}|(i mean|i meant|or rather|on second thoughts?|forget that|actually|sorry"
    f"|no|wait) )(\\w+ ){{0,4}}$"
)


def route(text: str, scene: Scene, last_room: str = "") -> Reading:
    """`last_room` is the room spoken of just before, for which "them" may stand."""
    sentence = Sentence.of(text)
    if sentence.match(_AN_EXAMPLE, 0):
        return Reading(settled=True)

    def requests(last_resort: bool) -> Iterator[tuple[Match, Reading]]:
        for match in matches(sentence, scene.rooms, last_resort):
            if reading := _read(sentence, match, scene, last_room):
                yield match, reading

    found = [*requests(last_resort=False)] or [*islice(requests(last_resort=True), 1)]
    hail = about_rooms.read_hail(sentence, scene)
    # "The search team, how are they doing?" speaks of the room, not to it.
    if hail and not (found and _refers_back(found[0][0])):
        return hail
    if not found:
        return Reading()
    is_message = found[0][0].rule.tool is MessageRoom
    if sentence.has(_TAKEN_BACK) or (not is_message and _is_attributed(sentence, found[0][0])):
        return Reading(settled=True)
    chosen, reading = found[0]
    for later, other in found[1:]:
        if _replaces(sentence, chosen, later):
            chosen, reading = later, other
    return reading


def _read(sentence: Sentence, match: Match, scene: Scene, last_room: str) -> Reading | None:
    if match.rule.tool is SpawnRoom:
        return about_work.read(sentence, match, scene)
    if match.rule.tool is OpenUrl:
        return about_pages.read(sentence, match, scene)
    return about_rooms.read(sentence, match, scene, last_room)


def _is_attributed(sentence: Sentence, match: Match) -> bool:
    """As in "close it, he says"."""
    tags = sentence.find("(he|she|they) (says?|said) ", match.end)
    return any(sentence.pauses_at(end) or sentence.at(end) == "like" for _, end in tags)


def _refers_back(match: Match) -> bool:
    return match.rule.tool not in (SpawnRoom, OpenUrl) and not (match.named and match.named.topic)


def _replaces(sentence: Sentence, earlier: Match, later: Match) -> bool:
    if later.start < earlier.end:
        return False
    if earlier.rule.tool is SpawnRoom and later.rule.tool is AddAgents:
        return not sentence.part(earlier.start, earlier.end).has("(#|room) ")
    between = sentence.part(earlier.end, later.start)
    if earlier.rule.tool is MessageRoom:
        return between.has(f"{_TURNING_BACK}(\\w+ ){{0,2}}$")
    # A question is often only the run-up: "Is search done? Then close it."
    is_run_up = earlier.rule.tool is CheckProgress and later.rule.tool is not CheckProgress
    return is_run_up or between.has(_STARTING_OVER)
