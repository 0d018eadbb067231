"""Tells thanks and agreement, in English, from a message that carries work."""

import re

_COURTESIES = """
ack acknowledged agree agreed absolutely alright anytime appreciate appreciated awesome bye cheers
confirmed cool copy excellent exactly fantastic glad good goodbye got gotcha great happy indeed k
lgtm likewise nice noted np ok okay perfect pleasure problem right roger same sounds standing sure
thank thanks thx ty understood welcome will wonderful worries yeah yep yes
"""
_FILLERS = """
a again all always am and any anything are as at back be been by can confirming d day do else for
have hear help here i if is it job just kind know let ll lot luck m me most much my need no of
on re really s so that the there this time to together too update ve very was we well with words
work working you your
"""
_OPENERS = frozenset(_COURTESIES.split())
_EMPTY_WORDS = _OPENERS | frozenset(_FILLERS.split())
# A question, a number, code, a path or an objection is never mere courtesy.
_SUBSTANCE = re.compile(r"[?`/\d]|\w[._]\w|\b(?:but|not|however|please)\b|n['’]t\b")
_OPENING_WORDS = 4
# Room for a name or a flourish.
_OTHER_WORDS = 2
_LONGEST = 240


def is_acknowledgement(text: str) -> bool:
    text = text.casefold().replace("+1", "agreed")
    if len(text) > _LONGEST or _SUBSTANCE.search(text):
        return False
    words = re.findall(r"\w+", text)
    opens_with_courtesy = not words or not _OPENERS.isdisjoint(words[:_OPENING_WORDS])
    return opens_with_courtesy and sum(word not in _EMPTY_WORDS for word in words) <= _OTHER_WORDS
