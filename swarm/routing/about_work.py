"""Reads a request for new work: the mission, its topic, and who is to do it."""

from swarm.routing.details import CORRECTION, cli_in, count_in, project_in, topic_of
from swarm.routing.grammar.phrases import AGENT, CLI, STAFF
from swarm.routing.grammar.spawning import DO_IT
from swarm.routing.matching import Match
from swarm.routing.mentions import Sure, is_everyday, is_software
from swarm.routing.reading import Reading
from swarm.routing.sentence import Sentence
from swarm.routing.vocabulary import OPENERS, PRIVATE_LIFE, WORK_VERBS, any_of, is_one_of
from swarm.tools import Scene, SpawnRoom

_BEFORE_WORK = (
    f"(({CORRECTION})+# (agents |people )?|(up|going|started|together|loose|please|working"
    "|cracking|over|in here|can|could|should|of #|with # \\w+|# agents) )*"
    "(to work on |on to |on |onto |to |at |for |after |do with |and (have|get) them (to )?)?"
)
_REFERS_BACK = (
    "^(\\w+ ){0,3}?(it|that|this|them|those|these) ($"
    "|(?=(and|please|going|started|for|now|out|up|off|then|so|#|would|will|max|to|right|today"
    "|down|built|done|\\w+ed) ))"
)
_OTHER_AGENTS = (
    "(travel|estate|insurance|support|secret|free|user|booking|literary|customs) agents? "
    "|the agent at "
)
_MUSING = "(we|you|i) (should|could|can|need to|have to|ought to|want to|must) $|can i $"


def read(sentence: Sentence, match: Match, scene: Scene) -> Reading | None:
    start = match.start if match.rule is DO_IT else match.end
    work = sentence.part(sentence.match(_BEFORE_WORK, start) or start)
    lead_in = _lead_in(sentence, match)
    refers_back = work.has(_REFERS_BACK) or not topic_of(work)
    if not _is_work(sentence, match, work, lead_in if refers_back else work):
        return None
    project, naming = project_in(work, scene.projects)
    parts = []
    if topic_of(lead_in) and (refers_back or is_software(lead_in.texts)):
        parts.append(lead_in.quote(0, len(lead_in)))
    adds_to_it = is_software(work.texts) or work.at(0) in WORK_VERBS - {"get"}
    if topic_of(work) and (adds_to_it or not refers_back):
        parts.append(work.quote(0).rstrip("?.! "))
    # A rule that is only a verb, as in "give that to two agents", has its staff further on.
    staff = next(sentence.find(f"(to|at) {STAFF}", match.end), None)
    end = staff[1] if staff and match.end == match.head_end else match.end
    call = SpawnRoom(
        mission=". ".join(parts),
        room=(topic_of(lead_in) if refers_back else "") or topic_of(work, naming),
        count=count_in(sentence, match.start, end),
        project=project or project_in(lead_in, scene.projects)[0],
        cli=cli_in(sentence, match.start, end),
    )
    return Reading.of(call)


def _is_work(sentence: Sentence, match: Match, work: Sentence, subject: Sentence) -> bool:
    said, clause = sentence.part(match.start, match.end), work.going_on_from(0)
    if (sentence.match("(from|of|who|that) ", match.end) and said.texts[1:]) or sentence.has(
        _OTHER_AGENTS
    ):
        return False
    if said.at(len(said) - 1) == "team" and clause.has("^(photo|lunch|meeting|name|lead|event) "):
        return False
    if clause.has("^(is|are|was|were|would be) (?!enough|plenty|fine|what)"):
        return False
    if match.rule is DO_IT and sentence.has(f"(more|extra) {AGENT}"):
        return False
    software = is_software(work.texts + subject.texts)
    if said.has(f"{AGENT}|{CLI}") or sentence.has(f"(to|at) (\\S+ ){{1,2}}{AGENT}", match.end):
        # "Before lunch" says when, not what.
        what = clause.part(0, next((at for at, _ in clause.find("(before|by) ")), None))
        return software or not any(is_one_of(word, PRIVATE_LIFE) for word in what.texts)
    topics = [topic_of(part).split() for part in (clause, subject)]
    # One fixes and builds other things too.
    things = [word for word in work.texts + subject.texts if word not in ("fix", "build")]
    is_errand = any(map(is_everyday, topics)) and not is_software(things)
    if is_errand or clause.has("(my|your|his|her|myself) "):
        return False
    if match.rule.last_resort:
        before = sentence.part(0, match.start)
        is_chore = said.has("(update|review|handle|remove|replace) ") and not before.has(
            "(max|you) "
        )
        software &= not (work.has("^\\w+ (it|that|this) ") and not is_software(subject.texts))
        software &= not is_everyday(clause.texts[1:3]) or is_software(clause.texts[3:4])
        return software and not (match.rule is DO_IT and (is_chore or before.has(_MUSING)))
    if software:
        return True
    launches = said.has("(spawn|spin up|fire up|kick off|launch|new (room|task|mission)) ")
    places = said.has("(put|throw|stick|assign|get) (\\w+ )*(#|team|crew|squad) ")
    is_put_on = places and sentence.match("(on|onto|at|working) ", match.end) is not None
    looks_into = sentence.match("(looking|digging|to look|to dig) (at|into) ", match.end)
    is_clear = launches or is_put_on or (places and bool(looks_into)) or sentence.calls_max
    return match.rule.needs is Sure.POSSIBLE and is_clear and not is_everyday(subject.texts)


def _lead_in(sentence: Sentence, match: Match) -> Sentence:
    """What was said before the request, less the words that only lead up to it."""
    start = (
        sentence.match(
            f"({any_of(OPENERS)}|(new thing|next thing|next up|next item|new task|and) )*", 0
        )
        or 0
    )
    return sentence.part(min(start, match.asked_from), match.asked_from)
