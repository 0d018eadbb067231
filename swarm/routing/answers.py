"""Replies to Max's own questions: yes, no, a change, or the part that was missing."""

from collections.abc import Callable

from msgspec.structs import replace

from swarm.routing.details import cli_in, count_in, project_in, topic_of
from swarm.routing.mentions import Sure, mention_elsewhere, rooms_called
from swarm.routing.reading import Reading
from swarm.routing.sentence import Sentence
from swarm.routing.vocabulary import CLIS, WORKERS, any_of
from swarm.tools import AddAgents, Call, CloseRoom, MessageRoom, Scene, SpawnRoom

_PADDING = "((max|please|thanks|thank you|then|well|oh|now|hey|and) )*"
_YES = (
    "(y|yes|yeah|yep|yup|yea|aye|sure|ok|okay|alright|correct|right|confirm|confirmed|absolutely"
    "|of course|affirmative|(please )?do( it| that)?|go( ahead| for it| on)?|lets (go|do it)"
    "|proceed"
    "|(that )?sounds (good|great|right)|that is (right|correct|it|fine)|perfect|make it so|why not"
    "|no problem|(start|close|add|end|send) (it|them)) "
)
_NO = (
    "(n|no|nope|cancel|stop|abort|wait|hold on|hang on|hold off|never mind|not (now|yet|that)"
    "|negative"
    "|(forget|leave|cancel|scratch|skip) (it|that)"
    "|do not( (do|close|start|add|bother))?( it| that| them)?"
    "|lets not|better not|nothing|none|neither|i changed my mind) "
)
_LEAD_IN = (
    "((yes|yeah|ok|okay|no|not #|sorry|wait|actually|but|only|max|oh|lets|i mean|i meant|i said"
    "|make (it|that)|do|go with|use|try|with|in|for|on|the) )*"
)


def is_yes(sentence: Sentence) -> bool:
    """All of it must be a yes: "yes, I saw that too" is talk."""
    return sentence.match(f"{_PADDING}({_YES}{_PADDING})+$", 0) is not None


def is_no(sentence: Sentence) -> bool:
    return (
        sentence.match(
            f"((actually|sorry|yes|yeah|ok|okay) )*{_PADDING}(({_NO}"
            f"|actually ){_PADDING})*{_NO}{_PADDING}$",
            0,
        )
        is not None
    )


def amended(call: Call, sentence: Sentence, scene: Callable[[], Scene]) -> Call | None:
    """`call` as changed by "no, five", "use Codex" or "I meant the other room"."""
    start = sentence.match(_LEAD_IN, 0) or 0
    rest = sentence.part(start)
    ending = "((instead|please|more|of them|thanks|max|is enough|will do) )*$"
    if (
        isinstance(call, SpawnRoom | AddAgents)
        and rest.match(f"# ({any_of(WORKERS)})?{ending}", 0) is not None
    ):
        return replace(call, count=count_in(rest, 0, 1) or call.count)
    if isinstance(call, SpawnRoom):
        if rest.match(f"{any_of(CLIS)}{ending}", 0) is not None:
            return replace(call, cli=cli_in(rest, 0, 1))
        project, naming = project_in(rest, scene().projects) if rest else ("", range(0))
        if project and naming.start == 0 and rest.match(f"(repo |project )?{ending}", naming.stop):
            return replace(call, project=project)
    elif isinstance(call, AddAgents | CloseRoom) and start and 0 < len(rest) <= 4:
        words = [word for word in rest.plain if word not in ("room", "team", "instead", "1")]
        if len(rooms := rooms_called(words, scene().rooms)) == 1 and rooms[0] != call.room:
            return replace(call, room=rooms[0])
    return None


def completed(call: Call | None, sentence: Sentence, scene: Scene) -> Reading:
    """`call` with its empty field filled in. Nothing, if `sentence` is no answer to it."""
    start = sentence.match("((max|ok|okay|oh|well|on|(tell them )?(that|to)(?! is)) )*", 0) or 0
    said = sentence.quote(start)
    match call:
        case SpawnRoom() if topic := topic_of(sentence.part(start)):
            return Reading(replace(call, mission=said, room=topic))
        case MessageRoom(room="") | AddAgents() | CloseRoom():
            named = mention_elsewhere(sentence, range(-1, -1), scene.rooms)
            if named and len(named.rooms) > 1:
                return Reading.of(call, named.rooms)
            if named and (named.rooms or (named.sure >= Sure.POSSIBLE and len(sentence) <= 3)):
                return Reading.of(
                    replace(call, room=next(iter(named.rooms), " ".join(named.topic)))
                )
        case MessageRoom() if said:
            return Reading(replace(call, message=said))
    return Reading()
