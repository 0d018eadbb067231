"""The strip under the past: when it is, and a track to scrub along."""

import time
from dataclasses import dataclass

from pygame import Rect, Surface

from presence import limits
from presence.wording import duration
from world.inputs import Action
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.sheet import Sheet

HEIGHT = 92
_TICKS = (10, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 3 * 3600, 6 * 3600, 12 * 3600, 86400)


def track_in(kit: Kit, strip: Rect) -> Rect:
    return Rect(strip.x + kit.px(20), strip.y + kit.px(54), strip.width - kit.px(40), kit.px(8))


@dataclass(frozen=True)
class Timeline:
    rect: Rect
    # The track runs from `start` to `end`, with its handle at `wanted`.
    start: float
    end: float
    wanted: float
    # What the floor shows, which trails `wanted` while the hub answers; None before it has.
    shown: float | None
    playing: bool

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        sheet = Sheet(Surface(self.rect.size), self.rect)
        image = sheet.image
        image.fill(colours.PANEL)
        row = Rect(kit.px(20), kit.px(8), image.width - kit.px(40), kit.px(32))
        badge = kit.badge("THE PAST", colours.UNREAL, kit.strong)
        x = image.blit(badge, badge.get_rect(midleft=row.midleft)).right + kit.pad
        if self.shown is None:
            said = [("Asking the hub…", kit.body)]
        else:
            clock = time.strftime("%a %H:%M:%S", time.localtime(self.shown))
            ago = f"{duration(self.end - self.shown)} ago"
            said = [(clock, kit.title), (ago, kit.body.tinted(colours.UNREAL))]
        for words, style in said:
            x = text.draw(image, words, style, midleft=(x, row.centery)).right + kit.pad
        buttons = [
            ("Esc", "Back to now", Action.REWIND),
            ("→", "Later", Action.RIGHT),
            ("←", "Earlier", Action.LEFT),
            ("Space", "Pause" if self.playing else "Play", Action.PLAY),
            ("↓", "Shorter span", Action.DOWN),
            ("↑", "Longer span", Action.UP),
        ]
        sheet.add_buttons(kit, buttons, Rect(x, row.y, row.right - x, row.height), from_right=True)
        self._track(kit, image, track_in(kit, image.get_rect()))
        return sheet

    def _track(self, kit: Kit, image: Surface, track: Rect) -> None:
        span = max(1.0, self.end - self.start)

        def x_of(at: float) -> int:
            return track.x + round(track.width * max(0, at - self.start) / span)

        image.fill(colours.WELL, track)
        image.fill(colours.UNREAL, (track.x, track.y, x_of(self.wanted) - track.x, track.height))
        labels = track.bottom + kit.px(9)
        now = text.draw(image, "now", kit.small, topright=(track.right, labels))
        least = span * kit.px(90) / max(1, track.width)
        step = next((s for s in _TICKS if s >= least), limits.DAY * (least // limits.DAY + 1))
        zone = time.localtime(self.end).tm_gmtoff
        pattern = "%H:%M:%S" if step < 60 else "%H:%M" if span <= limits.DAY else "%a %H:%M"
        at = self.start + -(self.start + zone) % step
        while (x := x_of(at)) < now.x - kit.px(40):
            image.fill(colours.EDGE, (x, track.bottom, kit.line, kit.px(7)))
            label = text.render(time.strftime(pattern, time.localtime(at)), kit.small)
            image.blit(
                label,
                label.get_rect(midtop=(x, labels)).clamp(image.get_rect().inflate(-kit.pad, 0)),
            )
            at += step
        handle = Rect(0, 0, kit.px(14), kit.px(24))
        handle.center = x_of(self.wanted), track.centery
        kit.plate(image, handle, colours.PAPER, colours.INK)
