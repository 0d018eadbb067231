"""Pieces of pattern that several rules share."""

from swarm.routing.vocabulary import AGENTS, CLIS, WORK_VERBS, WORKERS, any_of

AGENT, CLI, WORK_VERB = any_of(AGENTS), any_of(CLIS), any_of(WORK_VERBS)
WORKER = f"({CLI})?((pairs?|sets?) of )?{any_of(WORKERS)}"
TEAM = "(team|crew|swarm|squad|room|group|pod|task force) "
_CORRECTED = "((no|sorry|wait|actually|or|not|rather|to|i mean|make (that|it)) )*"
COUNT = f"(not )?# ({_CORRECTED}# )*"
# A number that counts no noun, as in "two more | on search", counts agents.
NOUNLESS = (
    "(?=(on|onto|to|at|for|in|into|over|with|working|helping|joining|please|no|sorry|actually|and"
    "|so|should|max|they|would|if|thanks|join|help|jump|hop|pitch|there|then|today|now) |$)"
)
_KIND = (
    "((new|fresh|small|little|big|whole|separate|dedicated|quick|good|best|ai|coding|spare"
    "|second) )*"
)

# Those who are to be put on something.
STAFF = (
    f"((a|an|another|some|new) {_KIND}(# {WORKER})?({CLI})?{TEAM}(of {COUNT}({WORKER})?)?"
    f"|({COUNT}|an? |some )(of (the|your|our|those) )?{_KIND}({WORKER}|{CLI})"
    f"|{COUNT}(of )?(them|those|these) |{COUNT}of you |someone |somebody |people "
    "|whoever is (free|spare|available) "
    f"|(the )?{_KIND}{AGENT}|{CLI})"
)
MORE = (
    f"(({COUNT}|some |an? |even |a lot |a bit |a little )?(more|extra"
    f"|additional) ({_CORRECTED}# (more )?)?({WORKER}|help |muscle |firepower |manpower "
    f"|horsepower |of them |{CLI})"
    f"|({COUNT}|some )(more|extra) {NOUNLESS}|an (extra|additional) {COUNT}({WORKER}|{NOUNLESS})"
    f"|another ({COUNT})?{WORKER}|another {COUNT}{NOUNLESS}|another (?=$|please |to |on )"
    f"|a (second|third|fourth|fifth|sixth) {WORKER}"
    "|(some )?reinforcements |(someone|somebody) else )"
)
PLACE = (
    "put|get|throw|chuck|toss|stick|drop|send|assign"
    "|set|point|have|bring|pull|grab|give me|give us|get me|get us|find|use|dedicate|allocate"
    "|move|sic|let|task|ask|recruit|rope|hire|call|line up|round up|gather|pop|try|do|go with"
    "|deploy|unleash|enlist|park|turn|spare|slot|draft|pile|bung|fling|whack|shove|plonk"
    "|commit|devote"
    "|wheel|lob|sling|parachute"
)
START = (
    "spawn|spin up|start|start up|launch|kick off|fire up"
    "|boot up|open|open up|create|make|set up|stand up|assemble|form|put together|whip up"
    "|spool up|dispatch|run|wake up|summon|rustle up|organise|organize|mobilise|mobilize"
    "|build|commission|arrange|convene|muster|rally|marshal|crank up|start off|get together"
)
WANT = (
    "i need|i want|i would like|i would love|we need|we want|we could use|we will need|need"
    "|we could do with|we are going to need|i will take|i could use|i am going to need"
    "|i am going to want|we are going to want|i will need|we will want|i am thinking|i am after"
    "|i was thinking|i would say|time for|it is time for|i could do with"
)

SCREEN = (
    "(back )?(up )?(on|onto|in|to) (the |a |my |our |that )?(big |main |shared |new "
    "|wall )?(screen|tv|telly|wall|display|monitor|projector|browser|tab) "
)
END = (
    "($|(?=(please|now|max|thanks|today|right now|yet|so far|then|at the moment|for me|and|or"
    "|overall|anyway|again|over there|everyone|for (a sec|a second|a moment|us)) ))"
)
_ENDED = (
    "(closed( down| out)?|shut( down| off)?|let go|dismissed|released|stopped|wound (down|up)"
    "|killed( off)?|disbanded|cancelled|canceled|scrapped|wrapped up|ended|retired|torn down|gone)"
)
LEAVE = (
    "(all )?(go home|head home|stand down|pack (it )?(up|in)|clock (off|out)|knock off"
    "|call it a day|shut down|disband|wrap (it )?up|down tools"
    f"|be {_ENDED}) "
)
ENDED = f"{_ENDED} "
NEWS = (
    "(status|progress|update|updates|news|eta|latest|rundown|run down|recap|summary|overview"
    "|sitrep|report|state|situation|headway|story|blockers|word|lowdown|score|verdict|deal"
    "|readout|snapshot|picture|gist|scoop|skinny|damage|holdup|debrief|pulse|temperature) "
)
A_NEWS = (
    "((a|an|the|any|some) )?((quick|brief|little|short|full|current|overall|general"
    f"|latest) )*({NEWS})+(check |yet |so far )?"
)
STATE = (
    "((all|nearly|almost|still|about|being|been|close to|anywhere near|already|actually|finally"
    "|getting) )*"
    "(done|finished|ready|complete|completed|fixed|merged|sorted|stuck|blocked|waiting|running"
    "|going|working|idle|busy|alive|on track|wrapped|through|landed|resolved|solved|making|made"
    "|getting|moving|found|there|started|active|open|at it|close|coming|progressing|anywhere"
    "|on schedule|stalled) "
)
