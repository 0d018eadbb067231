"""People. Each sprite is a fresh surface of size `CELL`, with its feet's bottom-centre at `FEET`.

A look is any integer, read as `outline + OUTLINES * variant`. Frame numbers wrap round.
"""

import pygame

from sprites.grid import draw
from sprites.people import visitor
from sprites.people.assembly import assemble
from sprites.people.figures import FIGURES, MIRRORED
from sprites.people.layer import CELL, Layer
from sprites.people.looks import OUTLINES, VARIANTS, traits
from sprites.people.poses import FRAME_SECONDS, FRAMES, Pose
from sprites.people.robot import COLOURS, GREETING, WAITING, assemble_receptionist
from sprites.people.small import assemble_small

__all__ = [
    "CELL",
    "FEET",
    "FRAMES",
    "FRAME_SECONDS",
    "OUTLINES",
    "PORTRAIT",
    "RECEPTIONIST_FRAMES",
    "VARIANTS",
    "Pose",
    "person",
    "player",
    "portrait",
    "receptionist",
    "shadow",
    "subagent",
]

FEET = (12, 30)
PORTRAIT = (24, 24)
# By whether Max is greeting someone.
RECEPTIONIST_FRAMES = {False: len(WAITING), True: len(GREETING)}

_SHADOW = """
    ..ssssssssss..
    ssssssssssssss
    ssssssssssssss
    ..ssssssssss..
"""


def person(look: int, pose: Pose, frame: int = 0) -> pygame.Surface:
    who = traits(look)
    figure = FIGURES[MIRRORED.get(pose, pose)][frame % FRAMES[pose]]
    return _facing(pose, assemble(who, figure), who.colour_table())


def subagent(look: int, pose: Pose, frame: int = 0) -> pygame.Surface:
    """A small likeness of `look`. In the desk poses it needs no desk: it brings its own stool."""
    who = traits(look)
    layer = assemble_small(who.hair, MIRRORED.get(pose, pose), frame % FRAMES[pose])
    return _facing(pose, layer, who.colour_table())


def player(pose: Pose, frame: int = 0) -> pygame.Surface:
    figure = FIGURES[MIRRORED.get(pose, pose)][frame % FRAMES[pose]]
    return _facing(pose, visitor.assemble_visitor(figure), visitor.COLOURS)


def receptionist(greeting: bool, frame: int = 0) -> pygame.Surface:
    """Max, waiting or waving."""
    frames = GREETING if greeting else WAITING
    return assemble_receptionist(*frames[frame % len(frames)]).painted(COLOURS)


def portrait(look: int) -> pygame.Surface:
    """Head and shoulders, of size `PORTRAIT`, cut off by the bottom edge."""
    return person(look, Pose.STAND_DOWN).subsurface((0, 0), PORTRAIT).copy()


def shadow() -> pygame.Surface:
    """A translucent contact shadow in a person's cell: blit it where the person goes, first."""
    cell = pygame.Surface(CELL, pygame.SRCALPHA)
    blot = draw(_SHADOW, {"s": (52, 44, 78, 64)})
    cell.blit(blot, blot.get_rect(midbottom=(FEET[0], FEET[1] + 1)))
    return cell


def _facing(pose: Pose, layer: Layer, colours: bytes) -> pygame.Surface:
    sprite = layer.painted(colours)
    return pygame.transform.flip(sprite, True, False) if pose in MIRRORED else sprite
