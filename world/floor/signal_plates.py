"""The pictures of the loud labels: beacons, callouts and edge arrows. All are cached and shared."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from presence.agent import RequestKind, Status
from presence.attention import Need
from sprites.icons import beacon
from world.floor.plates import blank
from world.ui import colours, text
from world.ui.colours import Colour
from world.ui.kit import Kit
from world.ui.text import Style
from world.ui.typefaces import Face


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
# In the overview a collar is a pool of light, through which the neighbours show.
_GLARE, _GLARE_RIM = (255, 214, 90, 150), (*colours.BLOCKED, 170)
_CALLOUT_WIDTH = 164
DIRECTIONS = 16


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
    art = beacon(glyph)
    collar, halo = (_GLARE, _GLARE_RIM) if on_dark else (colours.INK, colours.BLOCKED)
    art = art.subsurface(art.get_bounding_rect())
    for ring, colour in enumerate([collar] * build.collar + [halo] * build.halo):
        art = _ringed(art, colour, square=ring % 2 == 1)
    bobbing = blank(art.width, art.height + 1)
    bobbing.blit(art, (0, 0 if raised else 1))
    return pygame.transform.scale_by(bobbing, kit.px(build.magnify))


def _ringed(art: Surface, colour: tuple[int, ...], square: bool) -> Surface:
    shape, ring = pygame.mask.from_surface(art, 0), pygame.Mask((art.width + 2, art.height + 2))
    for at in ((0, 1), (2, 1), (1, 0), (1, 2)) + ((0, 0), (2, 0), (0, 2), (2, 2)) * square:
        ring.draw(shape, at)
    ring.erase(shape, (1, 1))
    ringed = ring.to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    ringed.blit(art, (1, 1))
    return ringed


@lru_cache(maxsize=64)
def callout(kit: Kit, status: Status, name: str, wait: str, reason: str, doubt: str) -> Surface:
    """Who and for how long, over why, over any `doubt` that this still holds."""
    colour, inner = colours.STATUS[status], kit.px(_CALLOUT_WIDTH)
    strong, pad, gap = kit.style(13, face=Face.BOLD), kit.px(7), kit.px(8)
    timer = text.render(wait, strong.tinted(colour))
    timer_width = _steady_width(wait, strong)
    who = text.render(name, strong, inner - timer_width - gap)
    lines = [text.render(reason, kit.style(12), inner)]
    lines += [text.render(doubt, kit.style(12, colours.UNREAL), 2 * inner)] if doubt else []
    width = max(who.width + gap + timer_width, *(line.width for line in lines)) + 2 * pad
    plate = blank(width, who.height + sum(line.height for line in lines) + kit.px(9))
    kit.plate(plate, plate.get_rect(), colours.INK, rim(status))
    plate.blit(who, (pad, kit.px(4)))
    plate.blit(timer, (width - pad - timer.width, kit.px(4)))
    for row, line in enumerate(lines):
        plate.blit(line, (pad, kit.px(4) + who.height + row * line.height))
    return plate


@lru_cache(maxsize=128)
def brief(kit: Kit, status: Status, name: str, wait: str) -> Surface:
    """A callout for where there is little room: the timer, after the name if one is given."""
    style, pad = kit.style(12, face=Face.BOLD), kit.px(5)
    who = text.render(name, style, kit.px(90))
    timer = text.render(wait, style.tinted(colours.STATUS[status]))
    width = who.width + (pad if name else 0) + _steady_width(wait, style) + 2 * pad
    plate = blank(width, style.height + kit.px(4))
    Kit(kit.scale / 2).plate(plate, plate.get_rect(), colours.INK, rim(status))
    plate.blit(who, (pad, kit.px(2)))
    plate.blit(timer, (width - pad - timer.width, kit.px(2)))
    return plate


def rim(status: Status) -> Colour:
    return colours.EDGE if status is Status.DONE else colours.STATUS[status]


def _steady_width(wait: str, style: Style) -> int:
    """Digits differ in width; a plate that fitted each would twitch every second."""
    return text.width("".join("4" if char.isdigit() else char for char in wait), style)


@lru_cache(maxsize=64)
def arrow(kit: Kit, status: Status, direction: int) -> Surface:
    """A disc with a point towards someone off the screen, `direction` sixteenths from east."""
    art, centre = blank(25, 25), Vector2(12, 12)
    turn = 360 * direction / DIRECTIONS
    for colour, radius, tip in ((colours.INK, 7, 12.4), (colours.STATUS[status], 6, 10.6)):
        corners = [Vector2(tip, 0), Vector2(3, radius - 1), Vector2(3, 1 - radius)]
        pygame.draw.polygon(art, colour, [round(centre + at.rotate(turn)) for at in corners])
        pygame.draw.ellipse(
            art, colour, Rect(0, 0, 2 * radius - 1, 2 * radius - 1).move_to(center=centre)
        )
    art = pygame.transform.scale_by(art, kit.px(2))
    sign = {Status.BLOCKED: "!", Status.FAILED: "×", Status.DONE: "✓"}[status]
    text.draw(art, sign, kit.style(17, colours.INK, Face.BOLD), center=art.get_rect().center)
    return art
