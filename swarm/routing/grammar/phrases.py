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
    "|so|should|max|they|would|if|thanks) |$)"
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
    f"|(the )?{_KIND}{AGENT}|{CLI})"
)
MORE = (
    f"(({COUNT}|some |an? |even |a lot )?(more|extra"
    f"|additional) ({_CORRECTED}# (more )?)?({WORKER}|help |muscle |firepower |manpower "
    f"|horsepower |of them |{CLI})"
    f"|({COUNT}|some )(more|extra) {NOUNLESS}|an (extra|additional) {COUNT}({WORKER}|{NOUNLESS})"
    f"|another ({COUNT})?{WORKER}|another {COUNT}{NOUNLESS}"
    f"|a (second|third|fourth|fifth|sixth) {WORKER}"
    "|(some )?reinforcements |(someone|somebody) else )"
)
PLACE = (
    "put|putting|get|getting|throw|throwing|chuck|toss|stick|drop|send|sending|assign|assigning"
    "|set|point|have|bring|pull|grab|give me|give us|get me|get us|find|use|dedicate|allocate"
    "|move|sic|let|task|ask|recruit|rope|hire|call|line up|round up|gather|pop|try|do|go with"
    "|deploy|unleash|enlist|park|turn|spare|slot|draft|pile|bung"
)
START = (
    "spawn|spawning|spin up|spinning up|start|starting|start up|launch|launching|kick off|fire up"
    "|boot up|open|open up|create|make|set up|stand up|assemble|form|put together|whip up"
    "|spool up|dispatch|run|wake up|summon|rustle up|organise|organize"
)
WANT = (
    "i need|i want|i would like|i would love|we need|we want|we could use|we will need|need"
    "|we could do with|we are going to need|i will take|i could use"
)

SCREEN = (
    "(back )?(up )?(on|onto|in|to) (the |a |my |our |that )?(big |main |shared |new "
    "|wall )?(screen|tv|telly|wall|display|monitor|projector|browser|tab) "
)
END = (
    "($|(?=(please|now|max|thanks|today|right now|yet|so far|then|at the moment|for me|and|or"
    "|overall|anyway|again|over there) ))"
)
LEAVE = (
    "(all )?(go home|head home|stand down|pack (it )?(up|in)|clock (off|out)|knock off"
    "|call it a day|shut down|disband|wrap (it )?up|down tools"
    "|be (closed|shut down|let go|dismissed|released|stopped|wound down|killed)) "
)
NEWS = (
    "(status|progress|update|updates|news|eta|latest|rundown|run down|recap|summary|overview"
    "|sitrep|report|state|situation|headway|story|blockers|word|lowdown|score|verdict|deal) "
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
