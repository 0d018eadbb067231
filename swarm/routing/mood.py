"""Whether words ask for something now, rather than report, deny, suppose or put it off."""

from enum import Enum, auto

from swarm.routing.sentence import NUMBER, Sentence
from swarm.routing.vocabulary import (
    AUXILIARIES,
    DETERMINERS,
    FINITE_VERBS,
    INSTRUCTION_VERBS,
    OPENERS,
    POSSESSIVES,
    PREPOSITIONS,
    SOFTWARE,
    SUBJECTS,
    TEAMS,
    any_of,
    is_one_of,
)


class Mood(Enum):
    # A verb: "close it", "could you close it".
    ORDER = auto()
    # No verb at all: "two more on search".
    FRAGMENT = auto()
    QUESTION = auto()
    # Its subject comes first: "search needs two more".
    STATEMENT = auto()
    # Anywhere in a sentence that asks for something: "let's see what two agents make of it".
    WISH = auto()
    # Anywhere in a question of fact: "did they ever get it finished".
    INQUIRY = auto()


_ASKING = (
    "((can|could|would|will) (you|we|i|someone|somebody)|shall we|lets|let us|please"
    "|(i|we) (want|need|would like|would love) (you |us )?to|(need|want) you to"
    "|we (are going to (need|want) to|have (got )?to|ought to|(had |would )?better"
    "|(might|may) as well|should|can|could|must)|you (can|should|could|may|might want to)"
    "|(it is )?(about )?(time|safe|ok|okay|fine) to|(it )?would be (great|good|nice|worth) to"
    "|why not|why do not (we|you)"
    "|(how|what) about( we| you)?|i (would )?say( we)?|i vote we|do not forget to|feel free to"
    "|be sure to|remember to|(what do you|how about|what) say we|i (suggest|propose)( that)?( we)?"
    "|(it )?(might|may|would|could) be (worth|(an|a good) idea to|best to|wise to)|(it is )?worth"
    "|(it )?(is best|makes sense|would make sense|would help) to|would it be (\\w+ ){1,3}to"
    "|(is there )?(a|any) way (to|(you|we) (could|can))|can (i|we) (get|ask) you to"
    "|(i am|we are) (ready|happy)( for you)? to|i am going to (ask|need) you to|we might want to"
    "|(would |do )?(you )?mind|(is it|would it be) possible to|(are you|would you be) able to"
    "|(if|any chance|think) (you|we) (could|can)|do me a favou?r and|make sure (to|you)) "
)
_SOFTENERS = (
    "((please|also|now|then|max|actually|go ahead and|go and|go|try to|try and|all|safely) )*"
)
_URGING = (
    "(go for it|do it|make it (happen|so)|(^|is |about |high )time we|it would be (great"
    "|good|nice) if"
    "|i (want|would like|would love)) "
)
_DOUBTING = (
    "(not (think|sure|know|believe|say|want|like)|doubt|wish|whether|imagine|suppose|said|says"
    "|told \\w+|asked( \\w+)?|suggested|thought|whenever|every time|in theory|not|never|when|how"
    "|before|after|until|unless|joked|saying|say|was like|type|typed|do|did|does|hope|glad"
    "|nice that|cool that|do you think( well)?) "
    "(that |if |we |you )?$"
)
_QUOTING = (
    "(said|says|saying|was like|goes|typed|told \\w+|yelled|shouted) (hey |ok |okay )?(max )?$"
)
_WITNESSING = "(said|saw|seen|heard|watched|made|told|asked|let|had|help|helped|did) (\\w+ ){1,2}$"
_NARRATING = (
    "((?<!why do )(?<!why )not|never|nobody|was(?! hoping| thinking)|were|had|did|used to"
    "|(?<!see )(?<!love it )(?<!great )(?<!good )(?<!nice )if(?! (you|we) (could|can))"
    "|believe|remember"
    "|imagine|might|he|she|they|i will"
    "|(i|we) \\w+ed|said|says|without|wish|why(?! (do )?not)|because|talk|discuss|how many"
    "|cost|costs) "
)
_EMBEDDING = (
    "((tell|show|remind) (me|us)|let (me|us) know|(like|want|need|love) to (know|see|hear)"
    "|(do you|do we|anyone|anybody) know|wondering|wonder|curious|any idea|find out|check|see|hear"
    "|(update|rundown|sense|idea) (of|on)|ask (max|them|the( \\w+){1,3})) $"
)
_SUPPOSING = (
    "(if|when|once|unless|whenever|imagine|suppose|in case|as soon as|next time|in theory|ideally"
    "|normally|usually) "
    "(?!(you|we) (can|could|get a|have a|do not mind|would)|possible|that is ok|it is not too)"
)
_PUTTING_OFF = (
    "(?<!by )(?<!before )(?<!for )(?<!until )(tomorrow|later|someday|some day|# day|eventually"
    "|sometime|at some point|next (week|month|sprint|quarter|year|time)|not (yet|now|today)"
    "|after (the |our )?(lunch|meeting|break|release|demo|weekend|holidays?|standup|launch)"
    "|on (mon|tues|wednes|thurs|fri)day(?! is)) "
)
_LOOKING_BACK = "(yesterday|ago|earlier|last (week|month|night|time|year|sprint)|already) "
_LEAD_IN = (
    f"({any_of(OPENERS | {'and', 'then'})}|(quick )?question |by the way |# more thing "
    "|before (we|i) \\w+ (up )?)*$"
)
# After one of these a verb is not an order: it has a subject, or is a noun.
_BINDS_A_VERB = (
    (SUBJECTS | AUXILIARIES | POSSESSIVES | DETERMINERS | PREPOSITIONS)
    - {"that", "this", "up", "down", "out", "off", "over", "all"}
) | {
    NUMBER,
    "not",
    "never",
    "always",
    "usually",
    "often",
    "sometimes",
    "already",
    "even",
    "or",
    "rather",
}
_NO_ORDERS = {"do", "have", "look", "remember", "note", "keep", "leave", "be", "wait", "work"}
_ALSO_PAST = ("put", "set", "let", "shut")


def is_meant(sentence: Sentence, index: int, mood: Mood) -> bool:
    """Whether the phrase at `index`, in that mood, is the speaker's own request."""
    match mood:
        case Mood.ORDER:
            return _is_order(sentence, index)
        case Mood.FRAGMENT:
            return _is_fragment(sentence, index)
        case Mood.QUESTION:
            return _is_question(sentence, index)
        case Mood.STATEMENT:
            doubts = (
                "(not|never|if|whether|said|says|thought|nobody|doubt|why|do|does|they always) "
            )
            return not sentence.leading_to(index).has(f"{doubts}|(he|she) $")
        case Mood.WISH:
            return _is_wish(sentence, index)
        case Mood.INQUIRY:
            return _is_inquiry(sentence, index)


def is_for_now(sentence: Sentence, index: int) -> bool:
    """False if the request at `index` hangs on a condition, or is for another day."""
    start = next((i for i in range(index) if sentence.at(i) not in OPENERS), index)
    if start < index and sentence.match(_SUPPOSING, start):
        return False
    just_before = sentence.leading_to(index).has(f"{_PUTTING_OFF}(\\w+ ){{0,4}}$")
    return not (just_before or sentence.going_on_from(index).has(_PUTTING_OFF))


def start_of_request(sentence: Sentence, index: int) -> int:
    """Where "okay, so could you" begins, before the verb at `index`."""
    start = _start_of_asking(sentence, index)
    while start and sentence.at(start - 1) in OPENERS | {"and", "then"}:
        start -= 1
    return start


def _start_of_asking(sentence: Sentence, index: int) -> int:
    found = sentence.part(0, index).find(f"{_ASKING}{_SOFTENERS}$")
    return next((start for start, _ in found), index)


def _opens(sentence: Sentence, index: int) -> bool:
    """Nothing but "okay", "so" and the like stands between it and the last pause."""
    before = sentence.leading_to(index)
    return before.match(_LEAD_IN, 0) is not None or before.at(len(before) - 1) == "max"


def _is_order(sentence: Sentence, index: int) -> bool:
    start, word = _start_of_asking(sentence, index), sentence.at(index)
    by_anyone = sentence.leading_to(index).has("(someone|somebody) (should |needs to )?$")
    if by_anyone and word in ("tell", "let", "remind", "warn", "get", "put", "spin", "start"):
        return True
    if start < index:
        before = sentence.leading_to(start)
        muses = sentence.at(start) == "if" and before.has("(what|but|even|only) $")
        return not (before.has(_DOUBTING) or muses)
    if word.endswith("ing") and word not in ("bring", "ping", "fling"):
        return False
    if word in ("do", "have") and _is_auxiliary(sentence, index):
        return False
    if sentence.part(0, index).has("go ahead and $"):
        return _is_order(sentence, index - 3)
    if sentence.at(index - 1) in ("and", "then") and not _opens(sentence, index):
        # It shares the subject of the verb before it: "I'll go and tell them".
        shared = (
            "((i|he|she|they) (will|would|am|can|could|might|always|usually)|to|did|not|went|came) "
        )
        return not sentence.leading_to(index).has(shared)
    if word in _ALSO_PAST and sentence.going_on_from(index).has(_LOOKING_BACK):
        return False
    return _begins_clause(sentence, index)


def _is_auxiliary(sentence: Sentence, index: int) -> bool:
    """As in "do agents sleep" and "have they run into anything"."""
    if sentence.at(index) == "do":
        return sentence.match("do (#|an?|not) ", index) is None
    clause = sentence.going_on_from(index)
    is_question = sentence.said[clause.words[-1].end :].startswith("?")
    return is_question or clause.has("^have (\\w+ ){1,6}(any|anything|yet) (\\w+ )?$")


def _is_fragment(sentence: Sentence, index: int) -> bool:
    before, rest = sentence.leading_to(index), sentence.going_on_from(index)
    # With no punctuation: "search is slow | two more please".
    follows_a_complaint = (
        before.has(
            "(is|are|keeps|looks|broken|down|slow) (\\w+ ){1,3}$|(again|new thing|new task) $"
            "|nobody can "
        )
        and not before.has("(i|we|you|he|she|there|not) ")
        and sentence.at(index) == NUMBER
        and sentence.at(index - 1) not in _BINDS_A_VERB
    )
    offered = before.has("(how|what) about $")
    opens = _opens(sentence, index) and not before.has("no $")
    return (opens or follows_a_complaint or offered) and not _is_remark(rest)


def _is_question(sentence: Sentence, index: int) -> bool:
    before = sentence.part(0, index)
    if before.has(_EMBEDDING) and not sentence.at(index).startswith("any"):
        return not before.has("(not|never|will|to ask|he|she|they) (\\w+ ){1,2}$")
    if _opens(sentence, index):
        return not before.has(_QUOTING)
    if sentence.at(index).startswith("any") and before.has("(not|never|hardly|if) "):
        return False
    if sentence.leading_to(index).has("(ask|asks|asked|asking) (\\w+ )?$"):
        return False
    told = before.has(
        "(know|knows|care|about|love|like|idea|forget|forgot|is|funny|amazing|crazy) $"
    )
    return sentence.at(index) not in AUXILIARIES and not told and _begins_clause(sentence, index)


def _is_wish(sentence: Sentence, index: int) -> bool:
    before, rest = sentence.leading_to(index), sentence.going_on_from(index)
    alone = index > 0 and _opens(sentence, index) and len(rest) <= 4
    verb = before.match(
        f"({any_of(OPENERS)})*{any_of(INSTRUCTION_VERBS - _NO_ORDERS)}(?!(we|you|i|they) )", 0
    )
    asks = verb or before.has(_ASKING) or sentence.has(_URGING) or rest.has("please ") or alone
    is_subject = rest.has("^(\\S+ ){2,3}(is|are|was|were|did|had|\\w+ed) (?!enough|plenty|fine)")
    denied = before.has(_NARRATING) or before.has("no $|(lets|please) keep |hold off ")
    return bool(asks) and not (is_subject or denied or rest.has(_LOOKING_BACK))


def _is_inquiry(sentence: Sentence, index: int) -> bool:
    before = sentence.leading_to(index)
    asks = (
        "(how|what|when (is|are|will|do|does|did|can)|where|which|is|are|has|have|did|do|does|will"
        "|any|anything|who is) "
    )
    first = before.match(f"({any_of(OPENERS | {'and'})}|checking |quick question )*(?={asks})", 0)
    embedded = sentence.part(0, index).has(f"{_EMBEDDING[:-1]}(how|what|when|where|if|whether) ")
    personal = (
        "(you|your|i|my|he|she|not|should|why|if we|do we need|do we want|what if|what a|how nice) "
    )
    return (first is not None or embedded) and not before.has(personal)


def _begins_clause(sentence: Sentence, index: int) -> bool:
    """With no punctuation to say so, the words before it must be able to stand alone."""
    if sentence.part(0, index).has(_QUOTING):
        return False
    if _opens(sentence, index):
        return True
    last, clause = sentence.at(index - 1), sentence.leading_to(index)
    if clause.has("(i|we) (think|reckon|feel like|say|suppose|bet) $") and sentence.at(index) in (
        "i",
        "we",
    ):
        return True
    if clause.has("^(why (does|do|did|would)|does|how come) "):
        return False
    if last in _BINDS_A_VERB or clause.has(_DOUBTING) or clause.has(_WITNESSING):
        return False
    if last.endswith(("ed", "ing")) or last in ("done", "terrible", "broken", "slow"):
        return len(clause) > 1 and not clause.has("^(i|we|they|he|she) \\w+ $")
    if last in FINITE_VERBS or is_one_of(sentence.at(index), SOFTWARE):
        return last in OPENERS
    is_topic = is_one_of(last, SOFTWARE) or last in ("thing", "task", "job") or last in OPENERS
    has_verb = any(word in FINITE_VERBS for word in clause.texts)
    return has_verb or is_topic or (last not in TEAMS and len(clause) > 3)


def _is_remark(rest: Sentence) -> bool:
    """A remark such as "three agents on one bug is a lot" has a verb of its own."""
    verb = "(is|are|was|were|would|will|seems|sounds|feels|did|does|has|had|went|cost|costs|got) "
    if rest.has("would (be (great|good|lovely|helpful)|help) (please |max )?$"):
        return False
    for start, _ in rest.find(verb):
        return not rest.part(0, start).has("(why|that|which|what|it|they|whoever|how|where) ")
    return rest.has(_LOOKING_BACK)
