"""An agent on two lines beside its portrait, as the queue and the finder list it."""

from typing import NamedTuple

from pygame import Rect

from presence import rows
from presence.agent import Agent, RequestKind
from world.ui import colours, pictures, text
from world.ui.kit import Kit
from world.ui.sheet import Pick, Sheet

HEIGHT = 44


class Card(NamedTuple):
    row: rows.Row
    look: int
    kind: RequestKind
    source: str

    @classmethod
    def of(cls, agent: Agent, now: float) -> "Card":
        kind = agent.request.kind if agent.request else RequestKind.DIALOG
        return cls(rows.row(agent, now), agent.look, kind, agent.source)


def add_card(kit: Kit, sheet: Sheet, rect: Rect, card: Card, selected: bool) -> None:
    row, look, kind, source = card
    target, colour = sheet.image, colours.STATUS[row.status]
    if selected:
        kit.plate(target, rect, colours.RAISED)
    sheet.spots.append((rect, Pick(row.key)))
    face = pictures.portrait(kit, look, 36)
    place = target.blit(face, face.get_rect(midleft=(rect.x + kit.px(5), rect.centery)))
    badge = pictures.cli_badge(kit, source, 1.4)
    target.blit(badge, badge.get_rect(bottomright=place.bottomright))
    left, right = place.right + kit.px(8), rect.right - kit.gap
    upper, lower = rect.y + kit.px(13), rect.y + kit.px(31)

    wait = text.draw(target, row.wait, kit.style(13, colour).bold(), midright=(right, upper))
    room = wait.x - kit.gap - left
    name = text.draw(target, row.name, kit.strong, room, midleft=(left, upper))
    if (room := room - name.width - kit.gap) > kit.px(24):
        text.draw(target, row.place, kit.small, room, midleft=(name.right + kit.gap, upper + 1))

    icon = pictures.status_icon(kit, row.status, kind)
    left = target.blit(icon, icon.get_rect(midleft=(left, lower))).right + kit.px(5)
    text.draw(target, row.text or row.state, kit.style(12), right - left, midleft=(left, lower))
