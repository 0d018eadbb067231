"""A request and its options, as the inspector shows them."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from presence.agent import Agent, Request, RequestKind
from world.answering.form import Form, Option, questions_say_it_all
from world.answering.newcomers import same
from world.inputs import Action, Choose
from world.ui import colours, text, text_box
from world.ui.code_block import add_code
from world.ui.colours import Colour
from world.ui.column import Column, write
from world.ui.kit import Kit
from world.ui.text import Style

_KEYS = {Action.CONFIRM: "Enter", Action.ERASE: "Backspace", Action.JUMP: "J"}
_PATCH = re.compile(r"^(@@|diff --git |\*\*\* (Begin Patch|Update File))", re.MULTILINE)
_EDITING_TOOL = re.compile(r"\w*(edit|patch|replace)\w*", re.IGNORECASE)
_ROW, _INSET = 32, 8


class Sight(Enum):
    """How much of a request is in view."""

    # Its end, and the options, are still below.
    PART = auto()
    WHOLE = auto()
    PASSED = auto()


class Notice(NamedTuple):
    words: str
    colour: Colour
    lines: int = 4


@dataclass(frozen=True)
class Asking:
    form: Form | None = None
    notices: tuple[Notice, ...] = ()
    # Why it cannot be answered here.
    obstacle: str = ""
    # Its keys do nothing just now.
    held: bool = False

    @property
    def options(self) -> tuple[Option, ...]:
        return self.form.options if self.form and not self.obstacle else ()


def add_request(kit: Kit, column: Column, agent: Agent, asking: Asking) -> None:
    """All that is asked, short of the options."""
    request = asking.form.request if asking.form else agent.request
    asked = asking.form if asking.form and asking.form.questions and not asking.obstacle else None
    cut = request is not None and request.cut
    if cut:
        column.paragraph("Too long to show whole, so it cannot be allowed here.", kit.style(13))
    unshared = agent.withheld and not (request and request.body)
    if not (unshared or (asked and request and questions_say_it_all(request))):
        _add_body(kit, column, agent.reason if same(request, agent.request) else "", request)
    if cut:
        column.space(4)
        column.paragraph("Cut short here. Its terminal has the rest.", kit.small)
    if asked:
        _add_question(kit, column, asked)


def add_options(kit: Kit, column: Column, asking: Asking, *, dim: bool, jumps: bool) -> None:
    form, dim = asking.form, dim or asking.held
    column.space(8)
    if form and form.box:
        hint = "Your answer" if form.question else "Why, or what to do instead"
        column.paragraph("In your own words" if form.question else f"{form.no}, saying", kit.strong)
        column.space(4)
        column.block(kit.px(text_box.HEIGHT), partial(form.box.draw, kit, placeholder=hint))
        return
    if asking.obstacle:
        column.paragraph(asking.obstacle, kit.style(13))
        column.space(4)
    for option in asking.options:
        _add_option(kit, column, option, dim)
    if jumps and (asking.obstacle or (form and form.request.cut)):
        _add_option(kit, column, Option(Action.JUMP, "Jump to its terminal"), dim=False)


def add_notice(kit: Kit, column: Column, notice: Notice) -> None:
    style, inset = kit.style(13, notice.colour).bold(), kit.px(7)
    lines = text.wrap(notice.words, style, column.width - kit.px(24), notice.lines)

    def paint(target: Surface, rect: Rect) -> None:
        target.fill(colours.WELL, rect)
        target.fill(notice.colour, (rect.topleft, (kit.px(4), rect.height)))
        write(target, rect.move(kit.px(14), inset), lines, style)

    column.block(len(lines) * style.leading + 2 * inset, paint)
    column.space(8)


def is_diff(reason: str, body: str) -> bool:
    """A list in a file, or a command's flags, also start lines with a dash."""
    tool, named, _ = reason.partition(" · ")
    return bool(_EDITING_TOOL.fullmatch(tool) or (not named and _PATCH.search(body)))


def _add_body(kit: Kit, column: Column, reason: str, request: Request | None) -> None:
    body = request.body if request else ""
    tool, _, target = reason.partition(" · ")
    # The tool's name says enough where the body goes on to quote its target.
    quoted = target and body.startswith(target.removesuffix("…")[:40])
    if reason != body or not body:
        headline = (tool if quoted else reason) or ("" if body else "No reason was given.")
        column.paragraph(headline, kit.strong.tinted(colours.BLOCKED), 3 if body else None)
    if request and body:
        column.space(5)
        prose = request.kind in (RequestKind.PLAN, RequestKind.QUESTION)
        style = kit.style(13) if prose else kit.code
        add_code(kit, column, body, style, diff=not prose and is_diff(reason, body))


def _add_question(kit: Kit, column: Column, form: Form) -> None:
    count, step, question = len(form.questions), len(form.replies), form.question
    if not questions_say_it_all(form.request):
        column.space(8)
    if question is None:
        for asked, reply in zip(form.questions, form.replies, strict=True):
            column.paragraph(asked.text, kit.style(13, colours.MUTED))
            column.paragraph(", ".join(reply), kit.strong)
            column.space(4)
        return
    if question.text:
        column.paragraph(question.text, kit.style(15, colours.BLOCKED).bold())
    notes = [f"Question {step + 1} of {count}"] * (count > 1) + ["Pick any"] * question.several
    if notes:
        column.paragraph(" · ".join(notes), kit.small)


def _add_option(kit: Kit, column: Column, option: Option, dim: bool) -> None:
    key = _key_of(option)
    left = kit.px(_INSET) + kit.keycap(key or "0").width + kit.px(10)
    left += kit.px(22) if option.ticked is not None else 0
    room = column.width - left - kit.px(_INSET)
    strong = kit.strong.tinted(colours.MUTED) if dim else kit.strong
    parts: list[tuple[list[str], Style]] = [(text.wrap(option.label, strong, room), strong)]
    for words, style in ((option.about, kit.small), (option.rule, kit.code.tinted(colours.ACCENT))):
        if words:
            parts.append((text.wrap(words, style, room), style))
    margin = (kit.px(_ROW) - strong.leading) // 2

    def paint(target: Surface, rect: Rect) -> None:
        kit.plate(target, rect, colours.WELL if dim else colours.RAISED)
        middle = rect.y + kit.px(_ROW) // 2
        if key:
            cap = kit.keycap(key).copy()
            cap.set_alpha(90 if dim else 255)
            target.blit(cap, cap.get_rect(midleft=(rect.x + kit.px(_INSET), middle)))
        if option.ticked is not None:
            _draw_tick(kit, target, (rect.x + left - kit.px(22), middle), option.ticked)
        at = rect.move(left, margin)
        for lines, style in parts:
            write(target, at, lines, style)
            at.y += len(lines) * style.leading

    height = sum(len(lines) * style.leading for lines, style in parts) + 2 * margin
    column.block(height, paint, option.given)
    column.space(4)


def _key_of(option: Option) -> str:
    """Empty past 9: such an option is clicked."""
    if isinstance(option.given, Choose):
        return str(option.given.number) if option.given.number < 10 else ""
    return _KEYS[option.given]


def _draw_tick(kit: Kit, target: Surface, midleft: tuple[int, int], on: bool) -> None:
    box = Rect(0, 0, kit.px(16), kit.px(16)).move_to(midleft=midleft)
    target.fill(colours.ACCENT if on else colours.MUTED, box)
    if on:
        text.draw(target, "✓", kit.style(13, colours.INK).bold(), center=box.center)
    else:
        target.fill(colours.WELL, box.inflate(-2 * kit.line, -2 * kit.line))
