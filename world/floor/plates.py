"""The pictures of the quiet labels, at screen resolution. All are cached and shared."""

import zlib
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from presence import limits
from presence.wording import cut, one_line
from sprites.icons import icon
from world.floor.camera import Point
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.typefaces import Face

# Soft, so that none can be taken for "needs you".
_BANNER_CLOTHS: tuple[Colour, ...] = (
    (168, 208, 240),
    (200, 186, 240),
    (160, 220, 208),
    (238, 190, 214),
    (200, 222, 168),
    (178, 190, 236),
    (226, 208, 186),
    (190, 222, 232),
)
_NAME_PLATE: Colour = (62, 56, 84)
_HEADING: Colour = (84, 72, 150)
TAIL = 6


@lru_cache(maxsize=512)
def short(words: str) -> str:
    """Anyone's text, made safe and brief enough for a label."""
    return one_line(cut(words, limits.LABEL_CHARS))


def blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def pill(
    kit: Kit, words: Surface, fill: Colour, pad: tuple[int, int], edge: Colour | None = None
) -> Surface:
    plate = blank(words.width + 2 * kit.px(pad[0]), words.height + round(2 * pad[1] * kit.scale))
    Kit(kit.scale / 2).plate(plate, plate.get_rect(), fill, edge)
    plate.blit(words, words.get_rect(center=plate.get_rect().center))
    return plate


@lru_cache(maxsize=512)
def name_plate(kit: Kit, name: str, max_width: int) -> Surface:
    words = text.render(name, kit.style(11, face=Face.BOLD), max_width - kit.px(8))
    return pill(kit, words, _NAME_PLATE, (4, 0))


@lru_cache(maxsize=128)
def note(kit: Kit, glyph: str, words: str) -> Surface:
    """A quiet mark: an icon, and its words where there is room for them."""
    mark = pygame.transform.scale_by(icon(glyph), kit.px(1))
    if not words:
        return mark
    label = text.render(words, kit.style(11, _NAME_PLATE, Face.BOLD))
    both = blank(mark.width + kit.px(3) + label.width, max(mark.height, label.height))
    both.blit(mark, mark.get_rect(centery=both.height // 2))
    both.blit(label, label.get_rect(midright=both.get_rect().midright))
    return pill(kit, both, colours.PAPER, (4, 1), _NAME_PLATE)


@lru_cache(maxsize=32)
def zone_sign(kit: Kit, name: str) -> Surface:
    words = text.render(name.upper(), kit.style(11, colours.PAPER, Face.BOLD), kit.px(160))
    return pill(kit, words, (86, 78, 112), (8, 2), (48, 42, 70))


class Group(NamedTuple):
    """Those who sit together: a project, or a room with so many of its slices finished."""

    name: str
    done: int = 0
    total: int = 0

    @property
    def tally(self) -> str:
        return f" {self.done}/{self.total}" if self.total else ""


@lru_cache(maxsize=256)
def banner(kit: Kit, groups: tuple[Group, ...], max_width: int, on_dark: bool) -> Surface:
    """A strip of cloth for each group, side by side. Short names leave more for long ones."""
    style, pad = kit.style(11, colours.INK, Face.BOLD), kit.px(5)
    room, words = max_width - 2 * pad * len(groups), {}
    for done, group in enumerate(sorted(groups, key=lambda it: text.width(it.name, style))):
        share = (
            room // (len(groups) - done) - text.width(group.tally, style) - pad * bool(group.total)
        )
        ink = style.tinted(dye(group.name)) if on_dark else style
        words[group] = text.render(text.fit(group.name, style, share) + group.tally, ink)
        room -= words[group].width
    edge, bar = kit.px(1), kit.px(4) if any(group.total for group in groups) else 0
    width = sum(image.width + 2 * pad for image in words.values()) + 2 * edge
    cloth = blank(width, style.height + kit.px(2) + 2 * edge + bar)
    Kit(kit.scale / 2).plate(cloth, cloth.get_rect(), _NAME_PLATE)
    x = edge
    for group in groups:
        strip = Rect(x, edge, words[group].width + 2 * pad, cloth.height - 2 * edge - bar)
        cloth.fill(colours.INK if on_dark else dye(group.name), strip)
        cloth.blit(words[group], words[group].get_rect(center=strip.center))
        if group.total:
            filled = strip.width * group.done // group.total
            cloth.fill(colours.DONE, (x, strip.bottom + edge, filled, bar - edge))
        x = strip.right
    return cloth


def dye(group: str) -> Colour:
    return _BANNER_CLOTHS[zlib.crc32(group.encode()) % len(_BANNER_CLOTHS)]


@lru_cache(maxsize=16)
def bubble(kit: Kit, heading: str, words: str, width: int) -> Surface:
    """Pale, so that it is never taken for a callout."""
    room, body = kit.px(width), kit.style(11, colours.INK)
    lines = [text.render(heading, kit.style(10, _HEADING, Face.BOLD), room)] if heading else []
    lines += [text.render_line(line, body) for line in text.wrap(words, body, room, 2)]
    all_lines = blank(max(line.width for line in lines), sum(line.height for line in lines))
    y = 0
    for line in lines:
        y = all_lines.blit(line, (0, y)).top + line.height
    return pill(kit, all_lines, colours.PAPER, (6, 3), _NAME_PLATE)


@lru_cache(maxsize=32)
def tail(kit: Kit, fill: Colour, way: Point) -> Surface:
    """The point of a callout or a bubble, towards `way`."""
    length, step = kit.px(TAIL), kit.line
    point = blank(length, 2 * length)
    for x in range(0, length, step):
        point.fill(fill, (x, x, step, 2 * (length - x)))
    return pygame.transform.rotate(point, round(Vector2(way).angle_to((1, 0))))


@lru_cache(maxsize=8)
def prompt(kit: Kit, name: str) -> Surface:
    cap, pad = kit.keycap("E"), kit.px(4)
    who = text.render(name, kit.style(13, face=Face.BOLD), kit.px(140))
    plate = blank(cap.width + who.width + 4 * pad + kit.px(3), cap.height + 2 * pad)
    kit.plate(plate, plate.get_rect(), colours.INK)
    plate.blit(cap, (pad, pad))
    plate.blit(who, who.get_rect(midleft=(cap.width + 2 * pad + kit.px(2), plate.height // 2)))
    return plate


@lru_cache(maxsize=8)
def brackets(kit: Kit, size: tuple[int, int]) -> Surface:
    """Four corners, to mark the selected agent."""
    mark, line = blank(*size), kit.line
    frame, arm = mark.get_rect(), min(size) // 3
    pygame.draw.rect(mark, colours.INK, frame, 3 * line)
    pygame.draw.rect(mark, colours.PAPER, frame.inflate(-line, -line), 2 * line)
    mark.fill((0, 0, 0, 0), frame.inflate(-2 * arm, 0))
    mark.fill((0, 0, 0, 0), frame.inflate(0, -2 * arm))
    return mark
