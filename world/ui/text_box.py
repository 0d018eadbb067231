"""One line of typed text."""

from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface

from presence import limits
from presence.wording import one_line
from world.inputs import Action, Input, Typed
from world.ui import colours, text
from world.ui.kit import Kit


@dataclass(frozen=True)
class TextBox:
    value: str = ""
    # What an input method has not yet settled on.
    composing: str = ""
    # The whole value is selected, so the next key replaces it.
    selected: bool = False

    def edited(self, given: Input) -> "TextBox":
        kept = "" if self.selected else self.value
        match given:
            case Typed(words, composing=True):
                return TextBox(kept, words) if words else replace(self, composing="")
            case Typed(words):
                return TextBox((kept + words)[: limits.NAME_CHARS])
            case Action.PASTE:
                return self.edited(Typed(one_line(pygame.scrap.get_text())))
            case Action.ERASE:
                return TextBox(kept[:-1])
            case Action.ERASE_ALL:
                return TextBox()
            case Action.RIGHT | Action.END:
                return TextBox(self.value)
        return self

    def draw(self, kit: Kit, target: Surface, rect: Rect, placeholder: str) -> None:
        kit.plate(target, rect, colours.WELL, colours.ACCENT)
        inside, style = rect.inflate(-2 * kit.px(10), 0), kit.style(16)
        (line,) = text.wrap(self.value + self.composing, style, 1 << 20, 1)
        image = text.render_line(line, style)
        place = image.get_rect(midleft=inside.midleft)
        place.right = min(place.right, inside.right - kit.line)
        target.set_clip(inside)
        if self.selected:
            target.fill(colours.EDGE, place)
        if not line:
            hint = style.tinted(colours.MUTED)
            text.draw(target, placeholder, hint, midleft=(inside.x + kit.gap, inside.centery))
        target.blit(image, place)
        if self.composing:
            width = text.width(self.composing, style)
            target.fill(colours.ACCENT, (place.right - width, place.bottom, width, kit.px(1)))
        target.fill(colours.ACCENT, (place.right, place.y, kit.line, place.height))
        target.set_clip(None)
