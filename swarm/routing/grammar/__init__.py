"""The ways in which each tool is asked for. Of two rules that fit at one word, the earlier wins."""

from swarm.routing.grammar import adding, closing, messaging, progress, showing, spawning

RULES = [
    *messaging.RULES,
    *adding.RULES,
    *closing.RULES,
    *progress.RULES,
    *showing.RULES,
    *spawning.RULES,
]
