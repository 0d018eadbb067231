"""How far a panel is scrolled."""

from world.inputs import Action, Input, Wheel
from world.ui.sheet import Sheet

_WHEEL_STEPS_PER_PAGE = 7


def scrolled(at: int, given: Input, sheet: Sheet | None, *, upward: bool = False) -> int:
    """`at` after `given`: pixels from the top of the content, or `upward` from its end."""
    if sheet is None:
        return at
    match given:
        case Wheel(steps=steps):
            by = -steps * sheet.page // _WHEEL_STEPS_PER_PAGE
        case Action.PAGE_UP | Action.PAGE_DOWN:
            by = sheet.page if given is Action.PAGE_DOWN else -sheet.page
        case Action.HOME | Action.END:
            by = sheet.overflow if given is Action.END else -sheet.overflow
        case _:
            return at
    return max(0, min(min(at, sheet.overflow) + (-by if upward else by), sheet.overflow))


def is_paging(given: Input) -> bool:
    """Whether `given` scrolls even while a text box has the keyboard."""
    return isinstance(given, Wheel) or given in (Action.PAGE_UP, Action.PAGE_DOWN)
