"""Portraits and status icons at the size of a panel, scaled by whole numbers."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from presence.agent import RequestKind, Status
from sprites import icons, people
from world.ui import colours
from world.ui.kit import Kit


@lru_cache(maxsize=64)
def portrait(kit: Kit, look: int, side: int) -> Surface:
    """On a square plate of `side` design pixels; a small one crops to the face."""
    return _framed(kit, people.portrait(look), side)


@lru_cache(maxsize=2)
def max_portrait(kit: Kit, side: int) -> Surface:
    return _framed(kit, people.receptionist(False).subsurface((0, 0), people.PORTRAIT), side)


@lru_cache(maxsize=2)
def person_portrait(kit: Kit, side: int) -> Surface:
    """For a person, as against an agent."""
    whole = people.player(people.Pose.STAND_DOWN)
    return _framed(kit, whole.subsurface((0, 0), people.PORTRAIT), side)


@lru_cache(maxsize=32)
def cli_badge(kit: Kit, source: str, scale: float = 1.6) -> Surface:
    """The same mark as is on the agent's desk."""
    return pygame.transform.scale_by(icons.badge(source), kit.px(scale))


def _framed(kit: Kit, whole: Surface, side: int) -> Surface:
    framed = Surface((kit.px(side), kit.px(side)), pygame.SRCALPHA)
    face = pygame.transform.scale_by(whole, max(1, math.ceil(framed.width / whole.width - 0.2)))
    kit.plate(framed, framed.get_rect(), colours.EDGE)
    shape = framed.copy()
    kit.plate(shape, shape.get_rect(), (255, 255, 255))
    place = face.get_rect(center=framed.get_rect().center)
    place.bottom = max(place.bottom, framed.height)
    framed.blit(face, place)
    framed.blit(shape, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return framed


@lru_cache(maxsize=32)
def status_icon(kit: Kit, status: Status, kind: RequestKind = RequestKind.DIALOG) -> Surface:
    """`kind` is what a blocked agent waits for."""
    name = kind if status is Status.BLOCKED else status
    return pygame.transform.scale_by(icons.icon(name.value), kit.px(1.4))
