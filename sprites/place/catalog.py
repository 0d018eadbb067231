"""All of the office's art by name, for the tilesets and the contact sheet."""

import pygame

from sprites.place import (
    bullpen,
    cafe,
    floors,
    garden,
    hangings,
    library,
    light,
    lounge,
    meeting,
    plants,
    rec,
    reception,
    rugs,
    tray,
    walls,
    workshop,
)
from sprites.place.monitors import FRAMES, monitor
from sprites.place.piece import Piece

_ROOMS = (
    bullpen,
    meeting,
    lounge,
    cafe,
    rec,
    reception,
    plants,
    hangings,
    rugs,
    walls,
    library,
    garden,
    workshop,
)


def pieces() -> dict[str, Piece]:
    """Everything that is placed on a map as an object."""
    return {name: piece for room in _ROOMS for name, piece in room.pieces().items()}


def ground() -> dict[str, pygame.Surface]:
    """The sheets that are cut into tiles for walking on."""
    return floors.patterns() | {"wall-shade": walls.shade()}


def everything() -> dict[str, pygame.Surface]:
    screens = {
        f"monitor-{screen}-{frame}": monitor(screen, frame)
        for screen, frames in FRAMES.items()
        for frame in range(frames)
    }
    views = {f"view-{hour}h": light.window_view((40, 22), hour) for hour in (7, 12, 18, 19, 23)}
    stacks = {f"results-{count}": tray.results(count) for count in (1, 3, tray.TALLEST)}
    furniture = {name: piece.picture for name, piece in pieces().items()}
    return ground() | walls.sheets() | furniture | screens | views | stacks
