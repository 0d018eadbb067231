"""What the command line hands to the screens."""

from collections.abc import Callable
from dataclasses import dataclass, field

from presence.agent import Agent
from presence.selection import Selection
from world.conversation import Conversation
from world.floor.options import FloorOptions
from world.ui.kit import Kit

# The least room that the panels need, in design pixels.
_SMALLEST = (640, 440)


@dataclass(frozen=True)
class Hooks:
    """Both may be slow, and are called off the frame path."""

    installed: Callable[[], bool]
    # Returns what to tell the user; may raise `AgentfloorError` or `OSError`.
    install: Callable[[], str]


@dataclass(frozen=True, kw_only=True)
class ViewOptions:
    # `ui_scale` here is the user's own, without the display's density.
    floor: FloorOptions = field(default_factory=FloorOptions)
    demo: bool = False
    # None where installing hooks on this machine would not help.
    hooks: Hooks | None = None
    # What the feed has been narrowed to.
    selection: Selection = field(default_factory=Selection)
    # Goes to an agent's terminal, and says what came of it. Called off the frame path.
    jump: Callable[[Agent], str] | None = None
    # With Max. Every screen shares the one.
    conversation: Conversation | None = None

    def kit(self, size: tuple[int, int], density: float) -> Kit:
        """At the user's scale, or less in a window too small for it."""
        most = min(have / need for have, need in zip(size, _SMALLEST, strict=True))
        return Kit(max(0.5, min(self.floor.ui_scale * density, int(most * 8) / 8)))
