"""How a message for a room is given. What follows the rule is the message."""

from functools import partial

from swarm.routing.grammar.phrases import (
    A_NEWS,
    AGENT,
    END,
    ENDED,
    LEAVE,
    STATE,
    WORK_VERB,
)
from swarm.routing.grammar.rule import (
    LIKELY,
    POSSIBLE,
    QUESTION,
    STATEMENT,
    WISH,
    Rule,
)
from swarm.routing.vocabulary import INSTRUCTION_VERBS, any_of
from swarm.tools import CheckProgress, CloseRoom, MessageRoom

_rule = partial(Rule, MessageRoom)

_NOTE = (
    "((a|an|this|the|#) )?((quick|little|small|short|important|new|more) )*(note|message|headsup"
    "|reminder|word|fyi|nudge|ping|line|shout|memo|feedback|correction|instructions?|update) "
)
_DO = f"(to |not to |also |double |(?={any_of(INSTRUCTION_VERBS - {'go', 'help', 'have'})}))"
_CHORE = any_of(
    INSTRUCTION_VERBS - {"be", "see", "have", "do", "go", "get", "work", "look", "tell"}
)

RULES = [
    Rule(CloseRoom, "tell|let", f"@(know )?(to |(that )?they can ){LEAVE}{END}"),
    Rule(
        CheckProgress,
        "ask",
        f"@(how (it|they|things|far)|for {A_NEWS}|where they are|(if|whether) they are {STATE})",
    ),
    Rule(CloseRoom, "have|get|i want|i need|i would like|we want", f"@{ENDED}{END}", LIKELY),
    _rule("let them know|tell them", "(over )?in @", LIKELY),
    _rule("let", "@know "),
    _rule("do not let", "@(?!go |stop |down |know |hear |see |get to |fool )(?=\\w)", LIKELY),
    _rule("thank|congratulate|praise", "(?=the )@", LIKELY),
    _rule("check with|confirm with|double check with", "@(?=that |whether )"),
    _rule("give", "@(?=the (go ahead|green light|ok|okay|all clear|nod) )"),
    _rule("put it to|break it to|raise it with|raise with|run it by", "@"),
    _rule("pass|relay|forward", f"(it|this|that) (on |along ){END}"),
    _rule("headsup|fyi", "(?!the )@(?=\\w+ \\w)", LIKELY, QUESTION, last_resort=True),
    _rule("in|to", "@(say|post|write|mention) ", LIKELY, QUESTION),
    Rule(
        CloseRoom,
        "tell",
        "@(that )?they are (all )?(done|finished) (and (close|shut|send)|$)",
        LIKELY,
    ),
    _rule(
        "can|could|would|will",
        f"(?=the )@(please |(?=not |also |{_CHORE}))",
        LIKELY,
        QUESTION,
    ),
    _rule(
        "can|may",
        "(?=skip |ignore |go ahead |leave the |drop the )",
        LIKELY,
        STATEMENT,
        last_resort=True,
    ),
    _rule(
        "tell|remind|ask|inform|warn|notify|ping|message|instruct|nudge"
        "|advise|urge|brief|alert|dm|text|steer|redirect",
        "@",
    ),
    _rule(
        "update|point|direct", "@(?!to #)(with |on |about |at |(?=the |we |that |it |i ))", LIKELY
    ),
    _rule(
        "pass|relay|forward|mention|say|post|flag|explain|suggest|announce|broadcast"
        "|write|send word|get word|point out|make it clear|make clear|emphasise|emphasize|stress"
        "|share|feed|communicate|send",
        f"((it|this|that) |{_NOTE})?(on |along |over |back )?({_NOTE})?(to|in|into|with|for) @",
    ),
    _rule(
        "say|pass on|give|send",
        "(?=(thanks|thank you|well done|good job|great work|my thanks"
        "|kudos) (\\w+ ){0,2}?to )(\\w+ )+?to @",
        LIKELY,
    ),
    _rule(
        "send|drop|leave|post|put|shoot|get|add|fire off|stick|pop|write",
        f"{_NOTE}(over |out )?(to|in|into|for) @",
        POSSIBLE,
    ),
    _rule("send|drop|leave|give|shoot", f"@{_NOTE}"),
    _rule("make|keep", "@(aware|informed|posted) (that |of |about )?"),
    _rule("loop|fill|clue", "@in "),
    _rule(
        "make sure|ensure|see that|check that|i want|i need|i would like",
        "(that )?@(to know|knows?|(is|are) aware|understands?|remembers?|hears?"
        "|gets? the message) ",
    ),
    _rule("make sure|ensure", "(that )?@(?=do not |does not |\\w+s )"),
    _rule("make sure|ensure", "(that )?@(?=\\w)", LIKELY),
    _rule("have|get|make|i want|i need|i would like", f"(?!{AGENT})@{_DO}", LIKELY),
    _rule("have", f"(?!{AGENT})@(?!do with|look|work)(?={WORK_VERB}|use |skip |keep )"),
    _rule("so|so that", "@(knows?|(is|are) aware) ", LIKELY, QUESTION),
    _rule(
        "note|message|headsup|reminder|fyi|quick|a|#|word|feedback|correction|update|new|small"
        "|important|change|request|question|tip|also|something|another",
        "((quick|more|small|last|other) )*(note |message |word |thing |headsup |reminder |update "
        "|# |direction |instructions? |of plans? |requirement |correction |question "
        "|request |thought |idea |pointer |suggestion |tip |warning |priority )?(for"
        "|to) @(?=\\w+ \\w)",
        mood=QUESTION,
        last_resort=True,
    ),
    _rule(
        "should|needs to|need to|ought to|must|has to|have to",
        "(know|be told|be aware|hear) ",
        mood=STATEMENT,
    ),
    _rule(
        "should|need to|needs to|must|ought to",
        f"(?=not |also |{any_of(INSTRUCTION_VERBS - {'be', 'have', 'get', 'go', 'take'})})",
        LIKELY,
        STATEMENT,
        last_resort=True,
    ),
    _rule("know|knows|aware|told|informed|word", "", LIKELY, WISH, last_resort=True),
]
