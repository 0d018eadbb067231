"""How a room is closed."""

from functools import partial

from swarm.routing.grammar.phrases import (
    AGENT,
    END,
    ENDED,
    LEAVE,
    WORKER,
)
from swarm.routing.grammar.rule import (
    LIKELY,
    POSSIBLE,
    STATEMENT,
    WISH,
    Rule,
)
from swarm.tools import CloseRoom

_rule = partial(Rule, CloseRoom)

RULES = [
    _rule("disband|spin down|wind down|stand down|dissolve", "@", POSSIBLE),
    _rule(
        "close|close down|close out|close up|close off|shut down|shutdown"
        "|shut|end|stop|kill|kill off|wrap up|wrap|wind up|terminate|dismiss|scrap"
        "|cancel|abort|abandon|retire|call off|axe|nuke|shelve|halt|pack up|shutter|bin|ditch"
        "|tear down|decommission|mothball|scratch|sack|discontinue|conclude|junk|chop|wind back",
        "((all )?(the )?work(ing)? on |everything (in|on) )?@",
    ),
    _rule(
        "turn off|switch off|shut off|power down|release|get rid of|remove|delete|clear out"
        "|clear away|clean up|free up|free|fire|archive|take down|drop|finish up|lay off"
        "|let go of|pull|send home|clear|empty|break up|recall|lose|park|cut|quit|sunset",
        "@",
        LIKELY,
    ),
    _rule(
        "pull the plug|call it a day|call it quits|call it done|call it|call time|give up"
        "|put a stop|put an end|draw a line|throw in the towel|close the book|shut up shop"
        "|pack it up|pack it in|wrap things up|down tools|lights out|hit the brakes|pull the cord",
        "(on|for|with|to|under) @",
    ),
    _rule("shut|close|wind|spin|tear|stand|wrap|pack|call|kill", "@(down|up|off|out) "),
    _rule(
        "turn|switch|power|take|free|clear|cut|break",
        "@(off|down|up|out|loose) (?!on |in |for (?!now|good))",
        LIKELY,
    ),
    _rule(
        "take|pull|get",
        f"(everyone|everybody|them|(all )?the {WORKER}|all {AGENT}) ?(off|out) (of )?@",
    ),
    _rule("let", f"@(go (?!ahead|on|through|with|for|to)|{LEAVE})"),
    _rule("send", "@(home|packing|away|off) "),
    _rule("put", "@(to bed|to rest|out of its misery) "),
    _rule("call", "@(done|finished) "),
    _rule("knock", "@on the head "),
    _rule("give", "@the (rest of the )?(day|afternoon|evening|night) off ", LIKELY),
    _rule(
        "needs|need|has|have|ought",
        f"(to be {ENDED}|(closing|stopping|killing|(shutting|winding) down) |to (go|stop"
        f"|end) ){END}",
        LIKELY,
        STATEMENT,
    ),
    _rule("pull the plug|call it a day|call it quits|close up shop|shut up shop", END),
    _rule("be done with|be finished with", "@"),
    _rule(
        "can|may|should",
        f"({LEAVE}|(all )?(go|stop|close|leave|stop working) {END})",
        mood=STATEMENT,
    ),
    _rule(
        "we are done|we are finished|we are all done|i am done|we are through|that is a wrap",
        "(with|on|for) @",
        LIKELY,
        STATEMENT,
        last_resort=True,
    ),
    _rule(
        "we do not need|i do not need|we no longer need|no need for|i do not want|we do not want"
        "|we will not need|we will not be needing|no need to keep|no point keeping",
        "@(running |going |open |around )?(anymore|any longer|now|$)",
        LIKELY,
        STATEMENT,
    ),
    _rule(
        "i am calling it|i am pulling the plug|we are pulling the plug|we are calling it",
        "(on|for) @",
        mood=STATEMENT,
    ),
    _rule(
        "goodbye|out of here|go home|shut down|closed|stopped|killed|disbanded|wound down"
        "|wrapped up|gone",
        "",
        LIKELY,
        WISH,
        last_resort=True,
    ),
]
