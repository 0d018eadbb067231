"""People. Every sprite is a fresh surface of size `CELL`, with its feet at `FEET`."""

import pygame

from sprites.grid import draw
from sprites.people.assembly import assemble
from sprites.people.figures import FIGURES, MIRRORED
from sprites.people.looks import traits
from sprites.people.poses import FRAME_SECONDS, FRAMES, Pose

__all__ = [
    "CELL",
    "FEET",
    "FRAMES",
    "FRAME_SECONDS",
    "OUTLINES",
    "VARIANTS",
    "Pose",
    "person",
    "player",
    "portrait",
    "shadow",
    "subagent",
]
CELL = (24, 32)
FEET = (12, 30)
OUTLINES = 96
VARIANTS = 128


def person(look: int, pose: Pose, frame: int = 0) -> pygame.Surface:
    if pose in MIRRORED:
        return pygame.transform.flip(person(look, MIRRORED[pose], frame), True, False)
    who = traits(look)
    return assemble(who, FIGURES[pose][frame % FRAMES[pose]]).painted(who.colour_table())


def subagent(look: int, pose: Pose, frame: int = 0) -> pygame.Surface:
    cell = pygame.Surface(CELL, pygame.SRCALPHA)
    cell.blit(pygame.transform.scale(person(look, pose, frame), (12, 16)), (6, 15))
    return cell


def player(pose: Pose, frame: int = 0) -> pygame.Surface:
    return person(95, pose, frame)


def portrait(look: int) -> pygame.Surface:
    """Head and shoulders, 24x24."""
    return person(look, Pose.STAND_DOWN).subsurface((0, 2, 24, 24)).copy()


def shadow() -> pygame.Surface:
    """A translucent contact shadow, in a person's cell: blit it where the person goes, first."""
    cell = pygame.Surface(CELL, pygame.SRCALPHA)
    cell.blit(
        draw("..ssssssss.. ssssssssssss ssssssssssss ..ssssssss..", {"s": (52, 44, 78, 64)}),
        (6, 27),
    )
    return cell
