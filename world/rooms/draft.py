"""A message that is being written, and whom it is for."""

import re
from dataclasses import dataclass, field, replace

from presence import limits
from presence.room import EVERYONE, NOBODY, Kind, Room
from world.ui.text_box import TextBox

_MENTIONS = re.compile(r"(?:@[\w.-]+[,:]?\s+)+")
_WAYS = {None: "The room", EVERYONE: "All, in full", NOBODY: "Nobody"}
_EFFECTS = {
    None: "Wakes everyone with a one-line preview",
    EVERYONE: "Wakes everyone with the whole text",
    NOBODY: "Wakes nobody; anyone can still read it",
}


@dataclass(frozen=True)
class Draft:
    box: TextBox = field(default_factory=lambda: TextBox(most=limits.MESSAGE_CHARS))
    # As chosen by key or click. Names at the start of the text, as in "@Ada hello", go before it.
    chosen: str | None = None

    @property
    def audience(self) -> str | None:
        mentions = _MENTIONS.match(self.box.value)
        return ",".join(re.findall(r"@([\w.-]+)", mentions[0])) if mentions else self.chosen

    @property
    def text(self) -> str:
        mentions = _MENTIONS.match(self.box.value)
        return self.box.value[mentions.end() if mentions else 0 :].strip()

    @property
    def effect(self) -> str:
        """What sending it would do."""
        names = (self.audience or "").replace(",", ", ")
        return _EFFECTS.get(self.audience) or f"Wakes only {names}, with the whole text"

    def is_for(self, audience: str | None) -> bool:
        if audience in _WAYS or self.audience is None:
            return audience == self.audience
        return str(audience).casefold() in self.audience.casefold().split(",")

    def toggled(self, audience: str | None) -> "Draft":
        """A name is added to those chosen, or taken from them."""
        if audience in _WAYS:
            return replace(self, chosen=audience)
        names = [] if self.chosen in _WAYS else str(self.chosen).split(",")
        others = [name for name in names if name != audience]
        return replace(
            self, chosen=",".join(others if audience in names else [*names, str(audience)]) or None
        )

    def stepped(self, room: Room, step: int) -> "Draft":
        ways = list(audiences_in(room))
        at = ways.index(self.chosen) if self.chosen in ways else 0
        return replace(self, chosen=ways[(at + step) % len(ways)])


def audiences_in(room: Room) -> dict[str | None, str]:
    """Each way to address a message, and its label."""
    return _WAYS | {m.name: m.name for m in room.members if m.kind is Kind.AGENT and not m.away}
