"""How a page is asked for. What follows the rule is the page."""

from functools import partial

from swarm.routing.grammar.phrases import (
    END,
    SCREEN,
)
from swarm.routing.grammar.rule import (
    ALWAYS,
    FRAGMENT,
    POSSIBLE,
    Rule,
)
from swarm.tools import OpenUrl

_rule = partial(Rule, OpenUrl)

RULES = [
    _rule(
        "put|get|stick|throw|pop|bring|pull|chuck|cast|show|display|open|load|project"
        "|have|see|i want|i would like|i need|slap|fire|give|flash|whack",
        f"(up |me |us )?(?=(\\S+ ){{1,8}}?{SCREEN})",
        POSSIBLE,
    ),
    _rule(
        "open|open up|pull up|bring up|show|display|load"
        "|load up|visit|launch|fire up|pop open|pop up|call up|put up|throw up|view|preview"
        "|browse|check out|see|look at|peek at|reload|reopen|bring back|dig up|get up"
        "|refresh|whip up|dial up|cue up|queue up|stick up|flash up|glance at",
        "(me |us |everyone |everybody |the room )?",
    ),
    _rule(
        "have|take|get|let me have|let me take|let us have|give me|give us|i want|i would like",
        "an? (quick |little |closer )?(look|peek|glance|gander) at ",
    ),
    _rule("show me|show us|see", "(what|how) (?=(\\S+ ){1,5}looks? )"),
    _rule("let me see|let me look at|let us see|i want to see|i would like to see"),
    _rule(
        "go|navigate|head|jump|browse|switch|flip|hop|take me|take us|point the browser|cut|click"
        "|pop|swap|skip|flick|nip|zip|surf|send me",
        "(over |back |on |through )?(to|at) ",
    ),
    _rule(
        "pull|bring|pop|put|get|throw|call|open|stick|chuck|whack|fire|load",
        "(?=(\\S+ ){1,6}?(up|open) (?!and running|to ))",
    ),
    _rule(
        "get me|get us|give me|give us|fetch|find me|grab|i want|i need|have",
        f"(?=the (\\S+ ){{0,3}}(page|site|website|homepage|dashboard) {END})",
    ),
    _rule("URL", END, ALWAYS, FRAGMENT),
]
