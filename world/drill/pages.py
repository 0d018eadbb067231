"""What the drill shows between its rounds: the rules, the start button, and the chart."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from world.drill.trials import CROWDS, REPEATS, VIEWS, Trial, score
from world.inputs import Action
from world.panels.notices import column_in, framed
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.sheet import Sheet

INKS = {"list": colours.UNREAL, "room": colours.ACCENT}
_LEAVE = "Esc", "Leave", Action.BACK


def rules(kit: Kit, area: Rect) -> Sheet:
    column = column_in(kit, area, kit.px(460))
    column.paragraph("Room or list: which is faster for you?", kit.title)
    rounds = len(VIEWS) * len(CROWDS) * REPEATS
    for words in (
        "Each round shows a made-up office, as a room or as a list. "
        "One agent in it is blocked. Click that agent as fast as you can.",
        f"Two rounds are for practice, then {rounds} count, in random order, "
        f"with {', '.join(map(str, CROWDS[:-1]))} or {CROWDS[-1]} agents.",
    ):
        column.space(8)
        column.paragraph(words, kit.body)
    column.space(6)
    buttons = ("Enter", "Begin", Action.CONFIRM), _LEAVE
    return framed(kit, column, buttons=buttons, center=area.center)


def start_button(kit: Kit, area: Rect, last: Trial | None) -> Sheet:
    """Always in the middle, so that the mouse starts each round from the same place."""
    sheet = Sheet.of(kit.panel((kit.px(190), kit.px(76)), colours.ACCENT), center=area.center)
    x = sheet.image.width // 2
    said = "when you are ready"
    if last:
        said = f"Right, in {last.seconds:.2f} s" if last.correct else "That was another agent"
    text.draw(sheet.image, "Click here", kit.title, center=(x, kit.px(29)))
    text.draw(sheet.image, said, kit.style(13, colours.MUTED), center=(x, kit.px(53)))
    sheet.spots.append((sheet.image.get_rect(), Action.PLAY))
    return sheet


def results(kit: Kit, area: Rect, trials: Sequence[Trial], saved: str) -> Sheet:
    column = column_in(kit, area, kit.px(560))
    column.paragraph("Your median time to the blocked agent", kit.title)
    column.paragraph("Of your right picks. Shorter is faster.", kit.small)
    scores = {(view, crowd): score(trials, view, crowd) for view in VIEWS for crowd in CROWDS}
    longest = max(found.median or 0.001 for found in scores.values())
    for crowd in CROWDS:
        column.heading(f"{crowd} agents")
        for view in VIEWS:
            found = scores[view, crowd]
            share = (found.median or 0) / longest
            figure = "none" if found.median is None else f"{found.median:.2f} s"
            errors = f"{found.errors} of {found.trials} wrong"
            column.block(kit.px(22), partial(_bar, kit, view, share, figure, errors))
    column.space(10)
    column.paragraph(saved, kit.small, 3)
    buttons = ("Enter", "Again", Action.CONFIRM), _LEAVE
    return framed(kit, column, buttons=buttons, center=area.center)


def _bar(
    kit: Kit, view: str, share: float, figure: str, errors: str, target: Surface, rect: Rect
) -> None:
    text.draw(target, view.capitalize(), kit.style(13), midleft=rect.midleft)
    length = round(share * (rect.width - kit.px(200)))
    bar = Rect(rect.x + kit.px(48), rect.y + kit.px(3), length, kit.px(16))
    target.fill(INKS[view], bar)
    text.draw(target, figure, kit.style(13).bold(), midleft=(bar.right + kit.gap, rect.centery))
    text.draw(target, errors, kit.small, midright=rect.midright)
