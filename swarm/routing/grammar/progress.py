"""How news of a room, or of all of them, is asked for."""

from functools import partial

from swarm.routing.grammar.phrases import (
    A_NEWS,
    AGENT,
    END,
    NEWS,
    STATE,
    WANT,
)
from swarm.routing.grammar.rule import (
    ALWAYS,
    CERTAIN,
    FRAGMENT,
    INQUIRY,
    LIKELY,
    QUESTION,
    WISH,
    Rule,
)
from swarm.tools import CheckProgress

_rule = partial(Rule, CheckProgress)

_ABOUT = "(on|of|for|from|with|about|in|across|over in|over on) "
_GOING = (
    "(going|doing|coming|getting (on|along)|looking|progressing|shaping|moving|faring|tracking"
    "|holding up|making out|gone|done|got|gotten|come|go|get on|panning|working out|ticking) "
)
_IS = "(is |are |has |have |been |all )*"
_SOMEONE = (
    "(there )?(anyone |anybody |anything |any |someone |something )?(of (them|the \\w+) |agents? "
    "|rooms? |teams? |bots? |ones? )?(is |are |has |got |still )*"
)
_SHOW = (
    "give me|give us|get me|get us|get|have|show me|show us|show|tell me|tell us|read me"
    f"|read out|do|see|hear|pull up|check|{WANT}"
)
_CATCH_UP = (
    "catch me up|catch us up|fill me in|fill us in|update me|update us|brief me|brief us"
    "|bring me up to speed|bring us up to speed|get me up to speed|bring me up to date"
)
_question = partial(_rule, mood=QUESTION)

_ONE_ROOM = [
    _question(
        "how",
        "(is |are |has |have |did )?((it|things|we|work|everything|they|everyone) (going|doing"
        f"|looking|coming|coming along|getting on|go|get on) {_ABOUT})@",
    ),
    _question("how", f"(is |are |has |have |did )?((the )?(work|progress) on )?@{_IS}{_GOING}"),
    _question("how is|how are|how goes", f"((things|it|we|(the )?progress) {_ABOUT})?@{END}"),
    _question(
        "how far|how close|how much|how long|how near|how many|how soon",
        "(?!agents are)(\\w+ ){0,5}?(is|are|has|have|did|does|do|will|until|till|before|on|for"
        "|with|in|of) (left (on|in|for) |(we|they) (\\w+ ){0,2}?(on|with"
        "|to) (finishing )?)?@(?!cost|been (like|broken|around))",
    ),
    _question(
        "when",
        "(will |is |are |does |do you think |can (i|we) expect )@(\\w+ ){0,3}?(done|ready"
        "|finished|finish|land|fixed|wrap) ",
    ),
    _question(
        "where",
        "(are we|we are|did we get|have we got|have we gotten|do we stand|we stand"
        "|do things stand|things stand|are things|are they|did they get|did we land"
        f"|are you) (at |to |up to )?{_ABOUT}@",
    ),
    _question(
        "where",
        "(is |are |does |do |did |has |have )?@(is |are )?(at|stand|stands|up to|get to|got to) ",
    ),
    _question(
        "what",
        f"(is |are |has )({A_NEWS}(like )?|(still |been )?(happening|going on|left|remaining"
        f"|outstanding|new|up|done|cooking|changed|the holdup|the hold up) (to do )?){_ABOUT}@",
    ),
    _question(
        "what",
        f"(is |are |has |have |did )?@{_IS}(working on|up to|doing|done|got done|found|find"
        "|finished|get done|accomplished|come up with|stuck on|waiting|busy with|achieved"
        "|managed|got left|got so far|looking like|decide|decided|settled? on|ship|shipped"
        "|claimed|produced|turn up|turned up|discover|discovered|come back with|end up) ",
    ),
    _question(
        "why|how come",
        f"(is |are |has |have )?@{_IS}(taking|stuck|blocked|stalled|stopped|not (done|finished)) ",
    ),
    _rule("talk to me|talk to us|tell me|tell us", "(about|through) @" + END, LIKELY),
    _question(
        "what is holding up|what is blocking|what is keeping|what is taking|who is on|who is in"
        "|who is working on|who is doing what on|who is doing what in|what did i miss on"
        "|what did i miss in",
        "@",
    ),
    _question(
        "any|anything|is there any|is there an|are there any|got any|got an|do we have an"
        "|do we have any|do you have an|has there been any|have we had any|have we made any"
        "|are we making any|have we heard|heard anything",
        f"(({NEWS})+|luck |joy |movement |results |breakthroughs? |new |back |anything "
        f"|happening )*(yet )?{_ABOUT}@",
    ),
    _question(
        "is|are|has|have|did|if|whether",
        f"@(is |are |has |have )?({STATE}|(ever |manage to |managed to )?(finish|fix|find|figure"
        "|figured|get (fixed|done|anywhere|sorted|finished)|make any|land|crack|cracked|opened"
        "|claimed|hit|wrap|turned up|come up) )",
    ),
    _question(
        "is|are|has|have|did|does|do",
        f"(we|they|anyone|anybody|someone|any of (them|the \\w+)) ({STATE}|finish |fix |cracked "
        "|get anywhere )(anywhere |progress |any progress |headway |to finishing )?(with |on "
        "|in )?@",
    ),
    _rule(
        f"check|check in|check up|look in|report|report back|{_CATCH_UP}",
        f"({A_NEWS})?{_ABOUT}@",
    ),
    _rule(_SHOW, f"{A_NEWS}{_ABOUT}@"),
    _rule(
        "give me|give us|get|show me|show us|show|check|what is", "@(is )?(status|progress|update) "
    ),
    _rule(
        "run me through|run us through|walk me through|walk us through|take me through"
        "|take us through|talk me through|talk us through|run through|go through|go round"
        "|go around|go over|summarise|summarize|recap|list|check|show me|show us|show",
        "(?!the room )(every |open |active )*@",
        CERTAIN,
        last_resort=True,
    ),
    _rule("", f"({A_NEWS}|(a )?quick check (in )?){_ABOUT}@{END}", mood=FRAGMENT),
    _rule(
        "",
        f"@(is )?(status|progress|update|eta|done yet|finished yet) (update |report |check )?{END}",
        mood=FRAGMENT,
    ),
    _question("any|what is the", f"({NEWS}|luck |joy )+{END}"),
]
_anyone = partial(_rule, needs=ALWAYS, mood=QUESTION)
_EVERY_ROOM = [
    _anyone("how many", f"({AGENT}|rooms |teams )(are|do we have|have we got|we have|do i have) "),
    _anyone(
        "is|are|does|do|has|who|which|what|any|anyone|anybody|anything|if|whether",
        f"{_SOMEONE}(stuck|blocked|idle|stalled|failed|finished|done yet|still working"
        "|having (trouble|problems|issues)|in trouble|struggling|running into \\w+|held up"
        "|(i|we) (need|have) to (look at|approve|answer|unblock)"
        "|waiting (on|for) (me|us|input|approval|an answer|a \\w+)"
        "|needs? (me|us|(my|our) \\w+|attention|input|approval|unblocking"
        f"|anything from (me|us))) ({END}|(?=on any|on some|anywhere))",
    ),
    _anyone(
        "which|what|are any|have any|has any|did any|is any|any",
        f"((of (the|our) )?({AGENT}|rooms? |teams )|of them )(is |are |has |have |do we have "
        "|have we got "
        f"|do i have )*{STATE}{END}",
    ),
    _anyone(
        "what|who|run down what|go over what",
        "(is |are |has |have )?((everyone|everybody|they|they all"
        "|(each|every) (team|room|agent)) (is |are |been )?(working on|up to|doing|got done"
        "|done) |(working on|doing) what |(still )?(running|in flight|in progress|(?<=still )open"
        "|being worked on) |(going on|happening) (in the office|on the floor|everywhere"
        "|across the \\w+) |the (overall |current )?(status|progress|latest"
        f"|state of (play|things|the (floor|office|rooms))) ){END}",
    ),
    _anyone(
        "how|where",
        "(is |are |do |does )?((everyone|everybody|everything|things|they|they all|it all"
        "|the work) (is |are )?(getting on|getting along|coming along|progressing|shaping up"
        "|stand|stands|at|looking)|(everything|they all|it all|the work|(all )?the teams) (is "
        "|are )?(going|doing)|progress|we (are )?(at )?(with|on) everything|(we|things) (are )?"
        f"(doing|going|looking) (overall|across the board|in general)) {END}",
    ),
    _anyone(
        "is|are",
        "(everything|everyone|things|they all|we) (still )?(on track|on schedule|ticking along"
        f"|(running|going) smoothly|making (any )?progress|moving along) {END}",
    ),
    _rule(_SHOW, f"the (lay of the land|big picture|state of (play|things)) {END}", ALWAYS),
    _rule(
        _SHOW,
        f"(?=(\\w+ ){{0,3}}(status|progress|rundown|sitrep|update|overview"
        f"|lowdown)){A_NEWS}({_ABOUT}(everything|everyone|everybody|things|the board|where|what"
        f"|how|all the teams|the teams) |{END})",
        ALWAYS,
    ),
    _rule(
        "status|progress|sitrep|quick status|any progress|any updates|any blockers|overall status"
        "|overall progress|quick progress",
        f"(report |update |check )?({_ABOUT}(everything|everyone|the board) )?{END}",
        ALWAYS,
        FRAGMENT,
    ),
    _rule(_CATCH_UP, f"(on everything )?{END}", ALWAYS),
]
_BY_A_WORD = [
    _rule(
        "done|finished|finish|ready|fixed|progress|progressing|stuck|blocked|blocking|blockers"
        "|left|remaining|eta|status|update|updates|news|land|merged|merge|pushed|committed"
        "|worked on|working on|headway|so far|need anything|need help|find|found|figured"
        "|figure out|solved|resolved|on track|getting on|getting along|coming along|up to|latest"
        "|happening|still going|still running|still at it|close to|wrapping up|wrapped up"
        "|outstanding|sign of|okay|ok|alright|are at|is at|happened|work out|worked out|cracked"
        "|any trouble|any problems|any issues|any snags|any luck|any joy|any closer"
        "|any further|there yet"
        "|behind schedule|going well|going okay|going smoothly|shaping up|how far|got anywhere"
        "|bottom of|tracked down|track down|root cause|need me|need from me|waiting on|waiting for",
        mood=INQUIRY,
        last_resort=True,
    ),
    _rule(
        "updates|update|status|progress|rundown|summary|recap",
        "(?=on |from |of |for )",
        CERTAIN,
        WISH,
        last_resort=True,
    ),
    _anyone(
        "what has been|what is been|what got|what have they|what have we got",
        f"(finished|done|merged|shipped) {END}",
    ),
    _anyone(
        "what have we got|what do we have|who have we got",
        f"(running|going|working|in flight) {END}",
    ),
    _question("what is going on|what is happening|what is new", END),
]

RULES = [*_ONE_ROOM, *_EVERY_ROOM, *_BY_A_WORD]
