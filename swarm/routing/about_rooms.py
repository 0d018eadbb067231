"""Reads a request about a room that is already open: tell, add, close or check."""

from msgspec.structs import replace

from swarm.routing.details import CORRECTION, count_in
from swarm.routing.grammar.phrases import AGENT, END, LEAVE
from swarm.routing.matching import Match
from swarm.routing.mentions import Mention, Sure, is_everyday, is_software, mentions_at
from swarm.routing.mood import Mood
from swarm.routing.reading import Reading
from swarm.routing.sentence import NUMBER, Sentence
from swarm.routing.vocabulary import (
    AGENTS,
    EVERYDAY,
    INSTRUCTION_VERBS,
    OPENERS,
    PRIVATE_LIFE,
    is_one_of,
)
from swarm.tools import AddAgents, CheckProgress, CloseRoom, MessageRoom, Scene

_BEFORE_MESSAGE = (
    "(please |for me |from me )?((and )?(say|saying|tell them|let them know) )?(that (?!is )|to )?"
)
_FOR_ME = "((please|max|for me|from me|and (ask|tell) them( to)?) )*"
_CALLING = (
    "(headsup|please|do not|fyi|note|remember|listen|quick|you|we|i|the|can you|could you|a|there"
    "|no|good|great|nice|change of|lets) "
)
# After a team's name, these are as likely to be what the team does as what it is told.
_NO_ORDERS = {"have", "do", "work", "look", "keep"}
_DISMISSAL = f"(you (are|can|may) )?(all )?(dismissed |free to go |{LEAVE}){END}"
# With these the order is itself what is passed on.
_SAYS_ITSELF = ("thank", "congratulate", "praise")
_DONE_TO_AGENTS = {"adding", "spawning", "starting", "using", "throwing", "telling", "blaming"}
_TIMES_MORE = {"double": 1, "doubling": 1, "triple": 2}


def read(sentence: Sentence, match: Match, scene: Scene, last_room: str) -> Reading | None:
    match = _with_room_corrected(sentence, match, scene)
    if not _is_about_a_room(sentence, match, bool(last_room)):
        return None
    room, choices = _room(sentence, match, scene, last_room)
    tool = match.rule.tool
    if tool is MessageRoom:
        return Reading.of(MessageRoom(room, _message(sentence, match)), choices)
    if tool is AddAgents:
        return Reading.of(AddAgents(room, _how_many_more(sentence, match, scene, room)), choices)
    return Reading.of(CheckProgress(room) if tool is CheckProgress else CloseRoom(room), choices)


def read_hail(sentence: Sentence, scene: Scene) -> Reading | None:
    """A room that is spoken to directly: "Search crew, use the new index"."""
    hails = OPENERS | {"attention", "to", "for", "and"}
    start = next((i for i, word in enumerate(sentence.texts) if word not in hails), 0)
    is_subject = sentence.at(start) in ("the", "that", "our", "my", NUMBER)
    if is_subject and sentence.at(start - 1) not in ("to", "for"):
        return None
    for one in mentions_at(sentence, start, scene.rooms):
        if (
            one.topic not in ((), ("new",))
            and one.end < len(sentence)
            and _is_hailed(sentence, one)
        ):
            room = one.rooms[0] if len(one.rooms) == 1 else " ".join(one.topic)
            if sentence.match(_DISMISSAL, one.end):
                return Reading(CloseRoom(room))
            return Reading(MessageRoom(room, sentence.quote(one.end)))
    return None


def _is_hailed(sentence: Sentence, one: Mention) -> bool:
    if not one.rooms and (one.topic[0] in INSTRUCTION_VERBS and not is_software(one.topic[:1])):
        return False
    is_order = sentence.at(one.end) in INSTRUCTION_VERBS - _NO_ORDERS
    if one.crew and one.sure and (one.rooms or is_software(one.topic)):
        return is_order or sentence.pauses_at(one.end) or bool(sentence.match(_CALLING, one.end))
    if sentence.said[sentence.words[one.end - 1].end :].startswith(":"):
        return bool(one.rooms) or (is_order and one.sure >= Sure.PLAUSIBLE)
    is_for_them = is_order or sentence.match(
        "(do not(?! you)|please(?= \\w)|nice work|good job|well done) ", one.end
    )
    return bool(one.rooms and is_for_them) and sentence.pauses_at(one.end)


def _with_room_corrected(sentence: Sentence, match: Match, scene: Scene) -> Match:
    """As in "close search, sorry, checkout"."""
    start = match.named and sentence.match(f"({CORRECTION})+(to |on |for )?", match.named.end)
    for other in mentions_at(sentence, start, scene.rooms) if start else ():
        may_be_bare = match.rule.tool is not MessageRoom and other.sure >= Sure.PLAUSIBLE
        if other.topic and other.whole and (other.rooms or other.crew or may_be_bare):
            return replace(match, named=other, room=other, end=max(other.end, match.end))
    return match


def _is_about_a_room(sentence: Sentence, match: Match, follows_on: bool) -> bool:
    rule, named, room = match.rule, match.named, match.room
    said = sentence.part(match.start, match.end)
    if rule.needs is Sure.NOT:
        return True
    if rule.tool is CloseRoom and not _can_be_closed(match):
        return False
    if named and named.topic and not named.sure:
        return False
    after = sentence.going_on_from(match.start).texts[len(said) :]
    if rule.tool is not MessageRoom and any(is_one_of(word, PRIVATE_LIFE) for word in after[:4]):
        return False
    if rule.last_resort and not named:
        # One telling word is all that there is to go by, so the room must be beyond doubt.
        is_team = bool(room and room.crew) or rule.mood is not Mood.STATEMENT
        in_general = rule.tool is CheckProgress and sentence.has(f"(the|our) ({AGENT}|rooms )")
        return bool(is_team and room and room.sure >= rule.needs) or in_general
    if AGENTS.intersection(said.texts):
        is_placed = sentence.at(match.end) == "at"
        return not is_everyday(sentence.texts[match.start : match.end + (4 if is_placed else 3)])
    sure = max((one.sure for one in (named, room) if one), default=Sure.NOT)
    if not (named and named.topic):
        if sure < Sure.PLAUSIBLE:
            if any(is_one_of(word, EVERYDAY) for word in sentence.texts):
                return False
            is_greeting = rule.tool is CheckProgress and said.has("(it|things|everyone) ")
            return follows_on or (sentence.calls_max and not is_greeting) or said.has("room ")
        if said.has("(them|they|everyone|everybody|team|crew|room) "):
            sure = max(sure, Sure.LIKELY)
    if sentence.calls_max and rule.needs is Sure.PLAUSIBLE and rule.tool is not MessageRoom:
        return sure >= Sure.POSSIBLE
    return sure >= rule.needs


def _can_be_closed(match: Match) -> bool:
    room, named = match.room, match.named
    if room and room.is_artefact and not (room.rooms and room.topic[-1] == "issue"):
        return False
    if not (named and named.topic):
        return True
    if named.crew:
        # "Stop adding agents" names no team.
        return bool(named.rooms) or named.topic[0] not in _DONE_TO_AGENTS
    # "Turn off dark mode" is about a setting, and "stop burning tokens" about a habit.
    is_setting = match.rule.needs is Sure.LIKELY and not match.rule.last_resort
    is_habit = (
        not named.rooms and named.topic[0].endswith("ing") and not is_software(named.topic[:1])
    )
    return not (is_setting or is_habit)


def _room(
    sentence: Sentence, match: Match, scene: Scene, last_room: str
) -> tuple[str, tuple[str, ...]]:
    """The room's name, or else those to choose among."""
    room, names = match.room, tuple(one.name for one in scene.rooms)
    if room and room.rooms:
        return (room.rooms[0], ()) if len(room.rooms) == 1 else ("", room.rooms)
    if room and room.topic and (room is match.named or room.sure >= Sure.PLAUSIBLE):
        return " ".join(room.topic), ()
    said = sentence.part(match.start, match.end)
    if match.rule.tool is CheckProgress:
        return (last_room if said.has("(it|they|them|that) ") else ""), ()
    if said.has("(all|every|everything|both) ") and len(names) > 1:
        return "", names
    return last_room or (names[0] if len(names) == 1 else ""), names


def _message(sentence: Sentence, match: Match) -> str:
    if match.rule.last_resort and not match.named:
        return sentence.quote(0)
    if sentence.at(match.start) in _SAYS_ITSELF:
        return (
            f"Thank you. {sentence.quote(sentence.match(_FOR_ME, match.end) or match.end)}".strip()
        )
    start = sentence.match(_BEFORE_MESSAGE, match.end) or match.end
    if sentence.match("do not let ", match.start):
        return f"Do not {sentence.quote(start)}"
    if sentence.at(start - 2) == "not" or sentence.match("not to ", start):
        return f"Do not {sentence.quote(sentence.match('not to ', start) or start)}"
    if sentence.match("((please|max|thanks|for me|from me|too|as well) )*$", start) is None:
        return sentence.quote(start)
    # The news came first: "The API has moved, pass that on to search".
    before = sentence.part(0, match.start)
    if (len(before) > 3 and any(word.pause for word in sentence.words[1 : match.start + 1])) or len(
        before
    ) > 5:
        return sentence.quote(0, match.asked_from)
    return (
        sentence.quote(match.head_end)
        if sentence.match("(thank|well|good|great|my|kudos)", match.head_end)
        else ""
    )


def _how_many_more(sentence: Sentence, match: Match, scene: Scene, room: str) -> int | None:
    now = next((len(one.agents) for one in scene.rooms if one.name == room), 0)
    if times := _TIMES_MORE.get(sentence.at(match.start)):
        return now * times or None
    for start, _ in sentence.find("from # to # ", match.start):
        before, after = (sentence.words[start + at].number or 0 for at in (1, 3))
        return max(after - (now or before), 0) or None
    count = count_in(sentence, match.start, match.end + 2)
    if count and sentence.has("(?<!# )to # (?!more)", match.start):
        return count - now if count > now else None
    return count
