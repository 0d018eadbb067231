"""How new work is asked for. What follows the rule is the work."""

from functools import partial

from swarm.routing.grammar.phrases import (
    AGENT,
    CLI,
    COUNT,
    PLACE,
    STAFF,
    START,
    TEAM,
    WANT,
    WORK_VERB,
    WORKER,
)
from swarm.routing.grammar.rule import (
    FRAGMENT,
    POSSIBLE,
    QUESTION,
    STATEMENT,
    WISH,
    Rule,
)
from swarm.tools import SpawnRoom

_rule = partial(Rule, SpawnRoom)

# The work itself is the order, with no word of who is to do it.
DO_IT = _rule(
    "fix|build|write|implement|add|create|refactor|rewrite|migrate|port|upgrade|investigate|debug"
    "|look into|figure out|find out why|dig into|track down|sort out|clean up|audit|translate"
    "|optimise|optimize|speed up|redesign|convert|prototype|automate|start|work on|take care of"
    "|deal with|handle|get to the bottom of|look at why|work out why|update|remove|replace"
    "|document|improve|review|patch|rework|overhaul|localise|localize|set up|hook up|wire up|bump"
    "|research",
    "(?=\\w)",
    last_resort=True,
)

RULES = [
    _rule(f"{PLACE}|{START}|{WANT}", f"(in |up |out |together |me |us )?{STAFF}", POSSIBLE),
    _rule("give it|give that|give this", f"{COUNT}{AGENT}"),
    _rule("spin|fire|kick|set|stand|line|round|boot", f"({STAFF}|something )(up|off) ", POSSIBLE),
    _rule("spin up|kick off|start|get", "(something|work) (going |started )?(?=on |for |to )"),
    _rule(
        f"put|get|throw|stick|assign|set|chuck|toss|unleash|sic|deploy|point|have|try|{START}"
        f"|{WANT}",
        f"{COUNT}(?=on |onto |at |for |to |$)",
    ),
    _rule(
        "give|hand|assign|delegate|farm|throw|pass|hand off|hand over",
        f"(?=(\\S+ ){{1,8}}?(to|at) {STAFF})",
    ),
    _rule("can|could|would", f"{STAFF}(please )?(?={WORK_VERB})", mood=QUESTION),
    _rule(
        "",
        f"{STAFF}(please |((no|sorry|wait|actually|make (it|that)) )+# )?(?=on |onto |to |for )"
        "|(new|fresh) (task|job|mission|project|room"
        f"|swarm|team) |{COUNT}{AGENT}(?!work |go |look |get |have |do |make "
        f"|take )(?={WORK_VERB})",
        mood=FRAGMENT,
    ),
    _rule(
        "i have got|i have|got|here is",
        "(an?|another) (new |quick |little |big )?(job|task|mission) for (you|the agents) (max )?",
        mood=QUESTION,
    ),
    _rule(
        "somebody|someone",
        f"(needs to|has to|has got to) (?={WORK_VERB})",
        mood=QUESTION,
        last_resort=True,
    ),
    _rule(
        "about time somebody|about time someone|is time somebody|is time someone",
        mood=STATEMENT,
        last_resort=True,
    ),
    _rule(
        "is a|sounds like a|looks like a|feels like a",
        f"{COUNT}(agent|person) (job|problem|task) ",
        mood=STATEMENT,
    ),
    _rule(
        "needs|need|could use|could do with|deserves|calls for|is a job for|sounds like a job for"
        "|is worth|are worth|warrants|merits|should get|should have|can have|gets|is one for",
        f"(its own {TEAM}|{STAFF})",
        mood=STATEMENT,
    ),
    _rule(
        "kick off|spin up|start work on|start working on|start on|get started on|get started with"
        "|get going on|get cracking on|get moving on|get to work on|make a start on|begin work on"
        "|begin|swarm|swarm on|tackle|attack|have a go at|have a crack at|take a crack at"
        "|take a stab at|get the ball rolling on|get on|knock out|take on|do a spike on"
        "|run a spike on|crack on with",
        last_resort=True,
    ),
    _rule(
        f"get|kick|have|{WANT}",
        "(?=((?!he |she |they |we |i |agents )\\S+ ){1,6}?(going|started|underway|rolling|moving"
        "|off|built|written|rewritten|looked at|looked into|done|made|working|taken care of"
        "|dealt with"
        "|in motion|\\w{3,}ed) )",
        last_resort=True,
    ),
    DO_IT,
    _rule("do", f"(?=(\\S+ ){{1,8}}?with {COUNT}{AGENT})", last_resort=True),
    _rule("could", f"(an |# ){AGENT}(?=\\w+ (it|that|them|the) )", mood=QUESTION),
    _rule(
        "",
        f"{COUNT}(({WORKER})(should|would|will|is|are) (be )?(do|enough|plenty|fine) "
        "|(should|ought to) do it )",
        mood=STATEMENT,
        last_resort=True,
    ),
    _rule(
        "",
        f"(?=\\w+ (team|crew|swarm|squad|people) (on|to|\\w+ing) ){STAFF}",
        mood=WISH,
        last_resort=True,
    ),
    _rule("", f"({COUNT}|an? |some )(new |fresh )?({CLI})?{AGENT}", mood=WISH, last_resort=True),
]
