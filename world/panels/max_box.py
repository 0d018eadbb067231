"""The box at which you type to Max."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from world.conversation import Conversation, Remark, Tone
from world.inputs import Action, Input, Select
from world.panels.dialogs import Dialog
from world.panels.queue import clear_of_queue
from world.ui import colours, pictures, text, text_box
from world.ui.column import Column, write
from world.ui.kit import Kit
from world.ui.scroll import is_paging, scrolled
from world.ui.sheet import Button, Panel, Sheet
from world.ui.text_box import TextBox

_SENTENCE_CHARS = 2000
_EXAMPLES = ("Put three agents on the login bug", "How is everyone doing?")
_YES_OR_NO = ("Yes", "No")
_GREETING = Remark(
    Tone.PLAIN,
    "Hello! I can start a team of agents, add to one, pass on a message, say how it is going, or "
    "close it. I ask before I start or end anyone.",
)
_INKS = {Tone.CONFIRM: colours.ACCENT, Tone.QUESTION: colours.ACCENT, Tone.FAILED: colours.ROSE}
_PORTRAIT, _MARGIN, _CHIPS, _FOOTER = 72, 18, 34, 38


class AskMax(Dialog):
    hides_inspector = True

    def __init__(self, conversation: Conversation, *, demo: bool) -> None:
        self._conversation, self._demo = conversation, demo
        self._box = TextBox(most=_SENTENCE_CHARS)
        self._up = 0

    def panel(self, now: float) -> Panel:
        talk = self._conversation
        return MaxBox(talk.remarks, talk.busy, self._offers(), self._box, self._up, self._demo)

    def handle(self, given: Input) -> bool:
        offers = self._offers()
        match given:
            case Action.CONFIRM:
                self._tell(self._box.value.strip())
            case Select(name=words) if words in offers and offers is _YES_OR_NO:
                self._tell(words)
            case Select(name=words):
                self._box = self._box.holding(words)
            case Action.NEXT_NEED if offers:
                after = offers.index(self._box.value) + 1 if self._box.value in offers else 0
                self._box = self._box.holding(offers[after % len(offers)])
            case Action.UP:
                yours = [r.words for r in self._conversation.remarks if r.tone is Tone.YOURS]
                self._box = self._box.holding(yours[-1]) if yours else self._box
            case _ if is_paging(given):
                self._up = scrolled(self._up, given, self.sheet, upward=True)
            case _:
                self._box = self._box.edited(given)
        return True

    def close(self) -> None:
        self._conversation.walk_away()

    def _offers(self) -> tuple[str, ...]:
        if self._conversation.asking is Tone.CONFIRM:
            return _YES_OR_NO
        return () if self._conversation.remarks else _EXAMPLES

    def _tell(self, words: str) -> None:
        # A yes that is typed ahead must not answer a question that nobody has seen.
        talk, shown = self._conversation, self.shown
        if words and not talk.busy and isinstance(shown, MaxBox) and shown.remarks == talk.remarks:
            talk.tell(words)
            self._box, self._up = self._box.holding(""), 0


@dataclass(frozen=True)
class MaxBox:
    remarks: tuple[Remark, ...]
    busy: bool
    offers: tuple[str, ...]
    box: TextBox
    up: int
    demo: bool

    def paint(self, kit: Kit, area: Rect) -> Sheet:
        place = clear_of_queue(kit, area, (kit.px(680), area.height), kit.px(520))
        margin, width = kit.px(_MARGIN), place.width
        left = margin + kit.px(_PORTRAIT + 14)
        column = Column(kit, width - left - margin)
        for remark in self.remarks or (_GREETING,):
            _add_remark(kit, column, remark)
        if self.busy:
            _add_remark(kit, column, Remark(Tone.PLAIN, "One moment…"))
        chips = kit.px(_CHIPS) if self.offers else 0
        below = kit.px(10) + kit.px(text_box.HEIGHT) + kit.px(_FOOTER)
        most = min(kit.px(260), area.height - 2 * kit.pad - margin - chips - below)
        view = Rect(left, margin, column.width, min(column.height, most))
        top = max(view.bottom + chips, margin + kit.px(_PORTRAIT + 22))
        sheet = Sheet.of(kit.panel((width, top + below), colours.ACCENT), midbottom=place.midbottom)

        face = sheet.image.blit(pictures.max_portrait(kit, _PORTRAIT), (margin, margin))
        text.draw(sheet.image, "Max", kit.strong, midtop=(face.centerx, face.bottom + kit.px(4)))
        sheet.overflow, sheet.page = max(0, column.height - view.height), view.height * 4 // 5
        column.draw(sheet.image, view, max(0, sheet.overflow - self.up))
        self._add_offers(kit, sheet, Rect(left, view.bottom + kit.px(8), view.width, kit.px(26)))
        sheet.text_box = Rect(margin, top + kit.px(10), width - 2 * margin, kit.px(text_box.HEIGHT))
        asked = self.offers is _YES_OR_NO
        hint = "Yes, no, or a correction" if asked else "Say it in plain words"
        self.box.draw(kit, sheet.image, sheet.text_box, hint)
        self._add_footer(kit, sheet, sheet.text_box.move(0, kit.px(text_box.HEIGHT - 3)))
        return sheet

    def _add_offers(self, kit: Kit, sheet: Sheet, row: Rect) -> None:
        x = row.x
        for words in self.offers:
            chip = kit.chip(words, lit=words == self.box.value)
            if x + chip.width <= row.right:
                rect = sheet.image.blit(chip, chip.get_rect(midleft=(x, row.centery)))
                sheet.spots.append((rect, Select("offers", words)))
                x = rect.right + kit.gap

    def _add_footer(self, kit: Kit, sheet: Sheet, row: Rect) -> None:
        buttons: list[Button] = [("Enter", "Say it", Action.CONFIRM), ("Esc", "Close", Action.BACK)]
        if self.offers:
            fills = "Yes or no" if self.offers is _YES_OR_NO else "An example"
            buttons.append(("Tab", fills, Action.NEXT_NEED))
        row = sheet.add_buttons(kit, buttons, row)
        if self.demo:
            note = kit.small.tinted(colours.UNREAL)
            text.draw(sheet.image, "Demo: no real agents", note, row.width, midright=row.midright)


def _add_remark(kit: Kit, column: Column, remark: Remark) -> None:
    if column.height:
        column.space(8)
    if remark.tone is Tone.YOURS:
        lines = text.wrap(remark.words, kit.body, column.width * 4 // 5)
        height = len(lines) * kit.body.leading + kit.px(10)
        column.block(height, partial(_draw_yours, kit, lines))
        return
    style = kit.style(15, _INKS.get(remark.tone, colours.TEXT))
    column.paragraph(remark.words, style.bold() if remark.tone is Tone.CONFIRM else style)
    for line in remark.details:
        column.paragraph(line, kit.style(13, colours.MUTED))


def _draw_yours(kit: Kit, lines: list[str], target: Surface, rect: Rect) -> None:
    width = max(text.render_line(line, kit.body).width for line in lines) + 2 * kit.px(10)
    bubble = Rect(rect.right - width, rect.y, width, rect.height)
    kit.plate(target, bubble, colours.RAISED)
    write(target, bubble.inflate(-2 * kit.px(10), -kit.px(10)), lines, kit.body)
