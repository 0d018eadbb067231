"""How more agents are asked for."""

from functools import partial

from swarm.routing.grammar.phrases import (
    AGENT,
    COUNT,
    END,
    MORE,
    NOUNLESS,
    PLACE,
    STAFF,
    START,
    WANT,
    WORKER,
)
from swarm.routing.grammar.rule import (
    FRAGMENT,
    LIKELY,
    POSSIBLE,
    QUESTION,
    STATEMENT,
    WISH,
    Rule,
)
from swarm.tools import AddAgents

_rule = partial(Rule, AddAgents)

_HELP = (
    f"({MORE}|(some |a bit of |a little )?(help|backup) |a (helping )?hand |a boost |the cavalry )"
)
_INTO = (
    "((over|in|up|along|across|out|working|please|going) )*"
    "(to (help|join|work on|assist) (out )?(with |on |in )?|(helping|joining) (out )?(with |on )?"
    "|(on|onto|to|into|in|for|at|with|behind) (to )?)"
)
_JOINING = (
    "(over |in )?(to )?(help|join|assist|helping|joining|back up|pitch in) (out )?(with |on |in )?"
)
_GET = f"add|give|{PLACE}|{START}|{WANT}"
_NO_ROOM = f"(?!{_INTO}(my|your|his|her) )"

RULES = [
    _rule(_GET, f"(in |on |over |up |me )?{MORE}({_INTO}|{_JOINING})@", POSSIBLE),
    _rule(_GET, f"(in |on |over |up |me )?{MORE}{_NO_ROOM}"),
    _rule("add", f"(in |on )?({STAFF}|{COUNT}{NOUNLESS}){_INTO}@", POSSIBLE),
    _rule("add", f"(in |on )?({STAFF}|{COUNT}{NOUNLESS}){_NO_ROOM}"),
    _rule(_GET, f"(in |over )?({STAFF}|{COUNT}){_JOINING}@"),
    _rule(
        "put|send|get|throw|move|bring|drop|stick",
        f"({STAFF}|{COUNT})(over to |into |in |to (?=the ))@",
        LIKELY,
    ),
    _rule("give|get|send|lend|find|throw", f"@{_HELP}"),
    _rule("give|send|lend", f"@{COUNT}{AGENT}"),
    _rule(f"send|get|call|bring|{WANT}", f"(in )?{_HELP}{_INTO}@", LIKELY),
    _rule("send", f"(in |over )?{_HELP}{END}"),
    _rule("send", f"{COUNT}({AGENT})?(over|in|along|across|their way) {END}"),
    _rule("send", f"{COUNT}{END}", LIKELY),
    _rule("go|move", f"(up )?from # to # ({WORKER})?(on|in|for) @"),
    _rule(
        "can|could",
        f"{MORE}(please )?(jump in |hop in |go |pile in )?({_INTO}|{_JOINING})@",
        mood=QUESTION,
    ),
    _rule("grow|expand|boost|increase|up", f"@by # ({WORKER}|$)"),
    _rule("send|call in|call for", f"(some )?backup {_INTO}@"),
    _rule(
        "beef up|bulk up|bulk out|flesh out|fill out|size up|scale up|staff up|ramp up"
        "|top up|bump up|reinforce|bolster|scale out"
        "|double up on|back up",
        "@",
    ),
    _rule("double|triple", "(up |down on )?(the (size|number|headcount) (of|on) )?@(?!check)"),
    _rule(
        "grow|expand|boost|enlarge|increase|strengthen|pad out|extend",
        "(the (size|number|headcount) (of|on) )?@",
        LIKELY,
    ),
    _rule(
        "double|triple|increase|up|raise|bump|bump up",
        f"the (headcount|head count|numbers|staffing|number of {WORKER})(on|for|in) @",
    ),
    _rule(
        "beef|bulk|scale|staff|ramp|top|bump|bring|take|get|make|grow",
        "@(up (to|by|with) #|(to|by) # (agents|people|$))",
    ),
    _rule("make|get", "@(a \\w+ )?(bigger|larger) ", LIKELY),
    _rule("beef|bulk|scale|staff|ramp|top|bump", "@up "),
    _rule("can|could|may", f"@(please )?(get|have) {_HELP}", mood=QUESTION),
    _rule(
        "needs|need|could use|could do with|can use|wants|should get|deserves|gets"
        "|would benefit from",
        MORE,
        mood=STATEMENT,
    ),
    _rule("needs|need|could use|could do with", _HELP, LIKELY, STATEMENT),
    _rule("", f"({MORE}|plus # ({WORKER})?|(some )?backup (?=for)){_INTO}@", mood=FRAGMENT),
    _rule("", f"{MORE}(?=please |$)", mood=FRAGMENT),
    _rule("", f"{COUNT}more @{END}", LIKELY, FRAGMENT, last_resort=True),
    _rule("", MORE, mood=WISH, last_resort=True),
    _rule(
        "bigger|larger|backup|headcount|manpower|staffing|reinforce",
        "",
        LIKELY,
        WISH,
        last_resort=True,
    ),
]
