"""The strip above every view: how many agents are in each status, and the main keys."""

from collections import Counter
from dataclasses import dataclass

from pygame import Rect, Surface

from presence.agent import Status
from world.ui import colours, pictures, text
from world.ui.kit import Kit
from world.ui.sheet import Button, Sheet

HEIGHT = 42
_URGENT = (Status.BLOCKED, Status.FAILED)
_COUNTED = (*_URGENT, Status.DONE, Status.WORKING, Status.IDLE)


@dataclass(frozen=True)
class TopBar:
    # None until the first snapshot.
    counts: Counter[Status] | None
    # Such as "DEMO".
    badges: tuple[str, ...]
    # Said before the counts, where they are not of what is on the floor.
    qualifier: str
    # The first is never left out.
    buttons: tuple[Button, ...]
    # What the agents have been narrowed to, such as "owner: ana".
    filters: tuple[str, ...] = ()

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet = Sheet.of(Surface((area.right, kit.px(HEIGHT))))
        bar = sheet.image
        bar.fill(colours.PANEL)
        bar.fill(colours.INK, (0, bar.height - kit.line, bar.width, kit.line))
        row = Rect(kit.pad, 0, bar.width - 2 * kit.pad, bar.height - kit.line)
        row = sheet.add_buttons(kit, self.buttons[:1], row, from_right=True)
        parts = self._parts(kit, worded=True)
        if sum(part.width + kit.gap for part in parts) > row.width:
            parts = self._parts(kit, worded=False)
        for part in parts:
            bar.blit(part, part.get_rect(midleft=row.midleft))
            row.x += part.width + kit.gap
            row.width -= part.width + kit.gap
        sheet.add_buttons(
            kit, self.buttons[1:], row.inflate(-kit.pad, 0).move(kit.gap, 0), from_right=True
        )
        return sheet

    def _parts(self, kit: Kit, worded: bool) -> list[Surface]:
        parts = [kit.badge(badge, colours.UNREAL, kit.style(13).bold()) for badge in self.badges]
        most = kit.px(180 if worded else 90)
        for words in self.filters:
            label = text.fit(words, kit.style(13).bold(), most)
            parts.append(kit.badge(label, colours.ACCENT, kit.style(13).bold()))
        if self.qualifier:
            parts.append(text.render(self.qualifier, kit.style(13)))
        if self.counts is not None:
            shown = [s for s in _COUNTED if self.counts[s] or s is not Status.FAILED]
            parts += [_chip(kit, status, self.counts[status], worded) for status in shown]
        return parts


def _chip(kit: Kit, status: Status, count: int, worded: bool) -> Surface:
    lit = count > 0 and status in _URGENT
    ink = colours.INK if lit else colours.STATUS[status] if count else colours.MUTED
    label = text.render(f"{count} {status}" if worded else str(count), kit.style(13, ink).bold())
    icon = pictures.status_icon(kit, status)
    chip = Surface((icon.width + label.width + kit.px(22), kit.px(26)))
    chip.fill(colours.PANEL)
    kit.plate(chip, chip.get_rect(), colours.STATUS[status] if lit else colours.WELL)
    chip.blit(icon, icon.get_rect(midleft=(kit.px(8), chip.height // 2)))
    chip.blit(label, label.get_rect(midright=(chip.width - kit.px(8), chip.height // 2)))
    return chip
