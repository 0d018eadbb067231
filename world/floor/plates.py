"""The pictures that lie over the floor at screen resolution. All are cached and shared."""

import math
import zlib
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from presence import limits
from presence.agent import RequestKind, Status
from presence.attention import Need
from presence.wording import cut, one_line
from sprites.icons import beacon, icon
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.text import Style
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


class Build(NamedTuple):
    """Of a marker: the widths, in its own pixels, of the rings round the beacon."""

    magnify: int
    collar: int
    halo: int


_PLAIN, _SLIM = Build(2, 0, 0), Build(2, 1, 0)
# As a wait passes each of these seconds, its beacon grows.
_GROWTH = (
    (1800, Build(3, 4, 2)),
    (600, Build(3, 4, 1)),
    (120, Build(2, 4, 2)),
    (30, Build(2, 4, 1)),
    (-math.inf, Build(2, 4, 0)),
)
_GLARE: Colour = (255, 236, 160)
_CALLOUT_WIDTH = 164
DIRECTIONS = 16


def short(words: str) -> str:
    """Anyone's text, made safe and brief enough for a label."""
    return one_line(cut(words, limits.LABEL_CHARS))


def _blank(width: int, height: int) -> Surface:
    return Surface((width, height), pygame.SRCALPHA)


def _pill(
    kit: Kit, words: Surface, fill: Colour, pad: tuple[int, int], edge: Colour | None = None
) -> Surface:
    pill = _blank(words.width + 2 * kit.px(pad[0]), words.height + round(2 * pad[1] * kit.scale))
    Kit(kit.scale / 2).plate(pill, pill.get_rect(), fill, edge)
    pill.blit(words, words.get_rect(center=pill.get_rect().center))
    return pill


@lru_cache(maxsize=512)
def name_plate(kit: Kit, name: str, max_width: int) -> Surface:
    words = text.render(name, kit.style(11, face=Face.BOLD), max_width - kit.px(8))
    return _pill(kit, words, _NAME_PLATE, (4, 0))


@lru_cache(maxsize=128)
def note(kit: Kit, glyph: str, words: str) -> Surface:
    """A quiet mark: an icon, and its words where there is room for them."""
    mark = pygame.transform.scale_by(icon(glyph), kit.px(1))
    if not words:
        return mark
    label = text.render(words, kit.style(11, _NAME_PLATE, Face.BOLD))
    both = _blank(mark.width + kit.px(3) + label.width, max(mark.height, label.height))
    both.blit(mark, mark.get_rect(centery=both.height // 2))
    both.blit(label, label.get_rect(midright=both.get_rect().midright))
    return _pill(kit, both, colours.PAPER, (4, 1), _NAME_PLATE)


@lru_cache(maxsize=32)
def zone_sign(kit: Kit, name: str) -> Surface:
    words = text.render(name.upper(), kit.style(11, colours.PAPER, Face.BOLD), kit.px(160))
    return _pill(kit, words, (86, 78, 112), (8, 2), (48, 42, 70))


@lru_cache(maxsize=256)
def banner(kit: Kit, projects: tuple[str, ...], max_width: int, on_dark: bool) -> Surface:
    """A strip of cloth for each project, side by side. Short names leave more for long ones."""
    style, pad = kit.style(11, colours.INK, Face.BOLD), kit.px(5)
    room, words = max_width - 2 * pad * len(projects), {}
    for done, project in enumerate(sorted(projects, key=lambda name: text.width(name, style))):
        ink = style.tinted(_dye(project)) if on_dark else style
        words[project] = text.render(project, ink, room // (len(projects) - done))
        room -= words[project].width
    edge = kit.px(1)
    width = sum(image.width + 2 * pad for image in words.values()) + 2 * edge
    cloth = _blank(width, style.height + kit.px(2) + 2 * edge)
    Kit(kit.scale / 2).plate(cloth, cloth.get_rect(), _NAME_PLATE)
    x = edge
    for project in projects:
        strip = Rect(x, edge, words[project].width + 2 * pad, cloth.height - 2 * edge)
        cloth.fill(colours.INK if on_dark else _dye(project), strip)
        cloth.blit(words[project], words[project].get_rect(center=strip.center))
        x = strip.right
    return cloth


def _dye(project: str) -> Colour:
    return _BANNER_CLOTHS[zlib.crc32(project.encode()) % len(_BANNER_CLOTHS)]


def glyph_of(need: Need) -> str:
    """The name of its beacon and its icon."""
    if need.status is not Status.BLOCKED:
        return need.status.value
    return (need.agent.request.kind if need.agent.request else RequestKind.PERMISSION).value


def growth(status: Status, waited: float, thronged: bool) -> Build:
    """A result can wait; only those who are stuck call louder, unless there is no room to."""
    if status is not Status.BLOCKED:
        return _PLAIN
    return _SLIM if thronged else next(build for after, build in _GROWTH if waited >= after)


@lru_cache(maxsize=64)
def marker(kit: Kit, glyph: str, build: Build, raised: bool, on_dark: bool) -> Surface:
    """The collar is the opposite of the floor in lightness, which tells from afar and in grey."""
    art, collar = beacon(glyph), _GLARE if on_dark else colours.INK
    art = art.subsurface(art.get_bounding_rect())
    for ring, colour in enumerate([collar] * build.collar + [colours.BLOCKED] * build.halo):
        art = _ringed(art, colour, square=ring % 2 == 1)
    bobbing = _blank(art.width, art.height + 1)
    bobbing.blit(art, (0, 0 if raised else 1))
    return pygame.transform.scale_by(bobbing, kit.px(build.magnify))


def _ringed(art: Surface, colour: Colour, square: bool) -> Surface:
    shape, ring = pygame.mask.from_surface(art, 0), pygame.Mask((art.width + 2, art.height + 2))
    for at in ((0, 1), (2, 1), (1, 0), (1, 2)) + ((0, 0), (2, 0), (0, 2), (2, 2)) * square:
        ring.draw(shape, at)
    ring.erase(shape, (1, 1))
    ringed = ring.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    ringed.blit(art, (1, 1))
    return ringed


@lru_cache(maxsize=64)
def callout(kit: Kit, status: Status, name: str, wait: str, reason: str) -> Surface:
    """Who and for how long, over why."""
    colour, inner = colours.STATUS[status], kit.px(_CALLOUT_WIDTH)
    strong, pad, gap = kit.style(13, face=Face.BOLD), kit.px(7), kit.px(8)
    timer = text.render(wait, strong.tinted(colour))
    timer_width = _steady_width(wait, strong)
    who = text.render(name, strong, inner - timer_width - gap)
    why = text.render(reason, kit.style(12), inner)
    width = max(who.width + gap + timer_width, why.width) + 2 * pad
    plate = _blank(width, who.height + why.height + kit.px(9))
    kit.plate(plate, plate.get_rect(), colours.INK, _rim(status))
    plate.blit(who, (pad, kit.px(4)))
    plate.blit(timer, (width - pad - timer.width, kit.px(4)))
    plate.blit(why, (pad, kit.px(4) + who.height))
    return plate


@lru_cache(maxsize=128)
def brief(kit: Kit, status: Status, name: str, wait: str) -> Surface:
    """A callout for where there is little room: the timer, after the name if one is given."""
    style, pad = kit.style(12, face=Face.BOLD), kit.px(5)
    who = text.render(name, style, kit.px(90))
    timer = text.render(wait, style.tinted(colours.STATUS[status]))
    width = who.width + (pad if name else 0) + _steady_width(wait, style) + 2 * pad
    plate = _blank(width, style.height + kit.px(4))
    Kit(kit.scale / 2).plate(plate, plate.get_rect(), colours.INK, _rim(status))
    plate.blit(who, (pad, kit.px(2)))
    plate.blit(timer, (width - pad - timer.width, kit.px(2)))
    return plate


def _rim(status: Status) -> Colour:
    return colours.EDGE if status is Status.DONE else colours.STATUS[status]


def _steady_width(wait: str, style: Style) -> int:
    """Digits differ in width; a plate that fitted each would twitch every second."""
    return text.width("".join("4" if char.isdigit() else char for char in wait), style)


@lru_cache(maxsize=64)
def arrow(kit: Kit, status: Status, direction: int) -> Surface:
    """A disc with a point towards someone off the screen, `direction` sixteenths from east."""
    art, centre = _blank(25, 25), Vector2(12, 12)
    turn = 360 * direction / DIRECTIONS
    for colour, radius, tip in ((colours.INK, 9, 12.4), (colours.STATUS[status], 8, 10.6)):
        corners = [Vector2(tip, 0), Vector2(4, radius - 2), Vector2(4, 2 - radius)]
        pygame.draw.polygon(art, colour, [round(centre + at.rotate(turn)) for at in corners])
        pygame.draw.ellipse(
            art, colour, Rect(0, 0, 2 * radius - 1, 2 * radius - 1).move_to(center=centre)
        )
    art = pygame.transform.scale_by(art, kit.px(2))
    sign = {Status.BLOCKED: "!", Status.FAILED: "×", Status.DONE: "✓"}[status]
    text.draw(art, sign, kit.style(19, colours.INK, Face.BOLD), center=art.get_rect().center)
    return art


@lru_cache(maxsize=8)
def prompt(kit: Kit, name: str) -> Surface:
    cap, pad = kit.keycap("E"), kit.px(4)
    who = text.render(name, kit.style(13, face=Face.BOLD), kit.px(140))
    plate = _blank(cap.width + who.width + 4 * pad + kit.px(3), cap.height + 2 * pad)
    kit.plate(plate, plate.get_rect(), colours.INK)
    plate.blit(cap, (pad, pad))
    plate.blit(who, who.get_rect(midleft=(cap.width + 2 * pad + kit.px(2), plate.height // 2)))
    return plate


@lru_cache(maxsize=8)
def brackets(kit: Kit, size: tuple[int, int]) -> Surface:
    """Four corners, to mark the selected agent."""
    mark, line = _blank(*size), kit.line
    frame, arm = mark.get_rect(), min(size) // 3
    pygame.draw.rect(mark, colours.INK, frame, 3 * line)
    pygame.draw.rect(mark, colours.PAPER, frame.inflate(-line, -line), 2 * line)
    mark.fill((0, 0, 0, 0), frame.inflate(-2 * arm, 0))
    mark.fill((0, 0, 0, 0), frame.inflate(0, -2 * arm))
    return mark
