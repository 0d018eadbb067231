"""A labelled contact sheet of all the art."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites import icons, people
from sprites.keepsakes import KEEPSAKES, keepsake
from sprites.people import FEET, FRAMES, Pose, palette
from sprites.people.accessories import ACCESSORIES
from sprites.people.assembly import assemble
from sprites.people.faces import FEATURES
from sprites.people.figures import FIGURES
from sprites.people.hair import HAIR
from sprites.people.looks import BUILDS, Traits
from sprites.people.outfits import OUTFITS
from sprites.people.poses import AT_DESK
from sprites.place import catalog, desk, monitors

SCALE = 3
WIDTH = 1920
_MARGIN = 24
_GAP = 14
_PAPER, _CARD, _INK = "#fbf6ec", "#d2daf0", "#3a3e56"
_MODEL = Traits("regular", "crop", "none", "plain", "tee", skin=2, hair_colour=1, wardrobe=1)
_VIEWS = (Pose.STAND_DOWN, Pose.STAND_RIGHT, Pose.STAND_UP)


class Exhibit(NamedTuple):
    label: str
    pictures: Sequence[Surface]


def workplace(look: int, pose: Pose, frame: int = 0) -> Surface:
    """Someone at their desk, in one of `AT_DESK`, with chair, monitor and keepsake."""
    scene = Surface((desk.SIZE[0], FEET[1] - desk.SEAT[1]), pygame.SRCALPHA)
    corner = pygame.Vector2(0, scene.height)
    seat = corner + desk.SEAT
    screen = monitors.Screen(pose)
    chair = desk.chair()
    scene.blit(chair, chair.get_rect(midbottom=seat))
    for picture, offset in (
        (desk.desk(), (0, 0)),
        (monitors.monitor(screen, frame % monitors.FRAMES[screen]), desk.MONITOR),
        (keepsake(look), desk.KEEPSAKE),
    ):
        scene.blit(picture, picture.get_rect(bottomleft=corner + offset))
    scene.blit(people.person(look, pose, frame), seat - FEET)
    return scene


def _modelled(who: Traits, poses: Sequence[Pose] = _VIEWS[:1]) -> list[Surface]:
    return [assemble(who, FIGURES[pose][0]).painted(who.colour_table()) for pose in poses]


def _traits() -> dict[str, list[Exhibit]]:
    skins = [_MODEL._replace(skin=skin) for skin in range(len(palette.SKINS))]
    dyes = [_MODEL._replace(hair_colour=dye) for dye in range(len(palette.HAIR_COLOURS))]
    wardrobes = [_MODEL._replace(outfit="scarf", wardrobe=n) for n in range(len(palette.WARDROBES))]
    return {
        "Builds and colours": [
            *(Exhibit(name, _modelled(_MODEL._replace(build=name))) for name in BUILDS),
            Exhibit("skins", [_modelled(who)[0] for who in skins]),
            Exhibit("hair colours", [_modelled(who)[0] for who in dyes]),
            Exhibit("wardrobes", [_modelled(who)[0] for who in wardrobes]),
        ],
        "Hair and headwear": [
            Exhibit(name, _modelled(_MODEL._replace(hair=name, hair_colour=3), _VIEWS))
            for name in HAIR
        ],
        "Outfits": [
            Exhibit(name, _modelled(_MODEL._replace(outfit=name, wardrobe=n), _VIEWS))
            for n, name in enumerate(OUTFITS)
        ],
        "Accessories": [
            *(Exhibit(n, _modelled(_MODEL._replace(accessory=n), _VIEWS)) for n in ACCESSORIES),
            *(Exhibit(n, _modelled(_MODEL._replace(feature=n), _VIEWS[:2])) for n in FEATURES),
        ],
    }


def sections() -> dict[str, list[Exhibit]]:
    frames = {pose: range(count) for pose, count in FRAMES.items()}
    return {
        "A crowd": [
            Exhibit(
                f"looks {first} to {first + 23}",
                [people.person(look, Pose.STAND_DOWN) for look in range(first, first + 24)],
            )
            for first in range(0, people.OUTLINES, 24)
        ],
        "At the desk": [
            Exhibit(pose, [workplace(look, pose, frame) for frame in frames[pose]])
            for look, pose in enumerate(AT_DESK)
        ],
        "About the office": [
            Exhibit(pose, [people.person(look, pose, frame) for frame in frames[pose]])
            for look, pose in enumerate(Pose)
            if pose not in AT_DESK
        ],
        "Subagents": [
            Exhibit(pose, [people.subagent(look, pose, frame) for frame in frames[pose]])
            for look, pose in enumerate(Pose)
        ],
        "You": [
            Exhibit(pose, [people.player(pose, frame) for frame in frames[pose]])
            for pose in Pose
            if pose.startswith(("walk", "stand"))
        ],
        "Max": [
            Exhibit(name, [people.receptionist(greeting, frame) for frame in (-1, 0)])
            for name, greeting in (("waiting", False), ("greeting", True))
        ],
        **_traits(),
        "Keepsakes": [Exhibit(name, [keepsake(look)]) for look, name in enumerate(KEEPSAKES)],
        "Icons": [Exhibit(name, [icons.icon(name)]) for name in icons.ICONS],
        "Beacons": [Exhibit(name, [icons.beacon(name)]) for name in icons.BEACONS],
        "Badges": [Exhibit(name, [icons.badge(name)]) for name in icons.BADGES],
        "The place": [
            Exhibit(name, [picture])
            for name, picture in sorted(catalog.everything().items(), key=lambda n: n[1].height)
        ],
    }


def _card(exhibit: Exhibit, font: pygame.Font) -> Surface:
    """The pictures side by side, enlarged, over their label."""
    label = font.render(exhibit.label, True, _INK)
    strip = Surface(
        (sum(p.width + 1 for p in exhibit.pictures) + 1, exhibit.pictures[0].height + 2)
    )
    strip.fill(_CARD)
    for place, picture in enumerate(exhibit.pictures):
        strip.blit(picture, (1 + place * (picture.width + 1), 1))
    strip = pygame.transform.scale_by(strip, min(SCALE, (WIDTH - 2 * _MARGIN) // strip.width))
    card = Surface((max(strip.width, label.width), strip.height + 4 + label.height))
    card.fill(_PAPER)
    card.blits(((strip, (0, 0)), (label, (0, strip.height + 4))))
    return card


def _flowed(cards: Sequence[Surface], top: int) -> Iterator[tuple[Surface, Rect]]:
    """Left to right, wrapping at the margin."""
    left, bottom = _MARGIN, top
    for card in cards:
        if left + card.width > WIDTH - _MARGIN:
            left, top = _MARGIN, bottom + _GAP
        rect = card.get_rect(topleft=(left, top))
        yield card, rect
        left, bottom = rect.right + _GAP, max(bottom, rect.bottom)


def contact_sheet() -> Surface:
    pygame.font.init()
    heading, caption = pygame.Font(None, 36), pygame.Font(None, 20)
    placed: list[tuple[Surface, Rect]] = []
    top = _MARGIN
    for title, exhibits in sections().items():
        placed += _flowed([heading.render(title, True, _INK)], top)
        placed += _flowed([_card(each, caption) for each in exhibits], placed[-1][1].bottom + 8)
        top = max(rect.bottom for _, rect in placed) + _MARGIN
    sheet = Surface((WIDTH, top))
    sheet.fill(_PAPER)
    sheet.blits(placed)
    return sheet
