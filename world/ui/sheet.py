"""A painted panel: its picture, its place, and what a click on each part of it means."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from pygame import Rect, Surface

from world.inputs import Action, Choose, Point, Select
from world.ui.kit import Kit

# A key's label, what it does in words, and the input that a click on the hint stands for.
Button = tuple[str, str, Action | Choose]


@dataclass(frozen=True)
class Pick:
    """An agent, chosen by a click on a panel."""

    key: str


Meaning = Action | Choose | Select | Pick


@dataclass
class Sheet:
    """`image` has no translucent pixels. `spots` and `text_box` are in its own coordinates."""

    image: Surface
    rect: Rect
    spots: list[tuple[Rect, Meaning]] = field(default_factory=list)
    # How far its content can be scrolled.
    overflow: int = 0
    # How far PgDn scrolls it.
    page: int = 0
    text_box: Rect | None = None

    @classmethod
    def of(cls, image: Surface, **anchor: Point) -> "Sheet":
        return cls(image, image.get_rect(**anchor))

    def spot_at(self, point: Point) -> tuple[Rect, Meaning] | None:
        """The clickable part at `point`, both in the window's coordinates."""
        placed = ((rect.move(self.rect.topleft), meaning) for rect, meaning in self.spots)
        return next((spot for spot in placed if spot[0].collidepoint(point)), None)

    def add_buttons(
        self, kit: Kit, buttons: Sequence[Button], row: Rect, *, from_right: bool = False
    ) -> Rect:
        """Draw as many as fit in `row`, the first outermost. Returns what is left of it."""
        row = row.copy()
        for key, words, action in buttons:
            image = kit.hints([(key, words)])
            if image.width > row.width:
                break
            anchor = {"midright": row.midright} if from_right else {"midleft": row.midleft}
            rect = image.get_rect(**anchor)
            self.image.blit(image, rect)
            self.spots.append((rect.inflate(kit.px(10), kit.px(8)), action))
            used = image.width + kit.px(14)
            row.width -= used
            row.x += 0 if from_right else used
        return row


class Panel(Protocol):
    """Holds all that it shows, so that it is painted again only when it differs from the last."""

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        """`area` is the floor's rect in the window."""
