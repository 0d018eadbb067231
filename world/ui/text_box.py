"""One line of typed text."""

from contextlib import suppress
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface

from presence import limits
from presence.wording import one_line
from world.inputs import Action, Input, Typed
from world.ui import colours, text
from world.ui.kit import Kit
from world.ui.text import Style

HEIGHT = 38
# More than fits in any box, on either side of the caret.
_DRAWN_CHARS = 200


@dataclass(frozen=True)
class TextBox:
    value: str = ""
    # What an input method has not yet settled on.
    composing: str = ""
    # The whole value is selected, so the next key replaces it.
    selected: bool = False
    # How many characters lie after the caret.
    ahead: int = 0
    most: int = limits.NAME_CHARS

    def holding(self, value: str, ahead: int = 0) -> "TextBox":
        return TextBox(value, ahead=max(0, min(ahead, len(value))), most=self.most)

    def edited(self, given: Input) -> "TextBox":
        before, after = ("", "") if self.selected else self._halves
        match given:
            case Typed(words, composing=True):
                kept = self.holding(before + after, len(after)) if words else self
                return replace(kept, composing=words)
            case Typed(words):
                room = self.most - len(before + after)
                return self.holding(before + words[:room] + after, len(after))
            case Action.PASTE:
                # The clipboard's owner may not answer, or may answer with what is not text.
                with suppress(pygame.error, UnicodeDecodeError):
                    return self.edited(Typed(one_line(pygame.scrap.get_text())))
            case Action.ERASE:
                return self.holding(before[:-1] + after, len(after))
            case Action.ERASE_AHEAD:
                return self.holding(before + after[1:], len(after) - 1)
            case Action.ERASE_ALL:
                return self.holding("")
            case Action.LEFT | Action.RIGHT:
                return self.holding(self.value, self.ahead + (1 if given is Action.LEFT else -1))
            case Action.HOME | Action.END:
                return self.holding(self.value, len(self.value) if given is Action.HOME else 0)
        return self

    def draw(self, kit: Kit, target: Surface, rect: Rect, placeholder: str) -> None:
        kit.plate(target, rect, colours.WELL, colours.ACCENT)
        inside, style = rect.inflate(-2 * kit.px(10), 0), kit.style(15)
        before, after = self._halves
        image = _rendered((before + self.composing)[-_DRAWN_CHARS:], style)
        place = image.get_rect(midleft=inside.midleft)
        place.right = min(place.right, inside.right - kit.px(40 if after else 2))
        clip = target.get_clip()
        target.set_clip(inside.clip(clip))
        if self.selected:
            target.fill(colours.EDGE, place)
        if not (self.value or self.composing):
            hint, left = style.tinted(colours.MUTED), inside.x + kit.gap
            text.draw(target, placeholder, hint, inside.right - left, midleft=(left, place.centery))
        target.blit(image, place)
        target.blit(_rendered(after[:_DRAWN_CHARS], style), place.topright)
        if self.composing:
            width = text.width(self.composing, style)
            target.fill(colours.ACCENT, (place.right - width, place.bottom, width, kit.px(1)))
        target.fill(colours.ACCENT, (place.right, place.y, kit.line, place.height))
        target.set_clip(clip)

    @property
    def _halves(self) -> tuple[str, str]:
        caret = len(self.value) - self.ahead
        return self.value[:caret], self.value[caret:]


def _rendered(words: str, style: Style) -> Surface:
    return text.render_line(text.wrap(words, style, 1 << 20, 1)[0], style)
