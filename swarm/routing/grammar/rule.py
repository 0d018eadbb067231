"""A rule: a head, which is a choice of fixed phrases, and a pattern for what follows it.

In a pattern every word ends in a space, `#` is a number, and `@` is a mention of a room.
"""

from msgspec import Struct

from swarm.routing.mentions import Sure
from swarm.routing.mood import Mood
from swarm.tools import Call

ALWAYS, POSSIBLE, PLAUSIBLE, LIKELY, CERTAIN = Sure
ORDER, FRAGMENT, QUESTION, STATEMENT, WISH, INQUIRY = Mood


class Rule(Struct, frozen=True):
    tool: type[Call]
    heads: str
    then: str = ""
    # How sure it must be that a room, or for a new room that software, is spoken of.
    needs: Sure = PLAUSIBLE
    mood: Mood = ORDER
    # Tried only if no other rule fits.
    last_resort: bool = False
